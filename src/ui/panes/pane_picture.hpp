#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "figure/pane/overlay_target.hpp"
#include "figure/pane/pane_content.hpp"
#include "figure/surface/viewport.hpp"
#include "ui/jobs/pane_jobs.hpp"
#include "ui/widgets/gui.hpp"

namespace rl {

/// Paints each pane's magnified frame and overlays into a texture, and shows it.
class PanePictures {
public:
    /// Everything that a pane's texture depends on.
    struct Subject {
        Viewport viewport;
        PaneContent content;

        bool operator==(const Subject&) const = default;
    };

    /// Paints the panes whose subjects have changed, on up to `threads` threads. The subjects are
    /// those of the panes that are shown, by their indices.
    void paint(Gui& gui, const std::map<std::size_t, Subject>& subjects, int threads);

    /// Shows what was painted for a pane.
    void draw(Gui& gui, std::size_t pane, const Rect& picture) const;

    /// Returns the text on the last pane's picture.
    [[nodiscard]] std::span<const OverlayLabel> labels() const {
        if (paintings_.empty()) return {};
        return paintings_.rbegin()->second.labels;
    }

private:
    struct Painting {
        Subject subject;
        std::vector<OverlayLabel> labels;
    };

    std::map<std::size_t, Painting> paintings_;
    /// The image that each thread paints in, which is kept so that it is allocated only once.
    std::vector<Image> images_;
};

/// Draws a tag in the picture's corner if the pane is slow, has failed, or is `flipped` to the
/// reference.
void draw_picture_tags(Gui& gui, const Rect& picture, const PaneJobs& jobs, bool flipped);

}  // namespace rl
