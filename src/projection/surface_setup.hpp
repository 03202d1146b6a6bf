#pragma once

#include <array>

#include "projection/projector.hpp"
#include "raster/shading.hpp"

namespace rl {

/// All that `surface_of` needs to know of a piece.
struct SurfaceSource {
    const PlacedObject* object = nullptr;
    const ModelTriangle* triangle = nullptr;
    Slant slant;
    std::array<float, 3> nearness{};                    // from the top vertex down
    const std::array<Xyz<float>, 3>* shares = nullptr;  // a piece's, if it was clipped
};

/// Gathers what is to be interpolated across a piece. It is inline so that a shader in `fast` pays
/// only for the parts that it reads.
inline SolidSurface surface_of(const Projector& projector, const SurfaceSource& source,
                               const Shading& shading, VertexShader at_vertex) {
    const PlacedObject& object = *source.object;
    const Material& material = projector.world().materials[source.triangle->material];
    const Lighting& lighting = projector.lighting();
    const std::array<int, 3>& order = source.slant.order;
    const bool clipped = source.shares != nullptr;

    // Unless it was clipped, the piece's corners are the vertices, and are taken from the top.
    const auto vertex = [&](int i) -> const ModelVertex& {
        return object.model->vertices[source.triangle->vertices[clipped ? i : order[i]]];
    };
    const ModelVertex& a = vertex(0);
    const ModelVertex& b = vertex(1);
    const ModelVertex& c = vertex(2);
    const auto ramp = [&]<class R, class T>(R& made, const T& at_a, const T& at_b, const T& at_c) {
        const auto at_corner = [&](int rank) {
            const Xyz<float>& share = (*source.shares)[order[rank]];
            return at_a * share.x + at_b * share.y + at_c * share.z;
        };
        made = clipped ? R(at_corner(0), at_corner(1), at_corner(2)) : R(at_a, at_b, at_c);
    };

    // Turn the normals to the side that the camera sees.
    const auto turned = [&](const Xyz<float>& normal) {
        return normalized(object.turn_normal.moved(normal));
    };
    const auto placed = [&](const ModelVertex& v) { return object.to_world.moved(v.position); };
    const Xyz<float> either_side = turned(cross(b.position - a.position, c.position - a.position));
    const Xyz<float> face_normal =
        either_side * std::copysign(1.0F, dot(either_side, lighting.to_eye(placed(a))));
    const std::array own{turned(a.normal), turned(b.normal), turned(c.normal)};
    const float side = std::copysign(1.0F, dot(own[0] + own[1] + own[2], face_normal));
    const auto normal = [&](int i) {
        return dot(own[i], own[i]) > 0 ? own[i] * side : face_normal;
    };
    const auto lit = [&](int i) { return at_vertex({normal(i), face_normal, &lighting}); };

    const Color tint = decode(material.color, shading.light);
    const auto color = [&](const ModelVertex& v) { return decode(v.color, shading.light) * tint; };
    const auto share = [&](int i) {
        const int which = clipped ? i : order[i];
        return Xyz<float>{which == 0 ? 1.0F : 0, which == 1 ? 1.0F : 0, which == 2 ? 1.0F : 0};
    };

    SolidSurface surface{source.slant};
    if (shading.interpolation == Interpolation::perspective) surface.nearness = source.nearness;
    ramp(surface.shares, share(0), share(1), share(2));
    ramp(surface.color, color(a), color(b), color(c));
    ramp(surface.position, placed(a), placed(b), placed(c));
    ramp(surface.normal, normal(0), normal(1), normal(2));
    ramp(surface.u, a.u, b.u, c.u);
    ramp(surface.v, a.v, b.v, c.v);
    ramp(surface.from_vertices, lit(0), lit(1), lit(2));
    surface.sampler = {material.texture ? &material.texture->mipmap : nullptr, material.wrap,
                       shading.filter,
                       shading.light == Light::linear ? linear_levels().data() : nullptr};
    surface.lighting = &lighting;
    return surface;
}

/// The three values of a piece's corners, from the top one down.
inline std::array<float, 3> in_order(const std::array<float, 3>& values,
                                     const std::array<int, 3>& order) {
    return {values[order[0]], values[order[1]], values[order[2]]};
}

/// The depth is linear on the screen, so this ramp takes the screen's weights.
inline Ramp depth_ramp(const Piece& piece, const std::array<int, 3>& order) {
    const auto [first, second, third] = in_order(piece.depths, order);
    return {first, second, third};
}

inline SurfaceSource source_of(const Projector& projector, const Piece& piece, const Slant& slant) {
    const PlacedObject& object = projector.object_of(piece.face);
    return {&object, &object.model->triangles[piece.face - object.first_face], slant,
            in_order(piece.nearness, slant.order), piece.clipped ? &piece.shares : nullptr};
}

}  // namespace rl
