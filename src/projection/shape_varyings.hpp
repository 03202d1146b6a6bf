#pragma once

#include <vector>

#include "raster/render_state.hpp"
#include "raster/shader.hpp"
#include "raster/varyings_3d.hpp"
#include "scene/shape.hpp"

namespace rl {

/// Returns how much each corner of a line, a circle or a polygon counts at a point. The weights sum
/// to 1.
///
/// Along a line they are linear, and a circle takes the color of the point on it. A polygon uses
/// mean value coordinates (Floater, 2003), which in a triangle are the barycentric weights. They
/// are taken without their signs, so that no color overshoots beside a notch or a hole.
std::vector<double> corner_weights(const PlacedShape& placed, Point point);

/// The color and the alpha that are interpolated across a line, a circle or a polygon.
class OutlineVaryings {
public:
    struct Sample {
        Fragment<float> fragment;
        float alpha = 1;
    };

    OutlineVaryings(PlacedShape placed, ColorSpace color_space);

    [[nodiscard]] Sample at(FixedPoint sample) const;

private:
    PlacedShape placed_;
    /// The corners' colors, in the space in which they are mixed.
    std::vector<Color> colors_;
    bool has_one_color_;
};

/// Gathers the attributes of a textured 2D triangle. It is interpolated as a 3D one whose w is 1.
Varyings3D<float> set_up_textured_varyings(const Shape& triangle, const WeightGradients& gradients,
                                           const ShadingOptions& shading);

}  // namespace rl
