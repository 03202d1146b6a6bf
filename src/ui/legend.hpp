#pragma once

#include <string>
#include <vector>

#include "ui/gui.hpp"
#include "ui/paint.hpp"

namespace rl {

struct LegendItem {
    std::optional<Shape> shape;  // none: a plain swatch
    Rgba8 color;
    std::string text;
    bool dim = false;
};

/// One line of small symbols with their meanings, from the left of `where`. `name` is its
/// texture's.
void draw_legend(Gui& gui, const std::string& name, const Rect& where,
                 const std::vector<LegendItem>& items);

}  // namespace rl
