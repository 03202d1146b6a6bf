// This file lists what the page's scripts can call. `NativeWindow` in src/web/native.ts has the
// same list. They call it only between frames, and only `run_frame` may run a job.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/measure/timing.hpp"
#include "core/exception_message.hpp"
#include "io/link/address.hpp"
#include "platform/utf8_path.hpp"
#include "platform/web/page.hpp"
#include "ui/web/page_events.hpp"
#include "ui/web/page_window.hpp"

namespace rl {
namespace {

/// The page has one window, which its first frame opens.
std::optional<PageWindow> page_window;

/// Has the next frame run an action.
void defer(Action action) {
    page_window->state().deferred_action = std::move(action);
    wake_event_loop();
}

void resize(int width, int height, double density) {
    page_window->resize({width, height}, density);
    wake_event_loop();
}

bool press_key(const page_events::Key& key) {
    return page_events::press_key(key, page_window->state().commands);
}

void set_clipboard(const std::string& text) {
    page_window->set_clipboard(text);
}

void choose_files(const emscripten::val& names) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : emscripten::vecFromJSArray<std::string>(names))
        files.push_back(path_from_utf8(name));
    defer([files] { page_window->state().file_picker.files_chosen(files); });
}

void follow_link(std::string fragment) {
    defer([fragment = std::move(fragment)] {
        page_window->state().link_actions.ask_open_link(fragment);
    });
}

void end_presentation() {
    defer([] {
        if (page_window->state().presenting) page_window->state().commands.run(CommandId::present);
    });
}

void show_error(const std::string& message) {
    page_window->state().notices.add(Notices::Kind::error, message);
    wake_event_loop();
}

double time_active_pane(int frames) {
    const Document& document = page_window->state().session.document();
    return time_frames(document.scene, document.active_pane().spec, frames, 1);
}

emscripten::val describe_window() {
    return page_window->describe();
}

}  // namespace

/// Returns the milliseconds until the next frame is due. The first call only opens the window. This
/// is a plain export, because a call through Embind could not be suspended for a fiber.
extern "C" EMSCRIPTEN_KEEPALIVE int run_frame() {
    try {
        if (page_window) return page_window->run_frame();
        page_window.emplace();
    } catch (const std::exception& error) {
        page().call<void>("fail", std::string(message_of(error)));
    }
    return 0;
}

EMSCRIPTEN_BINDINGS(window) {
    using emscripten::function;
    using page_events::Key;
    emscripten::value_object<Key>("Key")
        .field("name", &Key::name)
        .field("code", &Key::code)
        .field("isDown", &Key::is_down)
        .field("shift", &Key::shift)
        .field("ctrl", &Key::ctrl);
    function("movePointer", page_events::move_pointer);
    function("pressButton", page_events::press_button);
    function("leaveWindow", page_events::leave_window);
    function("loseFocus", page_events::lose_focus);
    function("turnWheel", page_events::turn_wheel);
    function("pinch", page_events::pinch);
    function("typeText", page_events::type_text);
    function("dropFile", page_events::drop_file);
    function("pressKey", press_key);
    function("resize", resize);
    function("setClipboard", set_clipboard);
    function("chooseFiles", choose_files);
    function("openLink", follow_link);
    function("asksForEmbed", +[](const std::string& fragment) { return asks_for_embed(fragment); });
    function("endPresentation", end_presentation);
    function("showError", show_error);
    function("describe", describe_window);
    function("timeFrames", time_active_pane);
}

}  // namespace rl
