#pragma once

#include "raster/shader.hpp"

namespace rl {

/// The vertex colors, blended across the triangle. In 3D, times the material's and its texture.
struct UnlitShader {
    static constexpr const char* name = "unlit";

    template <class F>
    static Rgb<F> shade(const Fragment<F>& fragment) {
        return fragment.color;
    }
};

}  // namespace rl
