#include "fast/bins.hpp"

#include "fast/workspace.hpp"

namespace rl::fast {
namespace {

enum class Reach : std::uint8_t { none, some, all };

/// How much of a block of pixels, with every place in them, is in the triangle.
Reach reach_into(const Weigher& weigher, const Rect& pixels) {
    const FixedPoint first = sample_of({pixels.left, pixels.top}, {});
    const FixedPoint last = sample_of({pixels.right, pixels.bottom}, {-1, -1});
    std::int64_t highest = 0;  // negative if any is
    std::int64_t lowest = 0;
    for (const EdgeFunction& edge : weigher.edges()) {
        highest |= edge.highest(first, last) - edge.least;
        lowest |= edge.lowest(first, last) - edge.least;
    }
    return highest < 0 ? Reach::none : lowest < 0 ? Reach::some : Reach::all;
}

}  // namespace

void begin_chunk(const Pass& pass, Chunk& chunk) {
    chunk.bins.resize(pass.work.reports.cells().size());
    for (Bin& bin : chunk.bins) {
        bin.entries.clear();
        bin.solids.clear();
        bin.hides_all_before = false;
    }
    chunk.large.clear();
    chunk.pieces.clear();
    chunk.first_unbinned = 0;
    chunk.entries_left = static_cast<std::int64_t>((1 << 22) / pass.work.chunks.size() +
                                                   8 * (chunk.end_turn - chunk.first_turn));
}

void bin_large(const Pass& pass, Chunk& chunk, const FixedTriangle& triangle, std::size_t face,
               const Piece* piece) {
    const auto& [a, b, c] = triangle;
    const auto pixel = [](Fixed x) { return static_cast<int>(x >> subpixel_bits); };
    const Rect box =
        intersect({pixel(std::min({a.x, b.x, c.x})), pixel(std::min({a.y, b.y, c.y})),
                   pixel(std::max({a.x, b.x, c.x})) + 1, pixel(std::max({a.y, b.y, c.y})) + 1},
                  rect_of(pass.job.canvas));
    const std::int64_t area = twice_area(triangle);
    if (box.empty() || area == 0 ||
        is_culled(pass.job.cull, area, piece != nullptr && piece->mirrored))
        return;

    const Entry entry{{static_cast<std::int32_t>(chunk.large.size())}, Entry::large};
    LargeTriangle& large =
        chunk.large.emplace_back(LargeTriangle{Weigher(triangle),
                                               {},
                                               box,
                                               static_cast<std::uint32_t>(face),
                                               static_cast<std::uint32_t>(chunk.pieces.size())});
    for (int i = 0; i < 3; ++i) {
        // A level edge counts as a left one that is so nearly level that it leaves the tile at
        // once.
        const std::int64_t step = large.weigher.edges()[i].a;
        large.inverse_steps[i] = step != 0 ? 1 / static_cast<double>(step) : 1 << 20;
    }
    if (piece != nullptr) chunk.pieces.push_back(*piece);
    if (chunk.is_over_budget()) return;

    chunk.first_unbinned = chunk.large.size();
    for (int y = box.top / tile_height; y * tile_height < box.bottom; ++y) {
        for (int x = box.left / tile_width; x * tile_width < box.right; ++x) {
            const Reach reach = reach_into(large.weigher, pass.tile_area({x, y}));
            if (reach == Reach::none) continue;
            Bin& bin = chunk.bins[y * pass.work.reports.width() + x];
            if (reach == Reach::all && pass.drops_hidden()) {
                chunk.entries_left += std::ssize(bin.entries);
                bin.entries.clear();
                bin.solids.clear();
                bin.hides_all_before = true;
            }
            bin.entries.push_back(entry);
            if (piece != nullptr) bin.solids.emplace_back();
            --chunk.entries_left;
        }
    }
}

}  // namespace rl::fast
