#pragma once

#include "raster/solid_surface.hpp"

namespace rl {

/// One brightness for a whole triangle, by the angle between it and the sun. There are no shadows,
/// and both of its sides are lit alike, so its winding does not matter.
struct FlatLightShader {
    static constexpr const char* name = "flat";

    static float at_vertex(const LitVertex& vertex) {
        const Lighting& lighting = *vertex.lighting;
        return lighting.brightness(std::abs(dot(vertex.face_normal, lighting.to_sun)));
    }

    template <class F>
    static Rgb<F> shade(const SolidFragment<F>& fragment) {
        return fragment.color * fragment.from_vertices();
    }
};

}  // namespace rl
