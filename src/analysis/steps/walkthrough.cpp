#include "analysis/steps/walkthrough.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <iterator>
#include <memory>
#include <source_location>
#include <span>
#include <string_view>
#include <utility>

#include "analysis/steps/listing.hpp"
#include "analysis/steps/step_values.hpp"
#include "core/geometry.hpp"
#include "pipeline/draw_call.hpp"
#include "pipeline/draw_face.hpp"

namespace rl {
namespace {

bool matches_any(std::span<const StepPattern> patterns, const Step& step) {
    return std::ranges::any_of(patterns, [&](const StepPattern& pattern) {
        return pattern.kind == step.kind &&
               std::ranges::equal(pattern.names, step.values, std::equal_to<std::string_view>(), {},
                                  &Variable::name) &&
               (pattern.function.empty() || pattern.function == position_of(step).definition->name);
    });
}

/// Returns whether a step leaves all drawing to later ones, so that "0 drawn" would mislead.
bool only_prepares(StepKind kind) {
    return kind == StepKind::split || kind == StepKind::clip || kind == StepKind::keep_corner ||
           kind == StepKind::add_corner;
}

/// Returns the index of the first line after the block that line number `head` opens.
std::size_t end_of_block(std::span<const AnnotatedLine> lines, std::size_t head) {
    std::size_t end = head + 1;
    while (end < lines.size() && lines[end].depth > lines[head].depth) ++end;
    return end;
}

/// Returns the lines at the last step of `history`, which holds the latest step of each sort from
/// the oldest on. `next` is the step that follows, or null.
std::vector<AnnotatedLine> annotate(const Pseudocode& pseudocode, std::span<const Step> history,
                                    const Step* next, const SamplePattern& pattern) {
    std::vector<AnnotatedLine> lines;
    for (const auto& [text, role] : pseudocode.lines) {
        const std::size_t indent = std::min(text.find_first_not_of(' '), text.size());
        lines.push_back({text.substr(indent), static_cast<int>(indent / 2),
                         !role.value.empty() || role.kind == LineRole::Kind::decides});
    }
    if (history.empty()) return lines;
    const std::vector<std::size_t> lit = lines_lit_by(pseudocode, history.back());
    if (lit.empty()) return lines;
    lines[lit[0]].is_lit = true;

    // Go up from the lit line, and skip the blocks that it is not in.
    int depth = lines[lit[0]].depth;
    for (std::size_t i = lit[0] + 1; i-- > 0;) {
        AnnotatedLine& line = lines[i];
        if (line.depth > depth) continue;
        const bool encloses_lit_line = line.depth < depth;
        depth = line.depth;

        const LineRole& role = pseudocode.lines[i].role;
        const auto latest = std::find_if(history.rbegin(), history.rend(), [&](const Step& step) {
            return matches_any(role.steps, step);
        });
        if (latest == history.rend()) continue;
        line.is_new = latest == history.rbegin();
        const bool opens_block = end_of_block(lines, i) > i + 1;
        if (opens_block && !line.is_lit && !encloses_lit_line) continue;

        if (role.kind != LineRole::Kind::decides) {
            line.value = with_values(role.value, *latest, pattern);
            continue;
        }
        const auto is_in_block = [&](std::size_t other) {
            return other > i && other < end_of_block(lines, i);
        };
        const bool holds =
            encloses_lit_line ||
            (next != nullptr && std::ranges::any_of(lines_lit_by(pseudocode, *next), is_in_block));
        line.value = holds ? "yes" : "no";
    }
    return lines;
}

template <StepRecord Record>
Step step_with(const Record& record) {
    const auto variables = variables_of(record);
    return Step({Record::kind, {}, 0, variables, std::source_location::current()});
}

Step step_of_face(const Scene& scene, const PaneSpec& spec, std::size_t face) {
    // An empty drawing order spares the painter's algorithm its sort.
    const DrawCall draw_call(scene, spec, std::make_shared<const std::vector<std::uint32_t>>());
    const std::vector<ScreenTriangle> pieces = draw_call.screen_triangles_of(face);
    const auto index = static_cast<std::int64_t>(face);
    if (pieces.empty()) return step_with(steps::FaceClippedAway{index});
    if (std::ranges::all_of(pieces, [&](const auto& piece) { return draw_call.culls(piece); }))
        return step_with(steps::FaceCulled{index, std::ssize(pieces)});
    double area = 0;
    for (const ScreenTriangle& piece : pieces)
        area += std::abs(cross(piece.vertices[0], piece.vertices[1], piece.vertices[2])) / 2;
    return step_with(steps::FaceRasterized{index, std::ssize(pieces), area});
}

}  // namespace

std::vector<std::size_t> lines_lit_by(const Pseudocode& pseudocode, const Step& step) {
    std::vector<std::size_t> lit;
    for (std::size_t i = 0; i < pseudocode.lines.size(); ++i) {
        const LineRole& role = pseudocode.lines[i].role;
        if (role.kind != LineRole::Kind::shows && matches_any(role.steps, step)) lit.push_back(i);
    }
    return lit;
}

std::vector<AnnotatedLine> annotate_face(const Scene& scene, const PaneSpec& spec,
                                         std::optional<std::size_t> face) {
    std::vector<Step> history;
    if (face) history.push_back(step_of_face(scene, spec, *face));
    return annotate(draw_face_pseudocode(spec), history, nullptr, spec.pattern());
}

Walkthrough::Walkthrough(const Trace& trace, Pseudocode pseudocode, SamplePattern pattern)
    : trace_(&trace), pseudocode_(std::move(pseudocode)), pattern_(std::move(pattern)) {
    // All steps of one call site have the same record, so the first speaks for the rest.
    std::vector<bool> adds_row;
    for (std::uint32_t index = 0; index < trace.size(); ++index) {
        const std::size_t site = trace.entries()[index].call_site;
        if (site >= steps_by_site_.size()) {
            steps_by_site_.resize(site + 1);
            adds_row.resize(site + 1);
        }
        if (steps_by_site_[site].empty())
            adds_row[site] = matches_any(pseudocode_.table_rows, trace.step(index));
        steps_by_site_[site].push_back(index);
        if (adds_row[site]) rows_.push_back(index);
    }
}

std::vector<AnnotatedLine> Walkthrough::lines_after(std::size_t steps) const {
    std::vector<std::size_t> latest;
    for (const std::vector<std::uint32_t>& indices : steps_by_site_) {
        const auto end = std::lower_bound(indices.begin(), indices.end(), steps);
        if (end != indices.begin()) latest.push_back(*std::prev(end));
    }
    std::ranges::sort(latest);
    std::vector<Step> history;
    history.reserve(latest.size());
    for (const std::size_t index : latest) history.push_back(trace_->step(index));

    const bool has_next = steps < trace_->size();
    const Step next = has_next ? trace_->step(steps) : Step();
    std::vector<AnnotatedLine> lines =
        annotate(pseudocode_, history, has_next ? &next : nullptr, pattern_);
    // Where a recording is cut, it does not tell how the last `if` came out.
    for (std::size_t i = 0; i < lines.size() && !has_next && trace_->is_truncated(); ++i) {
        if (lines[i].is_lit && pseudocode_.lines[i].role.kind == LineRole::Kind::decides)
            lines[i].value.clear();
    }
    return lines;
}

std::vector<std::string> Walkthrough::table_headings() const {
    std::vector<std::string> headings(pseudocode_.table_columns.begin(),
                                      pseudocode_.table_columns.end());
    headings.emplace_back("drawn");
    return headings;
}

std::size_t Walkthrough::row_count_after(std::size_t steps) const {
    return static_cast<std::size_t>(std::lower_bound(rows_.begin(), rows_.end(), steps) -
                                    rows_.begin());
}

std::vector<std::string> Walkthrough::row_after(std::size_t row, std::size_t steps) const {
    assert(row < row_count_after(steps));
    const Step step = trace_->step(rows_[row]);
    std::vector<std::string> cells;
    cells.reserve(pseudocode_.table_columns.size() + 1);
    for (const std::string_view name : pseudocode_.table_columns)
        cells.push_back(value_of(step, name, pattern_).value_or(""));

    std::int64_t written = 0;
    bool is_to_come = false;
    const std::size_t end = row + 1 < rows_.size() ? rows_[row + 1] : trace_->size();
    for (std::size_t index = rows_[row]; index < end && !is_to_come; ++index) {
        const Trace::Entry& entry = trace_->entries()[index];
        if (entry.kind != StepKind::write) continue;
        is_to_come = index >= steps;
        if (!is_to_come) written += entry.where.width();
    }
    if (written == 0 && (is_to_come || only_prepares(step.kind))) {
        cells.emplace_back();
    } else if (is_test(step.kind) || step.kind == StepKind::write) {
        cells.emplace_back(written > 0 ? "yes" : "no");
    } else {
        cells.push_back(std::to_string(written));
    }
    return cells;
}

}  // namespace rl
