#include "analysis/explain/shading_3d.hpp"

#include <cmath>

#include "pipeline/shader_table.hpp"
#include "pipeline/triangle_shader.hpp"
#include "projection/varying_setup.hpp"
#include "raster/varyings_3d.hpp"
#include "raster/weights.hpp"

namespace rl {
namespace {

/// Returns the three weights in the order A, B, C. `order` lists the vertices from the top down.
std::array<double, 3> in_vertex_order(const std::array<int, 3>& order, double first, double second,
                                      double third) {
    std::array<double, 3> weights{};
    weights[order[0]] = first;
    weights[order[1]] = second;
    weights[order[2]] = third;
    return weights;
}

/// Finds what a shader does with its color by giving it black, white and the real color. So a new
/// shader is explained without a change here.
std::optional<Shading3D::Light> measure_light(const Shader& shader, Varyings3D<float> varyings,
                                              const Weights<float>& weights) {
    const Color given = varyings.at(weights).color;
    const Color shaded = shader.shade_3d(varyings, weights);
    varyings.sampler.mipmap = nullptr;
    const auto shade = [&](const Color& color) {
        varyings.color = {color, color, color};
        return shader.shade_3d(varyings, weights).g;
    };
    const float highlight = shade({});
    const float light = shade(white) - highlight;
    const Color error = given * light + white * highlight - shaded;
    if (light > 0 && std::abs(error.r) + std::abs(error.g) + std::abs(error.b) < 1e-4F)
        return Shading3D::Light{light, highlight};
    return std::nullopt;
}

}  // namespace

Shading3D shading_at(const DrawCall& draw_call, const ScreenTriangle& triangle, FixedPoint sample) {
    const PaneSpec& spec = draw_call.spec();
    const GeometryStage* geometry = draw_call.geometry();
    const BarycentricSetup setup(snap(triangle.vertices, spec.fill.subpixel));
    const WeightGradients gradients = setup.gradients();
    const auto& [order, ddx, ddy] = gradients;
    const Varyings3D<float> varyings = *TriangleShader(draw_call, triangle).varyings_3d();
    const Weights<float> weights = setup.at(sample);
    const Fragment3D<float> fragment = varyings.at(weights);

    Shading3D shading;
    shading.is_3d = geometry != nullptr;
    const std::array<float, 3> true_inv_w =
        shading.is_3d ? triangle.inv_w : std::array<float, 3>{1, 1, 1};
    shading.depth = depth_interpolant(triangle, order).at(weights);
    shading.uv = {fragment.u(), fragment.v()};
    shading.light = measure_light(draw_call.shader(), varyings, weights);
    for (int i = 0; i < 3; ++i) {
        const Weights<float> at_corner{i == 1 ? 1.0F : 0, i == 2 ? 1.0F : 0};
        shading.corners[order[i]] = {1.0 / true_inv_w[order[i]], triangle.depths[order[i]],
                                     Point(varyings.u.at(at_corner), varyings.v.at(at_corner)),
                                     varyings.color.at(at_corner)};
    }

    // Divide each weight by its corner's w, and scale the results to sum to one again.
    const auto screen = in_vertex_order(order, weights.first(), weights.second, weights.third);
    const auto inv_w =
        in_vertex_order(order, varyings.inv_w[0], varyings.inv_w[1], varyings.inv_w[2]);
    double sum = 0;
    shading.inv_w = 0;
    for (int i = 0; i < 3; ++i) {
        sum += screen[i] * inv_w[i];
        shading.inv_w += screen[i] * true_inv_w[i];
    }
    for (int i = 0; i < 3; ++i) shading.corrected_weights[i] = screen[i] * inv_w[i] / sum;

    const std::shared_ptr<const Texture>& texture =
        shading.is_3d ? geometry->material_of(triangle.face).texture
                      : draw_call.scene().mesh->shapes[triangle.face].texture;
    if (!texture) return shading;

    // The quotient rule gives the change in u and v for a change in the screen's weights.
    const auto texel_step = [&](const Weights<float>& step) {
        const auto change =
            in_vertex_order(order, -step.second - step.third, step.second, step.third);
        Point derivative(0);
        for (int i = 0; i < 3; ++i)
            derivative += (shading.corners[i].uv - shading.uv) * (change[i] * inv_w[i] / sum);
        const Size size = texture->mipmap.size;
        return derivative * Point(size.width, size.height);
    };
    shading.texture = TextureLookup{
        texture,
        varyings.sampler.wrap,
        spec.filter,
        spec.color_space,
        texel_step(ddx),
        texel_step(ddy),
        fragment.mip_level(),
        draw_call.alpha_mode_of(triangle.face) != AlphaMode::opaque && texture->has_alpha(),
        varyings.sampler.premultiplies};
    read_texels(*shading.texture, fragment.u(), fragment.v());
    return shading;
}

}  // namespace rl
