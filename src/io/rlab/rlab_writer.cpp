#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/json/json.hpp"
#include "io/rlab/rlab.hpp"
#include "io/rlab/rlab_lines.hpp"
#include "io/rlab/rlab_names.hpp"
#include "io/rlab/rlab_shapes.hpp"
#include "pipeline/algorithm_table.hpp"
#include "platform/utf8_path.hpp"
#include "raster/triangle.hpp"

namespace rl {
namespace {

Json orbit_camera_to_json(const OrbitCamera& orbit_camera) {
    const Camera& camera = orbit_camera.camera;
    return {{"position", {camera.position.x, camera.position.y, camera.position.z}},
            {"rotation", {camera.rotation.x, camera.rotation.y, camera.rotation.z}},
            {"projection", projection_names[static_cast<std::size_t>(camera.projection)]},
            {"fov", camera.fov},
            {"fov_axis", fov_axis_names[static_cast<std::size_t>(camera.fov_axis)]},
            {"near", camera.near},
            {"far", camera.far},
            {"height", camera.height},
            {"pivot_distance", orbit_camera.pivot_distance}};
}

Json view_to_json(const ViewSettings& view) {
    Json json{{"active_pane", view.active_pane},
              {"snap", std::ranges::find(snap_names, view.snap, &SnapName::value)->name}};
    for (const auto& [name, member] : overlay_flags) json[name] = view.*member;
    if (view.pan_zoom) {
        json["center"] = {view.pan_zoom->center.x, view.pan_zoom->center.y};
        json["zoom"] = view.pan_zoom->zoom;
    }
    const StageFocus& focus = view.focus;
    if (focus.face) json["follow_triangle"] = *focus.face;
    if (focus.corner) json["follow_vertex"] = vertex_names[*focus.corner];
    if (focus.plane != ClipPlane::near)
        json["clip_plane"] = clip_plane_names[static_cast<std::size_t>(focus.plane)];
    return json;
}

/// Throws an Error if the reader would refuse the drawing or the panes.
void check_readable(const Document& document) {
    const Mesh& mesh = *document.scene.mesh;
    limits::check_triangles(std::ssize(mesh.faces));
    for (const Point& vertex : mesh.vertices) {
        limits::check_coordinate(vertex.x);
        limits::check_coordinate(vertex.y);
    }
    for (const Face& face : mesh.faces) {
        const auto& [a, b, c] = face.vertices;
        if (a == b || b == c || c == a) fail("{}", repeated_vertex);
        for (const Color& color : face.colors) {
            for (const float channel : {color.r, color.g, color.b}) limits::check_channel(channel);
        }
    }
    check_panes(document);
    for (const Pane& pane : document.panes) parse_pane_spec(to_string(pane.spec));
}

/// Returns whether the reader would accept the camera.
bool is_readable(const OrbitCamera& orbit_camera) {
    try {
        check_camera(orbit_camera.camera);
    } catch (const Error&) {
        return false;
    }
    return std::isfinite(orbit_camera.pivot_distance);
}

/// Returns the settings without what the reader would refuse. They are no reason to lose a drawing.
ViewSettings readable_view(const Document& document) {
    ViewSettings view = document.view;
    if (view.active_pane >= document.panes.size()) view.active_pane = 0;
    const auto in_range = [](double value) { return std::abs(value) <= limits::max_coordinate; };
    if (const std::optional<PanZoom>& shown = view.pan_zoom;
        shown && !(in_range(shown->center.x) && in_range(shown->center.y) && in_range(shown->zoom)))
        view.pan_zoom.reset();
    return view;
}

/// Returns the value of the key "scene", which has forward slashes on every system.
std::string scene_name(const SceneSource& source) {
    const std::string path = to_utf8(source.path.generic_u8string());
    if (source.kind == SceneSource::Kind::example) return std::string(example_prefix) + path;
    // A file whose name begins like an example's must not be taken for one.
    return path.starts_with(example_prefix) ? "./" + path : path;
}

/// Appends a list with one item on each line, so that the file is easy to read and to diff.
template <class Items, class Append>
void append_list(std::string& out, std::string_view key, const Items& items, Append append) {
    out += fmt::format("  \"{}\": [", key);
    std::string_view separator = "\n    ";
    for (const auto& item : items) {
        out += std::exchange(separator, ",\n    ");
        append(item);
    }
    out += "\n  ],\n";
}

/// Returns whether a pane has an algorithm or a key that version 1 does not know.
bool needs_version_2(const Pane& pane) {
    const PaneSpec& spec = pane.spec;
    const PaneSpec plain;
    return spec.algorithm->kind() != ShapeKind::triangle || spec.fill.rule != plain.fill.rule ||
           spec.wrap != plain.wrap || spec.texture_alpha != plain.texture_alpha ||
           spec.transparency != plain.transparency;
}

void append_mesh(std::string& out, const Mesh& mesh, const Progress& progress) {
    // These are generous lengths for the lines, so that a long text is rarely moved.
    out.reserve(std::min<std::size_t>(
        std::size_t{4096} + 48 * mesh.vertices.size() + 176 * mesh.faces.size(),
        limits::max_file_bytes));
    std::size_t done = 0;
    const auto count_item = [&] {
        if (++done % 4096 == 0)
            progress.report(static_cast<double>(done) /
                            static_cast<double>(mesh.vertices.size() + mesh.size()));
    };
    append_list(out, "vertices", mesh.vertices, [&](Point vertex) {
        append_vertex(out, vertex);
        count_item();
    });
    if (!mesh.shapes.empty()) {
        const WrittenShapes written = write_shapes(mesh);
        const auto append = [&](const std::string& text) { out += text; };
        append_list(out, "shapes", written.shapes, append);
        if (!written.textures.empty()) append_list(out, "textures", written.textures, append);
        return;
    }
    append_list(out, "triangles", mesh.faces, [&](const Face& face) {
        append_triangle(out, face);
        count_item();
    });
}

}  // namespace

std::string to_rlab(const Document& document, const Progress& progress) {
    check_readable(document);
    const bool is_version_1 = document.scene.mesh->shapes.empty() &&
                              std::ranges::none_of(document.panes, needs_version_2);
    std::string out = fmt::format("{{\n  \"format\": \"rasterlab\",\n  \"version\": {},\n",
                                  is_version_1 ? 1 : rlab_version);
    const Scene& scene = document.scene;
    out += fmt::format("  \"caption\": {},\n", to_json_text(document.caption));
    out += fmt::format("  \"canvas\": {},\n",
                       to_json_text({{"width", scene.canvas.width},
                                     {"height", scene.canvas.height},
                                     {"background", to_hex(scene.background)}}));
    if (const std::optional<SceneSource>& source = document.source) {
        out += fmt::format("  \"scene\": {},\n", to_json_text(scene_name(*source)));
        if (scene.orbit_camera && is_readable(*scene.orbit_camera))
            out += fmt::format("  \"camera\": {},\n",
                               to_json_text(orbit_camera_to_json(*scene.orbit_camera)));
    } else {
        append_mesh(out, *scene.mesh, progress);
    }
    append_list(out, "panes", document.panes, [&](const Pane& pane) {
        Json json{{"spec", to_string(pane.spec)},
                  {"show", info_of(pane.view_mode).name},
                  {"differences", pane.differences}};
        if (!pane.title.empty()) json["title"] = pane.title;
        out += to_json_text(json);
    });
    if (document.reference) out += fmt::format("  \"reference\": {},\n", *document.reference);
    out += fmt::format("  \"view\": {}\n}}\n", to_json_text(view_to_json(readable_view(document))));
    return out;
}

}  // namespace rl
