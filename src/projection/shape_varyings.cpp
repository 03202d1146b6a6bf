#include "projection/shape_varyings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "projection/varying_setup.hpp"

namespace rl {

std::vector<double> corner_weights(const PlacedShape& placed, Point point) {
    if (placed.kind() == ShapeKind::circle) return {0, 1};
    const std::vector<Point>& corners = placed.corners();
    std::vector<double> weights(corners.size());
    for (const auto [from, to] : placed.shape().edges()) {
        const Segment edge{corners[from], corners[to]};
        if (placed.kind() == ShapeKind::line || distance_to(edge, point) < 1e-6) {
            std::ranges::fill(weights, 0);
            weights[to] = fraction_along(edge, point);
            weights[from] = 1 - weights[to];
            return weights;
        }

        // Each edge adds the tangent of half the angle that it takes up, seen from the point. Of
        // two formulas for that tangent, this takes the one that does not divide by nearly zero.
        const double to_first = glm::distance(point, edge.a);
        const double to_second = glm::distance(point, edge.b);
        const double sine = std::abs(cross(point, edge.a, edge.b));
        const double cosine = glm::dot(edge.a - point, edge.b - point);
        const double tangent = cosine > 0 ? sine / (to_first * to_second + cosine)
                                          : (to_first * to_second - cosine) / sine;
        weights[from] += tangent / to_first;
        weights[to] += tangent / to_second;
    }

    // The sum is zero only if the point is in line with every edge.
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight = sum > 0 ? weight / sum : 1 / static_cast<double>(weights.size());
    return weights;
}

OutlineVaryings::OutlineVaryings(PlacedShape placed, ColorSpace color_space)
    : placed_(std::move(placed)), has_one_color_(placed_.shape().has_one_color()) {
    for (const ShapeCorner& corner : placed_.shape().corners)
        colors_.push_back(decode(corner.color, color_space));
}

OutlineVaryings::Sample OutlineVaryings::at(FixedPoint sample) const {
    const std::vector<ShapeCorner>& corners = placed_.shape().corners;
    if (has_one_color_ && placed_.kind() != ShapeKind::line)
        return {{{1, 0, 0}, colors_[0]}, corners[0].alpha};

    // Adding differences from the first corner keeps a value exact that all corners share.
    Sample result{{{}, colors_[0]}, corners[0].alpha};
    const std::vector<double> weights = corner_weights(placed_, to_point(sample));
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const auto weight = static_cast<float>(weights[i]);
        result.fragment.weights[i % 3] += weight;
        result.fragment.color = result.fragment.color + (colors_[i] - colors_[0]) * weight;
        result.alpha += (corners[i].alpha - corners[0].alpha) * weight;
    }
    return result;
}

Varyings3D<float> set_up_textured_varyings(const Shape& triangle, const WeightGradients& gradients,
                                           const ShadingOptions& shading) {
    const auto [first, second, third] = gradients.order;
    const ShapeCorner& a = triangle.corners[first];
    const ShapeCorner& b = triangle.corners[second];
    const ShapeCorner& c = triangle.corners[third];
    const auto unit_weights = [](int corner) {
        return Xyz<float>{corner == 0 ? 1.0F : 0, corner == 1 ? 1.0F : 0, corner == 2 ? 1.0F : 0};
    };
    const auto coordinate = [&](int axis) {
        return Interpolant(static_cast<float>(a.uv[axis]), static_cast<float>(b.uv[axis]),
                           static_cast<float>(c.uv[axis]));
    };

    Varyings3D<float> varyings{gradients.ddx, gradients.ddy};
    varyings.barycentrics = {unit_weights(first), unit_weights(second), unit_weights(third)};
    varyings.color = {decode(a.color, shading.color_space), decode(b.color, shading.color_space),
                      decode(c.color, shading.color_space)};
    varyings.u = coordinate(0);
    varyings.v = coordinate(1);
    varyings.sampler =
        sampler_for(triangle.texture.get(), triangle.wrap, AlphaMode::blend, shading);
    return varyings;
}

}  // namespace rl
