#include <fmt/core.h>

#include "ui/panels.hpp"
#include "ui/rulers.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

constexpr int pane_gap = 6;
constexpr int header_height = 37;
constexpr int footer_height = 46;

struct PaneLayout {
    Rect whole;
    Rect body;
    Rect picture;  // the body, less the rulers
    Rect footer;
};

/// All panes get the same size, so that one viewport serves them all.
PaneLayout lay_out(const Gui& gui, const Rect& where, const Document& document, int columns,
                   int index) {
    const int count = static_cast<int>(document.panes.size());
    const int rows = (count + columns - 1) / columns;
    const int gap = gui.px(pane_gap);
    const int width = (where.width() - gap) / columns;
    const int height = (where.height() - gap) / rows;
    const int left = where.left + gap + index % columns * width;
    const int top = where.top + gap + index / columns * height;

    PaneLayout layout{{left, top, left + width - gap, top + height - gap}};
    layout.body = layout.whole;
    cut_top(layout.body, gui.px(header_height));
    layout.footer = cut_bottom(layout.body, gui.px(footer_height));
    layout.picture = document.view.rulers ? inside_rulers(gui, layout.body) : layout.body;
    layout.picture.right = std::max(layout.picture.right, layout.picture.left + 1);
    layout.picture.bottom = std::max(layout.picture.bottom, layout.picture.top + 1);
    return layout;
}

/// The number of columns that shows the canvas largest, and leaves room for the headers.
int best_columns(const Gui& gui, const Rect& where, const Document& document) {
    const Size canvas = document.scene.canvas;
    int best = 1;
    double best_zoom = 0;
    for (int columns = 1; columns <= std::ssize(document.panes); ++columns) {
        const PaneLayout layout = lay_out(gui, where, document, columns, 0);
        double zoom = std::min(1.0 * layout.picture.width() / canvas.width,
                               1.0 * layout.picture.height() / canvas.height);
        if (layout.whole.width() < gui.px(300) || layout.picture.height() < gui.px(110)) zoom /= 4;
        if (zoom >=
            best_zoom * 0.85) {  // side by side is easier to compare, so it may cost a little
            best = columns;
            best_zoom = std::max(best_zoom, zoom);
        }
    }
    return best;
}

Viewport viewport_for(const Gui& gui, const Document& document, const PaneLayout& layout) {
    return {layout.picture.size(), document.scene.canvas, document.view.framing, gui.scale()};
}

/// Calls `draw(index, layout)` inside each pane's region.
template <class Draw>
void in_each_pane(Gui& gui, const Workbench& bench, const Rect& where, int columns, Draw draw) {
    for (std::size_t i = 0; i < bench.document().panes.size(); ++i) {
        const std::string name = fmt::format("Pane {}", i + 1);
        const PaneLayout layout =
            lay_out(gui, where, bench.document(), columns, static_cast<int>(i));
        const Region region(name, layout.whole, theme::panel, {gui.pxf(6), gui.pxf(6)});
        const Gui::Scope scope(gui, name);
        draw(i, layout);
    }
}

}  // namespace

void draw_panes(Gui& gui, Workbench& bench, const Rect& where) {
    // First take the input of every pane, so that all of them then show the same scene.
    const int columns = best_columns(gui, where, bench.document());
    bench.pointer = {.drag = std::move(bench.pointer.drag), .menu_place = bench.pointer.menu_place};
    std::optional<std::size_t> closed;
    in_each_pane(gui, bench, where, columns, [&](std::size_t pane, const PaneLayout& layout) {
        if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
            (ImGui::IsMouseClicked(0) || ImGui::IsMouseClicked(1))) {
            bench.view().active_pane = pane;
        }
        if (draw_pane_header(gui, bench, pane)) closed = pane;
        handle_pointer(gui, bench, pane, layout.picture,
                       viewport_for(gui, bench.document(), layout));
    });
    if (bench.pointer.hovered && bench.pointer.hovered->face >= bench.editor.mesh().faces.size()) {
        bench.pointer.hovered.reset();
    }

    bench.update_work();
    in_each_pane(gui, bench, where, columns, [&](std::size_t pane, const PaneLayout& layout) {
        const Document& document = bench.document();
        ImGui::PushClipRect(to_vec2(top_left(layout.whole)), to_vec2(bottom_right(layout.whole)),
                            false);
        bench.canvas.viewport = viewport_for(gui, document, layout);
        fill_rect({layout.body.left, layout.body.top, layout.body.right, layout.picture.top},
                  theme::backdrop);
        fill_rect({layout.body.left, layout.body.top, layout.picture.left, layout.body.bottom},
                  theme::backdrop);
        draw_pane_picture(gui, bench, pane, layout.picture);
        if (document.view.rulers) {
            draw_rulers(gui, layout.picture, bench.viewport(), document.scene.canvas,
                        bench.pointer.pixel);
        }
        if (document.panes.size() > 1 && document.view.active_pane == pane) {
            Rect whole = layout.whole;
            fill_rect(cut_top(whole, gui.px(2)), theme::accent);
        }
        draw_pane_footer(gui, bench, pane, layout.footer);
        ImGui::PopClipRect();
    });
    if (closed)
        bench.edit("Close pane", [&](Document& document) { remove_pane(document, *closed); });
}

}  // namespace rl
