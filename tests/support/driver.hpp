#pragma once

#include <memory>
#include <string>

#include "disk.hpp"
#include "ui/app.hpp"

namespace rl::test {

/// 24x24, with one red, green and blue triangle at (4,4) (4,20) (20,20), in `edge` and
/// `line-sweep`.
Document simple_document();

/// Uses the real window through SDL's event queue, as a person would. Each action returns once the
/// window has settled.
class Driver {
public:
    enum class Screen : std::uint8_t { none, real };

    explicit Driver(Document document = simple_document(), Size window = {1024, 640},
                    Screen screen = Screen::none);

    /// As after a crash: the window goes without a word, and a new one opens with the same
    /// settings.
    void restart();

    [[nodiscard]] App& app() { return *app_; }
    [[nodiscard]] Workbench& bench() { return app_->bench(); }
    [[nodiscard]] const Document& document() { return bench().document(); }
    [[nodiscard]] const Mesh& mesh() { return bench().editor.mesh(); }
    [[nodiscard]] const TempFolder& home() const { return home_; }

    [[nodiscard]] bool shows(const std::string& landmark) const;

    /// Throws, with the names that there are, if there is no such landmark.
    [[nodiscard]] Rect rect(const std::string& landmark) const;

    /// Where a place on the canvas is in the window. Panes count from 1.
    [[nodiscard]] Pixel on_screen(Point canvas, int pane = 1);

    /// All notices, one a line.
    [[nodiscard]] std::string notices();

    void move(Pixel to);
    void press(int button = SDL_BUTTON_LEFT);
    void release(int button = SDL_BUTTON_LEFT);
    void click(const std::string& landmark);
    void click_at(Pixel place, int button = SDL_BUTTON_LEFT);
    void drag(Point from, Point to, int pane = 1);
    void wheel(int clicks);

    void hold(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void let_go(SDL_Keycode key);
    void key(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);

    /// Into the field that has the keyboard, and then Enter.
    void type(const std::string& text);
    void type_without_enter(const std::string& text);
    void type_into(const std::string& landmark, const std::string& text);

    void drop(const std::filesystem::path& file);
    void resize(Size window);
    void send(SDL_Event event);
    void send_window_event(SDL_WindowEventID what);

    /// These only queue their event.
    void queue_move(Pixel to);
    void queue_button(Uint32 type, int button = SDL_BUTTON_LEFT);
    void queue_key(Uint32 type, SDL_Keycode key, Uint16 modifiers);
    void queue_wheel(int clicks);
    void queue_text(const std::string& text);
    [[nodiscard]] int events_sent() const { return events_sent_; }

    void settle();

    /// Keeps the window going until `done`. False if that takes a minute.
    bool wait_until(const std::function<bool()>& done);

private:
    [[nodiscard]] Uint32 window_id() const { return SDL_GetWindowID(app_->display().window()); }
    void queue(SDL_Event event);

    TempFolder home_;
    Launch launch_;
    std::unique_ptr<App> app_;
    Pixel pointer_;
    int events_sent_ = 0;
};

}  // namespace rl::test
