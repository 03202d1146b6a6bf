#pragma once

#include <span>
#include <variant>

#include "pipeline/stage.hpp"
#include "raster/flat_surface.hpp"

namespace rl {

/// One piece's depth and color at any sample. They are interpolated from the vertices as the pane's
/// algorithm snaps them. It must not outlive the stage and its copies.
class Brush {
public:
    Brush() = default;
    Brush(const Stage& stage, const Piece& piece);

    [[nodiscard]] float depth_at(FixedPoint sample) const { return depth_.at(weigher_.at(sample)); }
    [[nodiscard]] Fragment<float> fragment_at(FixedPoint sample) const;
    /// The shader's result, before it is encoded and rounded.
    [[nodiscard]] Color color_at(FixedPoint sample) const;
    [[nodiscard]] Rgba8 stored_at(FixedPoint sample) const {
        return quantize(encode(color_at(sample), light_));
    }
    /// The same for samples that are one pixel apart in a row.
    void store_row(FixedPoint first, std::span<Rgba8> colors) const;

private:
    const Shader* shader_ = nullptr;
    Light light_ = Light::stored;
    Weigher weigher_;
    Ramp depth_;
    std::variant<FlatSurface, SolidSurface> surface_;
};

}  // namespace rl
