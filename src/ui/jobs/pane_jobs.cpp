#include "ui/jobs/pane_jobs.hpp"

#include <algorithm>
#include <memory>
#include <stop_token>

#include "analysis/stages/stage_view.hpp"
#include "core/limits.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/fast_path.hpp"
#include "pipeline/render.hpp"

namespace rl {
namespace {

Frame draw_for(const DrawRequest& request, const std::stop_token& stop) {
    if (request.max_triangles)
        return render_first(request.scene, request.spec, *request.max_triangles, stop,
                            request.threads);
    if (request.skips_counts)
        return render_picture(request.scene, request.spec, stop, request.threads);
    return render(request.scene, request.spec, stop, request.threads);
}

Frame counted_frame_for(const RenderedFrame& picture, const std::stop_token& stop) {
    Frame frame = render(picture->input.scene, picture->input.spec, stop, picture->input.threads);
    frame.milliseconds = picture->output.milliseconds;
    return frame;
}

/// Returns whether a pane can show its picture before its counts, and gains enough by it. A view
/// and a comparison are made from the counts.
bool can_count_later(const Document& document, std::size_t pane) {
    return pane < document.panes.size() &&
           document.panes[pane].spec.algorithm->backend == Backend::tiled &&
           document.panes[pane].view_mode == ViewMode::picture &&
           (!document.reference || document.panes.size() == 1) &&
           document.scene.canvas.area() >= 200'000;
}

Difference compare_for(const CompareRequest& request, const std::stop_token& /*stop*/) {
    return compare(request.reference->output, request.other->output,
                   tolerance_between(request.reference->input.spec, request.other->input.spec));
}

ViewImage view_image_for(const ViewImageRequest& request, const std::stop_token& stop) {
    const DrawRequest& drawn = request.drawing->input;
    return render_pane_view(request.view_mode, drawn.scene, drawn.spec, request.drawing->output,
                            request.face, request.focus, stop);
}

Explanation explain_for(const ExplainRequest& request, const std::stop_token& stop) {
    return explain(request.draw.scene, request.draw.spec, request.pixel, stop);
}

Recording record_for(const RecordRequest& request, const std::stop_token& stop) {
    return make_recording(request.draw.scene, request.face, request.draw.spec, request.order, stop,
                          request.max_steps);
}

Replay replay_for(const ReplayRequest& request, const std::stop_token& /*stop*/) {
    return replay(request.recorded->output, request.steps);
}

Printout printout_for(const PrintoutRequest& request, const std::stop_token& stop) {
    return request.draw.spec.external_renderer->printout(request.draw.scene, request.face, stop);
}

/// Returns the face that the pane's explanation or recording is about, if an external renderer
/// drew it.
std::optional<PrintoutRequest> printout_request_of(const PaneJobs& jobs) {
    std::optional<PrintoutRequest> request;
    if (const RecordedSteps& recorded = jobs.recording.result()) {
        request = PrintoutRequest{recorded->input.draw, recorded->input.face};
    } else if (const auto& explained = jobs.explanation.result();
               explained && explained->output.subject() != nullptr) {
        request = PrintoutRequest{explained->input.draw, explained->output.subject()->face};
    }
    return request && request->draw.spec.external_renderer ? request : std::nullopt;
}

/// Requests the results that depend only on the scene.
void request_first_round(PaneJobs& jobs, std::size_t pane, const PaneQuery& query,
                         bool counts_later) {
    std::optional<DrawRequest> draw;
    std::optional<ExplainRequest> explain;
    std::optional<RecordRequest> record;
    if (pane < query.specs.size() && query.specs[pane]) {
        const DrawRequest source{query.scene, *query.specs[pane], query.threads};
        const auto& stepping = query.stepping;
        const bool is_stepping = stepping && stepping->only_pane.value_or(pane) == pane;
        if (is_stepping && query.face) {
            record = RecordRequest{source, *query.face, stepping->order};
            // The Steps tab looks a little ahead, to say how a test came out.
            constexpr std::size_t look_ahead = 1024;
            if (stepping->stays_here && stepping->steps < Trace::all_steps - look_ahead)
                record->max_steps = stepping->steps + look_ahead;
        } else {
            draw = source;
            draw->skips_counts = counts_later;
            if (is_stepping && source.scene.world)
                draw->max_triangles = std::min(stepping->steps, source.scene.face_count());
        }
        if (query.inspected) explain = ExplainRequest{source, *query.inspected};
    }
    jobs.drawing.request(draw);
    jobs.explanation.request(explain);
    jobs.recording.request(record);
}

/// Requests the results that depend on those of the first round.
void request_second_round(PaneJobs& jobs, ViewMode view_mode, const StageFocus& focus,
                          const RenderedFrame& reference, const PaneQuery& query) {
    std::optional<CompareRequest> compare;
    std::optional<ViewImageRequest> view_image;
    std::optional<ReplayRequest> replay;
    std::optional<RenderedFrame> count;
    const RenderedFrame& pane_frame = jobs.drawing.result();
    if (pane_frame && !pane_frame->output.is_counted()) {
        const bool is_at_rest = !jobs.drawing.busy() && !query.keeps_changing;
        if (is_at_rest || jobs.counting.is_requested(pane_frame)) count = pane_frame;
    } else if (pane_frame) {
        if (reference && reference->output.is_counted() && pane_frame != reference &&
            pane_frame->input.scene == reference->input.scene &&
            are_comparable(reference->input.spec, pane_frame->input.spec, reference->input.scene)) {
            compare = CompareRequest{reference, pane_frame};
        }
        const bool has_face = query.face && *query.face < pane_frame->input.scene.face_count();
        if (view_mode != ViewMode::picture)
            view_image = ViewImageRequest{pane_frame, view_mode,
                                          has_face ? query.face : std::nullopt, focus};
    }
    if (const RecordedSteps& recorded = jobs.recording.result(); recorded && query.stepping) {
        replay =
            ReplayRequest{recorded, std::min(query.stepping->steps, recorded->output.trace.size())};
    }
    jobs.counting.request(count);
    jobs.difference.request(compare);
    jobs.view_image.request(view_image);
    jobs.replay.request(replay);
}

}  // namespace

PaneJobs::PaneJobs(JobScheduler& scheduler)
    : drawing(scheduler, draw_for),
      counting(scheduler, counted_frame_for),
      difference(scheduler, compare_for),
      view_image(scheduler, view_image_for),
      explanation(scheduler, explain_for),
      recording(scheduler, record_for),
      replay(scheduler, replay_for),
      printout(scheduler, printout_for) {}

const Frame* PaneJobs::frame() const {
    if (replay.result()) return &replay.result()->output.frame;
    return drawing.result() ? &drawing.result()->output : nullptr;
}

const DrawRequest* PaneJobs::source() const {
    if (replay.result()) return &replay.result()->input.recorded->input.draw;
    return drawing.result() ? &drawing.result()->input : nullptr;
}

PaneResults PaneJobs::results() const {
    if (frame() == nullptr) return {};
    // The pointer to the output shares ownership of the whole result.
    const auto output_of = [](const auto& result) {
        return std::shared_ptr<const decltype(result->output)>(result, &result->output);
    };
    PaneResults results{source()->spec};
    if (replay.result()) {
        results.show(output_of(replay.result()));
    } else if (counting.result() && counting.result()->input == drawing.result()) {
        results.frame = output_of(counting.result());
    } else {
        results.frame = output_of(drawing.result());
    }
    if (const auto& compared = difference.result();
        compared && compared->input.other == drawing.result())
        results.difference = output_of(compared);
    // A slightly outdated view mode image is still shown, because hiding it would make the pane
    // flicker.
    if (const auto& rendered = view_image.result();
        rendered && rendered->output.image.size() == frame()->image().size()) {
        results.view_mode = rendered->input.view_mode;
        results.view_image = output_of(rendered);
    }
    if (explanation.result()) results.explanation = output_of(explanation.result());
    return results;
}

const Printout* PaneJobs::current_printout() const {
    const auto& result = printout.result();
    return result && result->input == printout_request_of(*this) ? &result->output : nullptr;
}

bool PaneJobs::busy() const {
    return drawing.busy() || counting.busy() || difference.busy() || view_image.busy() ||
           explanation.busy() || recording.busy() || replay.busy() || printout.busy();
}

std::string PaneJobs::error() const {
    for (const std::string& cause :
         {drawing.error(), counting.error(), difference.error(), view_image.error(),
          explanation.error(), recording.error(), replay.error(), printout.error()}) {
        if (!cause.empty()) return cause;
    }
    return {};
}

PaneJobList::PaneJobList(JobScheduler& scheduler) {
    for (int i = 0; i < limits::max_panes; ++i) panes_.emplace_back(scheduler);
}

bool PaneJobList::busy() const {
    return std::ranges::any_of(panes_, &PaneJobs::busy);
}

std::size_t PaneJobList::longest_recording(std::size_t assumed) const {
    std::size_t longest = 0;
    for (const PaneJobs& pane : panes_) {
        if (const auto& recorded = pane.recording.result()) {
            const Trace& trace = recorded->output.trace;
            longest = std::max({longest, trace.size(), trace.is_partial() ? assumed : 0});
        }
    }
    return longest;
}

void PaneJobList::update(const Document& document, const PaneQuery& query) {
    for (std::size_t i = 0; i < panes_.size(); ++i)
        request_first_round(panes_[i], i, query, can_count_later(document, i));
    for (PaneJobs& pane : panes_) {
        pane.drawing.wait();
        pane.recording.wait();
    }

    const RenderedFrame reference =
        document.reference ? panes_[*document.reference].drawing.result() : nullptr;
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        request_second_round(
            panes_[i], i < document.panes.size() ? document.panes[i].view_mode : ViewMode::picture,
            document.view.focus, reference, query);
    }
    for (PaneJobs& pane : panes_) {
        pane.difference.wait();
        pane.view_image.wait();
        pane.replay.wait();
        pane.explanation.wait();
        pane.printout.request(printout_request_of(pane));
    }
}

}  // namespace rl
