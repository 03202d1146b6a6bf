#pragma once

#include "analysis/difference.hpp"
#include "ui/paint.hpp"
#include "ui/viewport.hpp"

// A frame as a pane shows it: zoomed, with whatever is drawn once for each pixel. The cost follows
// the size of the pane, not of the canvas.
namespace rl {

/// Fills `picture`. Zoomed in, pixels become sharp squares; zoomed out, they are averaged.
void magnify(Image& picture, const Image& source, const Viewport& viewport);

/// Lines between every `spacing` pixels, if there is room for them.
void paint_grid(Image& picture, Size canvas, const Viewport& viewport, int spacing, Rgba8 color);

/// A dot on each sample, if there is room. With several to a pixel, a covered one has its own color
/// and a core, and the others are empty rings.
void paint_samples(Image& picture, const Frame& frame, const SamplePattern& pattern,
                   const Viewport& viewport);

/// Leaves out the marks that come before `least`.
void paint_marks(Image& picture, const Grid<Mark>& marks, const Viewport& viewport,
                 Mark least = Mark::recolored);

Shape shape_of(Mark mark);

}  // namespace rl
