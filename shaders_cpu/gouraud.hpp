#pragma once

#include "raster/solid_surface.hpp"

namespace rl {

/// Light the three vertices by their own normals, and blend the results (Gouraud, 1971).
struct GouraudShader {
    static constexpr const char* name = "gouraud";

    static float at_vertex(const LitVertex& vertex) {
        return vertex.lighting->brightness(dot(vertex.normal, vertex.lighting->to_sun));
    }

    template <class F>
    static Rgb<F> shade(const SolidFragment<F>& fragment) {
        return fragment.color * fragment.from_vertices();
    }
};

}  // namespace rl
