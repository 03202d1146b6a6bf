#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "projection/clip_space.hpp"
#include "projection/piece.hpp"
#include "raster/shader.hpp"
#include "scene/world.hpp"

namespace rl {

/// An object, with all that its triangles have in common worked out.
struct PlacedObject {
    const Model* model = nullptr;
    std::size_t first_face = 0;
    bool visible = true;
    bool mirrored = false;
    Transform to_clip;
    Transform to_world;
    Transform turn_normal;
    glm::dvec4 to_camera_z{0};
};

/// One vertex in each space that it passes through.
struct Journey {
    Vec3 model{0};
    Vec3 world{0};
    Vec3 camera{0};
    ClipPoint<float> clip;
    std::optional<ScreenPoint<float>> screen;  // none if clipping cuts it off
};

/// A world through a camera onto a canvas. For each triangle:
///
///   1. Move its vertices from the model into the world, the camera's space and clip space. The
///      three steps are one matrix.
///   2. Clip it, if a vertex is outside the frustum.
///   3. Divide by w, and scale to pixels.
class Projector {
public:
    Projector(std::shared_ptr<const World> world, Camera camera, Size canvas);

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Frustum& frustum() const { return frustum_; }
    [[nodiscard]] const Lighting& lighting() const { return lighting_; }
    [[nodiscard]] std::span<const PlacedObject> objects() const { return objects_; }
    [[nodiscard]] std::size_t face_count() const { return face_count_; }

    [[nodiscard]] const PlacedObject& object_of(std::size_t face) const {
        return *(std::ranges::upper_bound(objects_, face, {}, &PlacedObject::first_face) - 1);
    }

    /// Replaces `pieces` with what shows of a triangle.
    void cut_into(std::vector<Piece>& pieces, std::size_t face) const;

    /// Every triangle's number, from the farthest mean z in the camera's space to the nearest.
    [[nodiscard]] std::vector<std::uint32_t> painters_order() const;
    [[nodiscard]] double mean_distance(std::size_t face) const;
    /// Along the camera's axis, from the z-buffer's value.
    [[nodiscard]] double distance_at(double depth) const;

    [[nodiscard]] Journey journey_of(std::size_t face, int corner) const;
    /// Where a place in the world shows, on the canvas or off it. None if it is nearer than near.
    [[nodiscard]] std::optional<Point> place_of(const Vec3& in_world) const;

private:
    std::shared_ptr<const World> world_;
    Camera camera_;
    glm::dmat4 world_to_clip_{1};
    Frustum frustum_;
    Lighting lighting_;
    std::vector<PlacedObject> objects_;
    std::size_t face_count_ = 0;
};

}  // namespace rl
