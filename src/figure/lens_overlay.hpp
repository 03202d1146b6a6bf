#pragma once

#include "analysis/explanation.hpp"
#include "analysis/lens.hpp"
#include "figure/pane_canvas.hpp"

namespace rl {

/// The lines and names that go with a lens, for the selected triangle.
void paint_lens_lines(PaneCanvas& canvas, Lens lens, const Triangle& triangle,
                      const PaneSpec& spec);

/// The inspected pixel, and lines from its sample that cut the triangle into its three weights.
void paint_inspection(PaneCanvas& canvas, const Explanation& explanation);

}  // namespace rl
