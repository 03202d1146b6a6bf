#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace rl {

class Gui;
struct Workbench;

/// Something done to the workbench. It may throw an Error, which the window then shows.
using Task = std::function<void(Workbench&)>;

/// A question that takes over the window until it is answered.
class Dialog {
public:
    Dialog() = default;
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    [[nodiscard]] virtual std::string title() const = 0;

    /// At scale 1.
    [[nodiscard]] virtual int width() const { return 460; }

    /// Draws the contents. To close, returns what is to happen next, which may be an empty Task.
    virtual std::optional<Task> draw(Gui& gui) = 0;

    /// Escape has closed it.
    virtual void dismissed() {}

    /// When it first showed, on ImGui's clock.
    std::optional<double> opened_at;
};

/// Draws the workbench's dialog, if it has one. Escape closes any.
void draw_dialog(Gui& gui, Workbench& bench);

}  // namespace rl
