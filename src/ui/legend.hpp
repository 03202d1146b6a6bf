#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/gui.hpp"
#include "ui/paint.hpp"
#include "ui/theme.hpp"

namespace rl {

struct LegendItem {
    std::string text;
    Rgba8 text_color = theme::text;
    std::optional<Shape> shape{};  // none: the text alone
    Rgba8 color{};
};

/// Small symbols with their meanings, flowing into as many lines of `room` as they need. Those
/// lines are cut off it. `name` is that of the legend's texture.
void draw_legend(Gui& gui, const std::string& name, Rect& room,
                 const std::vector<LegendItem>& items);

}  // namespace rl
