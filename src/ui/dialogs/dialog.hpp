#pragma once

// This folder has what the window asks and tells the user. `Dialogs` shows one modal `Dialog` at a
// time, such as those of question_dialog.hpp and file_dialog.hpp. A dialog knows nothing of the
// document: each answer is an `Action` that its opener supplied. notices.hpp has the messages that
// need no answer.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "ui/dialogs/notices.hpp"

namespace rl {

class Gui;

/// Something to do later. It may throw an Error, which the window then shows as a notice.
using Action = std::function<void()>;

/// A question that takes over the window until it is answered.
class Dialog {
public:
    Dialog() = default;
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    [[nodiscard]] virtual std::string title() const = 0;

    /// Returns the width in pixels at an interface scale of 1.
    [[nodiscard]] virtual int width() const { return 460; }

    /// Draws the contents. Returns nothing while the dialog is to stay open. Otherwise it returns
    /// the action to run after closing, which may be an empty Action.
    virtual std::optional<Action> draw(Gui& gui) = 0;

    [[nodiscard]] virtual bool can_be_dismissed() const { return true; }
    /// Tells the dialog that the Escape key has closed it.
    virtual void dismissed() {}

    /// The time on ImGui's clock at which the dialog first showed. It is empty during that frame.
    std::optional<double> opened_at;
    int frames_drawn = 0;
};

/// Holds and draws the dialog that is open, if any.
class Dialogs {
public:
    /// Opens a dialog in place of any other.
    void open(std::unique_ptr<Dialog> dialog) { current_ = std::move(dialog); }
    [[nodiscard]] bool is_open() const { return current_ != nullptr; }
    [[nodiscard]] Dialog* current() { return current_.get(); }

    /// Draws the dialog, and runs its action when it closes. Escape closes a dialog that can be
    /// dismissed.
    void draw(Gui& gui, Notices& notices);

private:
    std::unique_ptr<Dialog> current_;
};

}  // namespace rl
