#include "io/document_file.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "io/files.hpp"
#include "io/png.hpp"
#include "io/points.hpp"
#include "io/rlab.hpp"

namespace rl {
namespace {

Document parse_png_document(std::string_view bytes) {
    const std::optional<std::string> text = document_in_png(bytes);
    if (!text) fail("this PNG is only a picture: it carries no Rasterlab document");
    return parse_rlab(*text);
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
        case FileKind::rlab: return at_place(name, [&] { return parse_rlab(bytes); });
        case FileKind::png: return at_place(name, [&] { return parse_png_document(bytes); });
        case FileKind::points: break;
    }
    Document document;
    document.scene.set_mesh(parse_points(bytes, name));
    return document;
}

void save_document(const std::filesystem::path& path, const Document& document) {
    const std::string text = to_rlab(document);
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
