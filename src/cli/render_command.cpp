#include <algorithm>

#include "analysis/lens_image.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "figure/figure.hpp"
#include "io/document_file.hpp"
#include "io/image_file.hpp"
#include "io/json.hpp"
#include "pipeline/render.hpp"

namespace rl {

Exit run_render(const Arguments& arguments) {
    const std::string output = arguments.output.value_or("");
    const bool embeds =
        !is_svg(output) && image_format_of(output) == ImageFormat::png && !arguments.no_embed;
    Document document = single_pane_document_for(arguments);
    const Lens lens = std::ranges::find(lenses, arguments.view, &LensInfo::name)->value;
    document.panes.front().lens = lens;
    const auto face =
        lens == Lens::picture ? std::nullopt : std::optional(chosen_face(arguments, document));
    const Scene& scene = document.scene;
    const PaneSpec& spec = document.active_pane().spec;

    const Frame frame = render(scene, spec, {}, arguments.threads.value_or(all_threads));
    report_problem_in(frame, spec);
    const LensImage seen = face ? look_through(lens, scene, spec, frame, face) : LensImage{};
    if (is_svg(output)) {
        save_figure(output, figure_for(arguments, document));
    } else {
        save_image(output, face ? seen.image : frame.image(),
                   embeds ? text_to_embed(document) : "");
    }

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
                                    {"triangles", scene.triangle_count()}}));
    } else {
        fmt::print("{}: {}x{}, {} drawn by {}\n{} covered, {}, {} overdrawn\n", printable(output),
                   scene.canvas.width, scene.canvas.height,
                   counted(static_cast<std::int64_t>(scene.triangle_count()), "triangle"),
                   to_string(spec), counted(counts.covered, "pixel"),
                   counted(counts.writes, "write"), with_commas(counts.overdrawn));
        for (const auto& [color, meaning] : seen.legend)
            fmt::print("#{}  {}\n", to_hex(color), meaning);
    }
    return Exit::fine;
}

}  // namespace rl
