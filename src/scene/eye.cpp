#include "scene/eye.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "core/limits.hpp"

namespace rl {
namespace {

Eye moved_to(Eye eye, const Vec3& position) {
    eye.camera.position = glm::clamp(position, -limits::world_coordinate, limits::world_coordinate);
    return eye;
}

/// Some scenes stand on y and others on z. The world's own camera shows which.
Vec3 up_in(const World& world) {
    const Vec3 up = world.cameras[world.default_camera].axes()[1];
    return std::abs(up.z) > std::abs(up.y) ? Vec3(0, 0, up.z < 0 ? -1 : 1)
                                           : Vec3(0, up.y < 0 ? -1 : 1, 0);
}

}  // namespace

Eye eye_of(const Scene& scene) {
    if (scene.eye) return *scene.eye;
    const Camera& camera = scene.camera();
    const Bounds bounds = bounds_of(*scene.world);
    const double ahead = glm::dot(bounds.center() - camera.position, camera.forward());
    return {camera,
            std::min(ahead > camera.near ? ahead : bounds.radius() / 2, limits::world_coordinate)};
}

Eye orbited(const Scene& scene, double yaw, double pitch) {
    Eye eye = eye_of(scene);
    const Vec3 pivot = eye.camera.position + eye.camera.forward() * eye.pivot_distance;
    // Stop at straight down and straight up, past which the world would stand on its head.
    const Vec3 up = up_in(*scene.world);
    const glm::dmat3 axes = eye.camera.axes();
    const double height = glm::degrees(std::atan2(glm::dot(axes[2], up), glm::dot(axes[1], up)));
    pitch = std::clamp(pitch, std::min(0.0, -90 - height), std::max(0.0, 90 - height));
    eye.camera.rotation =
        angles_of(rotation_matrix(up * yaw) * axes * rotation_matrix({-pitch, 0, 0}));
    return moved_to(eye, pivot - eye.camera.forward() * eye.pivot_distance);
}

Eye panned(const Scene& scene, Point pixels) {
    const Eye eye = eye_of(scene);
    const auto at = [&](Point point) {
        return eye.camera.unproject(scene.canvas, point, eye.pivot_distance);
    };
    return moved_to(eye, eye.camera.position + at({0, 0}) - at(pixels));
}

Eye dollied(const Scene& scene, double factor) {
    Eye eye = eye_of(scene);
    const double distance =
        std::clamp(eye.pivot_distance * factor, std::min(eye.camera.near / 2, eye.pivot_distance),
                   std::max(eye.camera.far, eye.pivot_distance));
    eye.camera.height = std::clamp(eye.camera.height * distance / eye.pivot_distance, 1e-7,
                                   limits::world_coordinate);
    const double forward = std::exchange(eye.pivot_distance, distance) - distance;
    return moved_to(eye, eye.camera.position + eye.camera.forward() * forward);
}

Eye framed(const Scene& scene, const Bounds& bounds) {
    const Camera& before = scene.camera();
    Camera camera = framing(before, bounds);
    camera.near = std::min(camera.near, before.near);
    camera.far = std::max(camera.far, before.far);
    return {camera,
            std::clamp(glm::distance(camera.position, bounds.center()), camera.near, camera.far)};
}

}  // namespace rl
