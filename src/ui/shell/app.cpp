#include "ui/shell/app.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "core/exception_message.hpp"
#include "figure/surface/palette.hpp"
#include "io/document/settings.hpp"
#include "platform/system.hpp"
#include "ui/actions/screenshots.hpp"
#include "ui/jobs/pane_jobs.hpp"
#include "ui/session/document_session.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/theme.hpp"

namespace rl {

namespace {

/// ImGui shows the effect of an input one frame later, and sizes a new popup one frame after that.
constexpr int frames_to_settle = 3;

/// The interval at which an idle window looks at the files that other programs may change.
constexpr std::chrono::milliseconds file_poll_interval(100);

}  // namespace

App::App(const Launch& launch)
    : display_(launch.window_size),
      state_(launch),
      screenshot_folder_(
          std::filesystem::absolute(launch.screenshot_folder.value_or(pictures_folder()))) {
    prepare_gui(events_.input());
}

void App::run() {
    while (!state_.quitting) {
        if (!needs_frame()) SDL_WaitEventTimeout(nullptr, static_cast<int>(idle_time().count()));
        const Clock::time_point start = Clock::now();
        if (!run_frame() || has_backlog()) continue;
        const auto remaining =
            std::chrono::round<std::chrono::milliseconds>(start + frame_time - Clock::now());
        if (remaining.count() > 0) SDL_Delay(static_cast<Uint32>(remaining.count()));
    }
}

bool App::run_frame() {
    const Clock::time_point start = Clock::now();
    bool drew = false;
    try {
        drew = draw_if_due();
    } catch (const std::bad_alloc&) {
        abandon_frame();
    }
    state_.scheduler.executor.run_queued_jobs(start + frame_time);
    return drew;
}

std::chrono::milliseconds App::idle_time() const {
    using std::chrono::milliseconds;
    if (needs_frame()) return milliseconds(0);
    // Only a page's own scripts can change its files, and they ask for a frame when they do.
    const bool watching =
        !state_.page && (state_.external_files.watching() || state_.database_watcher.watching());
    milliseconds time = watching ? file_poll_interval : std::chrono::hours(1);
    for (const auto& due : {redraw_at_, state_.scheduler.executor.next_turn()}) {
        if (due) time = std::min(time, std::chrono::ceil<milliseconds>(*due - Clock::now()));
    }
    return std::max(time, milliseconds(0));
}

bool App::draw_if_due() {
    const Input& input = events_.pump(display_.pixel_ratio());
    if (input.events.any || state_.external_files.changed() || state_.database_watcher.changed())
        frames_due_ = frames_to_settle;
    if (redraw_at_ && Clock::now() >= *redraw_at_) frames_due_ = std::max(frames_due_, 1);
    if (frames_due_ == 0) return false;
    --frames_due_;
    redraw_at_.reset();

    handle_window_events(input);
    if (display_.minimized()) {
        // No frame may come for a long time, so unsaved work cannot wait for one.
        state_.autosave.end_pause();
        state_.notices.attempt(
            [&] { state_.autosave.update(state_.session.editor, state_.session.path); });
        return false;
    }
    prepare_gui(input);
    if (abandoned_frames_ > 0)
        state_.notices.add(Notices::Kind::error, message_of(std::bad_alloc()));
    const int jobs_collected = state_.scheduler.jobs_collected;
    draw_frame();
    abandoned_frames_ = 0;

    // The sidebar was drawn before this frame's results arrived, so it needs more frames.
    if (state_.scheduler.jobs_collected != jobs_collected) frames_due_ = frames_to_settle;
    take_requested_screenshot();
    SDL_RenderPresent(display_.renderer());
    return true;
}

void App::abandon_frame() {
    state_.session.motion.stop();
    state_.inspector.playback.pause();
    state_.canvas_pointer.reset();
    // If the next few frames fail too, wait for an event before trying again.
    ++abandoned_frames_;
    frames_due_ = abandoned_frames_ < frames_to_settle ? frames_to_settle : 0;
}

Image App::capture() {
    prepare_gui(events_.pump(display_.pixel_ratio()));
    draw_frame();
    return display_.read_pixels();
}

void App::prepare_gui(const Input& input) {
    const Settings& settings = state_.preferences.settings();
    if (!state_.page) display_.set_full_screen(state_.presenting);
    double scale = display_.interface_scale(settings.interface_scale);
    // A presentation is scaled as if the screen were 512 pixels high, to the nearest quarter. Its
    // text is then as tall as 18-point type on a slide.
    if (state_.presenting) scale = std::max(scale, std::round(display_.size().height / 128.0) / 4);
    const ColorScheme scheme = settings.light_theme ? ColorScheme::light : ColorScheme::dark;
    const bool is_usable = gui_ && !input.events.device_lost && abandoned_frames_ == 0;
    if (is_usable && gui_->scale() == scale && theme::current() == scheme) return;
    // The old Gui must be destroyed first, because ImGui has only one current context.
    gui_.reset();
    gui_ = std::make_unique<Gui>(display_, input, scale, scheme);
    frames_due_ = frames_to_settle;
}

void App::handle_window_events(const Input& input) {
    if (input.events.quit) {
        if (display_.minimized()) SDL_RestoreWindow(display_.window());
        state_.deferred_action = [this] { state_.ask_quit(); };
    }
    if (!input.events.dropped_files.empty() && !state_.dialogs.is_open()) {
        state_.deferred_action = [this, file = main_file_of(input.events.dropped_files)] {
            state_.file_actions.ask_open_file(file);
        };
    }
}

void App::draw_frame() {
    draw_main_window(*gui_, state_);
    const DocumentSession& session = state_.session;
    display_.set_title(fmt::format("{}{} - Rasterlab", session.editor.has_unsaved_work() ? "*" : "",
                                   session.name));
    if (const std::optional<double> delay = gui_->redraw_delay()) {
        redraw_at_ = Clock::now() +
                     std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(*delay));
    }
}

void App::take_requested_screenshot() {
    // Wait for the panes to catch up, and then one more frame, in which the menu closes.
    if (!state_.requested_screenshot) {
        frames_before_screenshot_ = 1;
        return;
    }
    if (state_.panes_busy() && !state_.scheduler.inputs_keep_changing) return;
    frames_due_ = frames_to_settle;
    if (frames_before_screenshot_-- > 0) return;

    const bool of_window =
        std::exchange(state_.requested_screenshot, std::nullopt) == Screenshot::window;
    const PaneJobs& pane = state_.pane_jobs[state_.session.view().active_pane];
    const auto save = [&](const Image& image, std::string_view suffix) {
        save_screenshot(state_.session, state_.notices, screenshot_folder_, image, suffix);
    };
    state_.notices.attempt([&] {
        if (of_window) {
            save(display_.read_pixels(), "");
        } else if (pane.frame() == nullptr || !pane.error().empty()) {
            fail("The active pane has no frame to save.");
        } else {
            save(pane.frame()->image(), fmt::format("-{}", pane.source()->spec.algorithm->name));
        }
    });
}

void open_window(const Launch& launch) {
    keep_freed_memory();
    App(launch).run();
}

}  // namespace rl
