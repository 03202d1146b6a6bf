#pragma once

// This folder reads and writes the .rlab format, which docs/files.md describes. rlab_writer.cpp
// writes it, and rlab_reader.cpp reads it, with rlab_mesh.hpp and rlab_lines.hpp for the vertices
// and the triangles. rlab_shapes.hpp reads and writes the shapes of version 2, and rlab_keys.hpp
// notices unknown keys.

#include <cstddef>
#include <string>
#include <string_view>

#include "core/progress.hpp"
#include "document/document.hpp"
#include "io/json/json_input.hpp"

namespace rl {

/// The newest version of the format. A document that needs nothing of it is written as version 1.
inline constexpr int rlab_version = 2;

/// Returns the text of a .rlab file. A 3D scene is written only as the path of its source. Throws
/// an Error for a document that `parse_rlab` would refuse, so what is written can always be read.
std::string to_rlab(const Document& document, const Progress& progress = {});

/// Parses a .rlab file. Throws an Error that names the line or the field, but not the file. If the
/// 3D scene is in a file of its own, only the source's path is set, and the caller loads the scene
/// with `resolve_files`. Unknown keys are reported in the document's `warnings`.
Document parse_rlab(std::string_view text, const Progress& progress = {});

/// Does what `parse_rlab` does, for a text that comes in pieces. The lines that rlab_lines.hpp can
/// read are not kept in memory. `size` is the text's length, or 0 if that is not known.
Document read_rlab(NextPiece next_piece, std::size_t size, const Progress& progress = {});

}  // namespace rl
