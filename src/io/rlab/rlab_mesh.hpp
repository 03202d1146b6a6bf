#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/json/json.hpp"
#include "io/rlab/rlab_keys.hpp"
#include "scene/scene.hpp"

namespace rl {

/// Builds a mesh from the items of a .rlab file's "vertices" and "triangles", as they are parsed.
/// A bad item is only set aside, because the rest of the text decides what to say about it: it may
/// have a syntax error, a newer version, a "scene", or the vertices that a triangle refers to.
class MeshBuilder {
public:
    /// Each of these begins a list, and forgets any earlier list with the same key.
    void start_vertices();
    void start_triangles(std::size_t capacity);

    void add_vertex(nlohmann::json& item);
    /// `root` is the document so far, which gives the item its path.
    void add_triangle(const JsonField& root, nlohmann::json& item);

    /// These add an item that rlab_lines.hpp can read, and return whether they did.
    bool take_vertex(std::string_view text);
    bool take_triangle(std::string_view text);

    /// Returns the mesh, or throws an Error for the first bad field. The triangles' unknown keys
    /// are added to `unknown_keys`.
    Mesh finish(const JsonField& root, UnknownKeys& unknown_keys);

    /// Returns a mesh with only the vertices, or throws an Error for the first bad one.
    Mesh finish_vertices(const JsonField& root);

private:
    void check_vertices(const JsonField& root) const;

    Mesh mesh_;
    /// The first bad item of each list. The mesh has the items that come before it.
    std::optional<JsonTree> bad_vertex_;
    std::optional<JsonTree> bad_triangle_;
    std::int64_t triangle_count_ = 0;
    UnknownKeys unknown_triangle_keys_;
};

}  // namespace rl
