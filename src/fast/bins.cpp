#include "fast/bins.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/limits.hpp"
#include "fast/workspace.hpp"

namespace rl::fast {
namespace {

static_assert(limits::max_triangles <= 1 << TriangleHeader::face_bits,
              "A face's index must fit its header.");

/// Large triangles may add this many bin entries to a frame, over all bin sets.
constexpr int base_entry_budget = 1 << 22;
/// Each face raises the budget by this many entries.
constexpr int entry_budget_per_face = 8;

/// A triangle is thin if twice its area is less than this times its length.
constexpr Fixed thin_thickness = 6 * fixed_one;

/// Returns the first and the last column of tiles that a triangle may touch in one row of tiles.
/// The first is past the last if there are none.
std::pair<int, int> tile_columns_touched(const LargeTriangle& triangle, int row) {
    const Fixed top = std::max(row * tile_height, triangle.box.top) * fixed_one;
    const Fixed bottom = std::min((row + 1) * tile_height, triangle.box.bottom) * fixed_one;
    double left = triangle.box.left;
    double right = triangle.box.right - 1;
    for (const LargeEdge& edge : triangle.edges) {
        // Find where the edge crosses the top or the bottom of the row, whichever leaves more
        // columns inside. The margin of one pixel allows for rounding.
        const double x = -static_cast<double>(edge.c + std::max(edge.b * top, edge.b * bottom)) *
                         edge.inverse_a / fixed_one;
        left = std::max(left, edge.inverse_a > 0 ? x - 1 : left);
        right = std::min(right, edge.inverse_a < 0 ? x + 1 : right);
    }
    if (left > right) return {1, 0};
    return {static_cast<int>(left) / tile_width, static_cast<int>(right) / tile_width};
}

}  // namespace

void reset_bin_set(const FrameContext& context, BinSet& bin_set) {
    bin_set.bins.resize(context.workspace.reports.cells().size());
    for (Bin& bin : bin_set.bins) bin.clear();
    bin_set.overflow.clear();
    bin_set.large_triangles.clear();
    bin_set.screen_triangles.clear();

    bin_set.entries_left = static_cast<std::int64_t>(
        base_entry_budget / context.workspace.bin_sets.size() +
        entry_budget_per_face * (bin_set.end_draw_index - bin_set.first_draw_index));
}

void bin_large(const FrameContext& context, BinSet& bin_set, const FixedTriangle& sorted,
               TriangleHeader header, const ScreenTriangle* screen_triangle) {
    const auto& [a, b, c] = sorted;
    assert(a.y <= b.y && b.y <= c.y);
    const auto pixel = [](Fixed x) { return static_cast<int>(x >> subpixel_bits); };
    const Rect box = intersect({pixel(std::min(a.x, std::min(b.x, c.x))), pixel(a.y),
                                pixel(std::max(a.x, std::max(b.x, c.x))) + 1, pixel(c.y) + 1},
                               rect_of(context.parameters.canvas));
    const std::int64_t area = twice_area(sorted);
    // Culling needs the original winding, which sorting the vertices may have reversed.
    const bool reversed = next_vertex(header.order()[0]) != header.order()[1];
    if (box.empty() || area == 0 ||
        is_culled(context.parameters.cull, reversed ? -area : area,
                  screen_triangle != nullptr && screen_triangle->mirrored))
        return;

    // Set the triangle up.
    const BinnedTriangle binned{{static_cast<std::int32_t>(bin_set.large_triangles.size())},
                                {header.bits | TriangleHeader::large_bit}};
    LargeTriangle& triangle = bin_set.large_triangles.emplace_back(set_up_edges(sorted, header));
    triangle.box = box;
    triangle.longest_span =
        static_cast<float>(std::abs(area)) / static_cast<float>((c.y - a.y) * fixed_one);
    triangle.is_thin = std::abs(area) < thin_thickness * std::max({c.y - a.y, std::abs(c.x - a.x),
                                                                   std::abs(b.x - a.x)});
    if (screen_triangle != nullptr) bin_set.screen_triangles.push_back(*screen_triangle);
    const auto add_to = [&](Bin& bin) {
        bin.triangles.push_back(binned);
        if (screen_triangle != nullptr) bin.attributes_3d.emplace_back();
    };
    if (bin_set.is_over_budget()) return add_to(bin_set.overflow);

    // Add the triangle to the bins. A narrow one takes all the columns of its box, since only a
    // wide one is worth testing against each row of tiles.
    for (int row = box.top / tile_height; row * tile_height < box.bottom; ++row) {
        const std::pair box_columns(box.left / tile_width, (box.right - 1) / tile_width);
        const auto [first, last] =
            box.width() < tile_width ? box_columns : tile_columns_touched(triangle, row);
        assert(first > last || (first >= 0 && last < context.workspace.reports.width()));
        for (int column = first; column <= last; ++column) {
            add_to(bin_set.bins[row * context.workspace.reports.width() + column]);
            --bin_set.entries_left;
        }
    }
}

void bin_screen_triangle(const FrameContext& context, BinSet& bin_set,
                         const ScreenTriangle& screen_triangle) {
    const FixedTriangle snapped = snap(screen_triangle.vertices);
    const auto [first, second, third] = top_to_bottom(snapped);
    const TriangleHeader header{static_cast<std::int32_t>(screen_triangle.face) |
                                (first | second << 2 | third << 4) << TriangleHeader::face_bits};
    bin_large(context, bin_set, {snapped[first], snapped[second], snapped[third]}, header,
              &screen_triangle);
}

}  // namespace rl::fast
