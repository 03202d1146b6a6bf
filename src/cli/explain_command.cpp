#include <fmt/format.h>

#include "analysis/explanation.hpp"
#include "cli/commands.hpp"
#include "cli/step_json.hpp"
#include "core/text.hpp"

namespace rl {
namespace {

Json to_json(Rgba8 color) {
    return {color.r, color.g, color.b};
}

std::vector<int> samples_in(SampleMask mask, const PaneSpec& spec) {
    std::vector<int> samples;
    for (int i = 0; i < spec.pattern().count(); ++i) {
        if (has_sample(mask, i)) samples.push_back(i);
    }
    return samples;
}

Json to_json(const Vec3& v) {
    return {v.x, v.y, v.z};
}

std::array<Journey, 3> journeys_of(const Scene& scene, const PaneSpec& spec, std::size_t face) {
    const Projector projector(scene.world, camera_for(scene, spec), scene.canvas);
    return {projector.journey_of(face, 0), projector.journey_of(face, 1),
            projector.journey_of(face, 2)};
}

void add_3d(Json& json, const Verdict& verdict, const Scene& scene, const PaneSpec& spec) {
    json["object"] = scene.world->objects[address_of(*scene.world, verdict.face).object].name;
    json["clipped"] = verdict.piece.clipped;
    if (const auto& reading = verdict.depth) {
        json.update({{"depth", reading->depth},
                     {"distance", reading->distance},
                     {"won", reading->won},
                     {"visible", reading->visible},
                     {"depth_reason", reading->sentence}});
    }
    for (const auto& [model, world, camera, clip, screen] :
         journeys_of(scene, spec, verdict.face)) {
        json["spaces"].push_back(
            {{"model", to_json(model)},
             {"world", to_json(world)},
             {"camera", to_json(camera)},
             {"clip", {clip.x, clip.y, clip.z, clip.w}},
             {"screen", screen ? to_json(Vec3(screen->x, screen->y, screen->depth)) : Json()}});
    }
}

Json to_json(const std::vector<Verdict>& verdicts, const Scene& scene, const PaneSpec& spec) {
    Json list = Json::array();
    for (const Verdict& verdict : verdicts) {
        Json json{{"triangle", verdict.face},
                  {"covered", verdict.writes > 0},
                  {"writes", verdict.writes},
                  {"reason", verdict.sentence},
                  {"sample", {verdict.sample.x, verdict.sample.y}},
                  {"samples", samples_in(verdict.samples, spec)},
                  {"weights", verdict.exact_weights},
                  {"color", to_json(verdict.color)}};
        for (int i = 0; i < 3; ++i) {
            const auto [value, side] = verdict.edges[i];
            json["vertices"].push_back({verdict.snapped[i].x, verdict.snapped[i].y});
            json["edges"].push_back({{"edge", edge_names[i]},
                                     {"value", value},
                                     {"side", name_of(side)},
                                     {"top_left", is_top_left(side)}});
        }
        if (verdict.share) json["share"] = *verdict.share;
        if (verdict.deciding_step) json["step"] = step_to_json(*verdict.deciding_step);
        if (scene.world) add_3d(json, verdict, scene, spec);
        list.push_back(std::move(json));
    }
    return list;
}

void print_verdict(const Verdict& verdict, const PaneSpec& spec) {
    fmt::print("\nTriangle {}. {}\n", verdict.face, verdict.sentence);
    if (const auto& reading = verdict.depth) {
        fmt::print("  depth       {}, at a distance of {}. {}\n", reading->depth,
                   rounded(reading->distance, 4), reading->sentence);
    }
    if (verdict.piece.clipped)
        fmt::print("  clipped     A, B and C below are those of the piece that is here\n");
    if (verdict.deciding_step) fmt::print("  decided at  {}\n", to_string(*verdict.deciding_step));
    if (spec.aa != AntiAliasing::off && verdict.writes > 0) {
        fmt::print("  samples     {}\n", fmt::join(samples_in(verdict.samples, spec), ", "));
    }
    fmt::print("  sample      {}, {}\n", verdict.sample.x, verdict.sample.y);
    for (int i = 0; i < 3; ++i) {
        fmt::print("  vertex {}    {}, {} (snapped)\n", vertex_names[i], verdict.snapped[i].x,
                   verdict.snapped[i].y);
    }
    for (int i = 0; i < 3; ++i) {
        const auto [value, side] = verdict.edges[i];
        fmt::print("  edge {}     {} = {} / 65536 ({} edge)\n", edge_names[i],
                   rounded(in_pixels(value), 4), value, name_of(side));
    }
    const auto& [wa, wb, wc] = verdict.exact_weights;
    fmt::print("  weights     A {}, B {}, C {}\n", rounded(wa, 4), rounded(wb, 4), rounded(wc, 4));
    if (verdict.writes == 0) return;
    if (verdict.depth) {
        fmt::print("  mixed by    A {:.4f}, B {:.4f}, C {:.4f}\n", verdict.weights[0],
                   verdict.weights[1], verdict.weights[2]);
        fmt::print("  color       ({}), shaded and stored as {}\n", to_string(verdict.mixed),
                   to_string(verdict.color));
        return;
    }
    for (int i = 0; i < 3; ++i) {
        fmt::print("  {:11} {} {:.4f} x ({})\n", i == 0 ? "color" : "", i == 0 ? ' ' : '+',
                   std::abs(verdict.weights[i]), to_string(verdict.vertex_colors[i]));
    }
    fmt::print("  {:11} = ({}), shaded and stored as {}\n", "", to_string(verdict.mixed),
               to_string(verdict.color));
}

}  // namespace

Exit run_explain(const Arguments& arguments) {
    const Pixel pixel = at_place("--pixel", [&] { return parse_pixel(arguments.pixel); });
    const Document document = single_pane_document_for(arguments);
    const PaneSpec& spec = document.active_pane().spec;
    const Explanation explanation = explain(document.scene, spec, pixel);

    if (arguments.json) {
        fmt::print("{}\n",
                   to_text({{"pixel", {pixel.x, pixel.y}},
                            {"spec", to_string(spec)},
                            {"covered", explanation.covered()},
                            {"color", to_json(explanation.color)},
                            {"reason", explanation.sentence()},
                            {"triangles", to_json(explanation.writers, document.scene, spec)},
                            {"missed", to_json(explanation.misses, document.scene, spec)}}));
        return Exit::fine;
    }
    fmt::print("Pixel {}, {} with {} is {}.\n", pixel.x, pixel.y, to_string(spec),
               to_string(explanation.color));
    if (explanation.writers.size() + explanation.misses.size() != 1)
        fmt::print("{}\n", explanation.sentence());
    for (const Verdict& verdict : explanation.writers) print_verdict(verdict, spec);
    for (const Verdict& verdict : explanation.misses) print_verdict(verdict, spec);
    return Exit::fine;
}

}  // namespace rl
