#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/legend.hpp"
#include "ui/magnifier.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

std::vector<LegendItem> counts_of(const Frame& frame) {
    return {{with_commas(frame.counts.tested) + " tested", theme::dim_text},
            {with_commas(frame.counts.writes) + " written", theme::dim_text},
            {duration_text(frame.milliseconds), theme::dim_text}};
}

std::vector<LegendItem> legend_of(const Difference& difference) {
    if (!difference.pictures_differ() && difference.twice == 0)
        return {{"Equals the reference", theme::good}};
    std::vector<LegendItem> items;
    const auto add = [&](Mark mark, std::int64_t count, std::string_view word) {
        items.push_back({fmt::format("{} {}", with_commas(count), word),
                         count > 0 ? theme::text : theme::dim_text, shape_of(mark),
                         with_alpha(color_of(mark), count > 0 ? 255 : 90)});
    };
    add(Mark::missing, difference.missing, "missing");
    add(Mark::extra, difference.extra, "extra");
    add(Mark::twice, difference.twice, "twice");
    if (difference.recolored > 0) add(Mark::recolored, difference.recolored, "recolored");
    return items;
}

std::vector<LegendItem> legend_for(const Workbench& bench, std::size_t pane) {
    const Document& document = bench.document();
    if (const LensImage* lens = bench.work[pane].shown_lens()) {
        std::vector<LegendItem> items;
        items.reserve(lens->legend.size());
        for (const auto& [color, meaning] : lens->legend)
            items.push_back({meaning, theme::text, Shape::swatch, color});
        return items;
    }
    if (document.panes.size() == 1) return {};
    if (!document.reference) return {{"Star a pane to compare", theme::dim_text}};
    if (document.reference == pane) return {{"The reference", theme::gold}};
    const Difference* difference = bench.work[pane].shown_difference();
    return difference != nullptr ? legend_of(*difference) : std::vector<LegendItem>();
}

void draw_replay_footer(Gui& gui, std::size_t pane, const Result<ReplayRequest, Replay>& result,
                        Rect room) {
    const Replay& replay = result.output;
    const Trace& trace = result.input.recorded->output.trace;
    const std::string total = counted(static_cast<std::int64_t>(trace.size()), "step");
    LegendItem progress{
        fmt::format("{} of {}", with_commas(static_cast<std::int64_t>(result.input.steps)), total)};
    if (result.input.steps == trace.size()) {
        progress = replay.finished ? LegendItem{"Done in " + total, theme::good}
                                   : LegendItem{"Cut at " + total, theme::gold};
    }
    draw_legend(gui, fmt::format("Counts {}", pane), room,
                {progress,
                 {with_commas(replay.tests) + " tested", theme::dim_text},
                 {with_commas(replay.writes) + " written", theme::dim_text}});

    std::vector<LegendItem> items;
    items.reserve(replay.kinds_of_visit.size());
    for (const Visit visit : replay.kinds_of_visit) {
        items.push_back({std::string(name_of(visit)), theme::text, Shape::swatch,
                         with_alpha(color_of(visit), 170)});
    }
    draw_legend(gui, fmt::format("Legend {}", pane), room, items);
}

}  // namespace

void draw_pane_footer(Gui& gui, const Workbench& bench, std::size_t pane, const Rect& where) {
    Rect room = where;
    cut_left(room, gui.px(10));
    cut_right(room, gui.px(4));
    cut_top(room, gui.px(4));

    if (const auto& replay = bench.work[pane].replay.result())
        draw_replay_footer(gui, pane, *replay, room);
    const Drawing& drawing = bench.work[pane].drawing.result();
    if (!drawing) return;

    const FrameCounts& counts = drawing->output.counts;
    std::vector<LegendItem> first_line = counts_of(drawing->output);
    if (const Lens lens = bench.document().panes[pane].lens; lens != Lens::picture) {
        first_line = {{std::string(info_of(lens).title), theme::accent}};
    }
    draw_legend(gui, fmt::format("Counts {}", pane), room, first_line);
    tooltip(gui, fmt::format("{} tested one by one\n{} to {}\n{} written more than once",
                             counted(counts.tested, "sample"), counted(counts.writes, "write"),
                             counted(counts.covered, "pixel"), counted(counts.overdrawn, "pixel")));
    if (room.height() > gui.px(100)) cut_top(room, gui.px(6));
    draw_legend(gui, fmt::format("Legend {}", pane), room, legend_for(bench, pane));
}

}  // namespace rl
