#pragma once

#include "analysis/lens_image.hpp"
#include "figure/outline_overlay.hpp"
#include "projection/projector.hpp"

namespace rl {

/// The selected triangle's vertices, and the middle of its object. Those behind the camera have no
/// place.
struct Handles {
    std::array<std::optional<Point>, 3> vertices;
    std::optional<Point> object;
};

Handles handles_of(const Projector& projector, std::size_t face);

/// The edges of a triangle, as far as clipping leaves them.
void paint_solid_outline(PaneCanvas& canvas, const Projector& projector, std::size_t face);
/// Its vertices with their names, and the handle that moves its object.
void paint_solid_handles(PaneCanvas& canvas, const Projector& projector,
                         const Highlights& highlights);

/// How many triangles each tile's bin holds.
void print_bin_sizes(PaneCanvas& canvas, const LensImage& lens);

}  // namespace rl
