#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

// Each prints its figures as ratios of things measured in the same run, or of a fixed budget.
namespace rl::bench {

void measure_first_frame(const char* this_program);
void show_first_frame();
void measure_idle();
void measure_frame_rates();
void measure_probe_cost();
void measure_checks();

template <class Action>
double milliseconds_for(Action action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// `share` 0.5 is the median.
inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

}  // namespace rl::bench
