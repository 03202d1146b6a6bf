#include "document/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "pipeline/algorithm_table.hpp"

namespace rl {
namespace {

std::string words_for_choice(const Key& key, const Choice& choice) {
    return fmt::format("{}={}", key.name, choice.name);
}

bool is_used(const Uses& uses, const PaneSpec& spec) {
    return spec.algorithm->name == uses.words ||
           std::ranges::any_of(keys_of(*spec.algorithm), [&](const Key& key) {
               return words_for_choice(key, key.choice_in(spec)) == uses.words;
           });
}

std::string need_of(const InRange& range) {
    if (range.least == range.most) return fmt::format("{}", *range.least);
    if (range.least && range.most) return fmt::format("{} to {}", *range.least, *range.most);
    return range.least ? fmt::format("at least {}", *range.least)
                       : fmt::format("at most {}", *range.most);
}

Reading read_range(const InRange& range, const Gauged& gauged) {
    const Gauge& gauge = *range.gauge;
    const std::optional<double> value = gauge.read(gauged);
    if (!value) return {fmt::format("{}: nothing to measure", gauge.label), false};
    const bool met =
        *value >= range.least.value_or(*value) && *value <= range.most.value_or(*value);
    if (gauge.kind == Gauge::Kind::yes_or_no)
        return {fmt::format("{}: {}", gauge.label, *value > 0 ? "yes" : "no"), met};
    return {fmt::format("{}: {} (need {})", gauge.label, rounded(*value, 2), need_of(range)), met};
}

Reading read_condition(const Condition& condition, const Gauged& gauged) {
    const Pane& pane = gauged.situation.document.panes[condition.pane];
    if (const auto* range = std::get_if<InRange>(&condition.what))
        return read_range(*range, gauged);
    if (const auto* uses = std::get_if<Uses>(&condition.what))
        return {"uses " + uses->words, is_used(*uses, pane.spec)};
    if (const auto* lens = std::get_if<Lens>(&condition.what))
        return {fmt::format("view: {}", info_of(*lens).title), pane.lens == *lens};
    const Tab tab = std::get<Tab>(condition.what);
    return {fmt::format("the {} tab is open", tab_names[static_cast<std::size_t>(tab)]),
            gauged.situation.tab == tab};
}

}  // namespace

std::vector<Reading> read_check(const LessonTask& task, const Situation& situation,
                                const std::stop_token& stop) {
    const std::size_t pane_count = situation.document.panes.size();
    const bool names_panes =
        std::ranges::any_of(task.check, [](const Condition& c) { return c.pane > 0; });
    FrameCache frames(situation.document, stop);
    std::vector<Reading> readings;
    for (const Condition& condition : task.check) {
        const bool is_new_pane = readings.empty() || (&condition - 1)->pane != condition.pane;
        if (condition.pane >= pane_count && !is_new_pane) continue;
        Reading& reading = readings.emplace_back(
            condition.pane < pane_count
                ? read_condition(condition, {situation, condition.pane, task.pixel, frames, stop})
                : Reading{"is not open", false});
        if (names_panes && is_new_pane && !std::holds_alternative<Tab>(condition.what))
            reading.text.insert(0, fmt::format("Pane {} ", condition.pane + 1));
    }
    return readings;
}

bool all_met(const std::vector<Reading>& readings) {
    return !readings.empty() && std::ranges::all_of(readings, &Reading::met);
}

void check_uses(const Uses& uses) {
    for (const std::span<const Algorithm> table : {algorithms(), outside_algorithms()}) {
        for (const Algorithm& algorithm : table) {
            if (algorithm.name == uses.words) return;
            for (const Key& key : keys_of(algorithm)) {
                if (std::ranges::any_of(key.choices, [&](const Choice& c) {
                        return words_for_choice(key, c) == uses.words;
                    }))
                    return;
            }
        }
    }
    fail("{} is neither an algorithm nor one key=value: see `rasterlab algorithms`",
         in_quotes(uses.words));
}

}  // namespace rl
