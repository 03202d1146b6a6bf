#include "analysis/steps/trace.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <exception>
#include <random>

#include "core/cancel.hpp"
#include "pipeline/render.hpp"

namespace rl {

/// An observer that appends each step to a trace.
class Trace::Recorder : public StepObserver {
public:
    /// The exception that ends the algorithm early when the trace is full.
    class LimitReached : public std::exception {};

    Recorder(Trace& trace, const std::stop_token& stop, std::size_t max_bytes,
             std::size_t max_steps)
        : trace_(&trace), stop_(&stop), bytes_left_(max_bytes), max_steps_(max_steps) {}

    void on_step(const StepView& step) override {
        const std::size_t count = trace_->entries_.size();
        if (count % 256 == 0) throw_if_canceled(*stop_);
        const std::size_t bytes = sizeof(Entry) + step.values.size() * sizeof(VariableValue);
        if (count == max_steps_ || bytes > bytes_left_) {
            trace_->ending_ = count == max_steps_ ? Ending::partial : Ending::truncated;
            throw LimitReached();
        }
        bytes_left_ -= bytes;
        const std::uint8_t call_site = call_site_of(step);
        trace_->entries_.push_back({step.where, static_cast<std::uint32_t>(trace_->values_.size()),
                                    call_site, screen_triangle, step.kind,
                                    static_cast<std::uint8_t>(step.sample)});
        for (const Variable& variable : step.values) trace_->values_.push_back(variable.value);
    }

    /// The index of the triangle being recorded, among those that clipping made of the face.
    std::uint8_t screen_triangle = 0;

private:
    static bool is_from(const CallSite& site, const StepView& step) {
        return site.source.line() == step.source.line() &&
               site.source.file_name() == step.source.file_name();
    }

    /// A step nearly always comes from the same site as the last one of its kind.
    std::uint8_t call_site_of(const StepView& step) {
        const auto kind = static_cast<std::size_t>(step.kind);
        if (!trace_->kinds_[kind] || !is_from(trace_->call_sites_[last_sites_[kind]], step)) {
            trace_->kinds_[kind] = true;
            last_sites_[kind] = find_call_site(step);
        }
        return last_sites_[kind];
    }

    /// Returns the index of the step's call site, and adds the site to the list if it is new.
    [[gnu::noinline]] std::uint8_t find_call_site(const StepView& step) {
        std::vector<CallSite>& sites = trace_->call_sites_;
        auto site = std::ranges::find_if(
            sites, [&](const CallSite& known) { return is_from(known, step); });
        if (site == sites.end())
            site = sites.insert(site, {step.source, {step.values.begin(), step.values.end()}});
        // An entry stores the index in one byte.
        assert(sites.size() <= 256);
        return static_cast<std::uint8_t>(site - sites.begin());
    }

    Trace* trace_;
    const std::stop_token* stop_;
    std::size_t bytes_left_;
    std::size_t max_steps_;
    std::array<std::uint8_t, step_kind_count> last_sites_{};
};

Trace Trace::record(const DrawCall& draw_call, std::size_t face, const std::stop_token& stop,
                    std::size_t max_bytes, std::size_t max_steps) {
    // Reserve memory in advance. Most algorithms take fewer than two steps and report at most three
    // values for each sample in the bounding box.
    Trace trace;
    const std::vector<ScreenTriangle> triangles = draw_call.screen_triangles_of(face);
    std::size_t samples = 0;
    for (const ScreenTriangle& triangle : triangles) {
        const Rect box =
            intersect(bounding_box(triangle.vertices), rect_of(draw_call.scene().canvas));
        samples += static_cast<std::size_t>(box.size().area() * draw_call.spec().pattern().count());
    }
    samples = std::min(samples, max_steps);
    trace.entries_.reserve(std::min(2 * samples, max_bytes / sizeof(Entry)));
    trace.values_.reserve(std::min(3 * samples + 1, max_bytes / sizeof(VariableValue)));
    try {
        Recorder recorder(trace, stop, max_bytes, max_steps);
        for (const ScreenTriangle& triangle : triangles) {
            recorder.screen_triangle = static_cast<std::uint8_t>(triangle.fan_index);
            observe(draw_call, triangle, recorder, stop);
        }
    } catch (const Recorder::LimitReached&) {
        return trace;
    }
    return trace;
}

Step Trace::step(std::size_t index) const {
    const Entry& entry = entries_[index];
    const CallSite& site = call_sites_[entry.call_site];
    Step step({entry.kind, entry.where, entry.sample, site.variables, site.source});
    for (std::size_t i = 0; i < step.values.size(); ++i)
        step.values[i].value = values_[entry.first_value + i];
    return step;
}

void Trace::shuffle() {
    const auto is_preparation = [](const Entry& entry) {
        return entry.kind == StepKind::setup || entry.kind == StepKind::box;
    };
    // A fixed seed gives the same order every time.
    std::mt19937 random(1);
    std::vector<Entry> shuffled;
    shuffled.reserve(entries_.size());

    // The algorithm runs once for each sample position. In each run, the setup and box steps stay
    // first, and the steps after them are grouped by pixel and shuffled as groups.
    for (auto next = entries_.begin(); next != entries_.end();) {
        for (; next != entries_.end() && is_preparation(*next); ++next) shuffled.push_back(*next);
        std::vector<std::span<const Entry>> pixel_groups;
        while (next != entries_.end() && !is_preparation(*next)) {
            const auto end = std::find_if(next, entries_.end(), [&](const Entry& entry) {
                return entry.where != next->where || is_preparation(entry);
            });
            pixel_groups.emplace_back(next, end);
            next = end;
        }
        std::ranges::shuffle(pixel_groups, random);
        for (const auto steps : pixel_groups)
            shuffled.insert(shuffled.end(), steps.begin(), steps.end());
    }
    entries_ = std::move(shuffled);
}

std::optional<std::size_t> Trace::find(Pixel pixel, std::size_t from) const {
    for (std::size_t offset = 0; offset < size(); ++offset) {
        const std::size_t index = (std::min(from, size()) + offset) % size();
        const Entry& entry = entries_[index];
        const bool only_marks_area = entry.kind == StepKind::box || entry.kind == StepKind::split ||
                                     entry.kind == StepKind::sweep_row ||
                                     entry.kind == StepKind::scan_row ||
                                     entry.kind == StepKind::cut;
        if (!only_marks_area && entry.where.contains(pixel)) return index;
    }
    return std::nullopt;
}

}  // namespace rl
