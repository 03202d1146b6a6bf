#include <fmt/core.h>

// The build makes these from src/algorithms, by deleting every probe.step and probe.test.
#include <stepless/area.hpp>
#include <stepless/barycentric.hpp>
#include <stepless/bbox.hpp>
#include <stepless/conservative.hpp>
#include <stepless/edge.hpp>
#include <stepless/flood.hpp>
#include <stepless/hierarchical.hpp>
#include <stepless/line_sweep.hpp>
#include <stepless/scanline.hpp>
#include <stepless/wireframe.hpp>

#include "benchmarks.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/probes.hpp"
#include "pipeline/render.hpp"
#include "tests/support/scenes.hpp"

namespace rl::bench {

void measure_probe_cost() {
    using namespace stepless;
    const std::vector<std::pair<const char*, decltype(Algorithm::draw)>> stepless_twins{
        {"bbox", fill_bbox},
        {"barycentric", fill_barycentric},
        {"line-sweep", fill_line_sweep},
        {"flood", fill_flood},
        {"wireframe", fill_wireframe},
        {"scanline", fill_scanline},
        {"edge", fill_edge},
        {"hierarchical", fill_hierarchical},
        {"conservative", fill_conservative},
        {"area", fill_area}};
    const Scene scene = test::scene_of({640, 480}, {test::lab_triangle}, test::red_green_blue);

    fmt::print("Time with the drawing probe, over time with the steps deleted from the source:\n");
    for (const auto& [name, draw] : stepless_twins) {
        const PaneSpec spec = parse_pane_spec(name);
        Algorithm twin = *spec.algorithm;
        twin.draw = draw;
        PaneSpec twin_spec = spec;
        twin_spec.algorithm = &twin;
        if (render(scene, spec).image() != render(scene, twin_spec).image())
            throw std::runtime_error("the twins differ");

        std::vector<double> ratios(201);
        for (double& ratio : ratios)
            ratio = render(scene, spec).milliseconds / render(scene, twin_spec).milliseconds;
        fmt::print("  {:14}{:.2f}\n", name, quantile(ratios, 0.5));
    }
}

}  // namespace rl::bench
