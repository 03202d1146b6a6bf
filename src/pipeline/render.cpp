#include "pipeline/render.hpp"

#include "core/cancel.hpp"
#include "core/stopwatch.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/fast_path.hpp"
#include "pipeline/probes.hpp"

namespace rl {

bool could_write(const Triangle& triangle, const PaneSpec& spec, Pixel pixel) {
    // Rounding strays a pixel or two from the box. A leaking flood or an outsider may go anywhere.
    return spec.outsider || spec.fill.neighbors == Neighbors::eight ||
           grow(bounding_box(triangle), 2).contains(pixel);
}

void draw_faces(std::size_t count, Painter& painter, const std::stop_token& stop) {
    const Stage& stage = painter.stage();
    const PaneSpec& spec = stage.spec();
    if (spec.outsider) {
        painter.let_outsider_draw(count, stop);
        return;
    }
    std::vector<Piece> pieces;
    for (std::size_t turn = 0; turn < count; ++turn) {
        throw_if_canceled(stop);
        stage.cut_into(pieces, stage.face_at(turn));
        for (const Piece& piece : pieces) {
            if (stage.culls(piece)) continue;
            painter.begin_piece(piece);
            for (int sample = 0; sample < painter.pattern().count(); ++sample) {
                DrawingProbe probe(painter, sample);
                spec.algorithm->draw(piece.at, spec.fill, probe);
                painter.count_tests(probe.tests());
            }
            painter.end_piece();
        }
    }
}

Frame render(const Stage& stage, const std::stop_token& stop, int threads) {
    check_frame(stage.scene().canvas, {&stage.spec(), 1});
    if (stage.spec().algorithm->is_fast()) return render_fast(stage, stop, threads);
    Painter painter(stage);
    draw_faces(stage.size(), painter, stop);
    return std::move(painter).finish();
}

Frame render(const Scene& scene, const PaneSpec& spec, const std::stop_token& stop, int threads) {
    const Stopwatch watch;
    Frame frame = render(Stage(scene, spec), stop, threads);
    frame.milliseconds = watch.milliseconds();
    return frame;
}

void observe(const Stage& stage, const Piece& piece, Observer& observer,
             const std::stop_token& stop) {
    if (stage.culls(piece)) return;
    const PaneSpec& spec = stage.spec();
    const Rect canvas = rect_of(stage.scene().canvas);
    if (spec.outsider) {
        ObservingProbe probe(observer, canvas, 0, pixel_center);
        const auto tell = [&](Pixel pixel, const Color& c) {
            probe.step(Action::write, rect_of(pixel), {{"r", c.r}, {"g", c.g}, {"b", c.b}});
        };
        spec.outsider->draw(stage.scene(), piece.face, 1, tell, stop);
        return;
    }
    const SamplePattern pattern = spec.pattern();
    for (int sample = 0; sample < pattern.count(); ++sample) {
        ObservingProbe probe(observer, canvas, sample, pattern.offsets[sample]);
        spec.algorithm->observe(piece.at, spec.fill, probe);
    }
}

}  // namespace rl
