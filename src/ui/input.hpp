#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <vector>

#include "core/geometry.hpp"

namespace rl {

enum class Modifiers : std::uint8_t { none, shift, ctrl, ctrl_shift };

/// A key with its modifiers. Command on a Mac counts as Ctrl.
struct Chord {
    SDL_Keycode key = SDLK_UNKNOWN;
    Modifiers modifiers = Modifiers::none;

    bool operator==(const Chord&) const = default;
};

/// The keyboard, the pointer and the window's events, for one frame.
struct Input {
    // These last until an event changes them.
    std::optional<Point> pointer;   // in the window's pixels; none when it is elsewhere
    std::array<bool, 3> buttons{};  // left, right, middle
    std::uint16_t modifiers = 0;    // SDL's KMOD_ bits
    std::set<SDL_Keycode> held_keys;

    // These happened since the frame before.
    struct News {
        std::optional<Chord> chord;
        bool repeated = false;  // the chord's key is being held down
        std::vector<std::filesystem::path> dropped_files;
        bool quit = false;
        bool device_lost = false;
        bool any = false;
    } news;

    [[nodiscard]] bool pressed(SDL_Keycode key) const {
        return news.chord == Chord{key} && !news.repeated;
    }
    [[nodiscard]] bool any_button() const { return buttons[0] || buttons[1] || buttons[2]; }
};

/// Hands SDL's events to ImGui and to `Input`, one press or release a frame. ImGui sees only the
/// state at each frame, so a click that came faster than that would otherwise be lost.
class EventPump {
public:
    /// `pixel_ratio` is the window's pixels for each unit of SDL's pointer coordinates.
    const Input& pump(double pixel_ratio);

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] bool has_backlog() const { return !backlog_.empty(); }

private:
    void take(const SDL_Event& event, double pixel_ratio);
    void take_key(const SDL_KeyboardEvent& event);
    void take_window_event(const SDL_WindowEvent& event);

    Input input_;
    std::deque<SDL_Event> backlog_;
};

/// Ends a wait for events. Any thread may call it.
void wake_event_loop();

}  // namespace rl
