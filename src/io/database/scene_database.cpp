#include "io/database/scene_database.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/database/keyless_scene.hpp"
#include "io/database/scene_rows.hpp"
#include "io/database/sqlite.hpp"
#include "io/image/image_reader.hpp"
#include "platform/file_stamp.hpp"
#include "platform/files.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

/// Reads three consecutive columns as red, green and blue, and checks their range.
Color color_at(const Statement& row, int first_column) {
    const auto channel = [&](int i) {
        const double value = row.number(first_column + i);
        limits::check_channel(value);
        return static_cast<float>(value);
    };
    return {channel(0), channel(1), channel(2)};
}

void read_materials(const Database& database, World& world, const Progress& progress) {
    std::int64_t texels = 0;
    for_each_row(database, "textures", "id", "name, image", [&](const Statement& row) {
        world.textures.push_back(make_texture(row.integer(0), row.text(1), row.text(2)));
        texels += world.textures.back()->mipmap.size.area();
        limits::check_texels(texels);
        // Decoding a texture is slow, so this call gives the user a chance to cancel.
        progress.report(0);
    });
    // Reading never changes a file, so an older one is read as it is, without a migration.
    const std::int64_t version = database.integer("PRAGMA user_version");
    const std::string_view alpha_columns =
        version < 3 ? "'opaque', 1.0, 0.5" : "alpha_mode, opacity, alpha_cutoff";
    const std::string_view wrap_columns =
        version < 2 ? "wrap, wrap" : "ifnull(wrap_u, wrap), ifnull(wrap_v, wrap)";
    for_each_row(
        database, "materials", "id",
        fmt::format("name, red, green, blue, texture_id, {}, {}", wrap_columns, alpha_columns),
        [&](const Statement& row) {
            world.materials.push_back(
                {row.integer(0), row.text(1), color_at(row, 2),
                 row.is_null(5)
                     ? nullptr
                     : world.textures[index_of_id(world.textures, row.integer(5), "texture")],
                 WrapModes{parse_enum<WrapMode>(row.bytes(6), wrap_names),
                           parse_enum<WrapMode>(row.bytes(7), wrap_names)},
                 parse_enum<AlphaMode>(row.bytes(8), alpha_mode_names),
                 static_cast<float>(std::clamp(row.number(9), 0.0, 1.0)),
                 static_cast<float>(std::clamp(row.number(10), 0.0, 2.0))});
            limits::check_channel(row.number(9));
        });
}

/// Returns the index of the vertex with this row number. The sorted `numbers` may have gaps, but
/// usually have none, and then no search is needed.
std::uint32_t index_of_vertex(const std::vector<std::int64_t>& numbers, std::int64_t number) {
    if (number >= 0 && number < std::ssize(numbers) &&
        numbers[static_cast<std::size_t>(number)] == number)
        return static_cast<std::uint32_t>(number);
    const auto found = std::ranges::lower_bound(numbers, number);
    if (found == numbers.end() || *found != number)
        fail("it names vertex {}, and that model has none", number);
    return static_cast<std::uint32_t>(found - numbers.begin());
}

void read_models(const Database& database, World& world, const Progress& progress) {
    std::vector<Model> models;
    for_each_row(database, "models", "id", "name",
                 [&](const Statement& row) { models.push_back({row.integer(0), row.text(1)}); });

    const auto count_rows = [&](std::string_view table) {
        return database.has_table(table)
                   ? with_error_context(
                         fmt::format("table {}", table),
                         [&] {
                             return database.integer(fmt::format("SELECT count(*) FROM {}", table));
                         })
                   : 0;
    };
    const std::int64_t triangle_rows = count_rows("triangles");
    const std::int64_t vertex_rows = count_rows("vertices");
    // The limit on triangles also bounds the vertices, at three for each triangle.
    limits::check_triangles(std::max(triangle_rows, vertex_rows / 3));
    if (models.size() == 1) models.front().vertices.reserve(static_cast<std::size_t>(vertex_rows));
    auto report_progress = [&, rows_read = 0]() mutable {
        if (++rows_read % 4096 == 0)
            progress.report(rows_read / static_cast<double>(triangle_rows + vertex_rows));
    };

    // Triangles refer to vertices by the column `number`, so keep those numbers for each model.
    std::vector<std::vector<std::int64_t>> vertex_numbers(models.size());
    for_each_row(
        database, "vertices", "model_id, number",
        "x, y, z, normal_x, normal_y, normal_z, u, v, red, green, blue", [&](const Statement& row) {
            const std::size_t model = index_of_id(models, row.integer(0), "model");
            const auto coordinate = [&](int column) {
                const double value = row.number(column);
                limits::check_world_coordinate(value);
                return static_cast<float>(value);
            };
            vertex_numbers[model].push_back(row.integer(1));
            models[model].vertices.push_back({to_xyz(vec3_at(row, 2)), to_xyz(vec3_at(row, 5)),
                                              coordinate(8), coordinate(9), color_at(row, 10)});
            report_progress();
        });
    for_each_row(
        database, "triangles", "model_id, number", "a, b, c, material_id",
        [&](const Statement& row) {
            const std::size_t model = index_of_id(models, row.integer(0), "model");
            const auto vertex = [&](int column) {
                return index_of_vertex(vertex_numbers[model], row.integer(column));
            };
            models[model].triangles.push_back({{vertex(2), vertex(3), vertex(4)},
                                               static_cast<std::uint32_t>(index_of_id(
                                                   world.materials, row.integer(5), "material"))});
            report_progress();
        });
    for (Model& model : models) world.models.push_back(make_shared_model(std::move(model)));
}

void read_cameras_and_sun(const Database& database, World& world) {
    world.cameras.clear();
    for_each_row(database, "cameras", "id",
                 "name, x, y, z, rotation_x, rotation_y, rotation_z, projection, fov, fov_axis, "
                 "near, far, height",
                 [&](const Statement& row) {
                     world.cameras.push_back(
                         {row.integer(0), row.text(1), vec3_at(row, 2), vec3_at(row, 5),
                          parse_enum<Projection>(row.bytes(8), projection_names), row.number(9),
                          parse_enum<FovAxis>(row.bytes(10), fov_axis_names), row.number(11),
                          row.number(12), row.number(13)});
                     check_camera(world.cameras.back());
                 });
    int rows = 0;
    for_each_row(database, "scene", "id", "camera_id, sun_x, sun_y, sun_z, ambient",
                 [&](const Statement& row) {
                     world.default_camera = index_of_id(world.cameras, row.integer(1), "camera");
                     world.sun = {vec3_at(row, 2), row.number(5)};
                     check_sun(world.sun);
                     ++rows;
                 });
    if (rows != 1) fail("table scene must have one row, and it has {}", rows);
}

std::shared_ptr<const World> read_world(const Database& database, const Progress& progress) {
    World world;
    read_materials(database, world, progress);
    read_models(database, world, progress);
    for_each_row(database, "objects", "id",
                 "name, model_id, visible, x, y, z, rotation_x, rotation_y, rotation_z, scale_x, "
                 "scale_y, scale_z",
                 [&](const Statement& row) {
                     world.objects.push_back({row.integer(0),
                                              row.text(1),
                                              index_of_id(world.models, row.integer(2), "model"),
                                              {vec3_at(row, 4), vec3_at(row, 7), vec3_at(row, 10)},
                                              row.integer(3) != 0});
                 });
    check_world_limits(world);
    read_cameras_and_sun(database, world);
    return std::make_shared<const World>(std::move(world));
}

/// Returns the database's format version. Throws an Error if this program cannot read it.
std::int64_t checked_version(const Database& database) {
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version < 0 || version > std::ssize(schema_files())) {
        fail(
            "it is in format version {}, and this Rasterlab reads up to version {}: use a newer "
            "one",
            version, schema_files().size());
    }
    return version;
}

SceneSource read_scene(Database& database, const std::filesystem::path& path,
                       const Progress& progress) {
    // Reading in one transaction keeps the tables consistent even if another program writes.
    database.run("BEGIN");
    const bool has_own_schema = database.integer("PRAGMA application_id") == scene_application_id;
    SceneSource source{
        has_own_schema ? SceneSource::Kind::database : SceneSource::Kind::keyless_database,
        std::filesystem::absolute(path).lexically_normal(), nullptr, read_database_stamp(path)};
    if (has_own_schema) {
        checked_version(database);
        source.stored = read_world(database, progress);
    } else if (database.has_table("brushes")) {
        source.stored = read_keyless_scene(database, progress);
    } else {
        fail(
            "this database holds no scene: its application_id is not Rasterlab's, and it has "
            "no table brushes");
    }
    return source;
}

/// Reads the scene without creating any file. Returns nothing if that took no lock and another
/// program wrote meanwhile, since then neither the rows nor an error can be trusted.
std::optional<SceneSource> read_scene_if_unchanged(const std::filesystem::path& path,
                                                   const Progress& progress) {
    const FileStamp stamp = read_database_stamp(path);
    Database database(path, Database::Access::read);
    const auto is_consistent = [&] {
        return !database.is_unlocked() || read_database_stamp(path) == stamp;
    };
    try {
        SceneSource source = read_scene(database, path, progress);
        if (is_consistent()) return source;
    } catch (const Error&) {
        if (is_consistent()) throw;
    }
    return std::nullopt;
}

}  // namespace

void migrate(Database& database) {
    for (auto version = checked_version(database); version < std::ssize(schema_files());
         ++version) {
        database.run(
            std::string(std::ranges::find(schema_files(), fmt::format("{}.sql", version + 1),
                                          &EmbeddedFile::name)
                            ->bytes));
        database.run(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 scene_application_id, version + 1));
    }
}

FileStamp read_database_stamp(const std::filesystem::path& path) {
    // In write-ahead mode, changes go to a log file first. An empty log is ignored, because another
    // program creates one merely by reading the database.
    const std::filesystem::path log = side_file_of(path, "-wal");
    FileStamp stamp = read_file_stamp(path);
    if (has_contents(log)) stamp.written = read_file_stamp(log).written;
    return stamp;
}

SceneSource load_scene_database(const std::filesystem::path& path, const Progress& progress) {
    return with_error_context(name_in_messages(path), [&] {
        std::error_code ignored;
        if (std::filesystem::exists(path, ignored) &&
            !std::filesystem::is_regular_file(path, ignored))
            fail("it is not a regular file");
        if (std::optional<SceneSource> source = read_scene_if_unchanged(path, progress))
            return std::move(*source);
        // Another program is writing, so take locks as it does. Only a writable connection removes
        // the -wal and -shm files if it is the last to close.
        Database database(path, Database::Access::write);
        return read_scene(database, path, progress);
    });
}

SceneSource load_example_scene(std::string_view name) {
    const auto file =
        std::ranges::find(example_scene_files(), fmt::format("{}.sql", name), &EmbeddedFile::name);
    if (file == example_scene_files().end()) fail("there is no example scene {}", in_quotes(name));
    Database database;
    migrate(database);
    database.run(std::string(file->bytes));
    return {SceneSource::Kind::example, path_from_utf8(name), read_world(database, {})};
}

}  // namespace rl
