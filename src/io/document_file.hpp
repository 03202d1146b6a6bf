#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "document/document.hpp"

namespace rl {

enum class FileKind : std::uint8_t { points, rlab, png };

/// By the extension. A name without one, such as "-", holds points.
std::optional<FileKind> file_kind_of(const std::filesystem::path& path);

/// Opens any kind of file that Rasterlab reads. It never changes the file.
Document load_document(const std::filesystem::path& path);

void save_document(const std::filesystem::path& path, const Document& document);

/// The text that a PNG of this document carries, or an empty string if it is too long for that.
std::string text_to_embed(const Document& document);

}  // namespace rl
