#pragma once

#include <cstdint>

#include "core/geometry.hpp"

/// What Rasterlab refuses. Each check throws an Error that states the limit.
namespace rl::limits {

inline constexpr int canvas_side = 16'384;
inline constexpr std::int64_t samples = std::int64_t{1} << 27;  // a frame, over all panes
inline constexpr double coordinate = 1'000'000;
inline constexpr double world_coordinate =
    1e9;  // in 3D, so that no product of them overflows a float
inline constexpr std::int64_t triangles = 20'000'000;
inline constexpr std::int64_t texels = std::int64_t{1} << 28;  // of all of a scene's textures
inline constexpr std::int64_t file_bytes = std::int64_t{1} << 30;
inline constexpr int json_depth = 64;
inline constexpr int panes = 4;

void check_canvas(Size size);
void check_samples(std::int64_t count);
void check_coordinate(double value);
void check_world_coordinate(double value);
void check_channel(double value);
void check_triangles(std::int64_t count);

}  // namespace rl::limits
