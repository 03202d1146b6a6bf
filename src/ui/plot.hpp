#pragma once

#include <string>
#include <vector>

#include "ui/gui.hpp"

namespace rl {

/// Lines in the unit square, with y upward.
struct Plot {
    struct Line {
        Rgba8 color;
        std::vector<Point> points;
    };

    struct Tick {
        double at;
        std::string text;
    };

    std::vector<Line> lines;
    std::vector<Tick> x_ticks;
    std::vector<Tick> y_ticks;
    std::vector<Point> marks{};
};

/// Across the panel. While the pointer presses on it, returns the x that it is at.
std::optional<double> draw_plot(Gui& gui, const std::string& name, const Plot& plot, int height);

}  // namespace rl
