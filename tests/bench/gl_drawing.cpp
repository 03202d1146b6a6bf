#include "gl_drawing.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace rl::bench {
namespace {

std::string fragment_shader(const char* body) {
    return std::string(
               "#version 300 es\nprecision highp float; in vec3 interpolated; out vec4 color;") +
           body;
}

std::string vertex_shader(const char* body) {
    return std::string(
               "#version 300 es\nlayout(location = 0) in vec3 position; layout(location = 1) in "
               "vec3 data;"
               "uniform mat4 to_clip; out vec3 interpolated;") +
           body;
}

constexpr const char* pass_through =
    "void main() { gl_Position = to_clip * vec4(position, 1); interpolated = data; }";
constexpr const char* vertex_color = "void main() { color = vec4(interpolated, 1); }";

GlDrawing drawing_2d(const Scene& scene) {
    const Mesh& mesh = *scene.mesh;
    GlDrawing drawing;
    drawing.to_clip = glm::ortho<double>(0, scene.canvas.width, 0, scene.canvas.height);
    drawing.has_lines = mesh.has(ShapeKind::line);
    drawing.blends = std::ranges::any_of(mesh.shapes, &Shape::is_transparent);
    // A 2D scene has no depth, so z carries how much the shape lets through.
    const auto add = [&](VertexId vertex, const Color& color, float alpha) {
        const glm::vec2 position(mesh.vertices[vertex]);
        drawing.vertices.push_back({position.x, position.y, 1 - alpha, color.r, color.g, color.b});
    };
    for (const Face& face : mesh.faces) {
        for (int i = 0; i < 3; ++i) add(face.vertices[i], face.colors[i], 1);
    }
    for (const Shape& shape : mesh.shapes) {
        for (const ShapeCorner& corner : shape.corners)
            add(corner.vertex, corner.color, corner.alpha);
    }
    drawing.vertex_shader = vertex_shader(
        drawing.blends
            ? "out float alpha; void main() { gl_Position = to_clip * vec4(position.xy, 0, 1);"
              "  interpolated = data; alpha = 1.0 - position.z; }"
            : pass_through);
    drawing.fragment_shader = fragment_shader(
        drawing.blends ? "in float alpha; void main() { color = vec4(interpolated, alpha); }"
                       : vertex_color);
    return drawing;
}

GlDrawing drawing_3d(const Scene& scene) {
    const World& world = *scene.world;
    const Material& material = world.materials.front();
    const Camera& camera = scene.camera();
    GlDrawing drawing;
    drawing.to_clip =
        glm::scale(glm::dmat4(1), Vec3(1, -1, 1)) *
        glm::perspective(glm::radians(camera.fov), 1.0 * scene.canvas.width / scene.canvas.height,
                         camera.near, camera.far) *
        camera.view();
    for (const auto& [p, n, u, v, color] : world.model_of(0).vertices) {
        drawing.vertices.push_back(material.texture ? std::array{p.x, p.y, p.z, u, 1 - v, 0.0F}
                                                    : std::array{p.x, p.y, p.z, n.x, n.y, n.z});
    }
    for (const ModelTriangle& triangle : world.model_of(0).triangles)
        drawing.indices.push_back(triangle.vertices);

    if (material.texture) {
        drawing.texture = &material.texture->mipmap;
        drawing.vertex_shader = vertex_shader(pass_through);
        drawing.fragment_shader = fragment_shader(
            "uniform sampler2D image; void main() { color = texture(image, interpolated.xy); }");
        return drawing;
    }
    drawing.vertex_shader = vertex_shader(
        "uniform vec3 sun; uniform vec3 albedo; uniform vec3 ambient;"
        "void main() { gl_Position = to_clip * vec4(position, 1);"
        "  interpolated = albedo * (ambient.x + (1.0 - ambient.x) * max(dot(normalize(data), sun), "
        "0.0)); }");
    drawing.fragment_shader = fragment_shader(vertex_color);
    const glm::vec3 sun(glm::normalize(world.sun.direction));
    drawing.uniforms = {{"sun", {sun.x, sun.y, sun.z}},
                        {"albedo", {material.color.r, material.color.g, material.color.b}},
                        {"ambient", {static_cast<float>(world.sun.ambient), 0, 0}}};
    return drawing;
}

}  // namespace

GlDrawing gl_drawing_of(const Scene& scene) {
    return scene.world ? drawing_3d(scene) : drawing_2d(scene);
}

}  // namespace rl::bench
