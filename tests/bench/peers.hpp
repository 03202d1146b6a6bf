#pragma once

#include <functional>
#include <string>

#include "core/grid.hpp"
#include "scene/scene.hpp"

// These are the other CPU rasterizers that `fast` is compared with. Each gets its vertices in the
// form that suits it before any timing starts.
namespace rl::bench {

/// Another rasterizer, set up to draw one scene.
struct Peer {
    /// Clears the image, draws the scene, and waits until that is done.
    std::function<void()> draw;
    /// Returns the image that was drawn.
    std::function<Image()> read;
};

/// Starts Mesa's llvmpipe through surfaceless EGL, and returns its name and version. Mesa reads its
/// number of threads only once, so call this once in a process.
std::string start_llvmpipe(int threads);

/// Sets llvmpipe up to draw a scene that `gl_drawing_of` takes.
Peer llvmpipe_drawing(const Scene& scene);

/// Sets up SDL_RenderGeometry on SDL's software renderer to draw a scene, which must be 2D.
Peer sdl_drawing(const Scene& scene);

}  // namespace rl::bench
