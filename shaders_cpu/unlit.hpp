#pragma once

#include "raster/shader.hpp"

namespace rl {

/// The vertex colors, blended across the triangle.
struct UnlitShader {
    template <class F>
    static Rgb<F> shade(const Fragment<F>& fragment) {
        return fragment.color;
    }
};

}  // namespace rl
