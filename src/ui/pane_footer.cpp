#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/edit_actions.hpp"
#include "ui/icons.hpp"
#include "ui/legend.hpp"
#include "ui/magnifier.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

std::string duration_text(double milliseconds) {
    if (milliseconds < 0.9995) return fmt::format("{:.0f} \u00B5s", milliseconds * 1000);
    return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 100 ? 1 : 0);
}

void footer_text(const Gui& gui, const Rect& line, std::string_view text, Rgba8 color) {
    const FontScope font(gui, Font::small);
    text_at({line.left, (line.top + line.bottom) / 2.0}, {0, 0.5}, text, color);
}

void draw_counts(Gui& gui, const Frame& frame, const Rect& line) {
    const FrameCounts& counts = frame.counts;
    footer_text(gui, line,
                fmt::format("{} tested  \u00B7  {} written  \u00B7  {}", with_commas(counts.tested),
                            with_commas(counts.writes), duration_text(frame.milliseconds)),
                theme::dim_text);
    ImGui::SetCursorScreenPos(to_vec2(top_left(line)));
    ImGui::Dummy(to_vec2(bottom_right(line) - top_left(line)));
    tooltip(gui, fmt::format("{} tested one by one\n{} to {}\n{} written more than once",
                             counted(counts.tested, "sample"), counted(counts.writes, "write"),
                             counted(counts.covered, "pixel"), counted(counts.overdrawn, "pixel")));
}

std::vector<LegendItem> legend_of(const Difference& difference) {
    std::vector<LegendItem> items;
    const auto add = [&](Mark mark, std::int64_t count, std::string_view word) {
        items.push_back({shape_of(mark), color_of(mark),
                         fmt::format("{} {}", with_commas(count), word), count == 0});
    };
    add(Mark::missing, difference.missing, "missing");
    add(Mark::extra, difference.extra, "extra");
    add(Mark::twice, difference.twice, "twice");
    if (difference.recolored > 0) add(Mark::recolored, difference.recolored, "recolored");
    return items;
}

void draw_differences(Gui& gui, Workbench& bench, std::size_t pane, Rect line) {
    const Document& document = bench.document();
    if (document.panes.size() == 1) return;
    if (!document.reference) {
        footer_text(gui, line, "Star a pane to compare the others with it", theme::dim_text);
        return;
    }
    if (document.reference == pane) {
        footer_text(gui, line, "The reference", theme::gold);
        return;
    }

    const Rect toggle = cut_right(line, gui.px(24));
    if (const Difference* difference = bench.work[pane].current_difference()) {
        if (!difference->pictures_differ() && difference->twice == 0) {
            footer_text(gui, line, "The same as the reference, to the byte", theme::good);
        } else {
            draw_legend(gui, fmt::format("Legend {}", pane), line, legend_of(*difference));
        }
    }
    const bool on = document.panes[pane].differences;
    ImGui::SetCursorScreenPos(to_vec2({toggle.left, toggle.top - gui.px(3)}));
    if (icon_button(gui, on ? icon::eye : icon::eye_closed, "Differences", Look::flat,
                    on ? "Hide the marks  (D)" : "Mark these pixels on the canvas  (D)",
                    on ? theme::text : theme::dim_text)) {
        toggle_differences(bench, pane);
    }
}

}  // namespace

void draw_pane_footer(Gui& gui, Workbench& bench, std::size_t pane, const Rect& where) {
    Rect room = where;
    cut_left(room, gui.px(10));
    cut_right(room, gui.px(10));
    cut_top(room, gui.px(4));
    const Rect first = cut_top(room, gui.px(18));
    if (const Drawing& drawing = bench.work[pane].drawing.result())
        draw_counts(gui, drawing->output, first);
    draw_differences(gui, bench, pane, cut_top(room, gui.px(20)));
}

}  // namespace rl
