#pragma once

#include <vector>

#include "pipeline/frame.hpp"
#include "pipeline/pane_spec.hpp"
#include "raster/interpolator.hpp"
#include "scene/scene.hpp"

namespace rl {

/// Colors are interpolated from the vertices as the pane's algorithm snaps them.
Interpolator interpolator_for(const Mesh& mesh, std::size_t face, const PaneSpec& spec);

/// Everything that comes after coverage: shading, samples, blending and counting.
///
/// With several samples a pixel, the algorithm runs once for each. The painter gathers those runs
/// into a mask for each pixel, and shades when the triangle ends.
class Painter {
public:
    Painter(const Scene& scene, const PaneSpec& spec);

    /// With samples other than the spec's.
    Painter(const Scene& scene, const PaneSpec& spec, SamplePattern pattern);

    [[nodiscard]] Rect canvas() const { return rect_of(scene_.canvas); }
    [[nodiscard]] const SamplePattern& pattern() const { return pattern_; }

    void begin_triangle(std::size_t face);
    void span(int sample, int y, int left, int right) {
        // Pixels come one at a time, but shade far faster in a row.
        if (y != run_.y || left != run_.right || sample != run_.sample) {
            paint_run();
            run_ = {sample, y, left, left};
        }
        run_.right = right;
    }
    void blend(Pixel pixel, double share);
    void end_triangle();

    /// A write whose color was chosen elsewhere.
    void put(Pixel pixel, const Color& color);

    /// Has the spec's outsider draw the first `count` triangles.
    void let_outsider_draw(std::size_t count, const std::stop_token& stop);

    void count_tests(std::int64_t tests) { frame_.counts.tested += tests; }

    Frame finish() &&;

private:
    struct Run {
        int sample = 0;
        int y = 0;
        int left = 0;
        int right = 0;
    };

    void paint_run();
    void count_writes(int y, int left, int right);
    void shade_samples(Pixel pixel, SampleMask mask);

    Scene scene_;
    PaneSpec spec_;
    SamplePattern pattern_;
    Frame frame_;

    // The triangle in hand.
    Interpolator interpolator_;
    Run run_;  // handed over, and not yet painted
    Grid<SampleMask> masks_;
    std::vector<Pixel> masked_;  // the pixels whose mask is not empty
};

}  // namespace rl
