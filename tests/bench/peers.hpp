#pragma once

#include <functional>
#include <string>

#include "core/grid.hpp"
#include "scene/scene.hpp"

// Other CPU rasterizers. Each gets its vertices in the form that suits it before any clock runs.
namespace rl::bench {

struct Peer {
    std::function<void()> draw;  // clears, draws, and waits until that is done
    std::function<Image()> read;
};

/// Mesa through surfaceless EGL. It reads its number of threads once, so call this once a process.
/// Returns what it calls itself.
std::string start_llvmpipe(int threads);

/// A 3D scene is one object that is not moved: textured if it has a texture, else with Gouraud's
/// light.
Peer llvmpipe_drawing(const Scene& scene);

/// SDL_RenderGeometry on its software renderer. Only 2D.
Peer sdl_drawing(const Scene& scene);

}  // namespace rl::bench
