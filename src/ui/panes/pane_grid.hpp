#pragma once

// This folder draws the panes, in which algorithms are shown side by side. `PaneGrid` places them
// with pane_layout.hpp, and draws each from pane_header.hpp, pane_picture.hpp, rulers.hpp,
// external_file_banner.hpp and pane_footer.hpp. canvas_pointer.hpp handles the pointer on them,
// with world_pointer.hpp for 3D, and pointer_state.hpp holds the current drag and hover.

#include <cstddef>
#include <optional>
#include <vector>

#include "core/geometry.hpp"
#include "figure/pane/pane_content.hpp"
#include "figure/pane/pane_results.hpp"
#include "figure/surface/viewport.hpp"
#include "ui/backend/input.hpp"
#include "ui/commands/commands.hpp"
#include "ui/jobs/external_files.hpp"
#include "ui/jobs/pane_jobs.hpp"
#include "ui/panes/canvas_pointer.hpp"
#include "ui/panes/pane_layout.hpp"
#include "ui/panes/pane_picture.hpp"
#include "ui/session/document_session.hpp"
#include "ui/session/inspector.hpp"
#include "ui/session/prediction.hpp"
#include "ui/widgets/gui.hpp"

namespace rl {

/// The grid of all panes. Each frame of the interface first handles the input of every pane, then
/// updates the jobs, and only then draws, so that all panes show the same scene.
class PaneGrid {
public:
    PaneGrid(DocumentSession& session, CanvasPointer& canvas_pointer, const PaneJobList& pane_jobs,
             const PixelPrediction& prediction, ExternalFiles& external_files)
        : session_(session),
          canvas_pointer_(canvas_pointer),
          pane_jobs_(pane_jobs),
          prediction_(prediction),
          external_files_(external_files) {}

    /// A quiet header shows only its title until the pointer is on its pane.
    void set_quiet_headers(bool quiet) { quiet_headers_ = quiet; }

    /// Gives all the room to the active pane, or shares it again.
    void show_one_pane(bool alone) { shows_one_pane_ = alone; }
    [[nodiscard]] bool shows_one_pane() const { return shows_one_pane_; }

    /// Lays the panes out in `bounds`, draws their headers, and handles the pointer.
    void handle_input(Gui& gui, const Rect& bounds, const Commands& commands,
                      SidebarState& sidebar);

    /// Draws the rest of each pane. `marked_pixel` is the pixel that a lesson's task is about. The
    /// pictures are painted on up to `threads` threads.
    void draw(Gui& gui, std::optional<Pixel> marked_pixel, int threads);

    /// Returns the viewport with which the panes were last drawn. All panes share it.
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const PanePictures& pictures() const { return pictures_; }

private:
    [[nodiscard]] PaneResults results_of(std::size_t pane) const;
    [[nodiscard]] std::size_t pane_shown_in(const Input& input, std::size_t pane) const;
    [[nodiscard]] PaneContent content_of(std::size_t pane, std::optional<Pixel> marked_pixel) const;
    void draw_body(Gui& gui, std::size_t pane);

    DocumentSession& session_;
    CanvasPointer& canvas_pointer_;
    const PaneJobList& pane_jobs_;
    const PixelPrediction& prediction_;
    ExternalFiles& external_files_;

    /// The layouts of the panes that are shown, from the one whose index is `first_pane_` on.
    std::vector<PaneLayout> layouts_;
    std::size_t first_pane_ = 0;
    bool shows_one_pane_ = false;
    /// The strip under the panes that explains the colors of the steps, if there is one.
    std::optional<Rect> step_legend_;
    /// The pane that the user has closed in this frame. It is removed after it has been drawn.
    std::optional<std::size_t> closed_pane_;
    bool quiet_headers_ = false;
    Viewport viewport_;
    PanePictures pictures_;
};

}  // namespace rl
