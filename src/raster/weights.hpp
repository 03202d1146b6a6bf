#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>

#include "core/color.hpp"
#include "core/fixed_point.hpp"
#include "core/xyz.hpp"
#include "raster/edge_function.hpp"
#include "raster/lanes.hpp"
#include "raster/triangle.hpp"

// A sample's barycentric weights say how much each vertex of the triangle counts there. They sum to
// one, and a vertex's weight runs from 1 at that vertex to 0 on the opposite edge.
//
// The rounding of a float sum depends on its order, so this file always takes the vertices from top
// to bottom, however they were given. "First", "second" and "third" refer to that order.
namespace rl {

/// The barycentric weights of a sample. Only two are stored, since the three sum to one.
template <class F>
struct Weights {
    F second;
    F third;

    /// Returns the weight of the top vertex, which is one minus the other two weights.
    [[nodiscard]] F first() const { return F(1.0F) - second - third; }
};

/// Turns the value of an edge function into the weight of the opposite vertex. That weight is the
/// value divided by twice the triangle's area, and `scale` is 256 divided by twice the area.
///
/// The value comes in two parts, as 256 * high_bits + low_bits. A step of a whole pixel never
/// changes the low 8 bits, and the high bits fit a 32-bit integer unless the triangle is larger
/// than a screen. So a loop over pixels needs only 32-bit arithmetic.
template <class F>
F weight_from_edge_value(F high_bits, F low_bits, F scale) {
    return (high_bits + low_bits * F(1.0F / fixed_one)) * scale;
}

/// Returns usable weights for a sample outside the triangle, where some weight is negative and a
/// color would overshoot. It clamps each weight to 0 to 1, and scales them to sum to one again.
template <class F>
Weights<F> clamp_weights(F first, F second, F third) {
    first = clamp_lanes(first, 0.0F, 1.0F);
    second = clamp_lanes(second, 0.0F, 1.0F);
    third = clamp_lanes(third, 0.0F, 1.0F);
    const F sum = first + second + third;
    return {second / sum, third / sum};
}

/// A value that varies linearly across a triangle, such as its depth or one channel of its color.
/// It is stored as the value at the first vertex and the differences to the other two.
/// `T` is a float, or a SIMD vector that holds one triangle's value in each lane.
template <class T>
struct InterpolantOf {
    InterpolantOf() = default;
    InterpolantOf(const T& first, const T& second, const T& third)
        : base(first), to_second(second - first), to_third(third - first) {}

    static InterpolantOf from_differences(const T& base, const T& to_second, const T& to_third) {
        InterpolantOf result;
        result.base = base;
        result.to_second = to_second;
        result.to_third = to_third;
        return result;
    }

    /// Returns the value at a sample, which is the weighted average of the three vertices' values.
    template <class F>
    [[nodiscard]] F at(const Weights<F>& weights) const {
        return F(base) + F(to_second) * weights.second + F(to_third) * weights.third;
    }

    T base{};
    T to_second{};
    T to_third{};
};

using Interpolant = InterpolantOf<float>;

/// Three interpolants side by side, for a color (Rgb) or a 3D vector (Xyz).
template <template <class> class Triple, class T = float>
struct Interpolant3 {
    Interpolant3() = default;
    Interpolant3(const std::array<InterpolantOf<T>, 3>& interpolants) : components(interpolants) {}
    Interpolant3(const Triple<T>& first, const Triple<T>& second, const Triple<T>& third) {
        const auto& [a0, a1, a2] = first;
        const auto& [b0, b1, b2] = second;
        const auto& [c0, c1, c2] = third;
        components = {{{a0, b0, c0}, {a1, b1, c1}, {a2, b2, c2}}};
    }

    /// Returns the color or the vector at a sample, by interpolating each component separately.
    template <class F>
    [[nodiscard]] Triple<F> at(const Weights<F>& weights) const {
        return {components[0].at(weights), components[1].at(weights), components[2].at(weights)};
    }

    std::array<InterpolantOf<T>, 3> components{};
};

/// The rates at which the weights change across the screen. They are the same all over a triangle,
/// and texture filtering uses them to choose a mip level.
struct WeightGradients {
    /// The indices of the vertices from the top down, where A is 0, B is 1 and C is 2.
    std::array<int, 3> order{0, 1, 2};
    /// The change in the weights from one pixel to the next on its right.
    Weights<float> ddx{};
    /// The change in the weights from one pixel to the one below it.
    Weights<float> ddy{};
};

/// Computes the barycentric weights of any sample of one triangle. Each sample's weights come from
/// exact edge values, and not from adding a step to its neighbor's. So no rounding error builds up,
/// and every algorithm gets the same bits in whatever order it visits the pixels.
class BarycentricSetup {
public:
    /// Sets up a triangle with no area, in which A has all the weight everywhere.
    BarycentricSetup() = default;

    /// Does the work that is needed only once for a triangle: it sorts the vertices, finds the edge
    /// opposite each, and divides by the area.
    explicit BarycentricSetup(const FixedTriangle& triangle) {
        const std::int64_t area = std::abs(twice_area(triangle));
        if (area == 0) return;
        order_ = top_to_bottom(triangle);
        scale_ = float{fixed_one} / static_cast<float>(area);
        const auto edges = edge_functions(triangle);
        for (int i = 0; i < 3; ++i) edges_[i] = edges[opposite_edge(order_[i])];
    }

    /// Returns the edges opposite the first, the second and the third vertex.
    [[nodiscard]] const std::array<EdgeFunction, 3>& edges() const { return edges_; }
    /// Returns the factor that `weight_from_edge_value` needs: 256 divided by twice the area.
    [[nodiscard]] float scale() const { return scale_; }

    /// Returns how much the weights change with a step of one pixel to the right, and one down.
    [[nodiscard]] WeightGradients gradients() const {
        const auto rate = [&](std::int64_t step) { return static_cast<float>(step) * scale_; };
        return {
            order_, {rate(edges_[1].a), rate(edges_[2].a)}, {rate(edges_[1].b), rate(edges_[2].b)}};
    }

    /// Returns the weights at a sample. The sample and an edge form a smaller triangle, and the
    /// fraction of the whole area that it takes up is the weight of the vertex opposite that edge.
    /// Outside the triangle, the weights are clamped.
    [[nodiscard]] Weights<float> at(FixedPoint sample) const {
        const std::int64_t first = edges_[0].at(sample);
        const std::int64_t second = edges_[1].at(sample);
        const std::int64_t third = edges_[2].at(sample);
        if (first >= 0 && second >= 0 && third >= 0) return {weight(second), weight(third)};
        return clamp_weights(weight(first), weight(second), weight(third));
    }

    /// Calls `visit(i, weights)` for `count` samples in a row, one pixel apart, starting at
    /// `first`. It gives the same bits as `at`, from a loop that the compiler can turn into SIMD
    /// instructions.
    template <class Visit>
    void along_row(FixedPoint first, int count, Visit visit) const {
        assert(count >= 0);
        const auto sample = [&](int i) { return FixedPoint{first.x + i * fixed_one, first.y}; };

        // Handle the samples at either end that need clamping or 64 bits one at a time.
        int begin = 0;
        int end = count;
        for (; begin < end && !is_inside_and_fits(sample(begin)); ++begin)
            visit(begin, at(sample(begin)));
        for (; begin < end && !is_inside_and_fits(sample(end - 1)); --end)
            visit(end - 1, at(sample(end - 1)));

        // Edge functions are linear, so if both ends are inside and fit 32 bits, so do all the
        // samples between them.
        const auto weights_of = [&](const EdgeFunction& edge) {
            const std::int64_t start = edge.at(sample(begin));
            return [high = static_cast<std::int32_t>(start >> subpixel_bits),
                    low = static_cast<float>(start & (fixed_one - 1)),
                    step = static_cast<std::int32_t>(edge.a), scale = scale_](int i) {
                return weight_from_edge_value(static_cast<float>(high + i * step), low, scale);
            };
        };
        const auto second = weights_of(edges_[1]);
        const auto third = weights_of(edges_[2]);
        for (int i = 0; i < end - begin; ++i) visit(begin + i, Weights<float>{second(i), third(i)});
    }

private:
    /// Returns whether a sample can take the quick loop of `along_row`: it is inside the triangle,
    /// and the high bits of its edge values fit a 32-bit integer.
    [[nodiscard]] bool is_inside_and_fits(FixedPoint sample) const {
        // A value that is negative or too large sets a high bit, so one test covers all three.
        const std::int64_t bits =
            edges_[0].at(sample) | edges_[1].at(sample) | edges_[2].at(sample);
        return bits >> (31 + subpixel_bits) == 0;
    }

    /// Splits an edge value into its high and low bits, and turns it into a weight.
    [[nodiscard]] float weight(std::int64_t edge_value) const {
        return weight_from_edge_value(static_cast<float>(edge_value >> subpixel_bits),
                                      static_cast<float>(edge_value & (fixed_one - 1)), scale_);
    }

    std::array<int, 3> order_{0, 1, 2};
    std::array<EdgeFunction, 3> edges_{};
    float scale_ = 0;
};

}  // namespace rl
