#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace rl::bench {

struct Workload {
    std::string name;
    Scene scene;
    std::string keys;  // of a pane spec
};

/// Five in 2D and two in 3D, at 1920x1080.
std::vector<Workload> make_workloads(std::uint32_t seed);

/// `count` triangles with their corners `radius` from their middles.
Scene scattered(std::uint32_t seed, int count, double radius);

}  // namespace rl::bench
