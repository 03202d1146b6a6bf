#include "coach/habits.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rl {
namespace {

Triangle as_seen(Triangle triangle, Habits::Vertices habit) {
    for (Point& vertex : triangle) {
        if (habit == Habits::Vertices::truncated) vertex = glm::trunc(vertex);
        if (habit == Habits::Vertices::floored) vertex = glm::floor(vertex);
        if (habit == Habits::Vertices::rounded) vertex = glm::floor(vertex + 0.5);
    }
    return triangle;
}

Point sample_in(Pixel pixel, SamplePoint point) {
    return point == SamplePoint::center ? center_of(pixel) : Point(pixel.x, pixel.y);
}

bool is_power_of_two(double number) {
    int exponent = 0;
    return std::frexp(number, &exponent) == 0.5;
}

}  // namespace

bool has_level_edge(const Triangle& t) {
    return t[0].y == t[1].y || t[1].y == t[2].y || t[2].y == t[0].y;
}

Prediction::Prediction(const Case& asked, const Habits& habits, Standard standard)
    : asked_(asked),
      habits_(habits),
      standard_(standard),
      at_(as_seen(asked.triangle, habits.vertices)),
      low_(glm::min(glm::min(at_[0], at_[1]), at_[2])),
      high_(glm::max(glm::max(at_[0], at_[1]), at_[2])),
      area2_(cross(at_[0], at_[1], at_[2])),
      // Floats that are added up over thousands of rows drift, and overflow is far coarser than
      // that.
      margin_(asked.family == Family::large ? 0.5 : 1.0 / 64) {
    // Floating point is exact at a tie only if every slope is 0, 1 or infinite, and dividing by the
    // area loses nothing.
    for (int i = 0; i < 3; ++i) {
        const Point along = glm::abs(at_[next(i)] - at_[i]);
        lengths_[i] = glm::length(along);
        judges_ties_ = judges_ties_ && (along.x == 0 || along.y == 0 || along.x == along.y);
    }
    judges_ties_ = judges_ties_ && (area2_ == 0 || is_power_of_two(std::abs(area2_))) &&
                   standard.rule == Rule::gpu && habits.ties != Habits::TieRule::any;
    const bool collapsed = area2_ == 0 && at_ != asked.triangle;
    anything_goes_ = (collapsed && asked.family != Family::zero_area) ||
                     (habits.level_edge && has_level_edge(at_));
}

Pixel Prediction::unmirrored(Pixel pixel) const {
    return habits_.mirror ? Pixel{pixel.x, asked_.canvas.height - 1 + *habits_.mirror - pixel.y}
                          : pixel;
}

Rect Prediction::reach() const {
    const Rect box = grow(bounding_box(at_), 1);
    const auto [top, bottom] =
        std::minmax({unmirrored({0, box.top}).y, unmirrored({0, box.bottom - 1}).y});
    return intersect({box.left, top, box.right, bottom + 1}, rect_of(asked_.canvas));
}

Expect Prediction::without_area(Point sample) const {
    const auto longest = static_cast<int>(std::ranges::max_element(lengths_) - lengths_.begin());
    const double off_line = std::abs(cross(at_[longest], at_[next(longest)], sample));
    const bool on_it = glm::distance(sample, glm::clamp(sample, low_, high_)) <= 1 &&
                       off_line <= margin_ * lengths_[longest];
    return on_it && (!judges_ties_ || habits_.ties == Habits::TieRule::inclusive) ? Expect::either
                                                                                  : Expect::dark;
}

Expect Prediction::at_sample(Point sample) const {
    if (standard_.part == LabPart::box) {
        const Point inside = glm::min(sample - low_, high_ - sample);
        const double depth = std::min(inside.x, inside.y);
        return depth > 0                                                ? Expect::lit
               : depth > -1 && sample.x >= low_.x && sample.y >= low_.y ? Expect::either
                                                                        : Expect::dark;
    }
    if (area2_ == 0) return without_area(sample);
    const double sign = area2_ > 0 ? 1 : -1;
    if (habits_.skipped_winding == sign) return Expect::dark;

    Expect expect = Expect::lit;
    for (int i = 0; i < 3; ++i) {
        const double distance = sign * cross(at_[i], at_[next(i)], sample) / lengths_[i];
        if (distance > margin_) continue;
        if (distance < -margin_) return Expect::dark;

        // A mirror swaps top and bottom, or does not, depending on where it is applied.
        const Point along = (at_[next(i)] - at_[i]) * sign;
        const bool top_left = habits_.ties == Habits::TieRule::top_left;
        if (distance != 0 || !judges_ties_ || (top_left && habits_.mirror && along.y == 0)) {
            expect = Expect::either;
        } else if (top_left ? !is_top_left(side_facing(-along.y, along.x))
                            : habits_.ties == Habits::TieRule::exclusive) {
            return Expect::dark;
        }
    }
    return expect;
}

Expect Prediction::at(Pixel pixel) const {
    const Pixel own = unmirrored(pixel);
    if (anything_goes_ || !rect_of(asked_.canvas).contains(own)) return Expect::either;
    const Expect expect = at_sample(sample_in(own, habits_.sample));
    const bool on_rim = own.x <= low_.x || own.y <= low_.y ||
                        own.x + 1 >= std::min<double>(high_.x, asked_.canvas.width) ||
                        own.y + 1 >= std::min<double>(high_.y, asked_.canvas.height);
    return expect == Expect::lit && (habits_.holes || (habits_.short_box && on_rim))
               ? Expect::either
               : expect;
}

std::optional<Pixel> Prediction::wrong_coverage(const Trial& trial) const {
    // Most models fail within the box, and that is far less to look at than the canvas.
    const Rect box = reach();
    for (const Rect& area : {box, rect_of(asked_.canvas)}) {
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                const bool lit = trial.lit({x, y});
                if ((area == box || (lit && !box.contains({x, y}))) &&
                    at({x, y}) == (lit ? Expect::dark : Expect::lit))
                    return Pixel{x, y};
            }
        }
    }
    return std::nullopt;
}

std::optional<Pixel> Prediction::wrong_color(const Trial& trial,
                                             const std::array<int, 3>& order) const {
    constexpr double tolerance = 2.5;  // two levels, from a value that is not yet rounded
    const Rect box = reach();
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const Point sample =
                sample_in(unmirrored({x, y}), habits_.color_sample.value_or(habits_.sample));
            if (!trial.lit({x, y}) || !strictly_inside(at_, sample)) continue;
            Color mixed;
            for (int i = 0; i < 3; ++i) {
                mixed = mixed + asked_.colors[order[i]] *
                                    static_cast<float>(
                                        cross(at_[next(i)], at_[next(next(i))], sample) / area2_);
            }
            const Rgba8 got = trial.image.at({x, y});
            const std::array wanted{mixed.r, mixed.g, mixed.b};
            const auto off = [&](int level, int channel) {
                return std::abs(level - 255.0 * wanted[habits_.channels[channel]]);
            };
            if (std::max({off(got.r, 0), off(got.g, 1), off(got.b, 2)}) > tolerance)
                return Pixel{x, y};
        }
    }
    return std::nullopt;
}

std::optional<Pixel> Prediction::wrong_color(const Trial& trial) const {
    // Where weights are badly conditioned, only coverage is judged.
    if (anything_goes_ || asked_.family == Family::large ||
        std::abs(area2_) < std::ranges::max(lengths_))
        return std::nullopt;
    std::array order{0, 1, 2};
    const std::optional<Pixel> wrong = wrong_color(trial, order);
    while (wrong && habits_.swapped_weights && std::ranges::next_permutation(order).found) {
        if (!wrong_color(trial, order)) return std::nullopt;
    }
    return wrong;
}

Habits correct_habits(const Trial& trial, Standard standard) {
    Habits habits;
    if (standard.rule == Rule::gpu || trial.breakdown) return habits;
    if (Prediction(trial.asked, habits, standard).wrong_coverage(trial))
        habits.sample = SamplePoint::corner;
    if (Prediction(trial.asked, habits, standard).wrong_color(trial)) {
        habits.color_sample =
            habits.sample == SamplePoint::center ? SamplePoint::corner : SamplePoint::center;
    }
    return habits;
}

std::optional<Pixel> first_mistake(const Trial& trial, Standard standard) {
    const Prediction prediction(trial.asked, correct_habits(trial, standard), standard);
    const std::optional<Pixel> wrong = prediction.wrong_coverage(trial);
    return wrong ? wrong : prediction.wrong_color(trial);
}

bool passes(const Trial& trial, Standard standard) {
    return !trial.breakdown && !trial.stray && !first_mistake(trial, standard);
}

}  // namespace rl
