#include "analysis/steps/replay.hpp"

#include <algorithm>

#include "core/stopwatch.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"

namespace rl {
namespace {

/// Returns the status that a step of this kind gives to its pixels, if it gives one.
std::optional<PixelStatus> status_set_by(StepKind kind) {
    switch (kind) {
        case StepKind::accept: return PixelStatus::accepted;
        case StepKind::reject: return PixelStatus::rejected;
        case StepKind::split: return PixelStatus::split;
        case StepKind::enqueue: return PixelStatus::frontier;
        case StepKind::test_filled:
            // A flood paints every pixel that it tests, so none of them stays "tested".
            return std::nullopt;
        default: return is_test(kind) ? std::optional(PixelStatus::tested) : std::nullopt;
    }
}

/// Returns the statuses that any step of the trace sets.
std::vector<PixelStatus> statuses_in(const Trace& trace) {
    std::vector<PixelStatus> statuses;
    for (std::size_t kind = 0; kind < step_kind_count; ++kind) {
        const std::optional<PixelStatus> status = status_set_by(static_cast<StepKind>(kind));
        if (trace.has(static_cast<StepKind>(kind)) && status) statuses.push_back(*status);
    }
    return statuses;
}

/// Applies the steps of a recording, one by one, to a copy of the frame as it was before the first
/// step.
class Player {
public:
    explicit Player(const Recording& recording)
        : trace_(&recording.trace),
          triangles_(recording.screen_triangles),
          fragments_(recording.before),
          statuses_(fragments_.canvas().size()) {}

    void play(const Trace::Entry& entry) {
        const Rect& where = entry.where;
        // Clipping can split a face, so a step may belong to another triangle than the previous
        // one.
        if (triangle_ != &triangles_[entry.screen_triangle]) {
            triangle_ = &triangles_[entry.screen_triangle];
            fragments_.end_triangle();
            fragments_.begin_triangle(*triangle_);
        }
        if (is_test(entry.kind)) ++tests_;
        take_note(entry);
        switch (entry.kind) {
            case StepKind::write: write(entry); return;
            case StepKind::box:
                // With several samples to a pixel, the algorithm runs once for each, and a box step
                // begins each run.
                std::ranges::fill(statuses_.cells(), PixelStatus::none);
                blocks_.clear();
                box_ = &entry;
                return;
            case StepKind::cross_row:
            case StepKind::sweep_row:
            case StepKind::line: row_or_line_ = &entry; return;
            case StepKind::seed: row_or_line_ = nullptr; return;
            case StepKind::dequeue: set_status(where, PixelStatus::none); return;
            default: break;
        }
        const std::optional<PixelStatus> status = status_set_by(entry.kind);
        if (!status) return;
        set_status(where, *status);
        // The other statuses apply to whole blocks, which are also kept as a list.
        if (status != PixelStatus::tested && status != PixelStatus::frontier)
            blocks_.emplace_back(where, *status);
    }

    Replay finish(std::size_t steps) && {
        const auto step_of = [&](const Trace::Entry* entry) {
            return entry != nullptr ? std::optional(trace_->step(entry - trace_->entries().data()))
                                    : std::nullopt;
        };
        fragments_.end_triangle();
        fragments_.count_tests(tests_);
        Frame frame = std::move(fragments_).finish();
        Image picture = tinted(frame.image());
        std::vector<Step> notes;
        for (const auto* list : {&notes_, &crossings_}) {
            for (const Trace::Entry* entry : *list) notes.push_back(*step_of(entry));
        }
        return {std::move(frame),
                tests_,
                writes_,
                std::move(picture),
                statuses_in(*trace_),
                steps == trace_->size() && !trace_->is_truncated() && !trace_->is_partial(),
                triangle_ != nullptr ? std::optional(triangle_->vertices) : std::nullopt,
                step_of(steps > 0 ? &trace_->entries()[steps - 1] : nullptr),
                step_of(box_),
                step_of(row_or_line_),
                std::move(blocks_),
                steps,
                trace_->is_partial() ? std::nullopt : std::optional(trace_->size()),
                std::move(notes)};
    }

private:
    void take_note(const Trace::Entry& entry) {
        // With several samples to a pixel, the algorithm starts afresh for each.
        if (std::exchange(sample_, entry.sample) != entry.sample) {
            notes_.clear();
            crossings_.clear();
        }
        switch (entry.kind) {
            case StepKind::scan_row: crossings_ = {&entry}; break;
            case StepKind::cross_edge: crossings_.push_back(&entry); break;
            case StepKind::cross_ray:
            case StepKind::test_winding:
                if (!crossings_.empty() && crossings_.back()->where != entry.where)
                    crossings_.clear();
                crossings_.push_back(&entry);
                break;
            case StepKind::add_edge:
            case StepKind::activate_edge:
            case StepKind::retire_edge:
            case StepKind::cut:
            case StepKind::clip:
            case StepKind::keep_corner:
            case StepKind::add_corner: notes_.push_back(&entry); break;
            default: break;
        }
    }

    void write(const Trace::Entry& entry) {
        const Rect& where = entry.where;
        if (const auto blend = trace_->record_of<steps::Blend>(entry)) {
            fragments_.blend({where.left, where.top}, blend->coverage);
        } else if (const auto color = trace_->record_of<steps::ColorWrite>(entry)) {
            fragments_.write_color({where.left, where.top}, {color->r, color->g, color->b});
        } else {
            fragments_.span(entry.sample, where.top, where.left, where.right);
        }
        writes_ += where.width();
        set_status(where, PixelStatus::none);
    }

    void set_status(const Rect& where, PixelStatus status) {
        // Most steps are about one pixel.
        if (where.size() == Size{1, 1}) {
            statuses_.at({where.left, where.top}) = status;
            return;
        }
        for (int y = where.top; y < where.bottom; ++y) {
            for (int x = where.left; x < where.right; ++x) statuses_.at({x, y}) = status;
        }
    }

    /// Blends each pixel's status color over the image. The frontier of a flood gets a stronger
    /// tint.
    [[nodiscard]] Image tinted(Image image) const {
        const auto statuses = statuses_.cells();
        // Neighbors mostly have the same color and status, so the last result is used again.
        PixelStatus last_status = PixelStatus::none;
        Rgba8 last_color;
        Rgba8 result;
        for (std::size_t i = 0; Rgba8 & color : image.cells()) {
            const PixelStatus status = statuses[i++];
            if (status == PixelStatus::none) continue;
            if (status != last_status || load_abgr(color) != load_abgr(last_color)) {
                last_status = status;
                last_color = color;
                result = blended(color, with_alpha(color_of(status),
                                                   status == PixelStatus::frontier ? 210 : 80));
            }
            color = result;
        }
        return image;
    }

    const Trace* trace_;
    std::span<const ScreenTriangle> triangles_;
    const ScreenTriangle* triangle_ = nullptr;
    FragmentStage fragments_;
    Grid<PixelStatus> statuses_;
    std::vector<std::pair<Rect, PixelStatus>> blocks_;
    const Trace::Entry* box_ = nullptr;
    const Trace::Entry* row_or_line_ = nullptr;
    std::vector<const Trace::Entry*> notes_;
    std::vector<const Trace::Entry*> crossings_;
    std::uint8_t sample_ = 0;
    std::int64_t tests_ = 0;
    std::int64_t writes_ = 0;
};

}  // namespace

Frame render_first(const Scene& scene, const PaneSpec& spec, std::size_t count,
                   const std::stop_token& stop, int threads) {
    const Stopwatch stopwatch;
    const DrawCall whole_scene(scene, spec);
    const auto order =
        std::make_shared<std::vector<std::uint32_t>>(std::min(count, whole_scene.size()));
    for (std::size_t draw_index = 0; draw_index < order->size(); ++draw_index)
        (*order)[draw_index] = static_cast<std::uint32_t>(whole_scene.face_at(draw_index));
    Frame frame = render(DrawCall(scene, spec, order), stop, threads);
    if (!order->empty()) frame.last_face = order->back();
    frame.milliseconds = stopwatch.milliseconds();
    return frame;
}

Recording make_recording(const Scene& scene, std::size_t face, const PaneSpec& spec,
                         StepOrder order, const std::stop_token& stop, std::size_t max_steps) {
    const DrawCall draw_call(scene, spec);
    const bool shuffles = order == StepOrder::shuffled && spec.algorithm->order == PixelOrder::free;
    Recording recording{face, draw_call.screen_triangles_of(face), FragmentStage(draw_call),
                        Trace::record(draw_call, face, stop, Trace::default_max_bytes,
                                      shuffles ? Trace::all_steps : max_steps)};
    draw_faces(draw_call.draw_index_of(face), recording.before, stop);
    if (shuffles) recording.trace.shuffle();
    return recording;
}

Replay replay(const Recording& recording, std::size_t steps) {
    const auto entries = recording.trace.entries().first(std::min(steps, recording.trace.size()));
    Player player(recording);
    for (const Trace::Entry& entry : entries) player.play(entry);
    Replay result = std::move(player).finish(entries.size());
    const Mesh& mesh = *recording.before.draw_call().scene().mesh;
    if (mesh.kind(recording.face) != ShapeKind::triangle)
        result.shape = mesh.placed(recording.face);
    return result;
}

Rgba8 color_of(PixelStatus status) {
    constexpr std::array colors{rgb(0),        rgb(0xA9B4C8), rgb(0x6FDC96),
                                rgb(0xFF5470), rgb(0xFFC857), rgb(0xFFF3B0)};
    return colors[static_cast<std::size_t>(status)];
}

std::string_view name_of(PixelStatus status) {
    constexpr std::array<std::string_view, 6> names{"",         "tested, outside", "accepted",
                                                    "rejected", "split",           "frontier"};
    return names[static_cast<std::size_t>(status)];
}

}  // namespace rl
