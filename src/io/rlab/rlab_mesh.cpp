#include "io/rlab/rlab_mesh.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "io/rlab/rlab_fields.hpp"
#include "io/rlab/rlab_lines.hpp"
#include "io/rlab/rlab_names.hpp"

namespace rl {
namespace {

Face read_face(const JsonField& field, std::size_t vertex_count) {
    Face face;
    const JsonField vertices = field.member("vertices");
    for (std::size_t i = 0; i < vertices.length(3); ++i) {
        face.vertices[i] = static_cast<VertexId>(read_index(vertices.item(i), vertex_count));
        if (std::ranges::count(std::span(face.vertices).first(i), face.vertices[i]) > 0) {
            vertices.reject(repeated_vertex);
        }
    }
    const auto colors = field.find("colors");
    for (std::size_t i = 0; colors && i < colors->length(3); ++i) {
        const auto [r, g, b] = read_numbers<3>(colors->item(i), limits::check_channel);
        face.colors[i] = {static_cast<float>(r), static_cast<float>(g), static_cast<float>(b)};
    }
    return face;
}

}  // namespace

void MeshBuilder::start_vertices() {
    mesh_.vertices.clear();
    bad_vertex_.reset();
}

void MeshBuilder::start_triangles(std::size_t capacity) {
    mesh_.faces.clear();
    mesh_.faces.reserve(std::min<std::size_t>(capacity, limits::max_triangles));
    bad_triangle_.reset();
    triangle_count_ = 0;
    unknown_triangle_keys_ = {};
}

void MeshBuilder::add_vertex(nlohmann::json& item) {
    if (bad_vertex_) return;
    try {
        mesh_.add_vertex(read_point(JsonField(item)));
    } catch (const Error&) {
        bad_vertex_.emplace(std::move(item));
    }
}

void MeshBuilder::add_triangle(const JsonField& root, nlohmann::json& item) {
    if (++triangle_count_ > limits::max_triangles || bad_triangle_) return;
    const JsonField triangles = root.member("triangles");
    const JsonField triangle = triangles.item(mesh_.faces.size(), item);
    unknown_triangle_keys_.find_in(triangle, triangle_keys());
    try {
        // The vertices may still be to come, so any index will do for now.
        mesh_.faces.push_back(read_face(triangle, std::numeric_limits<VertexId>::max()));
    } catch (const Error&) {
        bad_triangle_.emplace(std::move(item));
    }
}

bool MeshBuilder::take_vertex(std::string_view text) {
    const std::optional<Point> vertex = read_plain_vertex(text);
    if (vertex && !bad_vertex_) mesh_.add_vertex(*vertex);
    return vertex.has_value();
}

bool MeshBuilder::take_triangle(std::string_view text) {
    const std::optional<Face> face = read_plain_triangle(text);
    if (face && ++triangle_count_ <= limits::max_triangles && !bad_triangle_)
        mesh_.faces.push_back(*face);
    return face.has_value();
}

void MeshBuilder::check_vertices(const JsonField& root) const {
    // This call throws an Error unless it is a list. So does reading a bad item again, now with its
    // path.
    const JsonField vertices = root.member("vertices");
    static_cast<void>(vertices.length());
    if (bad_vertex_) read_point(vertices.item(mesh_.vertices.size(), bad_vertex_->root()));
}

Mesh MeshBuilder::finish_vertices(const JsonField& root) {
    check_vertices(root);
    return {std::move(mesh_.vertices), {}};
}

Mesh MeshBuilder::finish(const JsonField& root, UnknownKeys& unknown_keys) {
    check_vertices(root);
    const JsonField triangles = root.member("triangles");
    static_cast<void>(triangles.length());
    limits::check_triangles(triangle_count_);

    // A triangle that is read again is checked against the true range of an index.
    const std::size_t vertex_count = mesh_.vertices.size();
    unknown_keys.append(unknown_triangle_keys_);
    for (std::size_t i = 0; i < mesh_.faces.size(); ++i) {
        const auto& indices = mesh_.faces[i].vertices;
        if (std::ranges::max(indices) >= vertex_count)
            read_face(triangles.item(i, {{"vertices", indices}}), vertex_count);
    }
    if (bad_triangle_)
        read_face(triangles.item(mesh_.faces.size(), bad_triangle_->root()), vertex_count);
    return std::move(mesh_);
}

}  // namespace rl
