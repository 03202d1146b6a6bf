#include "scene/world.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <iterator>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/trigonometry.hpp"

namespace rl {

void Bounds::include(const Vec3& point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

double Bounds::radius() const {
    return empty() || min == max ? 1 : glm::distance(min, max) / 2;
}

std::shared_ptr<const Model> make_shared_model(Model model) {
    model.bounds = {};
    for (const ModelVertex& vertex : model.vertices) model.bounds.include(to_vec3(vertex.position));
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Texture> make_texture(RowId id, std::string name, std::string file_bytes,
                                            const Image& image) {
    Texture texture{id, std::move(name), std::move(file_bytes), Mipmap(image)};
    if (std::ranges::any_of(image.cells(), [](Rgba8 texel) { return texel.a < 255; }))
        texture.premultiplied_mipmap.emplace(image, TextureAlpha::premultiplied);
    return std::make_shared<const Texture>(std::move(texture));
}

void check_sun(const Sun& sun) {
    check_transform({sun.direction});
    if (glm::length(sun.direction) == 0) fail("the sun needs a direction");
    if (sun.ambient < 0 || sun.ambient > 1 || std::isnan(sun.ambient))
        fail("ambient light runs from 0 to 1, not {}", sun.ambient);
}

void check_world_limits(const World& world) {
    limits::check_triangles(static_cast<std::int64_t>(triangle_count(world)));
    std::int64_t vertices = 0;
    for (const Object& object : world.objects)
        vertices += std::ssize(world.models[object.model]->vertices);
    if (vertices > 3 * limits::max_triangles)
        fail("a scene's objects have at most {} vertices in all",
             with_commas(3 * limits::max_triangles));
    std::int64_t texels = 0;
    for (const auto& texture : world.textures) texels += texture->mipmap.size.area();
    limits::check_texels(texels);
}

std::size_t triangle_count(const World& world) {
    return first_face_of(world, world.objects.size());
}

std::size_t first_face_of(const World& world, std::size_t object) {
    assert(object <= world.objects.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < object; ++i) count += world.model_of(i).triangles.size();
    return count;
}

TriangleRef locate_triangle(const World& world, std::size_t face) {
    std::size_t object = 0;
    while (face >= world.model_of(object).triangles.size())
        face -= world.model_of(object++).triangles.size();
    return {object, face};
}

Bounds bounds_of(const World& world, std::size_t object) {
    const Bounds& model_bounds = world.model_of(object).bounds;
    const glm::dmat4 to_world = world.objects[object].transform.matrix();
    Bounds world_bounds;
    // Transform the box's eight corners. The three bits of `corner` choose min or max on each axis.
    for (int corner = 0; corner < 8 && !model_bounds.empty(); ++corner) {
        const glm::bvec3 use_max((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
        world_bounds.include(
            Vec3(to_world * glm::dvec4(glm::mix(model_bounds.min, model_bounds.max, use_max), 1)));
    }
    return world_bounds;
}

Bounds bounds_of(const World& world) {
    Bounds total;
    for (std::size_t i = 0; i < world.objects.size(); ++i) {
        const Bounds object_bounds = bounds_of(world, i);
        if (!world.objects[i].visible || object_bounds.empty()) continue;
        total.include(object_bounds.min);
        total.include(object_bounds.max);
    }
    return total;
}

Camera fit_camera(Camera camera, const Bounds& bounds) {
    constexpr double max_coordinate = limits::max_world_coordinate;
    // Back away until the bounding sphere, with a margin of 5%, just fits the field of view.
    const double radius = std::clamp(1.05 * bounds.radius(), 1e-7, max_coordinate / 2);
    const double distance = radius / portable::sin(glm::radians(camera.fov / 2));
    camera.position =
        glm::clamp(bounds.center() - camera.forward() * distance, -max_coordinate, max_coordinate);
    camera.fov_axis = FovAxis::shorter;
    // Leave room to move closer and farther before the clipping planes cut the scene.
    camera.near = radius / 20;
    camera.far = std::min(distance + 50 * radius, max_coordinate);
    camera.height = 2 * radius;
    return camera;
}

Sun default_sun_for(const Camera& camera) {
    return {camera.axes() * Sun{}.direction};
}

}  // namespace rl
