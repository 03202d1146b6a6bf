#pragma once

#include <stop_token>

#include "pipeline/frame.hpp"
#include "pipeline/pane_spec.hpp"
#include "raster/triangle.hpp"
#include "scene/scene.hpp"

// From a scene and a pane spec to a frame. For each triangle in turn:
//
//   1. Cull it, if it faces the wrong way.
//   2. Run the pane's algorithm, once for each sample position, to find what it covers.
//   3. Interpolate, shade and store those pixels.
//
// Last, average each pixel's samples. The result depends on nothing but the two arguments.
namespace rl {

class Observer;
class Painter;

/// Throws an Error past the limits, and Canceled once `stop` is requested.
Frame render(const Scene& scene, const PaneSpec& spec, const std::stop_token& stop = {});

/// Steps 1 to 3 for the first `count` triangles.
void draw_faces(const Mesh& mesh, std::size_t count, const PaneSpec& spec, Painter& painter,
                const std::stop_token& stop = {});

/// Steps 1 and 2 for one triangle, told to `observer` instead of drawn.
void observe(const Scene& scene, std::size_t face, const PaneSpec& spec, Observer& observer,
             const std::stop_token& stop = {});

bool is_culled(const Mesh& mesh, std::size_t face, const PaneSpec& spec);

/// False only if the pane's algorithm is sure to leave the pixel alone.
bool could_write(const Triangle& triangle, const PaneSpec& spec, Pixel pixel);

}  // namespace rl
