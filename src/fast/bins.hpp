#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "fast/job.hpp"
#include "raster/weights.hpp"

namespace rl::fast {

/// A triangle is small if it is narrower and lower than this many 1/256ths of a pixel. Its edge
/// values then fit 32 bits, and it is set up a vector's width at a time.
inline constexpr int small_extent = 20 * fixed_one;

/// A triangle in a bin.
struct Entry {
    static constexpr int face_bits = 25;
    static constexpr std::int32_t large = -1;

    /// A small triangle's vertices from the top, as y << 16 | x. Only the low 16 bits of each are
    /// kept, since its tile knows roughly where it is. For a large one, [0] is its place in the
    /// chunk's list.
    std::array<std::int32_t, 3> corners;
    /// `large`, or the triangle's number and, above that, two bits for each of a Slant's `order`.
    std::int32_t tag;

    [[nodiscard]] std::uint32_t face() const { return tag & ((1 << face_bits) - 1); }
    [[nodiscard]] std::array<int, 3> order() const {
        return {tag >> face_bits & 3, tag >> (face_bits + 2) & 3, tag >> (face_bits + 4) & 3};
    }
};

/// What goes with an entry in 3D.
struct SolidEntry {
    Ramp depth;
    std::uint32_t object = 0;
};

struct Bin {
    std::vector<Entry> entries;
    std::vector<SolidEntry> solids;
    bool hides_all_before = false;  // its first entry covers the whole tile
};

/// A triangle that is not small, or was clipped. It is set up once, in 64 bits.
struct LargeTriangle {
    Weigher weigher;
    std::array<double, 3> inverse_steps{};  // 1 / a of each edge
    Rect box;                               // on the canvas
    std::uint32_t face = 0;
    std::uint32_t piece = 0;  // in 3D, its place in the chunk's list
};

/// A stretch of the triangles, sorted into tiles. Each tile draws the chunks in order.
struct Chunk {
    std::size_t first_turn = 0;
    std::size_t end_turn = 0;
    std::vector<Bin> bins;
    std::vector<LargeTriangle> large;
    std::vector<Piece> pieces;

    /// Very many very large triangles would fill the memory with entries. Past a budget, the rest
    /// of the chunk stays in `large`, from this place on, and every tile looks through it.
    std::size_t first_unbinned = 0;
    std::int64_t entries_left = 0;

    [[nodiscard]] bool is_over_budget() const { return entries_left < 0; }
};

struct Pass;

void begin_chunk(const Pass& pass, Chunk& chunk);

/// Culls a triangle, or puts it in the bins of the tiles that it reaches. `piece` is null in 2D.
void bin_large(const Pass& pass, Chunk& chunk, const FixedTriangle& triangle, std::size_t face,
               const Piece* piece);

}  // namespace rl::fast
