#include <fmt/core.h>

#include <glm/common.hpp>

#include "ui/lens_overlay.hpp"
#include "ui/magnifier.hpp"
#include "ui/outline_overlay.hpp"
#include "ui/panels.hpp"
#include "ui/pixel_values.hpp"
#include "ui/step_overlay.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"
#include "ui/world_actions.hpp"
#include "ui/world_overlay.hpp"

namespace rl {
namespace {

/// While R is held, the pane under the pointer, or else the active one, shows the reference.
std::size_t pane_shown_in(const Gui& gui, const Workbench& bench, std::size_t pane) {
    const Document& document = bench.document();
    const Input& input = gui.input();
    const bool flipped = input.held_keys.contains(SDLK_r) &&
                         (input.modifiers & (KMOD_SHIFT | KMOD_CTRL)) == 0 &&
                         !ImGui::GetIO().WantTextInput &&
                         bench.pointer.pane.value_or(document.view.active_pane) == pane;
    return flipped ? document.reference.value_or(pane) : pane;
}

/// One pane's picture, built up in layers from the bottom.
class PanePainter {
public:
    PanePainter(Workbench& bench, std::size_t pane)
        : bench_(&bench),
          canvas_(&bench.canvas),
          work_(&bench.work[pane]),
          pane_(&bench.document().panes[pane]),
          view_(&bench.document().view),
          mesh_(bench.shown_scene().mesh.get()),
          lens_(work_->shown_lens() != nullptr ? work_->lens.result()->input.lens : Lens::picture) {
        if (const auto face = bench.editor.selected_face())
            selected_ = triangle_on_screen(bench.shown_scene(), pane_->spec, *face);
        if (bench.in_3d()) projector_ = projector_of(bench, pane);
    }

    void paint() {
        if (work_->frame() == nullptr) {
            magnify(canvas_->picture, Image(), canvas_->viewport);
            return;
        }
        paint_pixels(*work_->frame(), work_->source()->spec);
        if (lens_ == Lens::outside && projector_) return;
        paint_lines(work_->source()->spec);
        paint_pointer();
    }

private:
    [[nodiscard]] bool lens_draws_edges() const {
        return lens_ == Lens::half_planes || lens_ == Lens::top_left;
    }

    void paint_pixels(const Frame& frame, const PaneSpec& spec) {
        const LensImage* lens = work_->shown_lens();
        const Replay* replay = work_->shown_replay();
        const Image& image = lens != nullptr     ? lens->image
                             : replay != nullptr ? replay->picture
                                                 : frame.image();
        magnify(canvas_->picture, image, canvas_->viewport);
        if (view_->grid)
            paint_grid(canvas_->picture, image.size(), canvas_->viewport, 1, rgb(0x808890, 72));
        if (lens_ == Lens::quads)
            paint_grid(canvas_->picture, image.size(), canvas_->viewport, 2, rgb(0xD8DEE8, 150));

        if (lens != nullptr) print_bin_sizes(*canvas_, *lens);
        const bool numbered = view_->values && lens != nullptr && print_numbers(*canvas_, *lens);
        if (view_->samples && !numbered)
            paint_samples(canvas_->picture, frame, spec.pattern(), canvas_->viewport);
        if (!view_->values || numbered) return;
        if (lens_draws_edges() && selected_) {
            print_edge_values(*canvas_, image, *selected_, spec);
        } else if (lens == nullptr && (spec.aa == AntiAliasing::off || !view_->samples ||
                                       canvas_->viewport.pixels_reach(160))) {
            print_colors(*canvas_, frame);
        }
    }

    void paint_lines(const PaneSpec& spec) {
        if (view_->outline && !lens_draws_edges()) {
            paint_outlines(*canvas_, *mesh_);
            if (selected_ && !projector_) paint_selected_outline(*canvas_, *selected_);
            const std::optional<std::size_t> face = bench_->editor.selection()
                                                        ? bench_->editor.selected_face()
                                                        : work_->frame()->last_face;
            if (projector_ && face && *face < projector_->face_count())
                paint_solid_outline(*canvas_, *projector_, *face);
        }
        const Difference* difference = work_->shown_difference();
        if (difference != nullptr && pane_->differences && lens_ == Lens::picture) {
            // Shifted colors come with most differences of coverage, and would bury them.
            const bool coverage_differs = difference->missing + difference->extra > 0;
            paint_marks(canvas_->picture, difference->marks, canvas_->viewport,
                        coverage_differs ? Mark::twice : Mark::recolored);
        }
        if (!selected_) return;
        paint_lens_lines(*canvas_, lens_, *selected_, spec);

        if (const Replay* replay = work_->shown_replay())
            paint_step(*canvas_, *replay,
                       projector_ ? replay->piece.value_or(*selected_) : *selected_, spec);
    }

    void paint_pointer() {
        const CanvasPointer& pointer = bench_->pointer;
        std::optional<Selection> named = bench_->editor.selection();
        if (const auto& inspected = work_->explanation.result()) {
            paint_inspection(*canvas_, inspected->output);

            // The names on the canvas are those that the sentence uses.
            const Verdict* subject = inspected->output.subject();
            if (subject != nullptr && subject->face < mesh_->faces.size() &&
                subject->face != bench_->editor.selected_face()) {
                named = Selection{subject->face};
            }
        }
        if (pointer.pixel && !pointer.drag && canvas_->viewport.pixels_reach(6)) {
            paint_frame(canvas_->picture, canvas_->viewport.to_local(rect_of(*pointer.pixel)),
                        static_cast<int>(canvas_->viewport.scale()), rgb(0xFFFFFF, 150));
        }
        if (projector_) {
            if (named) paint_solid_handles(*canvas_, *projector_, {named, pointer.hovered, {}});
            return;
        }
        if (view_->outline) paint_all_vertices(*canvas_, *mesh_);
        paint_handles(
            *canvas_, *mesh_,
            {named, pointer.hovered, pointer.drag ? pointer.drag->weld_target : std::nullopt});
    }

    const Workbench* bench_;
    PaneCanvas* canvas_;
    const PaneWork* work_;
    const Pane* pane_;
    const View* view_;
    const Mesh* mesh_;
    Lens lens_;
    std::optional<Triangle> selected_;
    std::optional<Projector> projector_;
};

void draw_labels(const Gui& gui, const PaneCanvas& canvas, const Rect& picture) {
    const Rect near = grow(rect_of(picture.size()), gui.px(100));
    for (const CanvasLabel& entry : canvas.labels) {
        if (!near.contains(pixel_at(entry.local))) continue;
        const Point place = top_left(picture) + entry.local;
        const FontScope font(gui,
                             entry.style == CanvasLabel::Style::tag ? Font::bold : Font::small);
        if (entry.style == CanvasLabel::Style::tag) {
            // Slide it back in if it would be cut in two.
            const Point half = text_size(entry.text) / 2.0 + Point(gui.px(4), 0);
            const Point inside =
                glm::min(glm::max(place, top_left(picture) + half), bottom_right(picture) - half);
            const Point slid = glm::abs(inside - place);
            tag_at(gui, slid.x < 2 * half.x && slid.y < 2 * half.y ? inside : place, {0.5, 0.5},
                   entry.text, entry.color);
        } else {
            text_at(place, Point(entry.style == CanvasLabel::Style::centered ? 0.5 : 0), entry.text,
                    entry.color);
        }
    }
}

/// Says in a corner why the picture is not simply the pane's own.
void draw_state(Gui& gui, const PaneWork& work, bool flipped, const Rect& picture) {
    const auto say = [&](const std::string& text, Rgba8 color) {
        tag_at(gui, {picture.right - gui.px(8), picture.top + gui.px(8)}, {1, 0}, text, color);
        gui.mark(text, picture);
    };
    const auto slow = [](const auto& computed) {
        return computed.busy() && computed.seconds_behind() > 0.2;
    };
    if (flipped) {
        say("Showing the reference", theme::gold.dark);
    } else if (const std::string error = work.error(); !error.empty()) {
        say("Cannot draw: " + error, theme::bad.dark);
    } else if (slow(work.drawing) || slow(work.recording) || slow(work.lens)) {
        say("Drawing\u2026", theme::accent.dark);
    } else if (work.busy()) {
        gui.redraw_in(0.2);
    }
}

}  // namespace

void draw_pane_picture(Gui& gui, Workbench& bench, std::size_t pane, const Rect& picture) {
    const std::size_t shown = pane_shown_in(gui, bench, pane);
    PaneCanvas& canvas = bench.canvas;
    canvas.labels.clear();
    canvas.area = intersect(canvas.viewport.to_local(rect_of(bench.editor.scene().canvas)),
                            rect_of(picture.size()));
    PanePainter(bench, shown).paint();
    gui.show_image(fmt::format("Pane {}", pane), canvas.picture, {picture.left, picture.top});

    ImGui::PushClipRect(to_vec2(top_left(picture)), to_vec2(bottom_right(picture)), true);
    draw_labels(gui, canvas, picture);
    if (!bench.crowded_keys[pane].empty()) {
        const FontScope font(gui, Font::small);
        tag_at(gui, bottom_right(picture) - 2 * gui.scale(), {1, 1}, bench.crowded_keys[pane],
               theme::gold.dark);
    }
    draw_state(gui, bench.work[shown], shown != pane, picture);
    ImGui::PopClipRect();
}

}  // namespace rl
