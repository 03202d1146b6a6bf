#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scene/mesh.hpp"

// A .rlab file may have millions of vertices and triangles, each on a line of its own. These
// functions write such an item, and read it back without the JSON parser. They read only valid
// items that are laid out exactly as they are written, and return nothing for any other text.
namespace rl {

/// Appends text such as `[4, 20.5]`.
void append_vertex(std::string& out, Point vertex);
std::optional<Point> read_plain_vertex(std::string_view text);

/// Appends text such as `{"vertices": [0, 1, 2], "colors": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}`.
void append_triangle(std::string& out, const Face& face);
std::optional<Face> read_plain_triangle(std::string_view text);

}  // namespace rl
