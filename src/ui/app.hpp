#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "ui/display.hpp"
#include "ui/gui.hpp"
#include "ui/input.hpp"
#include "ui/workbench.hpp"

namespace rl {

/// The window and its main loop.
class App {
public:
    explicit App(const Launch& launch);

    /// Until the user quits.
    void run();

    /// One turn of the loop, without its waiting: takes the events that have come, and draws a
    /// frame if anything could look different. Returns whether it drew.
    bool turn();

    /// True while frames are due without any new event.
    [[nodiscard]] bool unsettled() const { return frames_due_ > 0 || has_backlog(); }

    /// True while events that have come are still waiting for their frame.
    [[nodiscard]] bool has_backlog() const { return events_.has_backlog(); }

    /// Draws a frame and reads it back.
    Image capture();

    [[nodiscard]] Workbench& bench() { return bench_; }
    [[nodiscard]] const Gui& gui() const { return *gui_; }
    [[nodiscard]] const Display& display() const { return display_; }

private:
    using Clock = std::chrono::steady_clock;

    void prepare_gui(const Input& input);
    void react_to(const Input& input);
    void draw_frame();
    void take_wanted_screenshot();

    Display display_;
    EventPump events_;
    std::unique_ptr<Gui> gui_;
    Workbench bench_;
    int frames_due_ = 0;
    int frames_before_screenshot_ = 0;
    std::optional<Clock::time_point> redraw_at_;
};

}  // namespace rl
