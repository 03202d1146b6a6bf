#pragma once

#include <span>
#include <string_view>

#include "raster/interpolator.hpp"

namespace rl {

struct Shader {
    std::string_view name;

    /// One sample's color, before it is encoded and rounded.
    Color (*shade)(const Interpolator&, FixedPoint sample);

    /// The stored colors of samples that are one pixel apart in a row.
    void (*shade_row)(const Interpolator&, FixedPoint first, Light, std::span<Rgba8> colors);
};

/// The first is the default.
std::span<const Shader> shaders();

}  // namespace rl
