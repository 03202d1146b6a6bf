#include "ui/panes/pane_grid.hpp"

#include <fmt/core.h>

#include <map>
#include <string>
#include <utility>

#include "document/document.hpp"
#include "document/tab.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/panes/external_file_banner.hpp"
#include "ui/panes/pane_footer.hpp"
#include "ui/panes/pane_header.hpp"
#include "ui/panes/pointer_state.hpp"
#include "ui/panes/rulers.hpp"
#include "ui/widgets/legend.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {

namespace {

Viewport viewport_for(const Gui& gui, const Document& document, const PaneLayout& layout) {
    return {layout.picture.size(), document.scene.canvas, document.view.pan_zoom, gui.scale()};
}

/// Calls `draw(index, layout)` inside each pane's region.
template <class Draw>
void in_each_pane(Gui& gui, const std::vector<PaneLayout>& layouts, std::size_t first, Draw draw) {
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        const std::string name = fmt::format("Pane {}", first + i + 1);
        const Rect& whole = layouts[i].whole;
        const Region region(gui, name, whole, theme::panel, {gui.pxf(4), gui.pxf(4)});
        const Gui::Scope scope(gui, name);
        ImGui::PushClipRect(to_vec2(top_left(whole)), to_vec2(bottom_right(whole)), false);
        draw(first + i, layouts[i]);
        ImGui::PopClipRect();
    }
}

}  // namespace

void PaneGrid::handle_input(Gui& gui, const Rect& bounds, const Commands& commands,
                            SidebarState& sidebar) {
    Rect available = bounds;
    step_legend_.reset();
    if (sidebar.is_open(Tab::steps)) {
        const int gap = gui.px(pane_gap);
        const Rect strip = cut_bottom(available, gui.px(legend_line_height + 2) + gap);
        step_legend_ = Rect{strip.left + gap, strip.top, strip.right - gap, strip.bottom - gap};
    }
    Document shown = session_.document();
    first_pane_ = shows_one_pane_ ? shown.view.active_pane : 0;
    if (shows_one_pane_) shown.panes = {shown.active_pane()};
    layouts_ = lay_out_panes(gui, available, shown);

    canvas_pointer_.begin_frame();
    in_each_pane(gui, layouts_, first_pane_, [&](std::size_t pane, const PaneLayout& layout) {
        if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
            (ImGui::IsMouseClicked(0) || ImGui::IsMouseClicked(1))) {
            session_.view().active_pane = pane;
        }
        const std::optional<Point>& pointer = gui.input().pointer;
        const bool in_use = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)
                                ? session_.view().active_pane == pane
                                : pointer && layout.whole.contains(pixel_at(*pointer));
        const HeaderStyle style =
            quiet_headers_ && !in_use ? HeaderStyle::title_only : HeaderStyle::with_buttons;
        if (draw_pane_header(gui, session_, commands, sidebar, pane, style).close_clicked)
            closed_pane_ = pane;
        canvas_pointer_.handle_pane(gui, pane, layout.picture,
                                    viewport_for(gui, session_.document(), layout));
    });
    canvas_pointer_.end_frame();
}

void PaneGrid::draw(Gui& gui, std::optional<Pixel> marked_pixel, int threads) {
    std::map<std::size_t, PanePictures::Subject> subjects;
    for (std::size_t pane = first_pane_; const PaneLayout& layout : layouts_) {
        subjects.emplace(pane, PanePictures::Subject{
                                   viewport_for(gui, session_.document(), layout),
                                   content_of(pane_shown_in(gui.input(), pane), marked_pixel)});
        ++pane;
    }
    pictures_.paint(gui, subjects, threads);

    std::vector<PaneResults> results;
    in_each_pane(gui, layouts_, first_pane_, [&](std::size_t pane, const PaneLayout& /*layout*/) {
        draw_body(gui, pane);
        results.push_back(results_of(pane));
    });
    if (step_legend_) draw_step_legend(gui, results, *step_legend_);
    if (const std::optional<std::size_t> closed_pane = std::exchange(closed_pane_, std::nullopt))
        session_.edit("Close pane",
                      [&](Document& document) { remove_pane(document, *closed_pane); });
}

PaneResults PaneGrid::results_of(std::size_t pane) const {
    return prediction_.apply_to(pane_jobs_[pane].results(), session_.editor.scene());
}

/// Returns the pane whose picture to draw in `pane`. While R is held, the pane under the pointer,
/// or else the active pane, shows the reference instead of its own picture.
std::size_t PaneGrid::pane_shown_in(const Input& input, std::size_t pane) const {
    const Document& document = session_.document();
    const bool flipped = input.held_keys.contains(SDLK_r) &&
                         (input.modifiers & (KMOD_SHIFT | KMOD_CTRL)) == 0 &&
                         !ImGui::GetIO().WantTextInput &&
                         canvas_pointer_.state().pane.value_or(document.view.active_pane) == pane;
    return flipped ? document.reference.value_or(pane) : pane;
}

PaneContent PaneGrid::content_of(std::size_t pane, std::optional<Pixel> marked_pixel) const {
    const PointerState& pointer = canvas_pointer_.state();
    PaneContent content{session_.shown_scene(),
                        session_.document().panes[pane],
                        session_.document().view,
                        results_of(pane),
                        {session_.editor.selection(), pointer.hovered,
                         pointer.drag ? pointer.drag->weld_target : std::nullopt},
                        pointer.drag ? std::nullopt : pointer.pixel,
                        theme::backdrop};
    content.marked_pixel = marked_pixel;

    // The pixels' values would give away the answer while the student is guessing.
    if (prediction_.is_guessing()) content.view.values = false;
    return content;
}

void PaneGrid::draw_body(Gui& gui, std::size_t pane) {
    const Document& document = session_.document();
    const auto& [whole, body, picture, footer, has_rulers] = layouts_[pane - first_pane_];
    const Viewport viewport = viewport_for(gui, document, layouts_[pane - first_pane_]);
    // A diagram is laid out differently, so a pane that shows pixels takes precedence.
    if (pane == first_pane_ || !document.shows_diagram(pane)) viewport_ = viewport;

    const std::size_t shown_pane = pane_shown_in(gui.input(), pane);
    pictures_.draw(gui, pane, picture);
    draw_picture_tags(gui, picture, pane_jobs_[shown_pane], shown_pane != pane);

    if (has_rulers) {
        gui.fill_behind({body.left, body.top, body.right, picture.top}, theme::backdrop);
        gui.fill_behind({body.left, body.top, picture.left, body.bottom}, theme::backdrop);
        draw_rulers(gui, picture, viewport_, document.scene.canvas, canvas_pointer_.state().pixel);
    }
    if (document.panes.size() > 1 && document.view.active_pane == pane) {
        fill_rect({whole.left, whole.top, whole.right, whole.top + gui.px(2)}, theme::accent);
    }
    draw_external_file_banner(gui, external_files_, document.panes[pane].spec,
                              pane_jobs_[pane].frame(), picture);
    draw_pane_footer(gui, document, prediction_, results_of(pane), pane, footer);
}

}  // namespace rl
