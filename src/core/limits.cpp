#include "core/limits.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace rl::limits {

void check_canvas(Size size) {
    if (std::min(size.width, size.height) < 1 ||
        std::max(size.width, size.height) > max_canvas_side) {
        fail("a canvas is 1 to {} pixels a side, not {}x{}", with_commas(max_canvas_side),
             size.width, size.height);
    }
}

void check_samples(std::int64_t count) {
    if (count > max_samples) {
        fail("that is {} samples a frame, and the limit is {} over all panes: use a smaller canvas",
             with_commas(count), with_commas(max_samples));
    }
}

namespace {

void check_within(double value, double limit) {
    if (!std::isfinite(value)) fail("a coordinate must be a finite number, not {}", value);
    if (std::abs(value) > limit) {
        fail("the coordinate {} is past the limit of {} either way", value,
             with_commas(static_cast<std::int64_t>(limit)));
    }
}

}  // namespace

void check_coordinate(double value) {
    check_within(value, max_coordinate);
}

void check_world_coordinate(double value) {
    check_within(value, max_world_coordinate);
}

void check_channel(double value) {
    if (value >= 0 && value <= 1) return;
    if (value > 1 && value <= 255) {
        fail("colors run from 0 to 1, not 0 to 255: for {} write {:.3g}", value, value / 255);
    }
    fail("colors run from 0 to 1, not {}", value);
}

void check_triangles(std::int64_t count) {
    if (count > max_triangles)
        fail("a scene holds at most {} triangles", with_commas(max_triangles));
}

void check_texels(std::int64_t count) {
    if (count > max_texels)
        fail("a scene's textures have at most {} texels in all", with_commas(max_texels));
}

void check_shapes(std::int64_t count) {
    if (count > max_shapes) {
        fail("a scene with lines, circles, polygons, textures or alpha has at most {} shapes",
             with_commas(max_shapes));
    }
}

}  // namespace rl::limits
