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
    void span(int sample, int y, int left, int right);
    void blend(Pixel pixel, double share);
    void end_triangle();

    void count_tests(std::int64_t tests) { frame_.counts.tested += tests; }

    Frame finish() &&;

private:
    void count_write(Pixel pixel);
    void shade_samples(Pixel pixel, SampleMask mask);

    Scene scene_;
    PaneSpec spec_;
    SamplePattern pattern_;
    Frame frame_;

    // The triangle in hand.
    Interpolator interpolator_;
    Grid<SampleMask> masks_;
    std::vector<Pixel> masked_;  // the pixels whose mask is not empty
};

}  // namespace rl
