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
        const std::array order = area != 0 ? top_to_bottom(triangle) : std::array{0, 1, 2};
        if (area != 0) {
            scale_ = float{fixed_one} / static_cast<float>(area);
            const auto edges = edge_functions(triangle);
            for (int i = 0; i < 3; ++i) {
                edges_[i] = edges[opposite_edge(order[i])];
                rank_[order[i]] = i;
            }
        }
        base_ = decode(colors[order[0]], light);
        to_second_ = decode(colors[order[1]], light) - base_;
        to_third_ = decode(colors[order[2]], light) - base_;
    }

    [[nodiscard]] Fragment<float> at(FixedPoint sample) const {
        const std::int64_t first = edges_[0].at(sample);
        const std::int64_t second = edges_[1].at(sample);
        const std::int64_t third = edges_[2].at(sample);
        if (first >= 0 && second >= 0 && third >= 0) return mix(weight(second), weight(third));
        return mix_outside(weight(first), weight(second), weight(third));
    }

    /// Calls `visit(i, fragment)` for `count` samples that are a pixel apart in a row. It gives the
    /// same bits as `at`, from a loop that the compiler can vectorize.
    template <class Visit>
    void along_row(FixedPoint first, int count, Visit visit) const {
        const auto sample = [&](int i) { return FixedPoint{first.x + i * fixed_one, first.y}; };
        int begin = 0;
        int end = count;
        for (; begin < end && !is_plain(sample(begin)); ++begin) visit(begin, at(sample(begin)));
        for (; begin < end && !is_plain(sample(end - 1)); --end)
            visit(end - 1, at(sample(end - 1)));

        // Edge functions are linear, so what holds at both ends holds between them.
        const Interpolator local = *this;  // which `visit` cannot be writing to
        const auto high = [&](int edge) {
            return static_cast<std::int32_t>(edges_[edge].at(sample(begin)) >> subpixel_bits);
        };
        const auto low = [&](int edge) {
            return static_cast<float>(edges_[edge].at(first) & (fixed_one - 1));
        };
        const std::array highs{high(1), high(2)};
        const std::array lows{low(1), low(2)};
        const std::array steps{static_cast<std::int32_t>(edges_[1].a),
                               static_cast<std::int32_t>(edges_[2].a)};
        for (int i = 0; i < end - begin; ++i) {
            visit(begin + i,
                  local.mix(local.weight(static_cast<float>(highs[0] + i * steps[0]), lows[0]),
                            local.weight(static_cast<float>(highs[1] + i * steps[1]), lows[1])));
        }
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
        const F first = F(1.0F) - second - third;
        const auto ranked = [&](int rank) {
            return rank == 0 ? first : rank == 1 ? second : third;
        };
        return {{ranked(rank_[0]), ranked(rank_[1]), ranked(rank_[2])},
                lanes(base_) + lanes(to_second_) * second + lanes(to_third_) * third};
    }

    /// Outside the triangle, the weights are clamped and made to sum to one again.
    template <class F>
    [[nodiscard]] Fragment<F> mix_outside(F first, F second, F third) const {
        for (F* w : {&first, &second, &third}) *w = clamp_lanes(*w, 0.0F, 1.0F);
        const F sum = first + second + third;
        return mix(second / sum, third / sum);
    }

private:
    /// Inside the triangle, with edge values whose high bits fit 32.
    [[nodiscard]] bool is_plain(FixedPoint sample) const {
        const std::int64_t bits =
            edges_[0].at(sample) | edges_[1].at(sample) | edges_[2].at(sample);
        return bits >> (31 + subpixel_bits) == 0;
    }

    [[nodiscard]] float weight(std::int64_t edge_value) const {
        return weight(static_cast<float>(edge_value >> subpixel_bits),
                      static_cast<float>(edge_value & (fixed_one - 1)));
    }

    std::array<int, 3> rank_{0, 1, 2};     // of A, B and C, from the top
    std::array<EdgeFunction, 3> edges_{};  // across from the vertex of each rank
    float scale_ = 0;
    Color base_;
    Color to_second_;
    Color to_third_;
};

}  // namespace rl
