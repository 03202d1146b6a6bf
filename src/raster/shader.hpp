#pragma once

#include <array>

#include "core/color.hpp"
#include "core/xyz.hpp"
#include "raster/lanes.hpp"

// A shader is a struct in shaders_cpu with a static function `shade`, which is a template over the
// lane type of lanes.hpp. A shader that takes a Fragment works in 2D and in 3D. One that takes the
// Fragment3D of varyings_3d.hpp needs a 3D scene, and may also have a vertex shader, which is a
// static `shade_vertex` that turns a VertexInput into a brightness.
namespace rl {

/// The input of a shader for one sample of one triangle.
template <class F>
struct Fragment {
    /// The barycentric weights of A, B and C.
    std::array<F, 3> weights{};
    /// The interpolated vertex color, times the color of the material and of its texture.
    Rgb<F> color;
};

/// A shader that needs nothing but a Fragment, and so can draw a 2D scene.
template <class S>
concept Shader2D = requires(Fragment<float> fragment) { S::shade(fragment); };

/// The shaders' uniforms: the values that are the same for a whole frame. All are in world space,
/// and directions have length 1.
struct Lighting {
    Xyz<float> to_sun;
    float ambient = 0;
    /// The camera's position.
    Xyz<float> eye;
    /// The direction in which the camera looks.
    Xyz<float> forward;
    bool orthographic = false;
    /// Everything visible lies between these two distances along `forward`.
    float nearest = 0;
    float farthest = 1;

    /// Returns the ambient light plus the diffuse light, from 0 to 1. `sunlight` is the cosine of
    /// the angle between the normal and the sun, and a negative value counts as 0.
    template <class F>
    [[nodiscard]] F brightness(F sunlight) const {
        return F(ambient) + F(1 - ambient) * clamp_lanes(sunlight, 0.0F, 1.0F);
    }

    /// Returns the direction from a point toward the camera. It is not normalized.
    template <class F>
    [[nodiscard]] Xyz<F> to_eye(const Xyz<F>& position) const {
        return orthographic ? broadcast<F>(forward * -1.0F) : broadcast<F>(eye) - position;
    }
};

/// The input of a vertex shader. Both normals point to the side of the triangle that the camera
/// sees.
template <class F>
struct VertexInput {
    Xyz<F> normal;
    Xyz<F> face_normal;
    const Lighting* lighting = nullptr;
};

using VertexShader = float (*)(const VertexInput<float>&);

/// Runs the vertex shader of S, or returns 0 if S has none.
template <class S, class F>
F run_vertex_shader(const VertexInput<F>& vertex) {
    if constexpr (requires { S::shade_vertex(vertex); }) return S::shade_vertex(vertex);
    return F(0.0F);
}

}  // namespace rl
