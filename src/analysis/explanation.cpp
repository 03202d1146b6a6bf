#include "analysis/explanation.hpp"

#include <algorithm>
#include <map>

#include "analysis/fragments.hpp"
#include "analysis/reasons.hpp"
#include "core/cancel.hpp"
#include "core/error.hpp"
#include "pipeline/brush.hpp"
#include "pipeline/render.hpp"

namespace rl {
namespace {

constexpr std::size_t most_misses = 4;

void add_numbers(Verdict& verdict, const Stage& stage, Pixel pixel) {
    const PaneSpec& spec = stage.spec();
    const FixedPoint sample = sample_of(pixel, spec.center_sample());
    const FixedTriangle snapped = snap(verdict.piece.at, spec.fill.subpixel);
    const auto edges = edge_functions(snapped);
    const auto area = static_cast<double>(std::abs(twice_area(snapped)));
    verdict.sample = to_point(sample);
    verdict.snapped = to_triangle(snapped);
    for (int i = 0; i < 3; ++i) {
        verdict.edges[i] = {edges[i].at(sample), edges[i].side};
        verdict.exact_weights[i] =
            area == 0 ? 0 : static_cast<double>(edges[opposite_edge(i)].at(sample)) / area;
        if (stage.projector() == nullptr)
            verdict.vertex_colors[i] =
                decode(stage.scene().mesh->faces[verdict.face].colors[i], spec.light);
    }
    const Brush brush(stage, verdict.piece);
    const Fragment<float> fragment = brush.fragment_at(sample);
    verdict.weights = fragment.weights;
    verdict.mixed = fragment.color;
    verdict.color = brush.stored_at(sample);
}

Verdict verdict_of(const Stage& stage, const Piece& piece, Pixel pixel,
                   const std::stop_token& stop) {
    const PaneSpec& spec = stage.spec();
    Verdict verdict;
    verdict.face = piece.face;
    verdict.piece = piece;
    add_numbers(verdict, stage, pixel);
    if (stage.culls(piece)) {
        const bool back = spec.cull == Cull::back;
        verdict.sentence =
            fmt::format("Not drawn: the triangle runs {}clockwise{}, so cull={} skips it.",
                        back == piece.mirrored ? "counter" : "",
                        piece.mirrored ? " in a mirrored object" : "", back ? "back" : "front");
        return verdict;
    }

    const PixelHistory history = history_of(stage, piece, pixel, stop);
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
        const PixelHistory expected =
            history_of(Stage(stage.scene(), PaneSpec{}), piece, pixel, stop);
        const bool drawn = verdict.writes > 0;
        verdict.sentence = fmt::format(
            "{} by this file, {} the reference, where {}.", drawn ? "Drawn" : "Not drawn",
            drawn == (expected.find(Action::write) != nullptr) ? "as in" : "unlike",
            reason_for(expected, piece.at, PaneSpec{}, pixel).because);
        return verdict;
    }
    Reason reason = reason_for(history, piece.at, spec, pixel);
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

}  // namespace

const Verdict* Explanation::subject() const {
    const auto won = [](const Verdict& writer) { return !writer.depth || writer.depth->won; };
    if (covered()) return &*std::find_if(writers.rbegin(), std::prev(writers.rend()), won);
    return misses.empty() ? nullptr : &misses.front();
}

std::string Explanation::sentence() const {
    if (subject() == nullptr) return "Not drawn: there are no triangles in view.";
    if (!subject()->depth || writers.size() == 1) return subject()->sentence;
    return fmt::format("{} fragments, and triangle {} shows. {}", writers.size(), subject()->face,
                       subject() == &writers.front() ? "None that came later is nearer."
                                                     : subject()->depth->sentence);
}

Explanation explain(const Scene& scene, const PaneSpec& spec, Pixel pixel,
                    const std::stop_token& stop) {
    if (!rect_of(scene.canvas).contains(pixel)) {
        fail("pixel {},{} is not on the canvas, which runs from 0,0 to {},{}", pixel.x, pixel.y,
             scene.canvas.width - 1, scene.canvas.height - 1);
    }
    const Stage stage(scene, spec);
    Explanation explanation{pixel};
    std::multimap<double, Piece> nearest;
    const auto is_of = [](const Verdict& verdict, const Piece& piece) {
        return verdict.face == piece.face && verdict.piece.number == piece.number;
    };
    const auto consider = [&](const Piece& piece) {
        std::optional<Verdict> verdict;
        if (could_write(piece.at, spec, pixel)) verdict = verdict_of(stage, piece, pixel, stop);
        if (verdict && verdict->writes > 0) {
            explanation.writers.push_back(std::move(*verdict));
            return;
        }
        const double distance = distance_outside(piece.at, pixel);
        if (nearest.size() == most_misses && distance >= nearest.rbegin()->first) return;
        nearest.emplace(distance, piece);
        if (verdict && is_of(*verdict, nearest.begin()->second))
            explanation.misses = {std::move(*verdict)};
        if (nearest.size() > most_misses) nearest.erase(std::prev(nearest.end()));
    };
    std::vector<Piece> pieces;
    for (std::size_t turn = 0; turn < stage.size(); ++turn) {
        throw_if_canceled(stop);
        stage.cut_into(pieces, stage.face_at(turn));
        std::ranges::for_each(pieces, consider);
    }

    // A far triangle is worth a word only if nothing else explains the pixel.
    const std::vector<Verdict> known = std::exchange(explanation.misses, {});
    for (const auto& [distance, piece] : nearest) {
        if (distance > 1 && explanation.subject() != nullptr) break;
        const bool is_known = !known.empty() && is_of(known.front(), piece);
        explanation.misses.push_back(is_known ? known.front()
                                              : verdict_of(stage, piece, pixel, stop));
    }
    if (spec.outsider) {
        explanation.color =
            explanation.covered() ? explanation.writers.back().color : scene.background;
    } else {
        settle_fragments(stage, explanation);
    }
    return explanation;
}

}  // namespace rl
