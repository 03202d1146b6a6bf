#pragma once

#include <span>
#include <string_view>

#include "raster/flat_surface.hpp"
#include "raster/solid_surface.hpp"
#include "scene/scene.hpp"

namespace rl {

/// One of shaders_cpu, for a sample at a time. Colors come back before they are encoded or rounded.
struct Shader {
    std::string_view name;
    std::size_t number;  // in AllShaders
    VertexShader at_vertex;
    Color (*shade_solid)(const SolidSurface&, const Weights<float>&);

    // Null if it needs 3D.
    Color (*shade_flat)(const FlatSurface&, const Weights<float>&) = nullptr;
    /// The stored colors of samples that are one pixel apart in a row.
    void (*shade_row)(const FlatSurface&, const Weigher&, FixedPoint first, Light,
                      std::span<Rgba8>) = nullptr;
};

std::span<const Shader> shaders();
const Shader& default_shader(Space space);

}  // namespace rl
