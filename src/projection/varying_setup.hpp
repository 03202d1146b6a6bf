#pragma once

#include <array>
#include <optional>

#include "projection/geometry_stage.hpp"
#include "raster/color_space.hpp"
#include "raster/render_state.hpp"
#include "raster/varyings_3d.hpp"

namespace rl {

/// A ModelVertex, or one in each lane of a SIMD vector.
template <class F>
struct VertexAttributes {
    Xyz<F> position;
    Xyz<F> normal;
    F u;
    F v;
    Rgb<F> color;
    /// The weights of the face's A, B and C here, which are 1 for this vertex and 0 for the others.
    Xyz<F> barycentrics;
};

/// Everything that `set_up_varyings` needs to know about a ScreenTriangle. If F is a SIMD vector,
/// its lanes may hold different triangles of one object and one material.
template <class F>
struct VaryingInputs {
    const ObjectInstance* object = nullptr;
    const Material* material = nullptr;
    /// The face's vertices from the top down, or its A, B and C if it was clipped.
    std::array<VertexAttributes<F>, 3> vertices;
    /// These are as in Varyings3D.
    Weights<F> ddx;
    Weights<F> ddy;
    std::array<F, 3> inv_w;
    /// If the face was clipped, the weights of its A, B and C at each vertex of the ScreenTriangle,
    /// from the top down.
    std::optional<std::array<Xyz<float>, 3>> clipped{};
};

/// Returns the sampler of a texture, which may be null. An opaque surface ignores the texture's
/// alpha.
inline Sampler sampler_for(const Texture* texture, WrapModes wrap, AlphaMode alpha_mode,
                           const ShadingOptions& shading) {
    if (texture == nullptr) return {};
    const bool premultiplies = alpha_mode != AlphaMode::opaque && texture->has_alpha() &&
                               shading.texture_alpha == TextureAlpha::premultiplied;
    return {premultiplies ? &*texture->premultiplied_mipmap : &texture->mipmap,
            shading.wrap ? WrapModes{*shading.wrap, *shading.wrap} : wrap, shading.filter,
            shading.color_space == ColorSpace::linear ? linear_levels().data() : nullptr,
            premultiplies};
}

/// Gathers the attributes that are interpolated across a ScreenTriangle. It is inline so that a
/// shader in `fast` pays only for the attributes that it reads.
template <class F, class ShadeVertex>
Varyings3D<F> set_up_varyings(const VaryingInputs<F>& inputs, const Lighting& lighting,
                              const ShadingOptions& shading, ShadeVertex shade_vertex) {
    const ObjectInstance& object = *inputs.object;
    const Material& material = *inputs.material;
    const VertexAttributes<F>& a = inputs.vertices[0];
    const VertexAttributes<F>& b = inputs.vertices[1];
    const VertexAttributes<F>& c = inputs.vertices[2];

    // A clipped triangle has vertices of its own, whose values are mixed from those of the face.
    const auto interpolant = [&](const F& at_a, const F& at_b, const F& at_c) {
        if (!inputs.clipped) return InterpolantOf<F>(at_a, at_b, at_c);
        const auto mixed = [&](const Xyz<float>& weights) {
            return at_a * F(weights.x) + at_b * F(weights.y) + at_c * F(weights.z);
        };
        const auto& [first, second, third] = *inputs.clipped;
        return InterpolantOf<F>(mixed(first), mixed(second), mixed(third));
    };
    const auto interpolant3 = [&](const auto& at_a, const auto& at_b, const auto& at_c) {
        const auto& [a0, a1, a2] = at_a;
        const auto& [b0, b1, b2] = at_b;
        const auto& [c0, c1, c2] = at_c;
        return std::array{interpolant(a0, b0, c0), interpolant(a1, b1, c1),
                          interpolant(a2, b2, c2)};
    };

    // Transform the normals to world space, and flip them to the side that the camera sees.
    const auto world_normal = [&](const Xyz<F>& normal) {
        return normalized(object.normal_matrix.transform_point(normal));
    };
    const auto world_position = [&](const VertexAttributes<F>& vertex) {
        return object.to_world.transform_point(vertex.position);
    };
    const Xyz<F> unoriented_normal =
        world_normal(cross(b.position - a.position, c.position - a.position));
    const Xyz<F> face_normal =
        unoriented_normal * sign_of(dot(unoriented_normal, lighting.to_eye(world_position(a))));
    const std::array given{world_normal(a.normal), world_normal(b.normal), world_normal(c.normal)};
    const F sign = sign_of(dot(given[0] + given[1] + given[2], face_normal));
    // A vertex that has no normal takes the face's normal.
    const auto normal = [&](int i) {
        const auto has_normal = F(0.0F) < dot(given[i], given[i]);
        return Xyz<F>{select(has_normal, given[i].x * sign, face_normal.x),
                      select(has_normal, given[i].y * sign, face_normal.y),
                      select(has_normal, given[i].z * sign, face_normal.z)};
    };
    const auto brightness = [&](int i) {
        return shade_vertex(VertexInput<F>{normal(i), face_normal, &lighting});
    };

    const Rgb<F> tint = decode(broadcast<F>(material.color), shading.color_space);
    const auto color = [&](const VertexAttributes<F>& vertex) {
        return decode(vertex.color, shading.color_space) * tint;
    };

    const auto inv_w = [&](int i) {
        return shading.interpolation == Interpolation::perspective ? inputs.inv_w[i] : F(1.0F);
    };

    return {
        .ddx = inputs.ddx,
        .ddy = inputs.ddy,
        .inv_w = {inv_w(0), inv_w(1), inv_w(2)},
        .barycentrics = interpolant3(a.barycentrics, b.barycentrics, c.barycentrics),
        .color = interpolant3(color(a), color(b), color(c)),
        .position = interpolant3(world_position(a), world_position(b), world_position(c)),
        .normal = interpolant3(normal(0), normal(1), normal(2)),
        .u = interpolant(a.u, b.u, c.u),
        .v = interpolant(a.v, b.v, c.v),
        .vertex_brightness = interpolant(brightness(0), brightness(1), brightness(2)),
        .sampler = sampler_for(material.texture.get(), material.wrap, material.alpha_mode, shading),
        .lighting = &lighting};
}

/// Reorders the values of a triangle's three vertices to run from the top vertex down.
template <class T>
std::array<T, 3> reordered(const std::array<T, 3>& values, const std::array<int, 3>& order) {
    return {values[order[0]], values[order[1]], values[order[2]]};
}

/// Returns the interpolant of a triangle's depth. Depth is linear on the screen, so it takes
/// screen-space weights, with no perspective correction.
inline Interpolant depth_interpolant(const ScreenTriangle& triangle,
                                     const std::array<int, 3>& order) {
    const auto [first, second, third] = reordered(triangle.depths, order);
    return {first, second, third};
}

/// Gathers the inputs of `set_up_varyings` for one triangle of an object, into every lane.
template <class F>
VaryingInputs<F> varying_inputs_of(const World& world, const ObjectInstance& object,
                                   const ScreenTriangle& triangle,
                                   const WeightGradients& gradients) {
    const ModelTriangle& face = object.model->triangles[triangle.face - object.first_face];
    const auto attributes = [&](int i) {
        const int corner = triangle.clipped ? i : gradients.order[i];
        const ModelVertex& vertex = object.model->vertices[face.vertices[corner]];
        const auto weight_of = [&](int other) { return F(static_cast<float>(other == corner)); };
        return VertexAttributes<F>{broadcast<F>(vertex.position),
                                   broadcast<F>(vertex.normal),
                                   F(vertex.u),
                                   F(vertex.v),
                                   broadcast<F>(vertex.color),
                                   {weight_of(0), weight_of(1), weight_of(2)}};
    };
    const auto inv_w = [&](int i) { return F(triangle.inv_w[gradients.order[i]]); };
    VaryingInputs<F> inputs{&object,
                            &world.materials[face.material],
                            {attributes(0), attributes(1), attributes(2)},
                            {F(gradients.ddx.second), F(gradients.ddx.third)},
                            {F(gradients.ddy.second), F(gradients.ddy.third)},
                            {inv_w(0), inv_w(1), inv_w(2)}};
    if (triangle.clipped) inputs.clipped = reordered(triangle.barycentrics, gradients.order);
    return inputs;
}

}  // namespace rl
