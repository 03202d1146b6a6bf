#include "io/document/document_file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <array>
#include <cassert>
#include <cstddef>
#include <new>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/database/scene_database.hpp"
#include "io/image/png.hpp"
#include "io/model/model_file.hpp"
#include "io/points/points.hpp"
#include "io/rlab/rlab.hpp"
#include "io/rlab/rlab_shapes.hpp"
#include "platform/files.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

std::string require_document_in_png(std::string_view bytes) {
    std::optional<std::string> text = document_in_png(bytes);
    if (!text) fail("this PNG is only a picture: it carries no Rasterlab document");
    return std::move(*text);
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
    return std::filesystem::absolute(file).lexically_normal().parent_path();
}

constexpr std::array<std::pair<std::string_view, FileKind>, 14> extensions{{
    {".rlab", FileKind::rlab},
    {".tri", FileKind::points},
    {".txt", FileKind::points},
    {".png", FileKind::png},
    {".db", FileKind::database},
    {".sqlite", FileKind::database},
    {".sqlite3", FileKind::database},
    {".db3", FileKind::database},
    {".obj", FileKind::model},
    {".gltf", FileKind::model},
    {".glb", FileKind::model},
    {".ply", FileKind::model},
    {".stl", FileKind::model},
    {".lesson", FileKind::lesson},
}};

void load_scene_into(Document& document, const std::filesystem::path& path,
                     const Progress& progress) {
    const std::optional<FileKind> kind = file_kind_of(path);
    if (kind != FileKind::database && kind != FileKind::model)
        fail("{}: a 3D scene is a database or a model", name_in_messages(path));
    document.source = kind == FileKind::database ? load_scene_database(path, progress)
                                                 : load_model(path, progress);
    document.scene.world = document.source->stored;
}

/// Updates the scene's own database if `path` names it, and otherwise creates a new one.
SceneSource save_scene(const std::filesystem::path& path, const Document& document,
                       const Progress& progress) {
    assert(document.source && document.scene.world);
    const SceneSource& source = *document.source;
    std::error_code ignored;
    if (!source.is_database() || !std::filesystem::equivalent(path, source.path, ignored)) {
        return create_scene_database(path, document.scene.world, progress);
    }
    if (source.kind == SceneSource::Kind::keyless_database) {
        fail("{}: Rasterlab never changes a database of this layout: save under another name",
             name_in_messages(path));
    }
    return update_scene_database(source, document.scene.world, progress);
}

/// Returns the path of the database for an edited scene whose document is saved at `path`.
std::filesystem::path database_for(std::filesystem::path path, const SceneSource& source,
                                   SceneDestination destination) {
    if (destination == SceneDestination::to_its_database &&
        source.kind == SceneSource::Kind::database)
        return source.path;
    const std::string stem = to_utf8(path.stem());
    path.replace_extension(".db");
    std::error_code ignored;
    // Only a copy may overwrite a file. Otherwise, try NAME-2.db, NAME-3.db and so on.
    for (int suffix = 2;
         destination != SceneDestination::to_a_copy && std::filesystem::exists(path, ignored);
         ++suffix) {
        path.replace_filename(path_from_utf8(fmt::format("{}-{}.db", stem, suffix)));
    }
    return path;
}

/// Returns whether a .rlab file in `folder` that names the source would open to the scene's world.
/// The source's file may be gone by now, and JSON can hold a path only if it is UTF-8.
bool can_name_source(const std::filesystem::path& folder, const Document& document) {
    const SceneSource& source = *document.source;
    if (source.stored != document.scene.world || source.has_additions) return false;
    if (source.kind == SceneSource::Kind::example) return true;
    std::error_code ignored;
    return std::filesystem::exists(source.path, ignored) &&
           utf8::is_valid(to_utf8(source.path.lexically_proximate(folder)));
}

/// Throws an Error if a missing file's path has a control character. It was most likely typed as a
/// Windows path, such as "models\teapot.obj", in which JSON sees a tab.
void check_for_single_backslash(const std::filesystem::path& folder,
                                const std::filesystem::path& path) {
    const std::string text = to_utf8(path);
    std::error_code ignored;
    if (printable(text) != text && !std::filesystem::exists(folder / path, ignored))
        fail(R"(scene: a backslash in {} must be doubled: write \\, or write /)", in_quotes(text));
}

Document read_document_file(const std::filesystem::path& path, FileKind kind,
                            const Progress& progress) {
    Document document;
    if (kind == FileKind::database || kind == FileKind::model) {
        load_scene_into(document, path, progress);
        return document;
    }
    const std::string name = name_in_messages(path);
    const std::string bytes = kind == FileKind::rlab ? "" : read_file(path);
    if (kind == FileKind::points) {
        document.scene.set_mesh(parse_points(bytes, name));
        return document;
    }
    with_error_context(name, [&] {
        if (kind == FileKind::png) {
            document = parse_rlab(require_document_in_png(bytes), progress);
        } else {
            FileReader file(path);
            document = read_rlab([&] { return file.next(); }, file.size(), progress);
        }
        resolve_files(document, folder_of(path), progress);
        load_texture_files(document, folder_of(path));
    });
    for (std::string& warning : document.warnings) warning.insert(0, name + ": ");
    return document;
}

}  // namespace

std::vector<std::string> openable_extensions() {
    std::vector<std::string> extension_names;
    extension_names.reserve(extensions.size());
    for (const auto& [extension, kind] : extensions) extension_names.emplace_back(extension);
    return extension_names;
}

std::optional<FileKind> file_kind_of(const std::filesystem::path& path) {
    for (const auto& [extension, kind] : extensions) {
        if (extension == extension_of(path)) return kind;
    }
    return path.has_extension() ? std::nullopt : std::optional(FileKind::points);
}

void resolve_files(Document& document, const std::filesystem::path& folder,
                   const Progress& progress) {
    if (document.source && !document.scene.world) {
        check_for_single_backslash(folder, document.source->path);
        load_scene_into(document, (folder / document.source->path).lexically_normal(), progress);
    }
    for (Pane& pane : document.panes) {
        if (!pane.spec.file.empty())
            pane.spec.file = to_utf8((folder / path_from_utf8(pane.spec.file)).lexically_normal());
    }
}

Document with_files_relative_to(const std::filesystem::path& folder, Document document) {
    if (document.source && document.source->kind != SceneSource::Kind::example) {
        document.source->path = document.source->path.lexically_proximate(folder);
    }
    for (Pane& pane : document.panes) {
        const std::filesystem::path relative =
            path_from_utf8(pane.spec.file).lexically_relative(folder);
        if (!relative.empty() && *relative.begin() != "..")
            pane.spec.file = to_utf8(relative.generic_u8string());
    }
    return document;
}

Document load_document(const std::filesystem::path& path, const Progress& progress) {
    const std::string name = name_in_messages(path);
    const std::optional<FileKind> kind = file_kind_of(path);
    if (!kind)
        fail(
            "{}: Rasterlab opens .tri, .txt, .rlab, .lesson, .db, .obj, .gltf, .glb, .ply and .stl "
            "files, and the PNGs that it saved",
            name);

    if (kind == FileKind::lesson)
        fail("{}: a lesson opens in the window, and `rasterlab lesson` tries its checks", name);
    try {
        return read_document_file(path, *kind, progress);
    } catch (const std::bad_alloc&) {
        fail("{}: there is not enough memory to open it", name);
    }
}

std::optional<SceneSource> save_document(const std::filesystem::path& path, Document document,
                                         const Progress& progress, SceneDestination destination) {
    if (document.source && file_kind_of(path) == FileKind::database)
        return save_scene(path, document, progress);
    // A .rlab file only names its 3D scene, so a scene that no file holds is first saved to a
    // database.
    const std::filesystem::path folder = folder_of(path);
    if (document.source && !can_name_source(folder, document)) {
        document.source =
            save_scene(database_for(path, *document.source, destination), document, progress);
        if (!can_name_source(folder, document)) {
            fail("{}: it cannot name its scene, because the path {} is not UTF-8",
                 name_in_messages(path), name_in_messages(document.source->path));
        }
    }
    const std::string text = with_error_context(name_in_messages(path), [&] {
        return to_rlab(with_files_relative_to(folder, document), progress);
    });
    if (std::ssize(text) > limits::max_file_bytes) {
        fail("{}: it would be past the limit of 1 GiB, and never open again",
             name_in_messages(path));
    }
    write_file(path, text);
    return document.source;
}

std::string text_to_embed(const Document& document) {
    // Each triangle takes at least 64 bytes of text and each vertex 12, so a mesh that is too large
    // can be rejected without formatting it.
    const Mesh& mesh = *document.scene.mesh;
    const std::size_t min_bytes =
        64 * mesh.faces.size() + 32 * mesh.shapes.size() + 12 * mesh.vertices.size();
    if (document.scene.world || min_bytes >= max_embedded_document_bytes) return {};
    try {
        std::string text = to_rlab(document);
        return text.size() < max_embedded_document_bytes ? text : std::string();
    } catch (const Error&) {
        return {};
    }
}

}  // namespace rl
