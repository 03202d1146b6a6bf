#include "pipeline/triangle_shader.hpp"

#include "pipeline/shader_table.hpp"
#include "projection/varying_setup.hpp"

namespace rl {

TriangleShader::TriangleShader(const DrawCall& draw_call, const ScreenTriangle& triangle)
    : shader_(&draw_call.shader()),
      color_space_(draw_call.spec().color_space),
      is_3d_(draw_call.geometry() != nullptr) {
    const Mesh& mesh = *draw_call.scene().mesh;
    if (!mesh.shapes.empty()) {
        set_up_shape(mesh.placed(triangle.face), draw_call.spec());
        return;
    }
    barycentric_setup_ = BarycentricSetup(snap(triangle.vertices, draw_call.spec().fill.subpixel));
    const WeightGradients gradients = barycentric_setup_.gradients();
    if (!is_3d_) {
        varyings_ = Varyings2D(mesh.faces[triangle.face].colors, gradients.order, color_space_);
        return;
    }

    const GeometryStage& geometry = *draw_call.geometry();
    const auto inputs = varying_inputs_of<float>(
        geometry.world(), geometry.object_of(triangle.face), triangle, gradients);
    depth_ = depth_interpolant(triangle, gradients.order);
    varyings_ = set_up_varyings(inputs, geometry.lighting(), draw_call.spec().shading(),
                                shader_->shade_vertex);
    const Material& material = *inputs.material;
    if (material.alpha_mode == AlphaMode::opaque) return;
    alpha_.base = material.opacity;
    alpha_cutoff_ = material.alpha_mode == AlphaMode::mask ? material.alpha_cutoff : 0;
    reads_texture_alpha_ = material.texture && material.texture->has_alpha();
}

void TriangleShader::set_up_shape(const PlacedShape& placed, const PaneSpec& spec) {
    // A polygon of three corners is shaded as a triangle, so that the two get the same bytes.
    const Shape& shape = placed.shape();
    if (shape.corners.size() != 3) {
        varyings_ = OutlineVaryings(placed, color_space_);
        return;
    }
    const std::vector<Point>& at = placed.corners();
    barycentric_setup_ = BarycentricSetup(
        snap(Triangle{at[0], at[1], at[2]},
             shape.kind == ShapeKind::triangle ? spec.fill.subpixel : subpixel_bits));
    const WeightGradients gradients = barycentric_setup_.gradients();
    const auto alpha_of = [&](int sorted_index) {
        return shape.corners[gradients.order[sorted_index]].alpha;
    };
    alpha_ = {alpha_of(0), alpha_of(1), alpha_of(2)};
    if (shape.texture) {
        varyings_ = set_up_textured_varyings(shape, gradients, spec.shading());
        reads_texture_alpha_ = shape.texture->has_alpha();
    } else {
        varyings_ =
            Varyings2D({shape.corners[0].color, shape.corners[1].color, shape.corners[2].color},
                       gradients.order, color_space_);
    }
}

Fragment<float> TriangleShader::fragment_at(FixedPoint sample) const {
    if (const auto* outline = std::get_if<OutlineVaryings>(&varyings_))
        return outline->at(sample).fragment;
    const Weights<float> weights = barycentric_setup_.at(sample);
    if (const auto* varyings_2d = std::get_if<Varyings2D>(&varyings_))
        return varyings_2d->at(weights);
    const Fragment3D<float> fragment = varyings_3d()->at(weights);
    return {fragment.weights, fragment.color};
}

Color TriangleShader::color_at(FixedPoint sample) const {
    if (const auto* varyings_2d = std::get_if<Varyings2D>(&varyings_))
        return shader_->shade_2d(*varyings_2d, barycentric_setup_.at(sample));
    if (!is_3d_) return shader_->shade_fragment(fragment_at(sample));
    return shader_->shade_3d(*varyings_3d(), barycentric_setup_.at(sample));
}

float TriangleShader::surface_alpha_at(FixedPoint sample) const {
    if (const auto* outline = std::get_if<OutlineVaryings>(&varyings_))
        return outline->at(sample).alpha;
    return alpha_.at(barycentric_setup_.at(sample));
}

float TriangleShader::alpha_at(FixedPoint sample) const {
    if (!reads_texture_alpha_) return surface_alpha_at(sample);
    const Fragment3D<float> fragment = varyings_3d()->at(barycentric_setup_.at(sample));
    return surface_alpha_at(sample) *
           varyings_3d()->sampler.alpha_at(fragment.u(), fragment.v(),
                                           [&] { return fragment.mip_level(); });
}

void TriangleShader::shade_row(FixedPoint first, std::span<Rgba8> colors) const {
    if (const auto* varyings_2d = std::get_if<Varyings2D>(&varyings_)) {
        shader_->shade_row(*varyings_2d, barycentric_setup_, first, color_space_, colors);
        return;
    }
    for (Rgba8& color : colors) {
        color = stored_color_at(first);
        first.x += fixed_one;
    }
}

}  // namespace rl
