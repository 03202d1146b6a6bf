#include "analysis/step.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/text.hpp"

namespace rl {

Step::Step(const StepView& view)
    : action(view.action),
      where(view.where),
      sample(view.sample),
      values(view.values.begin(), view.values.end()),
      file(view.source.file_name()),
      line(static_cast<int>(view.source.line())) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
}

const Number& Step::number(std::string_view name) const {
    const auto found = std::ranges::find_if(values, [&](const Value& v) { return v.name == name; });
    if (found == values.end())
        throw std::logic_error(fmt::format("{} has no value {}", name_of(action), name));
    return found->number;
}

std::string_view name_of(Action action) {
    switch (action) {
        case Action::setup: return "setup";
        case Action::box: return "box";
        case Action::test_weights: return "test-weights";
        case Action::test_edges: return "test-edges";
        case Action::test_touch: return "test-touch";
        case Action::test_area: return "test-area";
        case Action::test_filled: return "test-filled";
        case Action::accept: return "accept";
        case Action::reject: return "reject";
        case Action::split: return "split";
        case Action::cross_row: return "cross-row";
        case Action::sweep_row: return "sweep-row";
        case Action::sweep_point: return "sweep-point";
        case Action::line: return "line";
        case Action::line_point: return "line-point";
        case Action::seed: return "seed";
        case Action::enqueue: return "enqueue";
        case Action::dequeue: return "dequeue";
        case Action::write: break;
    }
    return "write";
}

std::string describe(const Step& step) {
    const Rect& where = step.where;
    const std::string pixel = fmt::format("pixel {}, {}", where.left, where.top);
    const std::string area =
        fmt::format("{} \u00D7 {} at {}, {}", where.width(), where.height(), where.left, where.top);
    switch (step.action) {
        case Action::setup: return "Measure the triangle";
        case Action::box:
            return where.empty() ? "The bounding box is off the canvas"
                                 : "Find the bounding box: " + area;
        case Action::test_weights: return "Weigh the vertices at " + pixel;
        case Action::test_edges: return "Test " + pixel + " against the three edges";
        case Action::test_touch: return "Test the square of " + pixel;
        case Action::test_area: return "Measure how much of " + pixel + " is covered";
        case Action::test_filled: return "See whether " + pixel + " is painted";
        case Action::accept: return "Accept the block of " + area;
        case Action::reject: return "Reject the block of " + area;
        case Action::split: return "Split the block of " + area;
        case Action::cross_row: return fmt::format("Find where two edges cross row {}", where.top);
        case Action::sweep_row: return fmt::format("Find both ends of row {}", where.top);
        case Action::sweep_point: return "Work out the row of " + pixel;
        case Action::line: return "Start along edge " + to_string(step.number("edge"));
        case Action::line_point: return "Reach " + pixel;
        case Action::seed: return "Seed the flood at " + pixel;
        case Action::enqueue: return "Add " + pixel + " to the frontier";
        case Action::dequeue: return "Take " + pixel + " from the frontier";
        case Action::write: break;
    }
    if (where.width() == 1) return "Write " + pixel;
    return fmt::format("Write columns {} to {} of row {}", where.left, where.right - 1, where.top);
}

std::string to_string(const Number& number) {
    return std::visit(
        []<class T>(T value) {
            if constexpr (std::is_same_v<T, Edge>) {
                return std::string(name_of(value));
            } else if constexpr (std::is_floating_point_v<T>) {
                return std::isnan(value) ? std::string("NaN")
                                         : fmt::format("{}", value + 0);  // never "-0"
            } else {
                return fmt::format("{}", value);
            }
        },
        number);
}

std::string to_string(const Step& step) {
    std::string text = fmt::format("{}:{}  {}", step.file, step.line, describe(step));
    for (const Value& value : step.values)
        text += fmt::format("  {}={}", value.name, to_string(value.number));
    return text;
}

}  // namespace rl
