#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document/editor.hpp"
#include "io/examples.hpp"
#include "io/settings.hpp"
#include "ui/autosave.hpp"
#include "ui/canvas_pointer.hpp"
#include "ui/dialog.hpp"
#include "ui/launch.hpp"
#include "ui/notices.hpp"
#include "ui/pane_canvas.hpp"
#include "ui/pane_work.hpp"

namespace rl {

enum class Screenshot : std::uint8_t { window, pane };

/// All that the window knows. Panels are functions that draw it and change it.
struct Workbench {
    explicit Workbench(const Launch& launch);

    [[nodiscard]] const Document& document() const { return editor.document(); }
    [[nodiscard]] View& view() { return editor.view(); }

    /// How the canvas lies in each pane, as of the last frame.
    [[nodiscard]] const Viewport& viewport() const { return canvas.viewport; }

    /// These show a failure in the window, and return false.
    bool run(const Task& task);
    bool edit(std::string_view label, const std::function<void(Document&)>& change);
    bool edit_mesh(std::string_view label, const std::function<void(Mesh&)>& change);

    void save_settings();

    /// Starts what the panes need, and waits a moment for it.
    void update_work();
    [[nodiscard]] bool busy() const;

    // What is open.
    Editor editor;
    std::filesystem::path path;  // of its .rlab file, if it has one
    std::string name = "Untitled";
    bool caption_closed = false;

    // What lasts from one run to the next.
    std::filesystem::path preferences;
    std::filesystem::path screenshot_folder;
    Settings settings;
    Autosave autosave;
    std::vector<Example> examples = load_examples();

    // The panes.
    Workers workers;
    std::deque<PaneWork> work;
    PaneCanvas canvas;  // reused by each pane in turn
    CanvasPointer pointer;

    // What is going on.
    Notices notices;
    std::unique_ptr<Dialog> dialog;
    std::optional<Screenshot> screenshot_wanted;
    std::optional<std::size_t> listed_face;  // that the list of triangles last scrolled to
    bool recolor_welded = false;
    bool sidebar_shown = true;
    bool quitting = false;
};

}  // namespace rl
