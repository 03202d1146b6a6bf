#pragma once

#include <array>
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <map>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace rl::bench {

/// A scene as one draw call of OpenGL ES 3. It is drawn upside down, so that OpenGL's first row is
/// the top one.
struct GlDrawing {
    std::string vertex_shader;
    std::string fragment_shader;
    glm::mat4 to_clip{1};
    /// The other uniforms, which are all of the type vec3.
    std::map<std::string, std::array<float, 3>> uniforms;
    /// Each vertex has a position and one more attribute.
    std::vector<std::array<float, 6>> vertices;
    /// The triangles of a 3D scene, which is drawn with a depth test. A 2D scene has no indices.
    std::vector<std::array<std::uint32_t, 3>> indices;
    /// The scene's texture, which is filtered bilinearly, or null.
    const Mipmap* texture = nullptr;
    bool has_lines = false;
    bool blends = false;
};

/// A 3D scene must be one object with no transform. It is drawn textured if it has a texture, and
/// otherwise with Gouraud shading. A 2D scene must have only triangles, or only lines.
GlDrawing gl_drawing_of(const Scene& scene);

}  // namespace rl::bench
