#pragma once

namespace rl {

struct Workbench;

/// Offers what the panes show now as an SVG or PNG figure, or their steps as a GIF.
void ask_export_figure(Workbench& bench);

}  // namespace rl
