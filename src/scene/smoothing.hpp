#pragma once

#include "core/progress.hpp"
#include "scene/world.hpp"

namespace rl {

/// Gives each corner that has no normal the mean of those of the triangles that meet there at under
/// 60 degrees to its own. Then it keeps one of each set of equal vertices, and no unused one.
void smooth_and_weld(Model& model, const Progress& progress = {});

}  // namespace rl
