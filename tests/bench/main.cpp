// The usage is `rasterlab_bench [PART] [SEED]`. The parts are fast, others, scale, window, check
// and lines. `./run bench browser` runs tests/web/bench.ts, which asks this program for its files.
#include <SDL.h>
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "benchmarks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"
#include "tests/support/process.hpp"

namespace rl::bench {
namespace {

/// Runs a task that needs a process of its own. Returns false if `task` names no such task.
bool run_child_task(std::string_view task, const char* input) {
    if (task == "--first-frame") {
        show_first_frame();
    } else if (task == "--open") {
        report_opening(input);
    } else if (task == "--draw") {
        report_drawing(input);
    } else if (task == "--browser-files") {
        write_browser_files(static_cast<std::uint32_t>(parse_number(input)));
    } else if (task.starts_with("--threads=")) {
        race_llvmpipe(static_cast<int>(parse_number(task.substr(10))),
                      static_cast<std::uint32_t>(parse_number(input)));
    } else {
        return false;
    }
    return true;
}

void run_parts(const char* this_program, std::string_view part, const char* seed) {
    constexpr std::array<std::string_view, 7> parts{"all",    "fast",  "others", "scale",
                                                    "window", "check", "lines"};
    index_of_name(part, parts);
    const auto wanted = [&](std::string_view name) { return part == "all" || part == name; };
    const std::string models =
        "RASTERLAB_BENCH_MODELS=" + environment_variable("RASTERLAB_BENCH_MODELS").value_or("");
    for (const char* threads : {"--threads=1", "--threads=2"}) {
        if (!wanted("fast")) break;
        const test::ProcessResult outcome =
            test::Process({this_program, threads, seed}, {".", {models}}).wait();
        fmt::print("{}", outcome.out);
        if (outcome.status != 0) fail("{}", outcome.err);
    }
    if (wanted("others")) race_the_others(static_cast<std::uint32_t>(parse_number(seed)));
    if (wanted("scale")) measure_scaling(this_program);
    if (wanted("window")) {
        // The program does this too, before it opens its window.
        keep_freed_memory();
        measure_first_frame(this_program);
        measure_idle();
        measure_frame_rates();
        measure_fast_pane();
        measure_probe_cost();
    }
    if (wanted("check")) measure_checks();
    if (wanted("lines")) compare_lines(static_cast<std::uint32_t>(parse_number(seed)));
}

}  // namespace
}  // namespace rl::bench

// NOLINTNEXTLINE(bugprone-exception-escape): printing the error can throw.
int main(int argc, char** argv) {
    try {
        SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
        const char* part = argc > 1 ? argv[1] : "all";
        const char* input = argc > 2 ? argv[2] : "1";
        if (!rl::bench::run_child_task(part, input)) rl::bench::run_parts(argv[0], part, input);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
