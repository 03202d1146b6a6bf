#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/stopwatch.hpp"

// Each prints its figures as ratios of things measured in the same run, or of a fixed budget.
namespace rl::bench {

void measure_first_frame(const char* this_program);
void show_first_frame();
void measure_idle();
void measure_frame_rates();
void measure_probe_cost();
void measure_checks();
void race_llvmpipe(int threads, std::uint32_t seed);
void race_the_others(std::uint32_t seed);
void measure_scaling(const char* this_program);
/// These print milliseconds and peak megabytes, for `measure_scaling` to read.
void report_opening(const char* file);
void report_drawing(const char* count);

template <class Action>
double milliseconds_for(const Action& action) {
    const Stopwatch watch;
    action();
    return watch.milliseconds();
}

/// `share` 0.5 is the median.
inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

}  // namespace rl::bench
