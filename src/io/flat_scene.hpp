#pragma once

#include "core/progress.hpp"
#include "io/sqlite.hpp"
#include "scene/world.hpp"

namespace rl {

/// The keyless layout of another viewer: models, materials, brushes, scene and cams.
std::shared_ptr<const World> read_flat_scene(const Database& database, const Progress& progress);

}  // namespace rl
