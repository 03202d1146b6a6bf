#pragma once

#include <span>
#include <variant>

#include "pipeline/draw_call.hpp"
#include "projection/shape_varyings.hpp"
#include "raster/varyings_2d.hpp"
#include "raster/varyings_3d.hpp"

namespace rl {

/// The pane's shader, set up for one triangle or other shape. It gives the depth, the color and the
/// alpha at any sample. It holds pointers into the draw call, so the draw call or a copy must
/// outlive this object.
class TriangleShader {
public:
    TriangleShader() = default;
    TriangleShader(const DrawCall& draw_call, const ScreenTriangle& triangle);

    [[nodiscard]] float depth_at(FixedPoint sample) const {
        return depth_.at(barycentric_setup_.at(sample));
    }
    /// Returns the shader's input: the barycentric weights and the interpolated color.
    [[nodiscard]] Fragment<float> fragment_at(FixedPoint sample) const;
    /// Returns the shader's result, before it is encoded and rounded.
    [[nodiscard]] Color color_at(FixedPoint sample) const;
    /// Returns the shader's result as the framebuffer stores it.
    [[nodiscard]] Rgba8 stored_color_at(FixedPoint sample) const {
        return quantize(encode(color_at(sample), color_space_));
    }
    /// Returns the interpolated alpha or the material's, without that of a texture.
    [[nodiscard]] float surface_alpha_at(FixedPoint sample) const;
    /// Returns the fragment's alpha, which is the surface's times the texture's.
    [[nodiscard]] float alpha_at(FixedPoint sample) const;
    /// Returns whether the alpha test of `AlphaMode::mask` discards the fragment.
    [[nodiscard]] bool discards(FixedPoint sample) const {
        return alpha_cutoff_ > 0 && alpha_at(sample) < alpha_cutoff_;
    }
    /// Returns the varyings of a 3D triangle or a textured one, and otherwise null.
    [[nodiscard]] const Varyings3D<float>* varyings_3d() const {
        return std::get_if<Varyings3D<float>>(&varyings_);
    }
    /// Fills `colors` with the stored colors of a row of samples that are one pixel apart.
    void shade_row(FixedPoint first, std::span<Rgba8> colors) const;

private:
    void set_up_shape(const PlacedShape& placed, const PaneSpec& spec);

    const Shader* shader_ = nullptr;
    ColorSpace color_space_ = ColorSpace::srgb;
    BarycentricSetup barycentric_setup_;
    Interpolant depth_;
    Interpolant alpha_{1, 1, 1};
    float alpha_cutoff_ = 0;
    bool reads_texture_alpha_ = false;
    bool is_3d_ = false;
    std::variant<Varyings2D, Varyings3D<float>, OutlineVaryings> varyings_;
};

}  // namespace rl
