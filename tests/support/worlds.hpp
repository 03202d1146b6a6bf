#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scenes.hpp"

namespace rl::test {

using Triangle3 = std::array<Vec3, 3>;

/// One object whose triangles are red, green, blue and so on in turn. The camera is at the origin
/// and looks down -z, with 90 degrees and near = 1.
World world_of(const std::vector<Triangle3>& triangles);
Scene scene_of(World world, Size canvas = {64, 64});
Frame draw(std::string_view spec, const Scene& scene);

std::shared_ptr<const Texture> texture_of(const Image& image);

/// Several turned, stretched and mirrored objects around and behind a turned camera, with normals,
/// colors and textures.
World random_world(Random& random, int triangles_each, double triangle_size);

/// A wavy ring of 2 * `around` * `across` triangles that share their vertices, in view.
World ring_world(int around, int across);

/// What a ray through a point of the canvas meets between near and far, the nearest first. It
/// shares no code with the pipeline.
struct Hit {
    std::size_t face;
    double distance;                // along the camera's axis
    std::array<double, 3> weights;  // of A, B and C
};

std::vector<Hit> cast_ray(const Scene& scene, Point through);

}  // namespace rl::test
