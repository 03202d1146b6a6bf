#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/database/scene_database.hpp"
#include "io/json/json.hpp"
#include "io/json/json_reader.hpp"
#include "io/rlab/rlab.hpp"
#include "io/rlab/rlab_fields.hpp"
#include "io/rlab/rlab_keys.hpp"
#include "io/rlab/rlab_mesh.hpp"
#include "io/rlab/rlab_names.hpp"
#include "io/rlab/rlab_shapes.hpp"
#include "platform/utf8_path.hpp"
#include "raster/triangle.hpp"

namespace rl {
namespace {

/// Returns the value in the row of `table` whose name the field gives.
template <class Table>
auto read_named_value(const JsonField& field, const Table& table) {
    const std::string name = field.text();
    std::vector<std::string_view> names;
    for (const auto& row : table) {
        if (row.name == name) return row.value;
        names.push_back(row.name);
    }
    field.reject(fmt::format("{} is not one of {}", in_quotes(name), fmt::join(names, ", ")));
}

template <class Enum>
Enum read_enum(const JsonField& field, std::span<const std::string_view> names) {
    const std::string name = field.text();
    return field.with_context([&] { return parse_enum<Enum>(name, names); });
}

/// A .rlab file whose text has been parsed. The two lists that can be long have gone into `mesh`,
/// and an empty list stands for each of them in the tree.
struct ParsedRlab {
    JsonTree tree;
    MeshBuilder mesh;
    UnknownKeys unknown_keys;

    /// `capacity` is the number of triangles to make room for.
    ParsedRlab(JsonInput& input, std::size_t capacity, const Progress& progress) {
        read_json(
            input, tree.root(), [&](const std::string& key) { return plan(key, capacity); },
            progress);
        if (!tree.root().is_object())
            fail("this is not a Rasterlab document: it should begin with {{");
        for_each_nested_object(JsonField(tree.root()), [&](const JsonField& object, KeyList keys) {
            unknown_keys.find_in(object, keys);
        });
    }

private:
    MemberPlan plan(const std::string& key, std::size_t capacity) {
        const JsonField root(tree.root());
        if (key == "vertices") {
            mesh.start_vertices();
            return {.stream = [this](nlohmann::json& item) { mesh.add_vertex(item); },
                    .take_text = [this](std::string_view text) { return mesh.take_vertex(text); }};
        }
        if (key == "triangles") {
            mesh.start_triangles(capacity);
            return {
                .stream = [this, root](nlohmann::json& item) { mesh.add_triangle(root, item); },
                .take_text = [this](std::string_view text) { return mesh.take_triangle(text); }};
        }
        if (std::ranges::count(top_level_keys(), key) > 0) return {};
        unknown_keys.add(root, key, top_level_keys());
        return {.skip = true};
    }
};

/// Returns an empty scene that has the document's canvas.
Scene read_canvas(const JsonField& root) {
    Scene scene;
    if (const auto canvas = root.find("canvas")) {
        scene.canvas = {
            static_cast<int>(canvas->member("width").integer(1, limits::max_canvas_side)),
            static_cast<int>(canvas->member("height").integer(1, limits::max_canvas_side))};
        if (const auto background = canvas->find("background")) {
            const std::string hex = background->text();
            scene.background = background->with_context([&] { return parse_hex_color(hex); });
        }
    }
    return scene;
}

/// Loads a built-in example scene at once. For a scene in a file, it only records the path.
SceneSource read_source(const JsonField& field) {
    const std::string name = field.text();
    if (!name.starts_with(example_prefix)) return {.path = path_from_utf8(name)};
    return field.with_context(
        [&] { return load_example_scene(name.substr(example_prefix.size())); });
}

OrbitCamera read_orbit_camera(const JsonField& field) {
    const auto vec3 = [&](std::string_view key) {
        const auto [x, y, z] = read_numbers<3>(field.member(key), limits::check_world_coordinate);
        return Vec3(x, y, z);
    };
    const auto number = [&](std::string_view key) { return field.member(key).number(); };
    const Camera camera{1,
                        "view",
                        vec3("position"),
                        vec3("rotation"),
                        read_enum<Projection>(field.member("projection"), projection_names),
                        number("fov"),
                        read_enum<FovAxis>(field.member("fov_axis"), fov_axis_names),
                        number("near"),
                        number("far"),
                        number("height")};
    field.with_context([&] { check_camera(camera); });
    return {camera,
            std::clamp(number("pivot_distance"), camera.near / 2, limits::max_world_coordinate)};
}

Pane read_pane(const JsonField& field) {
    const JsonField spec = field.member("spec");
    const std::string text = spec.text();
    Pane pane{spec.with_context([&] { return parse_pane_spec(text); })};
    if (const auto show = field.find("show")) pane.view_mode = read_named_value(*show, view_modes);
    if (const auto differences = field.find("differences"))
        pane.differences = differences->boolean();
    if (const auto title = field.find("title")) pane.title = title->text();
    return pane;
}

ViewSettings read_view(const JsonField& field, std::size_t pane_count) {
    ViewSettings view;
    if (const auto zoom = field.find("zoom")) {
        view.pan_zoom = {read_point(field.member("center")),
                         std::clamp(zoom->number(), PanZoom::min_zoom, PanZoom::max_zoom)};
    }
    if (const auto active = field.find("active_pane"))
        view.active_pane = read_index(*active, pane_count);
    if (const auto snap = field.find("snap")) view.snap = read_named_value(*snap, snap_names);
    for (const auto& [name, member] : overlay_flags) {
        if (const auto flag = field.find(name)) view.*member = flag->boolean();
    }
    if (const auto face = field.find("follow_triangle"))
        view.focus.face = read_index(*face, static_cast<std::size_t>(limits::max_triangles));
    if (const auto corner = field.find("follow_vertex"))
        view.focus.corner = read_enum<std::size_t>(*corner, vertex_names);
    if (const auto plane = field.find("clip_plane"))
        view.focus.plane = read_enum<ClipPlane>(*plane, clip_plane_names);
    return view;
}

Mesh read_mesh(ParsedRlab& parsed, std::vector<std::string>& warnings) {
    const JsonField root(parsed.tree.root());
    const auto shapes = root.find("shapes");
    if (!shapes) return parsed.mesh.finish(root, parsed.unknown_keys);
    if (root.member("version").number() < 2) {
        if (!root.find("triangles")) shapes->reject(R"(this key needs "version": 2)");
        warnings.emplace_back(R"(the key "shapes" is ignored, since it needs "version": 2)");
        return parsed.mesh.finish(root, parsed.unknown_keys);
    }
    if (root.find("triangles"))
        shapes->reject(R"(a document has "shapes" or "triangles", but not both)");
    Mesh mesh = parsed.mesh.finish_vertices(root);
    read_shapes(root, mesh);
    return mesh;
}

Document read_document(ParsedRlab& parsed) {
    const JsonField root(parsed.tree.root());
    check_format(root, "rasterlab", "document", rlab_version);

    Document document;
    document.scene = read_canvas(root);
    if (const auto scene = root.find("scene")) {
        document.source = read_source(*scene);
        document.scene.world = document.source->stored;
        if (const auto camera = root.find("camera"))
            document.scene.orbit_camera = read_orbit_camera(*camera);
    } else {
        document.scene.set_mesh(read_mesh(parsed, document.warnings));
    }
    if (const auto panes = root.find("panes")) {
        document.panes.clear();
        for (std::size_t i = 0; i < panes->length(); ++i) {
            document.panes.push_back(read_pane(panes->item(i)));
        }
    }
    check_panes(document);
    if (const auto reference = root.find("reference")) {
        document.reference = read_index(*reference, document.panes.size());
    }
    if (const auto caption = root.find("caption")) document.caption = caption->text();
    if (const auto view = root.find("view"))
        document.view = read_view(*view, document.panes.size());
    return document;
}

Document parse_and_read(JsonInput& input, std::size_t capacity, const Progress& progress) {
    ParsedRlab parsed(input, capacity, progress);
    try {
        Document document = read_document(parsed);
        for (std::string& warning : parsed.unknown_keys.warnings())
            document.warnings.push_back(std::move(warning));
        return document;
    } catch (const Error& error) {
        fail("{}", parsed.unknown_keys.with_likely_cause(error.what()));
    }
}

}  // namespace

Document parse_rlab(std::string_view text, const Progress& progress) {
    // Each triangle has a brace. Room for that many spares a growing vector, which would need three
    // times the memory while it moves.
    JsonInput input(text);
    return parse_and_read(input, std::ranges::count(text, '{'), progress);
}

Document read_rlab(NextPiece next_piece, std::size_t size, const Progress& progress) {
    JsonInput input(std::move(next_piece), size);
    return parse_and_read(input, 0, progress);
}

}  // namespace rl
