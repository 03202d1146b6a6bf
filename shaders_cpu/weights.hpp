#pragma once

#include "raster/shader.hpp"

namespace rl {

/// The barycentric weights themselves: A's as red, B's as green and C's as blue.
struct WeightsShader {
    static constexpr const char* name = "weights";

    template <class F>
    static Rgb<F> shade(const Fragment<F>& fragment) {
        const auto& [a, b, c] = fragment.weights;
        return {a, b, c};
    }
};

}  // namespace rl
