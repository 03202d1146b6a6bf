#include "figure/lens_overlay.hpp"

#include <fmt/core.h>

#include <glm/geometric.hpp>

#include "analysis/lens_image.hpp"
#include "figure/ink.hpp"

namespace rl {
namespace {

void paint_edge_lens(PaneCanvas& canvas, Lens lens, const FixedTriangle& snapped) {
    const Viewport& viewport = canvas.viewport;
    const double scale = viewport.scale();
    const auto edges = edge_functions(snapped);
    for (int i = 0; i < 3; ++i) {
        const Point from = viewport.to_local(to_point(snapped[i]));
        const Point to = viewport.to_local(to_point(snapped[next(i)]));
        const Point inward =
            glm::normalize(Point(static_cast<double>(edges[i].a), static_cast<double>(edges[i].b)));
        const Point middle = (from + to) / 2.0;
        if (lens == Lens::half_planes) {
            // The edge goes on forever, and a tick points to its inner side.
            const Point far = Point(inward.y, -inward.x) * 1e9;
            canvas.surface->line(from - far, from + far, {edge_colors[i], scale, 6 * scale});
            canvas.surface->edged_line(from, to, {edge_colors[i], 2.5 * scale});
            canvas.surface->edged_line(middle, middle + inward * (12 * scale),
                                       {edge_colors[i], 2.5 * scale});
            canvas.labels.push_back(
                {middle - inward * (20 * scale), std::string(edge_names[i]), edge_colors[i]});
        } else {
            const bool keeps = is_top_left(edges[i].side);
            const Rgba8 color = keeps ? keeping_edge_color : yielding_edge_color;
            canvas.surface->edged_line(from, to, {color, 3 * scale, keeps ? 0 : 7 * scale});
            canvas.labels.push_back({middle - inward * Point(38, 20) * scale,
                                     std::string(name_of(edges[i].side)), color});
        }
    }
}

}  // namespace

void paint_lens_lines(PaneCanvas& canvas, Lens lens, const Triangle& triangle,
                      const PaneSpec& spec) {
    const FixedTriangle snapped = snap(triangle, spec.fill.subpixel);
    if (lens == Lens::box) {
        const int width = static_cast<int>(2 * canvas.viewport.scale());
        canvas.surface->frame(grow(canvas.viewport.to_local(bounding_box(triangle)), width), width,
                              box_color);
    } else if ((lens == Lens::half_planes || lens == Lens::top_left) && twice_area(snapped) != 0) {
        paint_edge_lens(canvas, lens, snapped);
    }
}

void paint_inspection(PaneCanvas& canvas, const Explanation& explanation) {
    const Viewport& viewport = canvas.viewport;
    const double scale = viewport.scale();
    if (const Verdict* verdict = explanation.subject()) {
        for (const Point& vertex : verdict->snapped) {
            canvas.surface->edged_line(viewport.to_local(verdict->sample),
                                       viewport.to_local(vertex),
                                       {rgb(0xFFFFFF, 190), scale, 4 * scale});
        }
    }
    paint_focus(canvas, rect_of(explanation.pixel), ink::gold.dark);
}

}  // namespace rl
