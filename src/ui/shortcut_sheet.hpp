#pragma once

#include "ui/dialog.hpp"

namespace rl {

/// Every key and gesture, on one page.
class ShortcutSheet : public Dialog {
public:
    [[nodiscard]] std::string title() const override { return "Shortcuts"; }
    [[nodiscard]] int width() const override { return 990; }
    std::optional<Task> draw(Gui& gui) override;
};

}  // namespace rl
