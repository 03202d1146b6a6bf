#include <SDL.h>
#include <fmt/core.h>

#include <exception>
#include <string_view>

#include "benchmarks.hpp"

int main(int argc,
         char** argv) {  // NOLINT(bugprone-exception-escape): printing the error can throw
    try {
        SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
        if (argc > 1 && argv[1] == std::string_view("--first-frame")) {
            rl::bench::show_first_frame();
            return 0;
        }
        rl::bench::measure_first_frame(argv[0]);
        rl::bench::measure_idle();
        rl::bench::measure_frame_rates();
        rl::bench::measure_probe_cost();
        rl::bench::measure_checks();
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
