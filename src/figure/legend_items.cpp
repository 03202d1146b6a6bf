#include "figure/legend_items.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "figure/pixel_overlay.hpp"

namespace rl {
namespace {

Legend legend_of(const Difference& difference) {
    if (!difference.pictures_differ() && difference.twice == 0)
        return {{"Equals the reference", ink::good}};
    Legend items;
    const auto add = [&](Mark mark, std::int64_t count, std::string_view word) {
        items.push_back({fmt::format("{} {}", with_commas(count), word),
                         count > 0 ? ink::text : ink::dim_text, shape_of(mark),
                         with_alpha(color_of(mark), count > 0 ? 255 : 90)});
    };
    add(Mark::missing, difference.missing, "missing");
    add(Mark::extra, difference.extra, "extra");
    add(Mark::twice, difference.twice, "twice");
    if (difference.recolored > 0) add(Mark::recolored, difference.recolored, "recolored");
    return items;
}

LegendItem progress_of(const Replay& replay) {
    const std::string total = counted(static_cast<std::int64_t>(replay.all_steps), "step");
    if (replay.steps < replay.all_steps)
        return {
            fmt::format("{} of {}", with_commas(static_cast<std::int64_t>(replay.steps)), total)};
    return replay.finished ? LegendItem{"Done in " + total, ink::good}
                           : LegendItem{"Cut at " + total, ink::gold};
}

}  // namespace

Legend counts_of(const PaneFacts& facts) {
    const auto count = [](std::int64_t number, const char* word) {
        return LegendItem{with_commas(number) + word, ink::dim_text};
    };
    if (const auto& replay = facts.replay)
        return {progress_of(*replay), count(replay->tests, " tested"),
                count(replay->writes, " written")};
    if (facts.lens != Lens::picture) return {{std::string(info_of(facts.lens).title), ink::accent}};
    // `fast` tests whole vectors of samples, and does not count them.
    if (!facts.frame->tiles.empty()) return {count(facts.frame->counts.writes, " written")};
    return {count(facts.frame->counts.tested, " tested"),
            count(facts.frame->counts.writes, " written")};
}

Legend key_of(const PaneFacts& facts, bool is_reference) {
    Legend items;
    if (facts.replay) {
        for (const Visit visit : facts.replay->kinds_of_visit) {
            items.push_back({std::string(name_of(visit)), ink::text, Shape::swatch,
                             with_alpha(color_of(visit), 170)});
        }
    } else if (facts.seen) {
        for (const auto& [color, meaning] : facts.seen->legend)
            items.push_back({meaning, ink::text, Shape::swatch, color});
    } else if (is_reference) {
        items.push_back({"The reference", ink::gold});
    } else if (facts.difference) {
        items = legend_of(*facts.difference);
    }
    return items;
}

void paint_symbol(Surface& surface, const LegendItem& item, Pixel center, double scale,
                  Paper paper) {
    if (!item.shape) return;
    // Marks are made for a dark canvas, so on light paper they bring their border along.
    const bool swatch = item.shape == Shape::swatch;
    if (swatch || paper == Paper::light) {
        surface.stamp(Stamp(*item.shape, 5.5 * scale, scale), center,
                      swatch ? ink::border.on(paper) : with_alpha(rgb(0), item.color.a * 3 / 4));
    }
    surface.stamp(Stamp(*item.shape, 5.5 * scale), center, item.color);
}

std::vector<LegendPlace> flow(const Legend& legend, double width, int most_lines, double scale,
                              const std::function<double(const std::string&)>& width_of) {
    std::vector<LegendPlace> places;
    int line = 0;
    double pen = 0;
    for (const LegendItem& item : legend) {
        const double symbol = item.shape ? std::round(16 * scale) : 0;
        const double length = symbol + width_of(item.text);
        if (pen > 0 && pen + length > width && line + 1 < most_lines) {
            ++line;
            pen = 0;
        }
        places.push_back({line, pen, pen + symbol, pen + length});
        pen = std::round(pen + length + 11 * scale);
    }
    return places;
}

}  // namespace rl
