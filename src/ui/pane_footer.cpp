#include <fmt/core.h>

#include "core/text.hpp"
#include "figure/pixel_overlay.hpp"
#include "ui/legend.hpp"

#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
void draw_pane_footer(Gui& gui, const Workbench& bench, std::size_t pane, const Rect& where) {
    Rect room = where;
    cut_left(room, gui.px(10));
    cut_right(room, gui.px(4));
    cut_top(room, gui.px(4));

    const PaneFacts facts = bench.facts_of(pane);
    if (!facts.frame || bench.tutor.is_guessing()) return;

    const FrameCounts& counts = facts.frame->counts;
    Legend first_line = counts_of(facts);
    if (!facts.replay && !facts.seen)
        first_line.push_back({duration_text(facts.frame->milliseconds), ink::dim_text});
    draw_legend(gui, fmt::format("Counts {}", pane), room, first_line);
    tooltip(gui, fmt::format("{} tested one by one\n{} to {}\n{} written more than once",
                             counted(counts.tested, "sample"), counted(counts.writes, "write"),
                             counted(counts.covered, "pixel"), counted(counts.overdrawn, "pixel")));
    if (room.height() > gui.px(100)) cut_top(room, gui.px(6));
    const Document& document = bench.document();
    const bool several = document.panes.size() > 1;
    Legend key = key_of(facts, several && document.reference == pane);
    if (key.empty() && several && !document.reference && !facts.replay)
        key.push_back({"Star a pane to compare", ink::dim_text});
    if (bench.tutor.lesson() && bench.tutor.task().is_prediction() && facts.difference &&
        !facts.seen) {
        key = {{"covered, but you left it out", ink::text, shape_of(Mark::missing),
                color_of(Mark::missing)},
               {"you painted it, but it is not covered", ink::text, shape_of(Mark::extra),
                color_of(Mark::extra)}};
    }
    draw_legend(gui, fmt::format("Legend {}", pane), room, key);
}

}  // namespace rl
