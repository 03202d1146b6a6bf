#include "analysis/explanation.hpp"

#include <algorithm>
#include <map>

#include "analysis/reasons.hpp"
#include "core/cancel.hpp"
#include "core/error.hpp"
#include "pipeline/painter.hpp"
#include "pipeline/render.hpp"
#include "pipeline/shader_table.hpp"

namespace rl {
namespace {

constexpr std::size_t most_misses = 4;

void add_numbers(Verdict& verdict, const Mesh& mesh, const PaneSpec& spec, Pixel pixel) {
    const FixedPoint sample = sample_of(pixel, spec.center_sample());
    const FixedTriangle snapped = snap(mesh.triangle(verdict.face), spec.fill.subpixel);
    const auto edges = edge_functions(snapped);
    const auto area = static_cast<double>(std::abs(twice_area(snapped)));
    verdict.sample = to_point(sample);
    verdict.snapped = to_triangle(snapped);
    for (int i = 0; i < 3; ++i) {
        verdict.edges[i] = {edges[i].at(sample), edges[i].side};
        verdict.exact_weights[i] =
            area == 0 ? 0 : static_cast<double>(edges[opposite_edge(i)].at(sample)) / area;
        verdict.vertex_colors[i] = decode(mesh.faces[verdict.face].colors[i], spec.light);
    }
    const Interpolator interpolator = interpolator_for(mesh, verdict.face, spec);
    const Fragment<float> fragment = interpolator.at(sample);
    verdict.weights = fragment.weights;
    verdict.mixed = fragment.color;
    spec.shader->shade_row(interpolator, sample, spec.light, {&verdict.color, 1});
}

Verdict verdict_of(const Scene& scene, std::size_t face, const PaneSpec& spec, Pixel pixel,
                   const std::stop_token& stop) {
    Verdict verdict;
    verdict.face = face;
    add_numbers(verdict, *scene.mesh, spec, pixel);
    if (is_culled(*scene.mesh, face, spec)) {
        verdict.sentence =
            spec.cull == Cull::back
                ? "Not drawn: the triangle runs clockwise, so cull=back skips it."
                : "Not drawn: the triangle runs counterclockwise, so cull=front skips it.";
        return verdict;
    }

    const PixelHistory history = history_of(scene, face, spec, pixel, stop);
    for (const Step& step : history.steps) {
        if (step.action != Action::write) continue;
        verdict.writes = spec.aa == AntiAliasing::off ? verdict.writes + 1 : 1;
        verdict.samples |= static_cast<SampleMask>(1 << step.sample);
        if (spec.outsider) {
            verdict.color =
                quantize({step.value<float>("r"), step.value<float>("g"), step.value<float>("b")});
        } else if (!step.values.empty()) {
            verdict.share = step.value<double>("share");
        }
    }
    if (spec.outsider) {
        // Its reasons are its own, so give the reference's beside what it did.
        const PixelHistory expected = history_of(scene, face, PaneSpec{}, pixel, stop);
        const bool drawn = verdict.writes > 0;
        verdict.sentence = fmt::format(
            "{} by this file, {} the reference, where {}.", drawn ? "Drawn" : "Not drawn",
            drawn == (expected.find(Action::write) != nullptr) ? "as in" : "unlike",
            reason_for(expected, scene.mesh->triangle(face), PaneSpec{}, pixel).because);
        return verdict;
    }
    Reason reason = reason_for(history, scene.mesh->triangle(face), spec, pixel);
    verdict.sentence =
        fmt::format("{}: {}.", verdict.writes > 0 ? "Drawn" : "Not drawn", reason.because);
    verdict.deciding_step = std::move(reason.step);
    return verdict;
}

/// How far the pixel's center is outside the triangle, roughly; negative inside.
double distance_outside(const Triangle& triangle, Pixel pixel) {
    const FixedTriangle snapped = snap(triangle);
    const Rect box = bounding_box(triangle);
    double distance = std::max({box.left - pixel.x, pixel.x - box.right + 1, box.top - pixel.y,
                                pixel.y - box.bottom + 1}) -
                      1;
    if (twice_area(snapped) == 0) return std::max(distance, 1.0);
    for (const EdgeFunction& edge : edge_functions(snapped)) {
        distance = std::max(distance, -edge.distance(edge.at(sample_of(pixel, pixel_center))));
    }
    return distance;
}

/// Hands the writes to a real painter, on a canvas of just this pixel.
Rgba8 finished_color(const Scene& scene, const PaneSpec& spec, const Explanation& explanation) {
    if (spec.outsider)
        return explanation.covered() ? explanation.writers.back().color : scene.background;
    const Point corner(explanation.pixel.x, explanation.pixel.y);
    Mesh mesh;
    for (const Verdict& writer : explanation.writers) {
        const auto& [a, b, c] = writer.snapped;
        mesh.add({a - corner, b - corner, c - corner}, scene.mesh->faces[writer.face].colors);
    }
    Scene one_pixel{{1, 1}, scene.background};
    one_pixel.set_mesh(std::move(mesh));

    Painter painter(one_pixel, spec);
    for (std::size_t i = 0; i < explanation.writers.size(); ++i) {
        const Verdict& writer = explanation.writers[i];
        painter.begin_triangle(i);
        if (writer.share) painter.blend({0, 0}, *writer.share);
        for (int sample = 0; !writer.share && sample < painter.pattern().count(); ++sample) {
            if (has_sample(writer.samples, sample)) painter.span(sample, 0, 0, 1);
        }
        painter.end_triangle();
    }
    return std::move(painter).finish().image().at({0, 0});
}

}  // namespace

const Verdict* Explanation::subject() const {
    if (covered()) return &writers.back();
    return misses.empty() ? nullptr : &misses.front();
}

std::string Explanation::sentence() const {
    return subject() != nullptr ? subject()->sentence : "Not drawn: there are no triangles.";
}

Explanation explain(const Scene& scene, const PaneSpec& spec, Pixel pixel,
                    const std::stop_token& stop) {
    if (!rect_of(scene.canvas).contains(pixel)) {
        fail("pixel {},{} is not on the canvas, which runs from 0,0 to {},{}", pixel.x, pixel.y,
             scene.canvas.width - 1, scene.canvas.height - 1);
    }
    Explanation explanation{pixel};
    std::multimap<double, std::size_t> nearest;
    for (std::size_t face = 0; face < scene.mesh->faces.size(); ++face) {
        throw_if_canceled(stop);
        const Triangle triangle = scene.mesh->triangle(face);
        std::optional<Verdict> verdict;
        if (could_write(triangle, spec, pixel))
            verdict = verdict_of(scene, face, spec, pixel, stop);
        if (verdict && verdict->writes > 0) {
            explanation.writers.push_back(std::move(*verdict));
            continue;
        }
        nearest.emplace(distance_outside(triangle, pixel), face);
        if (verdict && nearest.begin()->second == face) explanation.misses = {std::move(*verdict)};
        if (nearest.size() > most_misses) nearest.erase(std::prev(nearest.end()));
    }

    // A far triangle is worth a word only if nothing else explains the pixel.
    const std::vector<Verdict> known = std::exchange(explanation.misses, {});
    for (const auto& [distance, face] : nearest) {
        if (distance > 1 && explanation.subject() != nullptr) break;
        const bool is_known = !known.empty() && known.front().face == face;
        explanation.misses.push_back(is_known ? known.front()
                                              : verdict_of(scene, face, spec, pixel, stop));
    }
    explanation.color = finished_color(scene, spec, explanation);
    return explanation;
}

}  // namespace rl
