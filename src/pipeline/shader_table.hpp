#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "raster/varyings_2d.hpp"
#include "raster/varyings_3d.hpp"
#include "scene/scene.hpp"

namespace rl {

/// One shader from the folder shaders_cpu, as pointers to its scalar (not SIMD) functions.
struct Shader {
    std::string_view name;
    /// Its index in AllShaders, by which the tiled renderer finds its SIMD instantiation.
    std::size_t index;
    VertexShader shade_vertex;
    /// Returns the color of one sample in 3D, before it is encoded or rounded.
    Color (*shade_3d)(const Varyings3D<float>&, const Weights<float>&);
    /// Does the same in 2D. It is null, and so is `shade_row`, for a shader that needs 3D.
    Color (*shade_2d)(const Varyings2D&, const Weights<float>&) = nullptr;
    /// Shades a fragment that is already interpolated. It is null if `shade_2d` is.
    Color (*shade_fragment)(const Fragment<float>&) = nullptr;
    /// Computes the stored colors of a row of 2D samples that are one pixel apart.
    void (*shade_row)(const Varyings2D&, const BarycentricSetup&, FixedPoint first, ColorSpace,
                      std::span<Rgba8>) = nullptr;
};

std::span<const Shader> shaders();

/// Returns what `shader=auto` stands for: `unlit` in 2D, and `flat` in 3D.
const Shader& default_shader(Space space);

}  // namespace rl
