#pragma once

#include <cassert>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "analysis/explain/explanation.hpp"
#include "analysis/steps/replay.hpp"
#include "analysis/views/difference.hpp"
#include "analysis/views/view_image.hpp"
#include "analysis/views/view_mode.hpp"
#include "core/geometry.hpp"
#include "document/document.hpp"
#include "figure/pane/pane_results.hpp"
#include "pipeline/frame.hpp"
#include "pipeline/pane_spec.hpp"
#include "pipeline/printout.hpp"
#include "scene/scene.hpp"
#include "ui/jobs/async_value.hpp"
#include "ui/jobs/job_scheduler.hpp"

namespace rl {

// Each request is the whole input of one kind of job. A job runs again only when its request
// changes.

struct DrawRequest {
    Scene scene;
    PaneSpec spec;
    int threads = 0;

    /// If this is set, only that many triangles are drawn, in the order of drawing.
    std::optional<std::size_t> max_triangles{};
    /// Whether the picture is wanted as soon as possible, without the counts of its writes.
    bool skips_counts = false;

    bool operator==(const DrawRequest&) const = default;
};

using RenderedFrame = AsyncValue<DrawRequest, Frame>::SharedResult;

struct CompareRequest {
    RenderedFrame reference;
    RenderedFrame other;

    bool operator==(const CompareRequest&) const = default;
};

struct ViewImageRequest {
    RenderedFrame drawing;
    ViewMode view_mode;
    std::optional<std::size_t> face;
    StageFocus focus{};

    bool operator==(const ViewImageRequest&) const = default;
};

struct ExplainRequest {
    DrawRequest draw;
    Pixel pixel;

    bool operator==(const ExplainRequest&) const = default;
};

struct RecordRequest {
    DrawRequest draw;
    std::size_t face;
    StepOrder order;
    /// The recording stops after this many steps.
    std::size_t max_steps = Trace::all_steps;

    bool operator==(const RecordRequest&) const = default;
};

using RecordedSteps = AsyncValue<RecordRequest, Recording>::SharedResult;

struct ReplayRequest {
    RecordedSteps recorded;
    std::size_t steps;

    bool operator==(const ReplayRequest&) const = default;
};

struct PrintoutRequest {
    DrawRequest draw;
    std::size_t face;

    bool operator==(const PrintoutRequest&) const = default;
};

/// What the window needs to know about the panes in this frame.
struct PaneQuery {
    Scene scene;

    /// The selected triangle.
    std::optional<std::size_t> face;

    /// The pixel to explain.
    std::optional<Pixel> inspected;

    /// How far to step through `face`, or through a 3D scene if there is no face. All panes step
    /// unless `only_pane` is set.
    struct Stepping {
        std::size_t steps;
        StepOrder order;
        std::optional<std::size_t> only_pane;
        /// Whether the scene will change before `steps` does, so that no later step needs to be
        /// recorded.
        bool stays_here = false;
    };
    std::optional<Stepping> stepping;

    /// Each pane's spec, or nothing for a pane that is not ready to draw.
    std::vector<std::optional<PaneSpec>> specs{};
    int threads = 0;
    /// Whether the scene is being dragged or animated.
    bool keeps_changing = false;
};

/// Everything that is computed in the background for one pane.
struct PaneJobs {
    explicit PaneJobs(JobScheduler& scheduler);

    /// These return the frame that the pane shows and the request that produced it. During a
    /// replay, they are those of the replay. Both are null until a frame is done.
    [[nodiscard]] const Frame* frame() const;
    [[nodiscard]] const DrawRequest* source() const;

    /// Returns the frame that the pane shows, with all results that belong to it.
    [[nodiscard]] PaneResults results() const;

    /// Returns what was printed for the explained or recorded face, or null until that is known.
    [[nodiscard]] const Printout* current_printout() const;

    [[nodiscard]] bool busy() const;

    /// Returns the error of the first job that failed, or an empty string.
    [[nodiscard]] std::string error() const;

    AsyncValue<DrawRequest, Frame> drawing;
    /// The same frame with its counts, if `drawing` left them out.
    AsyncValue<RenderedFrame, Frame> counting;
    AsyncValue<CompareRequest, Difference> difference;
    AsyncValue<ViewImageRequest, ViewImage> view_image;
    AsyncValue<ExplainRequest, Explanation> explanation;
    AsyncValue<RecordRequest, Recording> recording;
    AsyncValue<ReplayRequest, Replay> replay;
    /// What a student's code printed for the face that is being explained or stepped through.
    AsyncValue<PrintoutRequest, Printout> printout;
};

/// The jobs of each pane, by the pane's index. It always has `limits::max_panes` entries.
class PaneJobList {
public:
    explicit PaneJobList(JobScheduler& scheduler);

    [[nodiscard]] const PaneJobs& operator[](std::size_t pane) const {
        assert(pane < panes_.size());
        return panes_[pane];
    }

    /// Brings all results up to date, as far as this frame's deadline allows.
    void update(const Document& document, const PaneQuery& query);
    [[nodiscard]] bool busy() const;

    /// Returns the largest number of steps that any pane has recorded. A partial recording is taken
    /// to have at least `assumed` steps.
    [[nodiscard]] std::size_t longest_recording(std::size_t assumed) const;

private:
    std::deque<PaneJobs> panes_;
};

}  // namespace rl
