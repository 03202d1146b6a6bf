#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/database/scene_database.hpp"
#include "io/document/examples.hpp"
#include "io/document/lesson_file.hpp"
#include "io/json/json.hpp"
#include "io/link/bundle.hpp"
#include "io/link/lesson_references.hpp"
#include "io/link/link.hpp"
#include "io/link/short_names.hpp"
#include "io/rlab/rlab.hpp"
#include "pipeline/algorithm_table.hpp"
#include "platform/files.hpp"
#include "platform/temp_folder.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

/// Returns fewer bytes than the scene takes in a bundle, so that a huge one is refused at once.
std::size_t min_bundle_bytes(const Scene& scene) {
    std::size_t bytes = 64 * scene.mesh->faces.size() + 12 * scene.mesh->vertices.size();
    if (!scene.world) return bytes;
    for (const auto& model : scene.world->models)
        bytes += 10 * model->triangles.size() + 16 * model->vertices.size();
    for (const auto& texture : scene.world->textures) bytes += texture->file_bytes.size();
    return bytes;
}

/// Returns the bytes of a new database that holds the world.
std::string database_bytes(World world) {
    // A model may name a texture by its whole path, which is the sender's own business.
    for (std::shared_ptr<const Texture>& texture : world.textures) {
        const std::size_t slash = texture->name.find_last_of("/\\");
        if (slash == std::string::npos) continue;
        Texture renamed = *texture;
        renamed.name.erase(0, slash + 1);
        texture = std::make_shared<const Texture>(std::move(renamed));
    }
    const TempFolder folder;
    create_scene_database(folder / "scene.db", std::make_shared<const World>(std::move(world)));
    return read_file(folder / "scene.db");
}

std::string read_file_for_link(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        fail("{}: there is no such file to put into the link", name_in_messages(file));
    if (std::filesystem::file_size(file, error) > max_bundle_bytes)
        check_bundle_size(max_bundle_bytes + 1);
    return read_file(file);
}

/// Returns the NAME of each line `#include "NAME"`.
std::vector<std::string> quoted_includes(std::string_view source) {
    std::vector<std::string> names;
    while (!source.empty()) {
        const std::size_t end = std::min(source.find('\n'), source.size() - 1) + 1;
        std::string_view line = source.substr(0, end);
        source.remove_prefix(end);
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        const auto take = [&](std::string_view word) {
            line = trim(line);
            if (!line.starts_with(word)) return false;
            line.remove_prefix(word.size());
            return true;
        };
        if (take("#") && take("include") && take("\""))
            names.emplace_back(line.substr(0, line.find('"')));
    }
    return names;
}

/// Gathers the files that a document or a lesson names, and gives each a name without a folder.
class BundleWriter {
public:
    /// Adds a 3D scene as a database, and returns the database's name.
    std::string add_scene(const Scene& scene) {
        std::string& name = scene_names_[scene.world.get()];
        if (name.empty()) {
            check_bundle_size(min_bundle_bytes(scene));
            name = add("scene", ".db", database_bytes(*scene.world));
        }
        return name;
    }

    /// Adds the file of a `fill` or an `image` pane, and returns the spec that names it there.
    PaneSpec add_pane_file(PaneSpec spec) {
        std::string& name = pane_file_names_[spec.file];
        if (name.empty()) {
            const std::filesystem::path file = path_from_utf8(spec.file);
            const bool is_code = spec.algorithm->runs_student_code();
            std::string extension = extension_of(file);
            if (!is_bundle_file_name("file" + extension)) extension = is_code ? ".cpp" : ".picture";
            name = add(to_utf8(file.stem()), extension, read_file_for_link(file));
            if (is_code) add_headers_of(name, file.parent_path());
        }
        spec.file = name;
        return spec;
    }

    LinkFragment finish(std::string name, std::string text) && {
        bundle_.name = std::move(name);
        bundle_.text = std::move(text);
        LinkFragment fragment{fmt::format("v{}={}", link_version, encode_bundle(bundle_))};
        fragment.files.reserve(bundle_.files.size());
        for (const auto& file : bundle_.files) fragment.files.push_back(file.first);
        return fragment;
    }

private:
    /// Adds a file under a free name that is as near to its own as a bundle allows.
    std::string add(std::string stem, const std::string& extension, std::string bytes) {
        constexpr std::size_t max_stem_length = 60;
        stem.resize(std::min(stem.size(), max_stem_length));
        std::ranges::replace(stem, ' ', '_');
        if (!is_bundle_file_name(stem + extension)) stem = "file";
        std::string name = stem + extension;
        for (int suffix = 2; has_file_like(bundle_, name); ++suffix)
            name = fmt::format("{}-{}{}", stem, suffix, extension);
        bundle_.files.emplace(name, std::move(bytes));
        return name;
    }

    /// Adds the headers that a source in the bundle includes from its own folder, and theirs. They
    /// must keep their names.
    void add_headers_of(const std::string& source, const std::filesystem::path& folder) {
        for (const std::string& name : quoted_includes(bundle_.files.at(source))) {
            if (!is_bundle_file_name(name)) continue;
            const std::filesystem::path header = folder / path_from_utf8(name);
            std::error_code ignored;
            if (!std::filesystem::exists(header, ignored)) continue;
            std::string bytes = read_file_for_link(header);
            if (bundle_.files.contains(name) && bundle_.files.at(name) == bytes) continue;
            if (has_file_like(bundle_, name))
                fail("a link cannot carry two files called {}: rename one", in_quotes(name));
            bundle_.files.emplace(name, std::move(bytes));
            add_headers_of(name, folder);
        }
    }

    Bundle bundle_;
    // These two map what has been added to its name in the bundle.
    std::map<const World*, std::string> scene_names_;
    std::map<std::string, std::string> pane_file_names_;
};

bool is_unedited_example_scene(const Document& document) {
    return document.source->kind == SceneSource::Kind::example &&
           document.source->stored == document.scene.world;
}

}  // namespace

LinkFragment link_fragment_for(const Document& document, std::string_view name) {
    check_bundle_size(min_bundle_bytes(document.scene));
    BundleWriter writer;
    Document linked = document;
    if (linked.source && !is_unedited_example_scene(linked))
        linked.source = SceneSource{.path = path_from_utf8(writer.add_scene(linked.scene))};
    for (Pane& pane : linked.panes) {
        if (!pane.spec.file.empty()) pane.spec = writer.add_pane_file(pane.spec);
    }
    std::string text = to_rlab(linked);

    // Comparing the captions first spares building the other examples' scenes.
    for (const Example& example : load_examples()) {
        if (example.caption == linked.caption && to_rlab(example.document()) == text)
            return {"example=" + short_name_of(example.file)};
    }
    return std::move(writer).finish(fmt::format("{}.rlab", name), std::move(text));
}

LinkFragment link_fragment_for(const Lesson& lesson) {
    JsonTree tree(parse_json(lesson.file_text));
    for (const EmbeddedFile& file : lesson_files()) {
        if (parse_json(file.bytes) == tree.root()) return {"lesson=" + short_name_of(file)};
    }

    // The loaded tasks have the scenes and the absolute paths for the names in the text.
    BundleWriter writer;
    for (const LessonReference& reference : file_references_in(tree.root())) {
        const LessonTask& task = lesson.tasks[reference.task];
        const Document& document = (reference.in_answer ? *task.answer : task.start).document;
        *reference.text =
            reference.pane ? to_string(writer.add_pane_file(document.panes[*reference.pane].spec))
                           : writer.add_scene(document.scene);
    }
    return std::move(writer).finish(lesson.title + ".lesson", tree.root().dump());
}

}  // namespace rl
