#include "ui/shell/main_window.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "core/geometry.hpp"
#include "document/document.hpp"
#include "document/tab.hpp"
#include "grading/oracle/test_run.hpp"
#include "pipeline/render.hpp"
#include "platform/executor.hpp"
#include "platform/parallel_for.hpp"
#include "platform/system.hpp"
#include "ui/actions/world_actions.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/bars/caption_bar.hpp"
#include "ui/bars/lesson_bar.hpp"
#include "ui/bars/pipeline_strip.hpp"
#include "ui/bars/sidebar.hpp"
#include "ui/bars/status_bar.hpp"
#include "ui/bars/toolbar.hpp"
#include "ui/commands/keyboard.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/notices.hpp"
#include "ui/jobs/checker.hpp"
#include "ui/jobs/external_files.hpp"
#include "ui/jobs/pane_jobs.hpp"
#include "ui/panels/check_panel.hpp"
#include "ui/panels/pixel_panel.hpp"
#include "ui/panels/quality_panel.hpp"
#include "ui/panels/race_panel.hpp"
#include "ui/panes/pointer_state.hpp"
#include "ui/scene_panel/scene_panel.hpp"
#include "ui/session/document_session.hpp"
#include "ui/session/inspector.hpp"
#include "ui/session/playback.hpp"
#include "ui/shell/app_state.hpp"
#include "ui/shell/lecture_commands.hpp"
#include "ui/steps_panel/steps_panel.hpp"
#include "ui/widgets/gui.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {

namespace {

/// Advances the playback and the scene's motion. Returns true while either is running.
bool advance_clocks(AppState& app, double seconds) {
    DocumentSession& session = app.session;
    Playback& playback = app.inspector.playback;

    // The time step is limited, because after an idle period it would span the whole period.
    seconds = std::min(seconds, 0.1);
    if (!app.is_dragging()) session.motion.advance(seconds);
    if (!app.inspector.sidebar.is_open(Tab::steps) ||
        !(session.editor.selection() || session.is_3d()))
        playback.pause();
    if (app.pane_jobs[session.view().active_pane].recording.result() ||
        session.steps_through_scene())
        playback.advance(seconds);
    return session.motion.running() || playback.playing();
}

/// Returns the number of threads that each pane may draw with.
int threads_per_pane(const Executor& executor, const Document& document) {
    if (executor.max_threads() == Executor::unlimited_threads) return all_threads;
    return std::max(1, executor.max_threads() / static_cast<int>(document.panes.size()));
}

PaneQuery make_pane_query(const DocumentSession& session, const Inspector& inspector,
                          const ExternalFiles& external_files, int threads) {
    const auto& [sidebar, inspection, playback] = inspector;
    PaneQuery query{session.shown_scene(),
                    session.editor.selected_face(),
                    sidebar.is_open(Tab::pixel) ? inspection.pixel : std::nullopt,
                    {}};
    if (sidebar.is_open(Tab::steps)) {
        query.stepping = {
            playback.steps(), playback.order,
            playback.all_panes ? std::nullopt : std::optional(session.view().active_pane)};
    }
    for (const Pane& pane : session.document().panes)
        query.specs.push_back(external_files.resolve(pane.spec));
    query.threads = threads;
    return query;
}

/// Starts the jobs that the panes and the sidebar need, and waits briefly for the panes' results.
void update_jobs(AppState& app) {
    const DocumentSession& session = app.session;
    const Document& document = session.document();
    const PointerState& pointer = app.canvas_pointer.state();
    auto& [sidebar, inspection, playback] = app.inspector;
    const int threads = threads_per_pane(app.scheduler.executor, document);

    // Waiting 9 ms leaves enough of a 16 ms frame to draw the window.
    app.scheduler.wait_at_most(std::chrono::milliseconds(9));
    const bool drag_changes_scene =
        pointer.drag && (session.editor.in_gesture() || pointer.drag->mode != Drag::Mode::standard);
    app.scheduler.inputs_keep_changing =
        drag_changes_scene || session.motion.running() || playback.playing();

    inspection.follow(pointer.pixel, document.scene.canvas);
    app.external_files.update(document);
    PaneQuery query = make_pane_query(session, app.inspector, app.external_files, threads);
    query.keeps_changing = app.scheduler.inputs_keep_changing;
    if (query.stepping) query.stepping->stays_here = drag_changes_scene && !playback.playing();
    app.pane_jobs.update(document, query);
    app.checker.update(document, app.external_files, sidebar.is_open(Tab::check));
    if (is_web_page() && !app.presenting && !app.embedded) {
        app.fill_editor.update(document, session.editor.selected_face(), app.external_files,
                               app.pane_jobs);
    } else {
        app.fill_editor.close();
    }
    playback.set_length(
        std::max(app.pane_jobs.longest_recording(playback.length()),
                 session.steps_through_scene() ? document.scene.triangle_count() : 0));
    app.lesson_runner.update(app.external_files);
    app.example_gallery.update();

    // Other work would distort the race's times, so the race also waits until the panes are idle.
    // While the scene's motion runs, they never are, so it does not wait.
    const bool at_rest = !pointer.drag || !pointer.drag->moved;
    const DrawRequest request{document.scene, document.active_pane().spec, threads};
    app.race.update(request, sidebar.is_open(Tab::race),
                    at_rest && (session.motion.running() || !app.panes_busy()));
    app.quality.update(request, sidebar.is_open(Tab::quality), at_rest);
}

void draw_open_panel(Gui& gui, AppState& app) {
    auto& [sidebar, inspection, playback] = app.inspector;
    switch (sidebar.tab) {
        case Tab::scene:
            draw_scene_panel(gui, app.scene_panel, app.session, app.commands, app.file_picker);
            break;
        case Tab::pixel: draw_pixel_panel(gui, app.session, inspection, app.pane_jobs); break;
        case Tab::steps:
            app.steps_panel.draw(gui, app.presenting ? Audience::room : Audience::desk);
            break;
        case Tab::quality: draw_quality_panel(gui, app.quality, app.session, app.commands); break;
        case Tab::race: draw_race_panel(gui, app.race); break;
        case Tab::check:
            draw_check_panel(
                gui, app.checker, app.session.document(), app.commands, app.external_files,
                [&](const CheckRequest& request, const TestRun& counterexample, Rubric rubric) {
                    app.notices.attempt([&] {
                        app.student_actions.show_fault(app.pane_grid.viewport(), request,
                                                       counterexample, rubric);
                    });
                });
            break;
    }
}

/// Draws the bars, the sidebar and the panes. Returns the rectangle that the panes fill.
Rect draw_regions(Gui& gui, AppState& app) {
    SidebarState& sidebar = app.inspector.sidebar;
    Rect available = rect_of(gui.window_size());
    const bool shows_bars = !app.presenting && !app.embedded;
    if (shows_bars) app.menu_bar.draw(gui, app.session, available);
    const Rect status_bar = cut_bottom(available, shows_bars ? gui.px(22) : 0);
    if (Action chosen = draw_lesson_bar(
            gui, app.lesson_runner, app.file_actions, app.preferences,
            app.presenting ? SlideControls::under_pointer : SlideControls::always, available))
        app.deferred_action = std::move(chosen);
    if (shows_bars) {
        draw_toolbar(gui, app.session, app.commands, sidebar, available);
        if (Action way_on = app.start_panel.draw(gui, available))
            app.deferred_action = std::move(way_on);
    }

    // The sidebar is drawn before the panes, so that a field in it commits its text before a click
    // on a pane takes effect.
    if (sidebar.visible())
        draw_sidebar(
            gui, sidebar.tab, available, [&] { draw_open_panel(gui, app); },
            app.steps_panel.min_width());
    if (!app.embedded) draw_caption_bar(gui, app.session, available);
    if (!app.embedded && !app.prediction.is_guessing())
        draw_pipeline_strip(gui, app.session, sidebar, app.pane_jobs, available);

    app.steps_panel.update(gui, app.pane_grid.viewport());
    app.pane_grid.set_quiet_headers(app.presenting);
    app.pane_grid.handle_input(gui, available, app.commands, sidebar);
    update_jobs(app);
    app.pane_grid.draw(
        gui, app.lesson_runner.lesson() ? app.lesson_runner.task().pixel : std::nullopt,
        std::clamp(app.scheduler.executor.max_threads(), 1, thread_count(all_threads)));

    if (shows_bars) {
        const PointerState& pointer = app.canvas_pointer.state();
        draw_status_bar(gui, status_bar,
                        pointer_hint(app.session, sidebar, app.prediction, pointer),
                        pointer_readout(app.session, app.pane_jobs, app.prediction, pointer,
                                        app.pane_grid.viewport()));
    }
    return available;
}

/// Does what has to wait until every widget has had this frame's input.
void finish_frame(Gui& gui, AppState& app) {
    // The pane's size is known only now that it has been drawn.
    if (fit_canvas_to_pane(app.session, app.pane_grid.viewport())) gui.redraw_in(0);
    if (app.deferred_action) app.notices.attempt(std::exchange(app.deferred_action, {}));
    app.notices.attempt([&] {
        app.database_watcher.update();
        app.background_task.update();
    });
    // A gesture becomes one undo step once every button and arrow key is released.
    if (!gui.input().any_button() && !holds_arrow_key(gui.input()))
        app.session.editor.end_gesture();
    if (!app.quitting)
        app.notices.attempt([&] { app.autosave.update(app.session.editor, app.session.path); });
    if (app.autosave.busy() || app.background_task.busy()) gui.redraw_in(0.1);
    if (app.autosave.is_waiting()) gui.redraw_in(1);
}

}  // namespace

void draw_main_window(Gui& gui, AppState& app) {
    gui.begin_frame();
    const bool modal = app.dialogs.is_open() || app.is_dragging();
    if (Action deferred = handle_keyboard(gui.input(), app.session, app.commands,
                                          app.inspector.inspection, app.notices, modal))
        app.deferred_action = std::move(deferred);

    // Taking the focus away makes a text field commit what was typed.
    if (app.deferred_action) ImGui::SetWindowFocus(nullptr);
    if (advance_clocks(app, ImGui::GetIO().DeltaTime)) gui.redraw_in(0);

    const Rect panes = draw_regions(gui, app);
    if (app.presenting) draw_presentation_exit(gui, app);
    if (!app.dialogs.is_open()) app.lesson_cue.draw(gui, app.lesson_runner);
    // Keep notices, such as that of the previous screenshot, out of a screenshot.
    if (app.requested_screenshot == Screenshot::window) app.notices.dismiss(Notices::Kind::info);
    // The notices stand above the panes' footers, so that the counts stay in sight.
    app.notices.draw(gui, {panes.left, panes.top, panes.right, panes.bottom - gui.px(48)});
    app.dialogs.draw(gui, app.notices);
    gui.end_frame();
    finish_frame(gui, app);
}

}  // namespace rl
