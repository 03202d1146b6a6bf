#include "figure/pane/legend_items.hpp"

#include <fmt/format.h>

#include <cassert>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "analysis/views/view_mode.hpp"
#include "core/text.hpp"
#include "figure/pane/pixel_overlay.hpp"

namespace rl {
namespace {

Legend difference_legend(const Difference& difference) {
    if (!difference.pictures_differ() && difference.twice == 0)
        return {{"Equals the reference", palette::good}};
    Legend items;
    const auto add = [&](DiffMark mark, std::int64_t count, std::string_view word) {
        items.push_back({fmt::format("{} {}", with_commas(count), word),
                         count > 0 ? palette::text : palette::dim_text, shape_of(mark),
                         with_alpha(color_of(mark), count > 0 ? 255 : 90)});
    };
    add(DiffMark::missing, difference.missing, "missing");
    add(DiffMark::extra, difference.extra, "extra");
    add(DiffMark::twice, difference.twice, "twice");
    if (difference.recolored > 0) add(DiffMark::recolored, difference.recolored, "recolored");
    return items;
}

LegendItem progress_of(const Replay& replay) {
    if (!replay.total_steps)
        return {pluralize(static_cast<std::int64_t>(replay.steps), "step") + " so far"};
    const std::string total = pluralize(static_cast<std::int64_t>(*replay.total_steps), "step");
    if (replay.steps < *replay.total_steps)
        return {
            fmt::format("{} of {}", with_commas(static_cast<std::int64_t>(replay.steps)), total)};
    return replay.finished ? LegendItem{"Done in " + total, palette::good}
                           : LegendItem{"Cut at " + total, palette::gold};
}

}  // namespace

Legend count_legend(const PaneResults& results) {
    const auto count_item = [](std::int64_t number, const char* word) {
        return LegendItem{with_commas(number) + word, palette::dim_text};
    };
    if (const auto& replay = results.replay)
        return {progress_of(*replay), count_item(replay->tests, " tested"),
                count_item(replay->writes, " written")};
    if (results.view_mode != ViewMode::picture)
        return {{std::string(info_of(results.view_mode).title), palette::accent}};
    assert(results.frame);
    if (!results.frame->is_counted()) return {};
    // The tiled renderer tests whole vectors of samples, and does not count them.
    if (!results.frame->tiles.empty())
        return {count_item(results.frame->counts.writes, " written")};
    return {count_item(results.frame->counts.tested, " tested"),
            count_item(results.frame->counts.writes, " written")};
}

Legend color_legend(const PaneResults& results, bool is_reference) {
    Legend items;
    if (results.replay) {
        for (const PixelStatus status : results.replay->statuses) {
            items.push_back({std::string(name_of(status)), palette::text, MarkerShape::swatch,
                             with_alpha(color_of(status), 170)});
        }
    } else if (results.view_image) {
        for (const auto& [color, meaning] : results.view_image->legend)
            items.push_back({meaning, palette::text, MarkerShape::swatch, color});
    } else if (is_reference) {
        items.push_back({"The reference", palette::gold});
    } else if (results.difference) {
        items = difference_legend(*results.difference);
    }
    return items;
}

void paint_legend_symbol(Surface& surface, const LegendItem& item, Pixel center, double scale,
                         ColorScheme color_scheme) {
    if (!item.shape) return;
    // The marks are colored for a dark canvas, so they need a dark border on a light background.
    const bool is_swatch = item.shape == MarkerShape::swatch;
    if (is_swatch || color_scheme == ColorScheme::light) {
        surface.marker(Marker(*item.shape, 5.5 * scale, scale), center,
                       is_swatch ? palette::border.on(color_scheme)
                                 : with_alpha(rgb(0), item.color.a * 3 / 4));
    }
    surface.marker(Marker(*item.shape, 5.5 * scale), center, item.color);
}

std::vector<LegendItemLayout> lay_out_legend(
    const Legend& legend, double width, int max_lines, double scale,
    const std::function<double(const std::string&)>& width_of) {
    std::vector<LegendItemLayout> layouts;
    int line = 0;
    double x = 0;
    for (const LegendItem& item : legend) {
        const double symbol_width = item.shape ? std::round(16 * scale) : 0;
        const double item_width = symbol_width + width_of(item.text);
        if (x > 0 && x + item_width > width && line + 1 < max_lines) {
            ++line;
            x = 0;
        }
        layouts.push_back({line, x, x + symbol_width, x + item_width});
        x = std::round(x + item_width + 11 * scale);
    }
    return layouts;
}

}  // namespace rl
