#pragma once

#include "scene/scene.hpp"

namespace rl {

/// The scene after swaying for a while: turned about the canvas's center, and slid. Its edges move
/// about a pixel a second whatever the canvas, slowly enough to watch them crawl. In 3D, the camera
/// orbits.
Scene in_motion(const Scene& scene, double seconds);

}  // namespace rl
