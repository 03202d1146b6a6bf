#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/steps/trace.hpp"
#include "pipeline/fragment_stage.hpp"

namespace rl {

/// The order in which a recording visits its pixels: as the algorithm did, or at random.
enum class StepOrder : std::uint8_t { as_run, shuffled };

/// The trace of one face, and the picture that was there before that face was drawn.
struct Recording {
    std::size_t face = 0;
    std::vector<ScreenTriangle> screen_triangles;
    FragmentStage before;
    Trace trace;
};

/// Draws only the first `count` faces of a 3D scene, in the order in which the pane draws them.
Frame render_first(const Scene& scene, const PaneSpec& spec, std::size_t count,
                   const std::stop_token& stop = {}, int threads = 0);

/// Records one face. The trace is never shuffled if the algorithm depends on the order of its
/// pixels. Unless it is shuffled, the recording stops after `max_steps`.
Recording make_recording(const Scene& scene, std::size_t face, const PaneSpec& spec,
                         StepOrder order, const std::stop_token& stop = {},
                         std::size_t max_steps = Trace::all_steps);

/// What an algorithm has found out about a pixel that it has not written. A pixel was tested by
/// itself, or lies in a block that was accepted, rejected or split, or waits in a flood's frontier.
enum class PixelStatus : std::uint8_t { none, tested, accepted, rejected, split, frontier };

/// The state of a recording after some of its steps.
struct Replay {
    Frame frame;
    /// The number of tests so far, for this face alone.
    std::int64_t tests = 0;
    /// The number of samples written so far, for this face alone.
    std::int64_t writes = 0;
    /// The frame's image, with each pixel that has a status tinted in that status's color.
    Image picture;
    /// The statuses that occur anywhere in the recording, so that the legend is the same at every
    /// step.
    std::vector<PixelStatus> statuses;

    /// Whether all steps are done, and the trace is whole.
    bool finished = false;
    /// The triangle on the screen that the last step belongs to.
    std::optional<Triangle> screen_triangle;
    std::optional<Step> last_step;
    /// The step that found the bounding box.
    std::optional<Step> box;
    /// The step that began the row or the line that the last step is part of.
    std::optional<Step> row_or_line;
    /// The blocks that have been accepted, rejected or split so far.
    std::vector<std::pair<Rect, PixelStatus>> blocks;
    /// The number of steps that are done.
    std::size_t steps = 0;
    /// The number of steps in the whole recording, which is unknown for a partial one.
    std::optional<std::size_t> total_steps;
    /// The earlier steps that still say something about a line or a polygon, in order: the changes
    /// to its edge lists, its cuts, its clipping, and the crossings of the current row or ray.
    std::vector<Step> notes{};
    /// The line, the circle or the polygon that was recorded. It is empty for a triangle.
    std::optional<PlacedShape> shape{};
};

/// Plays the first `steps` steps of a recording, or all of them if it has fewer.
Replay replay(const Recording& recording, std::size_t steps);

/// These return the color and the label that a status has in the legend.
Rgba8 color_of(PixelStatus status);
std::string_view name_of(PixelStatus status);

}  // namespace rl
