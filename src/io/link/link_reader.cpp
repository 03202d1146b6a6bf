#include <fmt/format.h>
#include <utf8.h>
#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/document/document_file.hpp"
#include "io/document/examples.hpp"
#include "io/document/lesson_file.hpp"
#include "io/json/json.hpp"
#include "io/link/address.hpp"
#include "io/link/bundle.hpp"
#include "io/link/lesson_references.hpp"
#include "io/link/link.hpp"
#include "io/link/short_names.hpp"
#include "io/rlab/rlab.hpp"
#include "io/rlab/rlab_shapes.hpp"
#include "platform/files.hpp"
#include "platform/temp_folder.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

bool holds_files_of(const std::filesystem::path& folder, const Bundle& bundle) {
    return std::ranges::all_of(bundle.files, [&](const auto& file) {
        const std::filesystem::path path = folder / path_from_utf8(file.first);
        std::error_code ignored;
        return std::filesystem::is_regular_file(path, ignored) && read_file(path) == file.second;
    });
}

/// Writes the bundle's files into a new subfolder of `parent`, and returns that. Consent to run a
/// fill goes by its path, so an earlier subfolder is used again only if it has the very same bytes.
/// The checksum in its name only helps to find it.
std::filesystem::path unpack_to_keep(const Bundle& bundle, const std::filesystem::path& parent) {
    uLong checksum = 0;
    for (const auto& [name, bytes] : bundle.files) {
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(bytes.data()),
                         static_cast<uInt>(bytes.size()));
    }
    const std::string prefix = fmt::format("{:08x}-", checksum);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
        if (to_utf8(entry.path().filename()).starts_with(prefix) &&
            holds_files_of(entry.path(), bundle))
            return entry.path();
    }
    std::filesystem::path folder = parent / path_from_utf8(prefix + unique_name());
    make_folder(folder);
    for (const auto& [name, bytes] : bundle.files) write_file(folder / path_from_utf8(name), bytes);
    return folder;
}

/// Checks each name of a file that a bundle's text gives, and then puts the files on the disk.
class Unpacker {
public:
    Unpacker(const Bundle& bundle, const std::filesystem::path& parent)
        : bundle_(&bundle), parent_(std::filesystem::absolute(parent)) {}

    void require_pane_file(const PaneSpec& spec) {
        if (spec.file.empty()) return;
        require_file(spec.file);
        has_pane_files_ = true;
    }

    /// A database is the only kind of scene that a link may have, since a model can name any file.
    void require_scene(const std::string& name) const {
        require_file(name);
        if (!name.ends_with(".db")) fail("its scene {} is not a database", in_quotes(name));
    }

    /// Returns the folder that has the files. A pane watches its file, so that has to stay. A scene
    /// is only read once, so a folder with nothing else lasts only as long as this object.
    std::filesystem::path unpack() {
        if (has_pane_files_) return unpack_to_keep(*bundle_, parent_);
        if (bundle_->files.empty()) return parent_;
        const TempFolder& folder = temporary_.emplace();
        for (const auto& [name, bytes] : bundle_->files) folder.write(name, bytes);
        return folder.path();
    }

private:
    void require_file(const std::string& name) const {
        if (!bundle_->files.contains(name))
            fail("it names the file {}, which is not in the link", in_quotes(name));
    }

    const Bundle* bundle_;
    std::filesystem::path parent_;
    bool has_pane_files_ = false;
    std::optional<TempFolder> temporary_;
};

/// Cuts a scene's tie to the database that was unpacked, so that saving never writes to that.
void detach_scene(Document& document) {
    if (document.source && document.source->is_database())
        document.source = SceneSource{SceneSource::Kind::model, {}, document.scene.world};
}

Document read_linked_document(const Bundle& bundle, const std::filesystem::path& parent) {
    Document document = parse_rlab(bundle.text);
    refuse_texture_files(document, "link");
    Unpacker unpacker(bundle, parent);
    if (document.source && !document.scene.world)
        unpacker.require_scene(to_utf8(document.source->path));
    for (const Pane& pane : document.panes) unpacker.require_pane_file(pane.spec);
    resolve_files(document, unpacker.unpack(), {});
    detach_scene(document);
    return document;
}

Lesson read_linked_lesson(const Bundle& bundle, const std::filesystem::path& parent) {
    // Parsing a lesson opens its scenes, so the names are checked first.
    Unpacker unpacker(bundle, parent);
    JsonTree tree(parse_json(bundle.text));
    for (const LessonReference& reference : file_references_in(tree.root())) {
        const auto text = reference.text->get<std::string>();
        if (reference.pane) {
            unpacker.require_pane_file(parse_pane_spec(text));
        } else {
            unpacker.require_scene(text);
        }
    }
    Lesson lesson = parse_lesson(bundle.text, unpacker.unpack());
    for (LessonTask& task : lesson.tasks) {
        detach_scene(task.start.document);
        if (task.answer) detach_scene(task.answer->document);
    }
    return lesson;
}

/// Returns a name that is fit to show, and that leads to no other folder when Save offers it.
std::string displayed_name(std::string_view file_name) {
    constexpr std::size_t max_bytes = 80;
    std::string stem = printable(file_name.substr(0, file_name.rfind('.')));
    std::ranges::replace_if(
        stem, [](char c) { return c == '/' || c == '\\' || c == ':' || c == '~'; }, '-');
    stem = utf8::replace_invalid(stem);
    const std::string_view name = trim(utf8_prefix(stem, max_bytes));
    return std::string(name.empty() ? "Untitled" : name);
}

OpenedLink open_bundle(const LinkParameters& link, const std::filesystem::path& folder) {
    if (link.version > link_version) {
        fail(
            "this link is in format version {}, and this Rasterlab reads up to version {}: use a "
            "newer one",
            link.version, link_version);
    }
    const Bundle bundle = decode_bundle(link.value);
    const std::string name = displayed_name(bundle.name);
    if (bundle.name.ends_with(".lesson")) {
        return {name, with_error_context("the link's lesson",
                                         [&] { return read_linked_lesson(bundle, folder); })};
    }
    if (!bundle.name.ends_with(".rlab")) fail("this link holds neither a document nor a lesson");
    return {name, with_error_context("the link's document",
                                     [&] { return read_linked_document(bundle, folder); })};
}

OpenedLink open_example(std::string_view name) {
    const EmbeddedFile& file = file_with_short_name(example_files(), name, "example");
    const Example example = load_examples()[&file - example_files().data()];
    return {example.title, example.document()};
}

OpenedLink open_built_in_lesson(std::string_view name) {
    // A link that was given out under a lesson's earlier name still opens it.
    if (name == "blending-colors") name = "interpolating-colors";
    const Lesson lesson = parse_lesson(file_with_short_name(lesson_files(), name, "lesson").bytes);
    return {displayed_name(lesson.title + ".lesson"), lesson};
}

}  // namespace

OpenedLink open_link(std::string_view link, const std::filesystem::path& folder) {
    using Kind = LinkParameters::Kind;
    const LinkParameters parameters = parse_link(link);
    if (parameters.kind == Kind::bundle) return open_bundle(parameters, folder);
    if (parameters.kind == Kind::example) return open_example(parameters.value);
    if (parameters.kind == Kind::lesson) return open_built_in_lesson(parameters.value);
    fail("this is not a Rasterlab link, which has #example=, #lesson= or #v{}= in it",
         link_version);
}

}  // namespace rl
