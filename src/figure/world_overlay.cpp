#include "figure/world_overlay.hpp"

#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "figure/ink.hpp"

namespace rl {

Handles handles_of(const Projector& projector, std::size_t face) {
    Handles handles;
    for (int i = 0; i < 3; ++i)
        handles.vertices[i] = projector.place_of(projector.journey_of(face, i).world);
    handles.object = projector.place_of(
        bounds_of(projector.world(), address_of(projector.world(), face).object).center());
    return handles;
}

void paint_solid_outline(PaneCanvas& canvas, const Projector& projector, std::size_t face) {
    const Viewport& viewport = canvas.viewport;
    std::vector<Piece> pieces;
    projector.cut_into(pieces, face);
    for (const Piece& piece : pieces) {
        for (int i = 0; i < 3; ++i) {
            // The pieces are a fan, whose spokes are dashed.
            const bool spoke =
                (i == 0 && &piece != &pieces.front()) || (i == 2 && &piece != &pieces.back());
            if (spoke && i == 0) continue;
            canvas.surface->edged_line(viewport.to_local(piece.at[i]),
                                       viewport.to_local(piece.at[next(i)]),
                                       {rgb(0xFFFFFF), (spoke ? 1 : 1.6) * viewport.scale(),
                                        spoke ? 5 * viewport.scale() : 0});
        }
    }
}

void paint_solid_handles(PaneCanvas& canvas, const Projector& projector,
                         const Highlights& highlights) {
    const Viewport& viewport = canvas.viewport;
    const double scale = viewport.scale();
    const std::size_t face = highlights.selected->face;
    const Handles handles = handles_of(projector, face);
    if (handles.object) {
        const Point at = viewport.to_local(*handles.object);
        const double arm = (highlights.hovered == Selection{face} ? 11 : 8) * scale;
        for (const Point way : {Point(arm, 0), Point(0, arm)})
            canvas.surface->edged_line(at - way, at + way, {ink::gold.dark, 2.5 * scale});
    }

    Point middle(0);
    for (const auto& vertex : handles.vertices)
        middle += viewport.to_local(vertex.value_or(Point(0))) / 3.0;
    for (int i = 0; i < 3; ++i) {
        if (!handles.vertices[i]) continue;
        const Point at = viewport.to_local(*handles.vertices[i]);
        const Selection vertex{face, Selection::Part::vertex, i};
        const double radius = (highlights.hovered == vertex ? 6.5 : 4.5) * scale;
        canvas.surface->disc(at, radius + scale, ink::shadow);
        canvas.surface->disc(at, radius,
                             highlights.selected == vertex ? ink::accent.dark : rgb(0xFFFFFF));
        const double outward = std::atan2(at.y - middle.y, at.x - middle.x);
        canvas.labels.push_back({at + Point(std::cos(outward), std::sin(outward)) * (19 * scale),
                                 std::string(vertex_names[i]), ink::text.dark});
    }
}

void print_bin_sizes(PaneCanvas& canvas, const LensImage& lens) {
    if (!canvas.viewport.pixels_reach(34.0 / fast::tile_width)) return;
    for (int y = 0; y < lens.tiles.height(); ++y) {
        for (int x = 0; x < lens.tiles.width(); ++x) {
            const std::int64_t count = lens.tiles.at({x, y}).triangles;
            const Point corner =
                canvas.viewport.to_local(Point(x * fast::tile_width, y * fast::tile_height));
            canvas.labels.push_back(
                {corner + 3 * canvas.viewport.scale(),
                 count < 10'000 ? std::to_string(count) : std::to_string(count / 1000) + "k",
                 rgb(0xFFFFFF), CanvasLabel::Style::corner});
        }
    }
}

}  // namespace rl
