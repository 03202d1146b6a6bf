#include <fmt/core.h>

#include "ui/magnifier.hpp"
#include "ui/outline_overlay.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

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

void paint_pixels(Workbench& bench, std::size_t pane) {
    PaneCanvas& canvas = bench.canvas;
    const PaneWork& work = bench.work[pane];
    const Drawing& drawing = work.drawing.result();
    if (!drawing) {
        magnify(canvas.picture, Image(), canvas.viewport);
        return;
    }
    const View& view = bench.view();
    const Frame& frame = drawing->output;
    magnify(canvas.picture, frame.image(), canvas.viewport);
    if (view.grid)
        paint_grid(canvas.picture, frame.image().size(), canvas.viewport, 1, rgb(0x808890, 72));
    if (view.samples)
        paint_samples(canvas.picture, frame, drawing->input.spec.pattern(), canvas.viewport);
}

void paint_overlays(Workbench& bench, std::size_t pane) {
    PaneCanvas& canvas = bench.canvas;
    const Mesh& mesh = bench.editor.mesh();
    const CanvasPointer& pointer = bench.pointer;
    if (bench.view().outline) paint_outlines(canvas, mesh);

    const Difference* difference = bench.work[pane].current_difference();
    if (difference != nullptr && bench.document().panes[pane].differences) {
        paint_marks(canvas.picture, difference->marks, canvas.viewport);
    }
    if (pointer.pixel && !pointer.drag && canvas.viewport.pixels_reach(6)) {
        paint_frame(canvas.picture, canvas.viewport.to_local(rect_of(*pointer.pixel)),
                    static_cast<int>(canvas.viewport.scale()), rgb(0xFFFFFF, 150));
    }
    paint_handles(canvas, mesh,
                  {bench.editor.selection(), pointer.hovered,
                   pointer.drag ? pointer.drag->weld_target : std::nullopt},
                  bench.view().outline);
}

void draw_labels(const Gui& gui, const PaneCanvas& canvas, const Rect& picture) {
    const Rect near = grow(rect_of(picture.size()), gui.px(100));
    for (const CanvasLabel& entry : canvas.labels) {
        if (entry.local.x < near.left || entry.local.x > near.right || entry.local.y < near.top ||
            entry.local.y > near.bottom) {
            continue;
        }
        const Point place = top_left(picture) + entry.local;
        const bool tag = entry.style == CanvasLabel::Style::tag;
        const FontScope font(gui, tag ? Font::bold : Font::small);
        if (tag) {
            tag_at(gui, place, {0.5, 0.5}, entry.text, entry.color);
        } else {
            text_at(place, {0.5, 0.5}, entry.text, entry.color);
        }
    }
}

}  // namespace

void draw_pane_picture(Gui& gui, Workbench& bench, std::size_t pane, const Rect& picture) {
    const std::size_t shown = pane_shown_in(gui, bench, pane);
    bench.canvas.labels.clear();
    bench.canvas.area = intersect(bench.viewport().to_local(rect_of(bench.editor.scene().canvas)),
                                  rect_of(picture.size()));
    paint_pixels(bench, shown);
    paint_overlays(bench, shown);
    gui.show_image(fmt::format("Pane {}", pane), bench.canvas.picture, {picture.left, picture.top});

    ImGui::PushClipRect(to_vec2(top_left(picture)), to_vec2(bottom_right(picture)), true);
    draw_labels(gui, bench.canvas, picture);
    const Point corner(picture.right - gui.px(8), picture.top + gui.px(8));
    const PaneWork& work = bench.work[shown];
    if (shown != pane) {
        tag_at(gui, corner, {1, 0}, "The reference", theme::gold);
    } else if (!work.drawing.error().empty()) {
        tag_at(gui, corner, {1, 0}, "Cannot draw: " + work.drawing.error(), theme::bad);
    } else if (work.drawing.busy() && work.drawing.seconds_behind() > 0.2) {
        tag_at(gui, corner, {1, 0}, "Drawing\u2026", theme::accent);
    } else if (work.drawing.busy()) {
        gui.redraw_in(0.2);
    }
    ImGui::PopClipRect();
}

}  // namespace rl
