#include "cli/commands.hpp"
#include "core/text.hpp"
#include "io/document_file.hpp"
#include "io/image_file.hpp"
#include "io/json.hpp"
#include "pipeline/render.hpp"

namespace rl {

Exit run_render(const Arguments& arguments) {
    const std::string output = arguments.output.value_or("");
    const bool embeds = image_format_of(output) == ImageFormat::png && !arguments.no_embed;
    const Document document = single_pane_document_for(arguments);
    const Scene& scene = document.scene;
    const PaneSpec& spec = document.active_pane().spec;

    const Frame frame = render(scene, spec);
    save_image(output, frame.image(), embeds ? text_to_embed(document) : "");

    const FrameCounts& counts = frame.counts;
    if (arguments.json) {
        fmt::print("{}\n", to_text({{"covered", counts.covered},
                                    {"writes", counts.writes},
                                    {"overdrawn", counts.overdrawn},
                                    {"tested", counts.tested},
                                    {"shaded", counts.shaded},
                                    {"spec", to_string(spec)},
                                    {"width", scene.canvas.width},
                                    {"height", scene.canvas.height},
                                    {"triangles", scene.mesh->faces.size()}}));
    } else {
        fmt::print("{}: {}x{}, {} drawn by {}\n{} covered, {}, {} overdrawn\n", printable(output),
                   scene.canvas.width, scene.canvas.height,
                   counted(std::ssize(scene.mesh->faces), "triangle"), to_string(spec),
                   counted(counts.covered, "pixel"), counted(counts.writes, "write"),
                   with_commas(counts.overdrawn));
    }
    return Exit::fine;
}

}  // namespace rl
