#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "raster/edge_function.hpp"
#include "raster/light.hpp"
#include "raster/shader.hpp"

namespace rl {

using VertexColors = std::array<Color, 3>;

/// Turns a sample's position into a fragment. Each sample is worked out from exact edge values, not
/// from its neighbor, so the bits do not depend on which algorithm got there or in what order.
class Interpolator {
public:
    Interpolator() = default;

    Interpolator(const FixedTriangle& triangle, const VertexColors& colors, Light light) {
        // Float sums depend on their order, so take the vertices from top to bottom whichever way
        // they were given. A triangle with no area is A everywhere.
        const std::int64_t area = std::abs(twice_area(triangle));
        if (area != 0) {
            order_ = top_to_bottom(triangle);
            scale_ = float{fixed_one} / static_cast<float>(area);
            const auto edges = edge_functions(triangle);
            for (int i = 0; i < 3; ++i) edges_[i] = edges[opposite_edge(order_[i])];
        }
        base_ = decode(colors[order_[0]], light);
        to_second_ = decode(colors[order_[1]], light) - base_;
        to_third_ = decode(colors[order_[2]], light) - base_;
    }

    [[nodiscard]] Fragment<float> at(FixedPoint sample) const {
        const std::int64_t first = edges_[0].at(sample);
        const std::int64_t second = edges_[1].at(sample);
        const std::int64_t third = edges_[2].at(sample);
        if (first >= 0 && second >= 0 && third >= 0) return mix(weight(second), weight(third));
        return mix_outside(weight(first), weight(second), weight(third));
    }

    /// An edge value in two parts: a step of a whole pixel never changes the low 8 bits, and the
    /// rest fits a 32-bit lane unless the triangle is larger than a screen.
    template <class F>
    [[nodiscard]] F weight(F high_bits, F low_bits) const {
        return (high_bits + low_bits * F(1.0F / fixed_one)) * F(scale_);
    }

    /// From the weights of the second and the third vertex from the top.
    template <class F>
    [[nodiscard]] Fragment<F> mix(F second, F third) const {
        const auto lanes = [](const Color& c) { return Rgb<F>{F(c.r), F(c.g), F(c.b)}; };
        Fragment<F> fragment{};
        fragment.weights[order_[0]] = F(1.0F) - second - third;
        fragment.weights[order_[1]] = second;
        fragment.weights[order_[2]] = third;
        fragment.color = lanes(base_) + lanes(to_second_) * second + lanes(to_third_) * third;
        return fragment;
    }

    /// Outside the triangle, the weights are clamped and made to sum to one again.
    template <class F>
    [[nodiscard]] Fragment<F> mix_outside(F first, F second, F third) const {
        for (F* w : {&first, &second, &third}) *w = clamp_lanes(*w, 0.0F, 1.0F);
        const F sum = first + second + third;
        return mix(second / sum, third / sum);
    }

private:
    [[nodiscard]] float weight(std::int64_t edge_value) const {
        return weight(static_cast<float>(edge_value >> subpixel_bits),
                      static_cast<float>(edge_value & (fixed_one - 1)));
    }

    std::array<int, 3> order_{0, 1, 2};
    std::array<EdgeFunction, 3> edges_{};  // across from each vertex of order_
    float scale_ = 0;
    Color base_;
    Color to_second_;
    Color to_third_;
};

}  // namespace rl
