#pragma once

// This folder is the program rasterlab_bench. main.cpp picks among the benchmarks that this file
// declares, which the *_bench.cpp files define. workloads.hpp makes the scenes that they draw, and
// peers.hpp wraps the other rasterizers that `fast` is compared with. gl_drawing.hpp turns a scene
// into what those with OpenGL take.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/stopwatch.hpp"

// Each benchmark prints its figures as ratios, either to something measured in the same run or to a
// fixed budget.
namespace rl::bench {

void measure_first_frame(const char* this_program);
void show_first_frame();
void measure_idle();
void measure_frame_rates();
void measure_fast_pane();
void measure_probe_cost();
void measure_checks();
void race_llvmpipe(int threads, std::uint32_t seed);
void race_the_others(std::uint32_t seed);
/// Writes the workloads into the working folder, for tests/web/bench.ts.
void write_browser_files(std::uint32_t seed);
/// This one compares pixels, and not times.
void compare_lines(std::uint32_t seed);
void measure_scaling(const char* this_program);
/// These two print a time in milliseconds and the peak memory in megabytes, for `measure_scaling`
/// to read.
void report_opening(const char* file);
void report_drawing(const char* count);

template <class Action>
double milliseconds_for(const Action& action) {
    const Stopwatch watch;
    action();
    return watch.milliseconds();
}

/// Returns the value that this fraction of the values lie below, so 0.5 gives the median.
inline double quantile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1))];
}

}  // namespace rl::bench
