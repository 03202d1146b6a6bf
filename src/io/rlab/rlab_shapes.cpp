#include "io/rlab/rlab_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <utility>

#include "core/base64.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/image/image_reader.hpp"
#include "io/rlab/rlab_fields.hpp"
#include "io/rlab/rlab_names.hpp"
#include "platform/utf8_path.hpp"
#include "scene/built_in_textures.hpp"

namespace rl {
namespace {

using TexturesByName = std::map<std::string, std::shared_ptr<const Texture>>;

bool is_built_in(const Texture& texture) {
    return texture.file_bytes.empty() && texture.name.starts_with(built_in_texture_prefix);
}

bool awaits_its_file(const Shape& shape) {
    return shape.texture && shape.texture->file_bytes.empty() && !is_built_in(*shape.texture);
}

bool has_repeated_vertex(const Shape& shape) {
    const std::vector<ShapeCorner>& at = shape.corners;
    return shape.kind == ShapeKind::triangle &&
           (at[0].vertex == at[1].vertex || at[1].vertex == at[2].vertex ||
            at[2].vertex == at[0].vertex);
}

void check_texel_count(const TexturesByName& textures) {
    std::int64_t texels = 0;
    for (const auto& [name, texture] : textures) texels += texture->mipmap.size.area();
    if (texels > limits::max_texels)
        fail("a scene's textures have at most {} texels in all", with_commas(limits::max_texels));
}

TexturesByName read_embedded_textures(const JsonField& root) {
    TexturesByName textures;
    const auto list = root.find("textures");
    for (std::size_t i = 0; list && i < list->length(); ++i) {
        const JsonField item = list->item(i);
        const std::string name = item.member("name").text();
        std::optional<std::string> bytes = decode_base64(item.member("data").text());
        if (!bytes) item.reject("its data is not Base64");
        if (textures.contains(name))
            item.reject(fmt::format("there is already a texture {}", in_quotes(name)));
        item.with_context([&] {
            textures[name] = make_texture(0, name, std::move(*bytes));
            check_texel_count(textures);
        });
    }
    return textures;
}

void read_corners(const JsonField& list, std::size_t vertex_count, Shape& shape) {
    for (std::size_t i = 0; i < list.length(); ++i)
        shape.corners.push_back({static_cast<VertexId>(read_index(list.item(i), vertex_count))});
}

ShapeCorner read_color(const JsonField& field) {
    const auto to_corner = [](double r, double g, double b, double a) {
        return ShapeCorner{0,
                           {static_cast<float>(r), static_cast<float>(g), static_cast<float>(b)},
                           static_cast<float>(a)};
    };
    if (field.length() == 4)
        return std::apply(to_corner, read_numbers<4>(field, limits::check_channel));
    const auto [r, g, b] = read_numbers<3>(field, limits::check_channel);
    return to_corner(r, g, b, 1);
}

/// Reads one color for the whole shape, or one for each corner. A polygon's may be listed by
/// contour.
void read_colors(const JsonField& list, Shape& shape) {
    std::vector<ShapeCorner> colors;
    for (std::size_t i = 0; i < list.length(); ++i) {
        const JsonField item = list.item(i);
        const bool is_contour =
            shape.kind == ShapeKind::polygon && item.length() > 0 && item.item(0).json().is_array();
        for (std::size_t j = 0; j < (is_contour ? item.length() : 1); ++j)
            colors.push_back(read_color(is_contour ? item.item(j) : item));
    }
    if (colors.size() != 1 && colors.size() != shape.corners.size())
        list.reject(
            fmt::format("expected 1 color or {}, not {}", shape.corners.size(), colors.size()));
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        shape.corners[i].color = colors[i % colors.size()].color;
        shape.corners[i].alpha = colors[i % colors.size()].alpha;
    }
}

void read_texturing(const JsonField& field, const JsonField& texture, TexturesByName& textures,
                    Shape& shape) {
    if (shape.kind != ShapeKind::triangle) texture.reject("only a triangle can have a texture");
    const std::string name = texture.text();
    if (!textures.contains(name)) {
        textures[name] =
            name.starts_with(built_in_texture_prefix) ? texture.with_context([&] {
                return built_in_texture(name.substr(built_in_texture_prefix.size()));
            })
                                                      : make_texture(0, name, "", Image({1, 1}));
    }
    shape.texture = textures[name];

    const JsonField uvs = field.member("uvs");
    for (std::size_t i = 0; i < uvs.length(3); ++i) shape.corners[i].uv = read_point(uvs.item(i));
    if (const auto wrap = field.find("wrap")) {
        const std::string mode = wrap->text();
        shape.wrap.u = shape.wrap.v =
            wrap->with_context([&] { return parse_enum<WrapMode>(mode, wrap_names); });
    }
}

Shape read_shape(const JsonField& field, std::size_t vertex_count, TexturesByName& textures) {
    const JsonField kind = field.member("kind");
    const std::string kind_name = kind.text();
    Shape shape{
        kind.with_context([&] { return parse_enum<ShapeKind>(kind_name, shape_kind_names); })};
    if (shape.kind != ShapeKind::polygon) {
        read_corners(field.member("vertices"), vertex_count, shape);
    } else if (const auto vertices = field.find("vertices"); vertices && !field.find("contours")) {
        vertices->reject(R"(a polygon lists its vertices under "contours", as in [[0, 1, 2, 3]])");
    } else {
        const JsonField contours = field.member("contours");
        for (std::size_t i = 0; i < contours.length(); ++i) {
            read_corners(contours.item(i), vertex_count, shape);
            shape.contour_sizes.push_back(static_cast<int>(contours.item(i).length()));
        }
    }
    field.with_context([&] { check_shape(shape); });
    if (has_repeated_vertex(shape)) field.reject(repeated_vertex);
    if (const auto colors = field.find("colors")) read_colors(*colors, shape);
    if (const auto texture = field.find("texture"))
        read_texturing(field, *texture, textures, shape);
    return shape;
}

std::string vertex_list(std::span<const ShapeCorner> corners) {
    std::string text;
    for (const ShapeCorner& corner : corners)
        text += fmt::format("{}{}", text.empty() ? "" : ", ", corner.vertex);
    return "[" + text + "]";
}

std::string shape_to_text(const Shape& shape, const std::string& texture_name) {
    std::string text =
        fmt::format(R"({{"kind": "{}", )", shape_kind_names[static_cast<std::size_t>(shape.kind)]);
    std::vector<std::string> contours;
    std::span rest(shape.corners);
    for (const int size : shape.contour_sizes) {
        contours.push_back(vertex_list(rest.first(size)));
        rest = rest.subspan(size);
    }
    text += contours.empty() ? R"("vertices": )" + vertex_list(shape.corners)
                             : fmt::format(R"("contours": [{}])", fmt::join(contours, ", "));
    if (shape.kind == ShapeKind::clip) return text + "}";

    std::vector<std::string> colors;
    std::vector<std::string> uvs;
    for (const auto& [vertex, color, alpha, uv] : shape.corners) {
        colors.push_back(fmt::format("[{}, {}, {}{}]", color.r, color.g, color.b,
                                     alpha == 1 ? "" : fmt::format(", {}", alpha)));
        uvs.push_back(fmt::format("[{}, {}]", uv.x, uv.y));
    }
    if (shape.has_one_color()) colors.resize(1);
    text += fmt::format(R"(, "colors": [{}])", fmt::join(colors, ", "));
    if (!shape.texture) return text + "}";
    return text + fmt::format(R"(, "texture": {}, "uvs": [{}], "wrap": "{}"}})",
                              to_json_text(texture_name), fmt::join(uvs, ", "),
                              wrap_names[static_cast<std::size_t>(shape.wrap.u)]);
}

}  // namespace

void read_shapes(const JsonField& root, Mesh& mesh) {
    const JsonField shapes = root.member("shapes");
    limits::check_shapes(static_cast<std::int64_t>(shapes.length()));
    TexturesByName textures = read_embedded_textures(root);
    for (std::size_t i = 0; i < shapes.length(); ++i) {
        const JsonField item = shapes.item(i);
        Shape shape = read_shape(item, mesh.vertices.size(), textures);
        if (shape.kind == ShapeKind::clip && mesh.has(ShapeKind::clip))
            item.reject("there can be only one clip rectangle");
        mesh.shapes.push_back(std::move(shape));
    }
    mesh.pack();
}

void load_texture_files(Document& document, const std::filesystem::path& folder) {
    if (std::ranges::none_of(document.scene.mesh->shapes, awaits_its_file)) return;
    Mesh mesh = *document.scene.mesh;
    TexturesByName loaded;
    for (Shape& shape : mesh.shapes) {
        if (!awaits_its_file(shape)) continue;
        const std::string name = shape.texture->name;
        if (!loaded.contains(name)) {
            document.texture_files.push_back((folder / path_from_utf8(name)).lexically_normal());
            loaded[name] = load_texture(document.texture_files.back());
            check_texel_count(loaded);
        }
        shape.texture = loaded[name];
    }
    document.scene.set_mesh(std::move(mesh));
}

void refuse_texture_files(const Document& document, std::string_view holder) {
    const std::vector<Shape>& shapes = document.scene.mesh->shapes;
    if (const auto shape = std::ranges::find_if(shapes, awaits_its_file); shape != shapes.end()) {
        fail(
            R"(the texture {} is not in the {}: it must be built in, or stand under "textures" as in a saved document)",
            in_quotes(shape->texture->name), holder);
    }
}

WrittenShapes write_shapes(const Mesh& mesh) {
    WrittenShapes written;
    std::map<const Texture*, std::string> names;
    const auto is_taken = [&](const std::string& name) {
        return name.starts_with(built_in_texture_prefix) ||
               std::ranges::any_of(names, [&](const auto& entry) { return entry.second == name; });
    };
    for (std::size_t face = 0; face < mesh.size(); ++face) {
        const Shape shape = mesh.shape(face);
        check_shape(shape);
        if (has_repeated_vertex(shape)) fail("{}", repeated_vertex);
        const Texture* texture = shape.texture.get();
        if (texture != nullptr && !names.contains(texture)) {
            // Files from two folders may have one name.
            std::string name = texture->name;
            for (int number = 2; !texture->file_bytes.empty() && is_taken(name); ++number)
                name = fmt::format("{}-{}", number, texture->name);
            names[texture] = name;
            if (!texture->file_bytes.empty())
                written.textures.push_back(
                    to_json_text({{"name", name}, {"data", encode_base64(texture->file_bytes)}}));
        }
        written.shapes.push_back(shape_to_text(shape, texture != nullptr ? names[texture] : ""));
    }
    return written;
}

}  // namespace rl
