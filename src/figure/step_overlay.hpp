#pragma once

#include "analysis/replay.hpp"
#include "figure/pane_canvas.hpp"

namespace rl {

/// What the algorithm is working on: its box, its blocks, its row and edges, and its sample.
void paint_step(PaneCanvas& canvas, const Replay& replay, const Triangle& triangle,
                const PaneSpec& spec);

}  // namespace rl
