#pragma once

#include "raster/shader.hpp"
#include "raster/varyings_3d.hpp"

namespace rl {

// Gouraud shading (1971) lights each vertex by its own normal, and
// interpolates the three results across the triangle.
struct GouraudShader {
  static constexpr const char* name = "gouraud";

  template <class F>
  static F shade_vertex(const VertexInput<F>& vertex) {
    const Lighting& lighting = *vertex.lighting;
    const F diffuse = dot(vertex.normal, broadcast<F>(lighting.to_sun));
    return lighting.brightness(diffuse);
  }

  template <class F>
  static Rgb<F> shade(const Fragment3D<F>& fragment) {
    return fragment.color * fragment.vertex_brightness();
  }
};

}  // namespace rl
