#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/fixed_point.hpp"
#include "fast/draw_parameters.hpp"
#include "projection/screen_triangle.hpp"
#include "raster/weights.hpp"

namespace rl::fast {

/// A triangle is small if its width and its height are both under this many 1/256ths of a pixel.
/// Its edge values then fit 32 bits, so a SIMD vector can set up one such triangle in each lane.
inline constexpr int small_extent = 64 * fixed_one;
static_assert(small_extent <= tile_height * fixed_one, "It may touch two rows of tiles at most.");
static_assert(tile_width / 2 * fixed_one + small_extent <= 1 << 15,
              "A vertex's distance from the center of a tile must fit 16 bits.");

/// The 32 bits that identify a binned triangle. From the lowest bit up, they hold the index of its
/// face, two bits for each element of `WeightGradients::order`, and whether it is large.
struct TriangleHeader {
    static constexpr int face_bits = 25;
    static constexpr std::int32_t large_bit = INT32_MIN;

    std::int32_t bits;

    [[nodiscard]] bool is_large() const { return bits < 0; }
    [[nodiscard]] std::uint32_t face() const { return bits & ((1 << face_bits) - 1); }
    [[nodiscard]] std::array<int, 3> order() const {
        return {bits >> face_bits & 3, bits >> (face_bits + 2) & 3, bits >> (face_bits + 4) & 3};
    }
};

/// A ScreenTriangle as a bin stores it, packed into 16 bytes.
struct BinnedTriangle {
    /// A small triangle's vertices from the top down, each as y << 16 | x in fixed point. Only the
    /// low 16 bits of a coordinate are kept, since the tile's position gives the rest. For a large
    /// triangle, element 0 is its index in `BinSet::large_triangles` instead.
    std::array<std::int32_t, 3> vertices;
    TriangleHeader header;
};

/// The extra data of a small BinnedTriangle in 3D.
struct Attributes3D {
    Interpolant depth;
    /// The index of the object that the triangle belongs to.
    std::uint32_t object = 0;
};

/// The triangles that may touch one tile, in drawing order.
struct Bin {
    std::vector<BinnedTriangle> triangles;
    /// In 3D, one element for each of `triangles`. The elements for large triangles are unused.
    std::vector<Attributes3D> attributes_3d;

    void clear() {
        triangles.clear();
        attributes_3d.clear();
    }
};

/// The edge function a x + b y + c of a large triangle, as in EdgeFunction.
struct LargeEdge {
    std::int32_t a;
    std::int32_t b;
    std::int64_t c;
    /// The value of 1 / a, for finding where the edge crosses a row.
    double inverse_a;
};

/// The setup of a triangle that is not small, or was clipped. It is computed once, in 64 bits, and
/// shared by all the tiles that the triangle touches.
struct LargeTriangle {
    /// The edges opposite the first, the second and the third vertex.
    std::array<LargeEdge, 3> edges{};
    /// The bounding box, cut down to the canvas.
    Rect box;
    /// The factor that `weight_from_edge_value` takes.
    float scale = 0;
    TriangleHeader header{};
    /// The length of its longest span, in pixels.
    float longest_span = 0;
    /// Whether it is at most a few pixels thick.
    bool is_thin = false;

    /// Returns how the weights change per pixel, as `BarycentricSetup::gradients` does.
    [[nodiscard]] WeightGradients gradients() const {
        const auto rate = [&](std::int32_t step) { return static_cast<float>(step) * scale; };
        return {header.order(),
                {rate(edges[1].a), rate(edges[2].a)},
                {rate(edges[1].b), rate(edges[2].b)}};
    }
};

/// Sets up the edges and the scale of a triangle whose vertices run from the top down, and whose
/// area is not zero.
inline LargeTriangle set_up_edges(const FixedTriangle& sorted, TriangleHeader header) {
    const std::int64_t area = twice_area(sorted);
    // This is -1 if the area is negative, and otherwise 1. Then the long edge is on the left.
    const std::int64_t sign = area >> 63 | 1;
    const auto edge = [sign](FixedPoint from, FixedPoint to) {
        const std::int64_t a = sign * (from.y - to.y);
        const std::int64_t b = sign * (to.x - from.x);
        // To avoid dividing by zero, a horizontal edge is given a tiny `a` of 2^-20. Its crossings
        // with the rows then lie far outside the tile.
        return LargeEdge{
            static_cast<std::int32_t>(a), static_cast<std::int32_t>(b), -(a * from.x + b * from.y),
            1 / (a != 0 ? static_cast<double>(a) : static_cast<double>(-sign) * 0x1p-20)};
    };
    const auto& [a, b, c] = sorted;
    return {.edges = {edge(b, c), edge(c, a), edge(a, b)},
            .box = {},
            .scale = float{fixed_one} / static_cast<float>(sign * area),
            .header = header};
}

/// One bin for each tile, which one thread fills from a consecutive range of the faces. A tile
/// reads the bin sets in order, so the drawing order holds without any lock.
struct BinSet {
    /// The range of positions in the drawing order that this set holds. The end is excluded.
    std::size_t first_draw_index = 0;
    std::size_t end_draw_index = 0;
    std::vector<Bin> bins;
    std::vector<LargeTriangle> large_triangles;
    /// In 3D, the ScreenTriangle that each of `large_triangles` came from.
    std::vector<ScreenTriangle> screen_triangles;

    /// A bin that every tile looks through, after its own. Very many triangles that each touch many
    /// tiles would fill the memory with bin entries. So once the budget is spent, all remaining
    /// triangles are set up as large ones and go here.
    Bin overflow;
    /// The number of bin entries that large triangles may still add.
    std::int64_t entries_left = 0;

    [[nodiscard]] bool is_over_budget() const { return entries_left < 0; }
};

struct FrameContext;

/// Empties a bin set for a new frame, keeping its memory, and gives it its budget.
void reset_bin_set(const FrameContext& context, BinSet& bin_set);

/// Culls a triangle, or sets it up as a large one and adds it to the bins of the tiles that it may
/// touch. `sorted` runs from the top vertex down, and `screen_triangle` is null in 2D.
void bin_large(const FrameContext& context, BinSet& bin_set, const FixedTriangle& sorted,
               TriangleHeader header, const ScreenTriangle* screen_triangle);

/// Snaps and sorts the vertices of a 3D triangle, and passes it to `bin_large`.
void bin_screen_triangle(const FrameContext& context, BinSet& bin_set,
                         const ScreenTriangle& screen_triangle);

}  // namespace rl::fast
