#pragma once

#include "analysis/lens_image.hpp"

namespace rl {

/// A 3D scene from beside its camera, with the camera's frustum, and what lies outside that tinted.
LensImage view_from_outside(const Scene& scene, const PaneSpec& spec, const std::stop_token& stop);

}  // namespace rl
