#include "io/document_file.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "io/files.hpp"
#include "io/png.hpp"
#include "io/points.hpp"
#include "io/rlab.hpp"

namespace rl {
namespace {

std::string text_in_png(std::string_view bytes) {
    std::optional<std::string> text = document_in_png(bytes);
    if (!text) fail("this PNG is only a picture: it carries no Rasterlab document");
    return std::move(*text);
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
    return std::filesystem::absolute(file).lexically_normal().parent_path();
}

/// A pane's file is named from the document's folder, so that the two can be handed round together.
Document parse_document_in(const std::filesystem::path& folder, std::string_view text) {
    Document document = parse_rlab(text);
    for (Pane& pane : document.panes) {
        if (!pane.spec.file.empty())
            pane.spec.file = (folder / pane.spec.file).lexically_normal().string();
    }
    return document;
}

Document with_files_relative_to(const std::filesystem::path& folder, Document document) {
    for (Pane& pane : document.panes) {
        const std::filesystem::path relative =
            std::filesystem::path(pane.spec.file).lexically_relative(folder);
        if (!relative.empty() && *relative.begin() != "..")
            pane.spec.file = relative.generic_string();
    }
    return document;
}

}  // namespace

std::optional<FileKind> file_kind_of(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".tri" || extension == ".txt" || extension.empty()) return FileKind::points;
    if (extension == ".rlab") return FileKind::rlab;
    if (extension == ".png") return FileKind::png;
    return std::nullopt;
}

Document load_document(const std::filesystem::path& path) {
    const std::string name = name_in_messages(path);
    const std::optional<FileKind> kind = file_kind_of(path);
    if (!kind)
        fail("{}: Rasterlab opens .tri, .txt and .rlab files, and the PNGs that it saved", name);

    const std::string bytes = read_file(path);
    switch (*kind) {
        case FileKind::rlab:
            return at_place(name, [&] { return parse_document_in(folder_of(path), bytes); });
        case FileKind::png:
            return at_place(name,
                            [&] { return parse_document_in(folder_of(path), text_in_png(bytes)); });
        case FileKind::points: break;
    }
    Document document;
    document.scene.set_mesh(parse_points(bytes, name));
    return document;
}

void save_document(const std::filesystem::path& path, const Document& document) {
    const std::string text = to_rlab(with_files_relative_to(folder_of(path), document));
    if (std::ssize(text) > limits::file_bytes) {
        fail("{}: it would be past the limit of 1 GiB, and never open again",
             name_in_messages(path));
    }
    write_file(path, text);
}

std::string text_to_embed(const Document& document) {
    // No triangle is written in fewer bytes than this, so a large scene is not written out at all.
    constexpr std::size_t least_bytes_a_triangle = 64;
    if (document.scene.mesh->faces.size() >= embedded_document_limit / least_bytes_a_triangle)
        return {};
    std::string text = to_rlab(document);
    return text.size() < embedded_document_limit ? text : std::string();
}

}  // namespace rl
