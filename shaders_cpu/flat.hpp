#pragma once

#include "raster/shader.hpp"
#include "raster/varyings_3d.hpp"

namespace rl {

// Flat shading gives a whole triangle one brightness, by the angle between
// its normal and the sun. The triangle's two sides are lit alike, so its
// winding does not matter. There are no shadows.
struct FlatShader {
  static constexpr const char* name = "flat";

  template <class F>
  static F shade_vertex(const VertexInput<F>& vertex) {
    const Lighting& lighting = *vertex.lighting;
    const Xyz<F> to_sun = broadcast<F>(lighting.to_sun);
    return lighting.brightness(abs_lanes(dot(vertex.face_normal, to_sun)));
  }

  template <class F>
  static Rgb<F> shade(const Fragment3D<F>& fragment) {
    return fragment.color * fragment.vertex_brightness();
  }
};

}  // namespace rl
