#include "pipeline/render.hpp"

#include <chrono>

#include "core/cancel.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/probes.hpp"

namespace rl {

bool is_culled(const Mesh& mesh, std::size_t face, const PaneSpec& spec) {
    if (spec.cull == Cull::none) return false;
    const std::int64_t clockwise = twice_area(snap(mesh.triangle(face), spec.fill.subpixel));
    return spec.cull == Cull::back ? clockwise > 0 : clockwise < 0;
}

bool could_write(const Triangle& triangle, const PaneSpec& spec, Pixel pixel) {
    // Rounding strays a pixel or two from the box. A leaking flood or an outsider may go anywhere.
    return spec.outsider || spec.fill.neighbors == Neighbors::eight ||
           grow(bounding_box(triangle), 2).contains(pixel);
}

void draw_faces(const Mesh& mesh, std::size_t count, const PaneSpec& spec, Painter& painter,
                const std::stop_token& stop) {
    if (spec.outsider) {
        painter.let_outsider_draw(count, stop);
        return;
    }
    for (std::size_t face = 0; face < count; ++face) {
        if (is_culled(mesh, face, spec)) continue;
        painter.begin_triangle(face);
        for (int sample = 0; sample < painter.pattern().count(); ++sample) {
            throw_if_canceled(stop);
            DrawingProbe probe(painter, sample);
            spec.algorithm->draw(mesh.triangle(face), spec.fill, probe);
            painter.count_tests(probe.tests());
        }
        painter.end_triangle();
    }
}

Frame render(const Scene& scene, const PaneSpec& spec, const std::stop_token& stop) {
    check_frame(scene.canvas, {&spec, 1});
    const auto start = std::chrono::steady_clock::now();
    Painter painter(scene, spec);
    draw_faces(*scene.mesh, scene.mesh->faces.size(), spec, painter, stop);
    Frame frame = std::move(painter).finish();
    const auto taken = std::chrono::steady_clock::now() - start;
    frame.milliseconds = std::chrono::duration<double, std::milli>(taken).count();
    return frame;
}

void observe(const Scene& scene, std::size_t face, const PaneSpec& spec, Observer& observer,
             const std::stop_token& stop) {
    if (is_culled(*scene.mesh, face, spec)) return;
    if (spec.outsider) {
        ObservingProbe probe(observer, rect_of(scene.canvas), 0, pixel_center);
        const auto tell = [&](Pixel pixel, const Color& c) {
            probe.step(Action::write, rect_of(pixel), {{"r", c.r}, {"g", c.g}, {"b", c.b}});
        };
        spec.outsider->draw(scene, face, 1, tell, stop);
        return;
    }
    const SamplePattern pattern = spec.pattern();
    for (int sample = 0; sample < pattern.count(); ++sample) {
        ObservingProbe probe(observer, rect_of(scene.canvas), sample, pattern.offsets[sample]);
        spec.algorithm->observe(scene.mesh->triangle(face), spec.fill, probe);
    }
}

}  // namespace rl
