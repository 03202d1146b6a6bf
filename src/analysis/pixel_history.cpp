#include "analysis/pixel_history.hpp"

#include <algorithm>

#include "core/cancel.hpp"
#include "pipeline/render.hpp"

namespace rl {
namespace {

bool bears_on(const StepView& step, Pixel pixel) {
    const Rect& where = step.where;
    switch (step.action) {
        case Action::setup:
        case Action::box:
        case Action::line:
        case Action::seed: return true;
        case Action::cross_row:
        case Action::sweep_row: return where.top == pixel.y;
        case Action::sweep_point:  // may land a row off
            return where.left == pixel.x && std::abs(where.top - pixel.y) <= 1;
        default: return where.contains(pixel);
    }
}

class PixelWatcher : public Observer {
public:
    PixelWatcher(PixelHistory& history, Pixel pixel, const std::stop_token& stop)
        : history_(&history), pixel_(pixel), stop_(&stop) {}

    void on_step(const StepView& step) override {
        throw_if_canceled(*stop_);
        history_->actions[static_cast<std::size_t>(step.action)] = true;
        if (bears_on(step, pixel_)) history_->steps.emplace_back(step);
    }

private:
    PixelHistory* history_;
    Pixel pixel_;
    const std::stop_token* stop_;
};

}  // namespace

const Step* PixelHistory::find(Action action) const {
    const auto found = std::ranges::find(steps, action, &Step::action);
    return found == steps.end() ? nullptr : &*found;
}

PixelHistory history_of(const Stage& stage, const Piece& piece, Pixel pixel,
                        const std::stop_token& stop) {
    PixelHistory history;
    PixelWatcher watcher(history, pixel, stop);
    observe(stage, piece, watcher, stop);
    return history;
}

}  // namespace rl
