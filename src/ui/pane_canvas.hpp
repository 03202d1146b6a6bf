#pragma once

#include <string>
#include <vector>

#include "core/grid.hpp"
#include "ui/viewport.hpp"

namespace rl {

/// Text over a pane's picture. ImGui draws it once the picture is uploaded.
struct CanvasLabel {
    enum class Style : std::uint8_t {
        tag,       // bold, centered, on a plate
        centered,  // small
        corner,    // small, from its top left
    };

    Point local;
    std::string text;
    Rgba8 color;
    Style style = Style::tag;
};

/// What the overlays draw on.
struct PaneCanvas {
    Viewport viewport;
    Rect area;  // the part of the picture that the canvas takes up
    Image picture;
    std::vector<CanvasLabel> labels;
};

/// A frame around some pixels of the canvas, never so small that it cannot be found.
void paint_focus(PaneCanvas& canvas, const Rect& pixels, Rgba8 color);

}  // namespace rl
