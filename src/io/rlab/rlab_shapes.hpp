#pragma once

// This file reads and writes the keys "shapes" and "textures" of a .rlab file.

#include <filesystem>
#include <string>
#include <vector>

#include "document/document.hpp"
#include "io/json/json.hpp"
#include "scene/mesh.hpp"

namespace rl {

/// Adds the document's shapes to a mesh that has its vertices. A texture that is in a file of its
/// own gets only its name, until `load_texture_files` is called.
void read_shapes(const JsonField& root, Mesh& mesh);

/// Reads the textures that a parsed document names by their paths, which are relative to `folder`.
void load_texture_files(Document& document, const std::filesystem::path& folder);

/// Throws an Error if a parsed document names a texture by its path. `holder` is "link" or
/// "lesson".
void refuse_texture_files(const Document& document, std::string_view holder);

/// The items of the two lists, each as one line of JSON.
struct WrittenShapes {
    std::vector<std::string> shapes;
    std::vector<std::string> textures;
};

WrittenShapes write_shapes(const Mesh& mesh);

}  // namespace rl
