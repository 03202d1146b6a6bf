#include "pipeline/brush.hpp"

#include "pipeline/shader_table.hpp"
#include "projection/surface_setup.hpp"

namespace rl {

Brush::Brush(const Stage& stage, const Piece& piece)
    : shader_(&stage.shader()),
      light_(stage.spec().light),
      weigher_(snap(piece.at, stage.spec().fill.subpixel)) {
    const Slant slant = weigher_.slant();
    if (const Projector* projector = stage.projector()) {
        depth_ = depth_ramp(piece, slant.order);
        surface_ = surface_of(*projector, source_of(*projector, piece, slant),
                              stage.spec().shading(), shader_->at_vertex);
    } else {
        surface_ = FlatSurface(stage.scene().mesh->faces[piece.face].colors, slant.order, light_);
    }
}

Fragment<float> Brush::fragment_at(FixedPoint sample) const {
    return std::visit(
        [&](const auto& surface) {
            const auto fragment = surface.at(weigher_.at(sample));
            return Fragment<float>{fragment.weights, fragment.color};
        },
        surface_);
}

Color Brush::color_at(FixedPoint sample) const {
    if (const auto* flat = std::get_if<FlatSurface>(&surface_))
        return shader_->shade_flat(*flat, weigher_.at(sample));
    return shader_->shade_solid(std::get<SolidSurface>(surface_), weigher_.at(sample));
}

void Brush::store_row(FixedPoint first, std::span<Rgba8> colors) const {
    if (const auto* flat = std::get_if<FlatSurface>(&surface_)) {
        shader_->shade_row(*flat, weigher_, first, light_, colors);
        return;
    }
    for (Rgba8& color : colors) {
        color = stored_at(first);
        first.x += fixed_one;
    }
}

}  // namespace rl
