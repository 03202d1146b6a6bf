#pragma once

#include <cstdint>

#include "core/geometry.hpp"

/// The largest inputs that Rasterlab accepts. Each check throws an Error that states its limit.
namespace rl::limits {

/// The most pixels in a canvas's width or height.
inline constexpr int max_canvas_side = 16'384;
/// The most samples in one frame, summed over all panes.
inline constexpr std::int64_t max_samples = std::int64_t{1} << 27;
/// The largest magnitude of a 2D coordinate, in pixels.
inline constexpr double max_coordinate = 1'000'000;
/// The largest magnitude of a 3D coordinate. It keeps products of coordinates from overflowing a
/// float.
inline constexpr double max_world_coordinate = 1e9;
inline constexpr std::int64_t max_triangles = 20'000'000;
/// The most shapes in a 2D scene that has anything but opaque triangles without a texture.
inline constexpr std::int64_t max_shapes = 1'000'000;
/// The most corners in all contours of one polygon together.
inline constexpr std::int64_t max_polygon_corners = 1000;
/// The most texels in all of a scene's textures together.
inline constexpr std::int64_t max_texels = std::int64_t{1} << 28;
inline constexpr std::int64_t max_file_bytes = std::int64_t{1} << 30;
inline constexpr int max_json_depth = 64;
inline constexpr int max_panes = 4;

void check_canvas(Size size);
void check_samples(std::int64_t count);
void check_coordinate(double value);
void check_world_coordinate(double value);
/// Checks that a color channel is from 0 to 1.
void check_channel(double value);
void check_triangles(std::int64_t count);
void check_texels(std::int64_t count);
void check_shapes(std::int64_t count);

}  // namespace rl::limits
