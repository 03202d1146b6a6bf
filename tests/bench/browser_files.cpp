#include <glm/gtc/type_ptr.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "benchmarks.hpp"
#include "gl_drawing.hpp"
#include "io/document/document_file.hpp"
#include "io/json/json.hpp"
#include "pipeline/render.hpp"
#include "platform/files.hpp"
#include "workloads.hpp"

namespace rl::bench {
namespace {

template <class Values>
void write_bytes(const std::string& file, const Values& values) {
    write_file(file,
               {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()});
}

}  // namespace

void write_browser_files(std::uint32_t seed) {
    Json list = Json::array();
    for (const auto& [name, scene, keys] : make_workloads(seed)) {
        Document document{scene};
        if (scene.world) document.source = SceneSource{.kind = SceneSource::Kind::model};
        set_panes(document, {parse_pane_spec("fast:" + keys)});
        save_document(name + ".rlab", document);
        const Frame frame = render(scene, document.panes[0].spec);
        write_bytes(name + ".pixels", frame.image().cells());

        const GlDrawing drawing = gl_drawing_of(scene);
        write_bytes(name + ".vertices", drawing.vertices);
        if (scene.world) write_bytes(name + ".indices", drawing.indices);
        Json entry{{"name", name},
                   {"width", scene.canvas.width},
                   {"height", scene.canvas.height},
                   {"is3d", scene.world != nullptr},
                   {"blends", drawing.blends},
                   {"vertexShader", drawing.vertex_shader},
                   {"fragmentShader", drawing.fragment_shader},
                   {"toClip", std::vector(glm::value_ptr(drawing.to_clip),
                                          glm::value_ptr(drawing.to_clip) + 16)},
                   {"uniforms", drawing.uniforms}};
        if (const Mipmap* texture = drawing.texture) {
            write_bytes(name + ".texels", texture->texels);
            entry["textureSize"] = {texture->size.width, texture->size.height};
        }
        list.push_back(entry);
    }
    write_file("workloads.json", to_json_text(list));
}

}  // namespace rl::bench
