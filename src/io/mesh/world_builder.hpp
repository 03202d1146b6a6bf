#pragma once

// This folder holds what the readers of all model formats share. A reader hands its materials and
// its triangle meshes to the WorldBuilder of this file, which makes a World of them. A format that
// has polygons goes through polygon_mesh.hpp, which cuts them up with triangulation.hpp.
// model_folder.hpp finds the files that a model names and collects the warnings, and
// binary_number.hpp reads the numbers of binary formats.

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/progress.hpp"
#include "io/mesh/model_folder.hpp"
#include "scene/world.hpp"

namespace rl {

/// One object of a model file, in world space.
struct ImportedMesh {
    /// The name may be empty, and the file's name then stands in for it.
    std::string name;
    /// The position of each vertex. It is a double until the builder has chosen an origin nearby.
    std::vector<Vec3> positions{};
    /// The other attributes of each vertex.
    std::vector<ModelVertex> vertices{};
    std::vector<ModelTriangle> triangles{};

    /// Appends a vertex and returns its index. A normal that is zero or not finite counts as
    /// absent. Throws an Error if a coordinate is past the limit.
    std::uint32_t add_vertex(const Vec3& position, const Vec3& normal, Point uv,
                             const Color& color);
};

/// Clamps each channel to the range from 0 to 1. NaN becomes 0.
Color clamped_color(const Vec3& channels);

class WorldBuilder {
public:
    WorldBuilder(ModelFolder& folder, Progress progress);

    [[nodiscard]] ModelFolder& folder() const { return *folder_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }

    /// Gives the material its id, and returns the index by which triangles refer to it.
    std::uint32_t add_material(Material material);

    // These two return null, with a warning, if the image cannot be read.
    std::shared_ptr<const Texture> add_texture(const std::string& name, std::string file_bytes);
    /// A file that is named again gives the same texture. `first_folder` is as in ModelFolder.
    std::shared_ptr<const Texture> add_texture_file(const std::string& name,
                                                    const std::filesystem::path& first_folder = {});

    /// Adds an object, unless the mesh has no triangles.
    void add_mesh(ImportedMesh mesh);

    /// Computes the missing normals, and adds a camera and a sun. Throws an Error if there are no
    /// triangles.
    World finish() &&;

private:
    ModelFolder* folder_;
    Progress progress_;
    World world_;
    /// The number of texels in the world's textures.
    std::int64_t texels_ = 0;
    std::vector<ImportedMesh> meshes_;
    std::map<std::filesystem::path, std::shared_ptr<const Texture>> texture_files_;
};

}  // namespace rl
