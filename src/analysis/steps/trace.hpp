#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <source_location>
#include <span>
#include <stop_token>
#include <vector>

#include "analysis/steps/step.hpp"
#include "pipeline/draw_call.hpp"

namespace rl {

/// Every step that an algorithm took for one face. There can be millions, so they are stored
/// packed, and `step` unpacks one.
class Trace {
public:
    static constexpr std::size_t default_max_bytes = std::size_t{64} << 20;

    static constexpr std::size_t all_steps = std::numeric_limits<std::size_t>::max();

    /// Runs the pane's algorithm and records it. A trace that would exceed `max_bytes` is
    /// truncated. The recording stops after `max_steps`, if the algorithm takes more.
    static Trace record(const DrawCall& draw_call, std::size_t face,
                        const std::stop_token& stop = {}, std::size_t max_bytes = default_max_bytes,
                        std::size_t max_steps = all_steps);

    /// One packed step.
    struct Entry {
        Rect where;
        /// The index of its first value in the trace's list of values.
        std::uint32_t first_value = 0;
        /// The index of the probe call that made it, in the trace's list of call sites.
        std::uint8_t call_site = 0;
        /// The index of its triangle among those that clipping made of the face.
        std::uint8_t screen_triangle = 0;
        StepKind kind = StepKind::setup;
        std::uint8_t sample = 0;
    };

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] bool has(StepKind kind) const { return kinds_[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] Step step(std::size_t index) const;

    /// Returns the record of an entry if it is of this type, without unpacking the whole step.
    template <StepRecord Record>
    [[nodiscard]] std::optional<Record> record_of(const Entry& entry) const {
        const std::vector<Variable>& variables = call_sites_[entry.call_site].variables;
        if (variables.size() != Record::names.size() || !is_record<Record>(entry.kind, variables))
            return std::nullopt;
        return make_record<Record>([&](std::size_t i) { return values_[entry.first_value + i]; });
    }

    /// Returns whether the recording reached `max_bytes` before the algorithm had finished.
    [[nodiscard]] bool is_truncated() const { return ending_ == Ending::truncated; }
    /// Returns whether it was stopped at `max_steps`.
    [[nodiscard]] bool is_partial() const { return ending_ == Ending::partial; }
    [[nodiscard]] std::size_t bytes() const {
        return entries_.size() * sizeof(Entry) + values_.size() * sizeof(VariableValue);
    }

    /// Puts the pixels in a random order, which is the same every time, and keeps the steps of each
    /// pixel together. This is only meaningful for an algorithm whose PixelOrder is free.
    void shuffle();

    /// Returns the first step that works on the pixel, searching from `from` and wrapping around.
    /// Steps that only mark out an area, such as finding the bounding box, do not count.
    [[nodiscard]] std::optional<std::size_t> find(Pixel pixel, std::size_t from) const;

private:
    class Recorder;
    enum class Ending : std::uint8_t { whole, truncated, partial };

    /// The data that is shared by all steps from one probe call in the source code.
    struct CallSite {
        std::source_location source;
        /// The variables of the first such step, which are kept for their names.
        std::vector<Variable> variables;
    };

    std::vector<Entry> entries_;
    std::vector<VariableValue> values_;
    std::vector<CallSite> call_sites_;

    std::bitset<step_kind_count> kinds_;
    Ending ending_ = Ending::whole;
};

}  // namespace rl
