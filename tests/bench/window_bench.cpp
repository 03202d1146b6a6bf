#include <fmt/core.h>

#include <cmath>
#include <ctime>
#include <functional>
#include <thread>

#include "analysis/measure/timing.hpp"
#include "benchmarks.hpp"
#include "platform/system.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scenes.hpp"
#include "workloads.hpp"

namespace rl::bench {
namespace {

using test::Driver;

constexpr double frame_budget = 1000.0 / 60;

Document four_panes() {
    Document document;
    document.scene = test::scene_of({640, 480}, {test::lab_triangle}, test::red_green_blue);
    set_panes(document, {parse_pane_spec("edge"), parse_pane_spec("scanline"),
                         parse_pane_spec("barycentric"), parse_pane_spec("line-sweep")});
    return document;
}

/// A frame counts as done only when every pane shows that frame's input.
void report_frames(std::string_view what, Driver& ui, const std::function<void(int)>& give_input) {
    std::vector<double> times;
    for (int frame = 0; frame < 300; ++frame) {
        give_input(frame);
        times.push_back(milliseconds_for([&] {
            do {
                ui.app().run_frame();
            } while (ui.state().busy());
        }));
    }
    const Size window = ui.app().display().size();
    fmt::print("{:44} {}x{}: median {:4.1f} ms, {:.2f} of a 60 Hz frame; 95th percentile {:.2f}\n",
               what, window.width, window.height, quantile(times, 0.5),
               quantile(times, 0.5) / frame_budget, quantile(times, 0.95) / frame_budget);
}

/// Moves the pointer in circles around a point on the canvas.
std::function<void(int)> circling(Driver& ui, Point center) {
    return [&ui, center](int frame) {
        ui.queue_move(
            ui.on_screen(center + Point(std::cos(frame * 0.2), std::sin(frame * 0.2)) * 40.0));
    };
}

void report_drag(std::string_view what, Driver& ui) {
    const Point vertex = ui.mesh().vertices[2];
    ui.move(ui.on_screen(vertex));
    ui.press();
    report_frames(what, ui, circling(ui, vertex));
    ui.release();
    if (ui.mesh().vertices[2] == vertex) throw std::runtime_error("the drag moved nothing");
}

}  // namespace

void show_first_frame() {
    const test::TempFolder home;
    App app({load_examples().front().document(), {}, home.path(), home.path()});
    do {
        app.run_frame();
    } while (app.state().busy());
}

void measure_first_frame(const char* this_program) {
    const test::ProcessOptions setting{
        ".",
        {"DISPLAY=" + environment_variable("DISPLAY").value_or(""),
         "XAUTHORITY=" + environment_variable("XAUTHORITY").value_or("")}};
    std::vector<double> times(9);
    for (double& time : times) {
        time = milliseconds_for([&] {
            const test::ProcessResult outcome =
                test::Process({this_program, "--first-frame"}, setting).wait();
            if (outcome.status != 0) throw std::runtime_error(outcome.err);
        });
    }
    fmt::print("Start, first frame and exit: median {:.0f} ms, {:.2f} of the 500 ms allowed\n",
               quantile(times, 0.5), quantile(times, 0.5) / 500);
}

void measure_idle() {
    Driver ui(four_panes(), {1360, 820}, Driver::Screen::real);
    const std::jthread closer([] {
        std::this_thread::sleep_for(std::chrono::seconds(5));
        SDL_Event quit{SDL_QUIT};
        SDL_PushEvent(&quit);
    });
    const std::clock_t before = std::clock();
    const double wall = milliseconds_for([&] { ui.app().run(); });
    const double busy = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    fmt::print("Idle for {:.0f} s: {:.2f}% of a core\n", wall / 1000, 100 * busy / wall);
}

void measure_fast_pane() {
    Document document;
    document.scene = scattered(1, 10'000, 25);
    set_panes(document, {parse_pane_spec("fast")});
    const double alone = time_frames(document.scene, document.panes[0].spec, 31, 0);
    Driver ui(document, {1920, 1080}, Driver::Screen::real);
    const auto circle = circling(ui, ui.mesh().vertices[2]);
    ui.move(ui.on_screen(ui.mesh().vertices[2]));
    ui.press();
    std::vector<double> drawing;
    report_frames("Drag, one fast pane of `medium`", ui, [&](int frame) {
        drawing.push_back(ui.results_of(0).frame->milliseconds);
        circle(frame);
    });
    fmt::print("  Of that, drawing takes {:.1f} ms, which is {:.2f} times what `bench` takes\n",
               quantile(drawing, 0.5), quantile(drawing, 0.5) / alone);
}

void measure_frame_rates() {
    for (const Size window : {Size{1360, 820}, {1920, 1080}}) {
        Driver ui(four_panes(), window, Driver::Screen::real);
        report_drag("Drag, four 640x480 panes", ui);
    }
    for (const auto& [panes, window] : {std::pair(2U, Size{1360, 820}), {4U, {1920, 1080}}}) {
        Document document = four_panes();
        document.panes.resize(panes);
        Driver ui(document, window, Driver::Screen::real);
        ui.key(SDLK_F6);
        report_frames(fmt::format("Inspect, {} panes of 640x480", panes), ui,
                      circling(ui, {300, 150}));

        ui.key(SDLK_F7);
        const Rect bar = ui.rect("Steps/Position");
        ui.move({bar.left + 1, bar.top + 5});
        ui.press();
        report_frames(
            fmt::format("Scrub the steps, {} panes of 640x480", panes), ui,
            [&](int frame) { ui.queue_move({bar.left + frame * bar.width() / 300, bar.top + 5}); });
        ui.move({(bar.left + bar.right) / 2, bar.top + 5});
        ui.release();
        report_drag(fmt::format("Drag while paused, {} panes of 640x480", panes), ui);
    }
}

}  // namespace rl::bench
