#include "io/mesh/world_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>
#include <utility>

#include "core/cancel.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/image/image_reader.hpp"
#include "platform/files.hpp"
#include "platform/utf8_path.hpp"
#include "scene/first_view.hpp"
#include "scene/smoothing.hpp"

namespace rl {
namespace {

/// Returns `origin` if it is within `max_radii` of the box, and otherwise a round point in the box.
/// A float has 24 bits, so five million meters from its origin it can only step by half a meter.
Vec3 origin_near(const Bounds& bounds, const Vec3& origin, double max_radii) {
    if (glm::distance(bounds.center(), origin) <= max_radii * bounds.radius()) return origin;
    // Rounding to a multiple of a power of two makes subtracting the origin exact.
    const double step = std::exp2(std::floor(std::log2(std::max(bounds.radius(), 1e-9))));
    return glm::clamp(glm::round(bounds.center() / step) * step, bounds.min, bounds.max);
}

}  // namespace

std::uint32_t ImportedMesh::add_vertex(const Vec3& position, const Vec3& normal, Point uv,
                                       const Color& color) {
    for (const double value : {position.x, position.y, position.z, uv.x, uv.y})
        limits::check_world_coordinate(value);
    const double length = glm::length(normal);
    positions.push_back(position);
    vertices.push_back({{},
                        std::isnormal(length) ? to_xyz(normal / length) : Xyz<float>{},
                        static_cast<float>(uv.x),
                        static_cast<float>(uv.y),
                        color});
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

Color clamped_color(const Vec3& channels) {
    const auto clamped = [](double x) { return x > 0 ? static_cast<float>(std::min(x, 1.0)) : 0; };
    return {clamped(channels.x), clamped(channels.y), clamped(channels.z)};
}

WorldBuilder::WorldBuilder(ModelFolder& folder, Progress progress)
    : folder_(&folder), progress_(std::move(progress)) {}

std::uint32_t WorldBuilder::add_material(Material material) {
    material.id = std::ssize(world_.materials) + 1;
    if (material.name.empty()) material.name = "default";
    world_.materials.push_back(std::move(material));
    return static_cast<std::uint32_t>(world_.materials.size() - 1);
}

std::shared_ptr<const Texture> WorldBuilder::add_texture(const std::string& name,
                                                         std::string file_bytes) {
    throw_if_canceled(progress_.stop);
    limits::check_texels(texels_);
    try {
        world_.textures.push_back(
            make_texture(std::ssize(world_.textures) + 1, name, std::move(file_bytes)));
        texels_ += world_.textures.back()->mipmap.size.area();
        return world_.textures.back();
    } catch (const ImageTooLarge& error) {
        fail("texture {}: {}", in_quotes(name), error.what());
    } catch (const Error& error) {
        folder_->warn(fmt::format("texture {} is left out: {}", in_quotes(name), error.what()));
        return nullptr;
    }
}

std::shared_ptr<const Texture> WorldBuilder::add_texture_file(
    const std::string& name, const std::filesystem::path& first_folder) {
    const std::optional<std::filesystem::path> file = folder_->find_or_warn(name, first_folder);
    if (!file) return nullptr;
    const auto [entry, is_new] = texture_files_.try_emplace(file->lexically_normal());
    if (!is_new) return entry->second;
    std::string bytes;
    try {
        bytes = read_file(*file);
    } catch (const Error& error) {
        folder_->warn(fmt::format("a texture is left out: {}", error.what()));
        return nullptr;
    }
    return entry->second = add_texture(name, std::move(bytes));
}

void WorldBuilder::add_mesh(ImportedMesh mesh) {
    if (!mesh.triangles.empty()) meshes_.push_back(std::move(mesh));
}

World WorldBuilder::finish() && {
    if (meshes_.empty()) fail("it has no triangles");
    std::vector<Bounds> mesh_bounds(meshes_.size());
    Bounds all_bounds;
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        for (const Vec3& position : meshes_[i].positions) mesh_bounds[i].include(position);
        all_bounds.include(mesh_bounds[i].min);
        all_bounds.include(mesh_bounds[i].max);
    }

    // The meshes share one origin, so that a point that two of them have rounds to the same float,
    // and no crack opens. Only a mesh that is too small to survive that gets an origin of its own.
    const Vec3 shared_origin = origin_near(all_bounds, Vec3(0), 100);
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        ImportedMesh& mesh = meshes_[i];
        const Vec3 origin = origin_near(mesh_bounds[i], shared_origin, 100'000);
        Model model{std::ssize(world_.models) + 1,
                    mesh.name.empty() ? to_utf8(folder_->model().stem()) : mesh.name,
                    std::move(mesh.vertices), std::move(mesh.triangles)};
        for (std::size_t j = 0; j < model.vertices.size(); ++j)
            model.vertices[j].position = to_xyz(mesh.positions[j] - origin);
        mesh = {};
        smooth_and_weld(model, progress_);
        world_.objects.push_back({model.id, model.name, world_.models.size(), {origin}});
        world_.models.push_back(make_shared_model(std::move(model)));
    }
    check_world_limits(world_);
    world_.cameras = {first_view_of(world_)};
    world_.sun = default_sun_for(world_.cameras.front());
    return std::move(world_);
}

}  // namespace rl
