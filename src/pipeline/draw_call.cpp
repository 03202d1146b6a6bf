#include "pipeline/draw_call.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/shader_table.hpp"
#include "raster/edge_walker.hpp"
#include "raster/render_state.hpp"
#include "raster/triangle.hpp"

namespace rl {

namespace {

bool has_only_opaque_triangles(const Scene& scene) {
    if (!scene.world) return scene.mesh->shapes.empty();
    return std::ranges::all_of(scene.world->materials, [](const Material& material) {
        return material.alpha_mode == AlphaMode::opaque;
    });
}

/// Returns the opaque faces, then the masked ones, and then the blended ones from far to near. A
/// blended face needs everything behind it to be drawn already.
std::vector<std::uint32_t> blended_faces_last(const GeometryStage& geometry) {
    std::array<std::vector<std::uint32_t>, alpha_mode_names.size()> by_mode;
    for (std::uint32_t face = 0; face < geometry.face_count(); ++face)
        by_mode[static_cast<std::size_t>(geometry.material_of(face).alpha_mode)].push_back(face);
    auto& [order, masked, blended] = by_mode;
    order.insert(order.end(), masked.begin(), masked.end());

    std::vector<std::pair<double, std::uint32_t>> farthest_first;
    farthest_first.reserve(blended.size());
    for (const std::uint32_t face : blended)
        farthest_first.emplace_back(-geometry.mean_distance(face), face);
    std::ranges::sort(farthest_first);
    for (const auto& [distance, face] : farthest_first) order.push_back(face);
    return std::move(order);
}

}  // namespace

Camera camera_for(const Scene& scene, const PaneSpec& spec) {
    Camera camera = scene.camera();
    camera.projection = spec.projection.value_or(camera.projection);
    return camera;
}

std::optional<Triangle> triangle_on_screen(const Scene& scene, const PaneSpec& spec,
                                           std::size_t face) {
    if (scene.mesh->kind(face) != ShapeKind::triangle) return std::nullopt;
    if (!scene.world) return scene.mesh->triangle(face);
    const GeometryStage geometry(scene.world, camera_for(scene, spec), scene.canvas);
    std::vector<ScreenTriangle> triangles;
    geometry.project_and_clip(triangles, face);
    return triangles.empty() ? std::nullopt : std::optional(triangles.front().vertices);
}

DrawCall::DrawCall(Scene scene, PaneSpec spec, DrawOrder order)
    : scene_(std::move(scene)),
      spec_(std::move(spec)),
      shader_(spec_.shader != nullptr ? spec_.shader : &default_shader(scene_.space())),
      order_(std::move(order)),
      size_(order_ ? order_->size() : scene_.face_count()),
      is_plain_(has_only_opaque_triangles(scene_)),
      clip_window_(scene_.mesh->clip_window()) {
    if (const std::string conflict = conflict_in(spec_, scene_); !conflict.empty())
        fail("{}", conflict);
    if (!scene_.world) return;
    geometry_ = std::make_shared<const GeometryStage>(scene_.world, camera_for(scene_, spec_),
                                                      scene_.canvas);
    if (!order_ && spec_.visibility == Visibility::painter) {
        order_ =
            std::make_shared<const std::vector<std::uint32_t>>(geometry_->back_to_front_order());
    } else if (!order_ && !is_plain_ && tests_depth() &&
               spec_.transparency == Transparency::sorted) {
        order_ = std::make_shared<const std::vector<std::uint32_t>>(blended_faces_last(*geometry_));
    }
}

ClipWindow DrawCall::clip_window() const {
    return clip_window_.value_or(ClipWindow{{0, 0}, {scene_.canvas.width, scene_.canvas.height}});
}

Rect DrawCall::scissor_for(ShapeKind kind) const {
    if (!clip_window_ || algorithm_for(kind, *spec_.algorithm).clips) return rect_of(scene_.canvas);
    // A center that is exactly on a side goes by the top-left rule.
    const auto first_from = [](double x) { return first_row_from(snap(x), pixel_center); };
    const auto [min, max] = *clip_window_;
    return intersect({first_from(min.x), first_from(min.y), first_from(max.x), first_from(max.y)},
                     rect_of(scene_.canvas));
}

AlphaMode DrawCall::alpha_mode_of(std::size_t face) const {
    if (is_plain_) return AlphaMode::opaque;
    if (geometry_) return geometry_->material_of(face).alpha_mode;
    return scene_.mesh->shapes[face].is_transparent() ? AlphaMode::blend : AlphaMode::opaque;
}

std::size_t DrawCall::draw_index_of(std::size_t face) const {
    return order_ ? std::ranges::find(*order_, face) - order_->begin() : face;
}

// In 3D the geometry stage does the work. A 2D face is on the screen already.
void DrawCall::project_and_clip(std::vector<ScreenTriangle>& triangles, std::size_t face) const {
    if (geometry_) {
        geometry_->project_and_clip(triangles, face);
    } else if (const ShapeKind kind = scene_.mesh->kind(face); kind == ShapeKind::triangle) {
        triangles.assign(1, {face, scene_.mesh->triangle(face)});
    } else {
        const auto [min, max] = scene_.mesh->placed(face).extent();
        triangles.assign(kind == ShapeKind::clip ? 0 : 1,
                         {.face = face, .vertices = {min, {max.x, min.y}, max}, .kind = kind});
    }
}

std::vector<ScreenTriangle> DrawCall::screen_triangles_of(std::size_t face) const {
    std::vector<ScreenTriangle> triangles;
    project_and_clip(triangles, face);
    return triangles;
}

// The sign of a triangle's area on the screen tells whether the camera sees its front or its back.
bool DrawCall::culls(const ScreenTriangle& triangle) const {
    if (spec_.cull == CullMode::none || triangle.kind != ShapeKind::triangle) return false;
    const FixedTriangle snapped = snap(triangle.vertices, spec_.fill.subpixel);
    return is_culled(spec_.cull, twice_area(snapped), triangle.mirrored);
}

}  // namespace rl
