#include <fmt/ranges.h>

#include <deque>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/rlab/rlab.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"
#include "tests/soak/soak.hpp"
#include "tests/support/driver.hpp"
#include "ui/commands/commands.hpp"

namespace rl::soak {
namespace {

/// None of these words leads out of a folder, and none names a program.
constexpr auto typed_words = std::to_array<std::string_view>(
    {"0", "1", "-3", "7.5", "33", "200", "1e6", "1e30", "nan", "20000", "0.0001", "", "%s%n{}",
     "<b>##", "caf\u00E9", "edge:aa=msaa4", "fast:light=linear", "flood:neighbors=8", "edge:x"});

constexpr auto other_keys = std::to_array<SDL_Keycode>(
    {SDLK_ESCAPE, SDLK_RETURN, SDLK_BACKSPACE, SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_a,
     SDLK_b, SDLK_c, SDLK_r, SDLK_1, SDLK_2, SDLK_3, SDLK_4});

class RandomUser {
public:
    explicit RandomUser(std::uint32_t seed) : random_(seed) {}

    void go_on_until(int events) {
        while (ui_.events_sent() < events) {
            act();
            for (int frame = 0; frame < 2 || ui_.app().has_backlog(); ++frame)
                ui_.app().run_frame();
            // A vast canvas is allowed, but would take up the whole run.
            if (ui_.state().quitting || ui_.document().scene.canvas.area() > 1'500'000) {
                note("restart");
                ui_.restart();
            }
            if (random_.integer(0, 99) == 0) check_the_window();
        }
    }

    [[nodiscard]] std::size_t things_clicked() const { return clicked_.size(); }
    [[nodiscard]] std::string last_actions() const {
        return fmt::format("{}", fmt::join(log_, "\n"));
    }

private:
    void act() {
        const int chance = random_.integer(0, 99);
        if (ui_.state().dialogs.is_open()) {
            // Use only the dialog's own controls, so that no file is written outside the test's
            // folder.
            if (chance < 75)
                click_widget("Dialog/");
            else if (chance < 85)
                type();
            else
                press_key(chance < 92 ? SDLK_RETURN : SDLK_ESCAPE, KMOD_NONE);
        } else if (chance < 52) {
            click_widget("");
        } else if (chance < 68) {
            drag();
        } else if (chance < 82) {
            press_shortcut();
        } else if (chance < 88) {
            press_key(one_of(random_, other_keys), modifiers());
        } else if (chance < 94) {
            type();
        } else if (chance < 99) {
            note("wheel");
            ui_.queue_move(place_on_canvas());
            ui_.queue_wheel(random_.integer(-6, 6));
        } else {
            note("resize");
            SDL_SetWindowSize(ui_.app().display().window(), random_.integer(1024, 1300),
                              random_.integer(640, 800));
        }
    }

    /// Clicks a widget. It prefers one that has just appeared, so that it finds its way into menus
    /// and popups.
    void click_widget(std::string_view prefix) {
        std::vector<std::pair<std::string, Rect>> all;
        std::vector<std::pair<std::string, Rect>> fresh;
        std::set<std::string> shown;
        for (const auto& [name, where] : ui_.app().gui().widget_rects()) {
            if (!name.starts_with(prefix) || lowercase(name).ends_with("folder")) continue;
            all.emplace_back(name, where);
            shown.insert(name);
            if (!shown_before_.contains(name)) fresh.push_back(all.back());
        }
        shown_before_ = std::move(shown);
        if (all.empty()) {
            press_key(SDLK_ESCAPE, KMOD_NONE);
            return;
        }
        const auto [name, where] =
            one_of(random_, !fresh.empty() && random_.integer(0, 3) > 0 ? fresh : all);
        note("click " + name);
        clicked_.insert(name);
        ui_.queue_move({(where.left + where.right) / 2, (where.top + where.bottom) / 2});
        ui_.queue_button(SDL_MOUSEBUTTONDOWN);
        ui_.queue_button(SDL_MOUSEBUTTONUP);
    }

    Pixel place_on_canvas() {
        const Size window = ui_.app().display().size();
        if (ui_.mesh().faces.empty() || !ui_.shows("Pane 1/Canvas") || random_.integer(0, 1) == 0)
            return {random_.integer(0, window.width), random_.integer(0, window.height)};
        const int face = random_.integer(0, static_cast<int>(ui_.mesh().faces.size()) - 1);
        const Pixel vertex = ui_.on_screen(ui_.mesh().triangle(face)[random_.integer(0, 2)]);
        return {std::clamp(vertex.x, 0, window.width), std::clamp(vertex.y, 0, window.height)};
    }

    void drag() {
        note("drag");
        const int button = random_.integer(0, 3) == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        const Uint16 held = modifiers();
        ui_.queue_key(SDL_KEYDOWN, SDLK_LSHIFT, held);
        ui_.queue_move(place_on_canvas());
        ui_.queue_button(SDL_MOUSEBUTTONDOWN, button);
        for (int moves = random_.integer(0, 6); moves > 0; --moves) {
            ui_.queue_move(place_on_canvas());
            if (random_.integer(0, 2) == 0) ui_.app().run_frame();
            if (random_.integer(0, 11) == 0) press_shortcut();
        }
        ui_.queue_button(SDL_MOUSEBUTTONUP, button);
        ui_.queue_key(SDL_KEYUP, SDLK_LSHIFT, KMOD_NONE);
    }

    Uint16 modifiers() {
        return one_of(random_,
                      std::array<Uint16, 4>{KMOD_NONE, KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL});
    }

    void press_shortcut() {
        const std::optional<Shortcut> shortcut =
            one_of(random_, ui_.state().commands.all()).shortcut;
        if (!shortcut) return;
        const auto with = [&](Modifiers one, int mask) {
            return shortcut->modifiers == one || shortcut->modifiers == Modifiers::ctrl_shift ? mask
                                                                                              : 0;
        };
        press_key(shortcut->key, static_cast<Uint16>(with(Modifiers::ctrl, KMOD_LCTRL) |
                                                     with(Modifiers::shift, KMOD_LSHIFT)));
    }

    void press_key(SDL_Keycode key, Uint16 held) {
        note(fmt::format("key {} with modifiers {}", SDL_GetKeyName(key), held));
        ui_.queue_key(SDL_KEYDOWN, key, held);
        ui_.queue_key(SDL_KEYUP, key, KMOD_NONE);
    }

    void type() {
        const std::string word(one_of(random_, typed_words));
        note("type " + word);
        press_key(SDLK_a, KMOD_LCTRL);
        ui_.queue_text(word);
        press_key(SDLK_RETURN, KMOD_NONE);
    }

    /// Checks that the document could be saved, and that each pane comes to show what a fresh
    /// drawing does.
    void check_the_window() {
        note("check");
        const std::string saved = to_rlab(ui_.document());
        if (to_rlab(parse_rlab(saved)) != saved) fail("this changes when it is saved:\n{}", saved);
        if (ui_.state().session.motion.running() ||
            ui_.state().inspector.sidebar.is_open(Tab::steps))
            return;
        ui_.settle();
        for (std::size_t pane = 0; pane < ui_.document().panes.size(); ++pane) {
            const PaneSpec& spec = ui_.document().panes[pane].spec;
            const PaneJobs& jobs = ui_.state().pane_jobs[pane];
            if (spec.algorithm->is_external() || ui_.state().quitting) continue;
            const auto& drawn = jobs.drawing.result();
            if (!drawn || drawn->output.image() != render(ui_.document().scene, spec).image())
                fail("pane {} is out of date ({}):\n{}", pane + 1, jobs.error(), saved);
        }
    }

    void note(std::string action) {
        if (SDL_getenv("RASTERLAB_SOAK_LOG") != nullptr) fmt::print(stderr, "{}\n", action);
        log_.push_back(std::move(action));
        if (log_.size() > 20) log_.pop_front();
    }

    test::Random random_;
    test::Driver ui_;
    std::set<std::string> shown_before_;
    std::set<std::string> clicked_;
    std::deque<std::string> log_;
};

}  // namespace

void send_random_events(int count, std::uint32_t seed) {
    RandomUser user(seed);
    for (int sent = 0; sent < count;) {
        sent = std::min(count, sent + 5000);
        try {
            user.go_on_until(sent);
        } catch (const std::exception& error) {
            fail("{}\nafter:\n{}", error.what(), user.last_actions());
        }
        fmt::print("window: {} events, {} different things clicked\n", sent, user.things_clicked());
        static_cast<void>(std::fflush(stdout));
    }
}

}  // namespace rl::soak
