#include "figure/pane_painter.hpp"

#include "figure/ink.hpp"
#include "figure/lens_overlay.hpp"
#include "figure/pixel_overlay.hpp"
#include "figure/pixel_values.hpp"
#include "figure/step_overlay.hpp"
#include "figure/world_overlay.hpp"

namespace rl {
namespace {

/// One pane's picture, built up in layers from the bottom.
class PanePainter {
public:
    PanePainter(PaneCanvas& canvas, const PaneContent& content)
        : canvas_(canvas),
          content_(content),
          facts_(content.facts),
          view_(content.view),
          mesh_(*content.scene.mesh) {
        const Scene& scene = content.scene;
        if (const auto& selected = content.highlights.selected) {
            face_ = selected->face;
            triangle_ = triangle_on_screen(scene, content.pane.spec, selected->face);
        }
        if (scene.world)
            projector_.emplace(scene.world, camera_for(scene, content.pane.spec), scene.canvas);
    }

    void paint() {
        paint_pixels();
        if (facts_.lens == Lens::outside && projector_) return;
        paint_lines();
        paint_pointer();
    }

private:
    [[nodiscard]] bool lens_draws_edges() const {
        return facts_.lens == Lens::half_planes || facts_.lens == Lens::top_left;
    }

    void paint_pixels() {
        Surface& surface = *canvas_.surface;
        const Viewport& viewport = canvas_.viewport;
        const Frame& frame = *facts_.frame;
        const Image& image = facts_.seen     ? facts_.seen->image
                             : facts_.replay ? facts_.replay->picture
                                             : frame.image();
        const Rect whole = rect_of(viewport.size());
        surface.around(whole, intersect(viewport.to_local(rect_of(image.size())), whole),
                       content_.backdrop);
        surface.pixels(image, viewport);
        if (view_.grid) paint_grid(surface, image.size(), viewport, 1, rgb(0x808890, 72));
        if (facts_.lens == Lens::quads)
            paint_grid(surface, image.size(), viewport, 2, rgb(0xD8DEE8, 150));
        if (facts_.seen) print_bin_sizes(canvas_, *facts_.seen);

        const bool numbered = view_.values && facts_.seen && print_numbers(canvas_, *facts_.seen);
        if (view_.samples && !numbered)
            paint_samples(surface, frame, facts_.spec.pattern(), viewport);
        if (!view_.values || numbered) return;
        const bool samples_leave_room =
            facts_.spec.aa == AntiAliasing::off || !view_.samples || viewport.pixels_reach(160);
        if (lens_draws_edges() && triangle_) {
            print_edge_values(canvas_, image, *triangle_, facts_.spec);
        } else if (!facts_.seen && samples_leave_room) {
            print_colors(canvas_, frame);
        }
    }

    void paint_lines() {
        if (view_.outline && !lens_draws_edges()) {
            paint_outlines(canvas_, mesh_);
            if (triangle_ && !projector_) paint_selected_outline(canvas_, *triangle_);
            const std::optional<std::size_t> face = face_ ? face_ : facts_.frame->last_face;
            if (projector_ && face && *face < projector_->face_count())
                paint_solid_outline(canvas_, *projector_, *face);
        }
        if (facts_.difference && content_.pane.differences && facts_.lens == Lens::picture) {
            // Shifted colors come with most differences of coverage, and would bury them.
            const Difference& difference = *facts_.difference;
            paint_marks(*canvas_.surface, difference.marks, canvas_.viewport,
                        difference.missing + difference.extra > 0 ? Mark::twice : Mark::recolored);
        }
        if (!triangle_) return;
        paint_lens_lines(canvas_, facts_.lens, *triangle_, facts_.spec);
        if (const auto& replay = facts_.replay) {
            paint_step(canvas_, *replay,
                       projector_ ? replay->piece.value_or(*triangle_) : *triangle_, facts_.spec);
        }
    }

    void paint_pointer() {
        Highlights highlights = content_.highlights;
        if (content_.marked_pixel)
            paint_focus(canvas_, rect_of(*content_.marked_pixel), ink::gold.dark);
        if (facts_.explanation) {
            paint_inspection(canvas_, *facts_.explanation);
            // The names on the canvas are those that the sentence uses.
            const Verdict* subject = facts_.explanation->subject();
            if (subject != nullptr && subject->face < mesh_.faces.size() &&
                subject->face != face_) {
                highlights.selected = Selection{subject->face};
            }
        }
        const Viewport& viewport = canvas_.viewport;
        if (content_.hovered_pixel && viewport.pixels_reach(6)) {
            canvas_.surface->frame(viewport.to_local(rect_of(*content_.hovered_pixel)),
                                   static_cast<int>(viewport.scale()), rgb(0xFFFFFF, 150));
        }
        if (projector_) {
            if (highlights.selected) paint_solid_handles(canvas_, *projector_, highlights);
            return;
        }
        if (view_.outline) paint_all_vertices(canvas_, mesh_);
        paint_handles(canvas_, mesh_, highlights);
    }

    PaneCanvas& canvas_;
    const PaneContent& content_;
    const PaneFacts& facts_;
    const View& view_;
    const Mesh& mesh_;
    std::optional<std::size_t> face_;
    std::optional<Triangle> triangle_;  // that face on the screen
    std::optional<Projector> projector_;
};

}  // namespace

std::vector<CanvasLabel> paint_pane(Surface& surface, const Viewport& viewport,
                                    const PaneContent& content) {
    const Rect whole = rect_of(viewport.size());
    if (!content.facts.frame) {
        surface.rect(whole, content.backdrop);
        return {};
    }
    PaneCanvas canvas{&surface, viewport,
                      intersect(viewport.to_local(rect_of(content.scene.canvas)), whole)};
    PanePainter(canvas, content).paint();
    std::erase_if(canvas.labels,
                  [near = grow(whole, static_cast<int>(100 * viewport.scale()))](
                      const CanvasLabel& label) { return !near.contains(pixel_at(label.local)); });
    return std::move(canvas.labels);
}

}  // namespace rl
