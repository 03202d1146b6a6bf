#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "fast/bins.hpp"
#include "raster/framebuffer.hpp"

namespace rl::fast {

/// A 3D vertex after projection and snapping.
struct ScreenVertex {
    static constexpr std::int32_t outside = std::numeric_limits<std::int32_t>::min();

    /// The fixed-point x, or `outside` if the vertex is outside the frustum.
    std::int32_t x;
    /// The fixed-point y, or the outcode if the vertex is outside the frustum.
    std::int32_t y;
    float depth;
    float inv_w;
};

/// Some of one object's vertices, which one thread projects.
struct VertexRange {
    const ObjectInstance* object;
    std::span<const ModelVertex> vertices;
    /// The index in `Workspace::vertices` at which the results start.
    std::size_t first;
};

/// A buffer with one value for each pixel of a tile. A SIMD vector may start at any pixel, and may
/// be folded into up to four rows. So the buffer is padded with four rows.
template <class T>
struct alignas(64) TileBuffer : std::array<T, tile_width*(tile_height + 4)> {};

/// The value of a sample that no triangle has written, which becomes the background in the end. No
/// real color has these bits, since all are opaque.
inline constexpr std::int32_t unwritten = 0;

/// The index of a pixel in a TileBuffer takes this many bits.
inline constexpr int pixel_index_bits = 13;
static_assert(tile_width * tile_height <= 1 << pixel_index_bits);

/// A 3D triangle that passed the depth test somewhere in the tile, and waits to be shaded. Later
/// triangles may still hide it.
struct DeferredTriangle {
    /// The value that the triangle wrote into the visibility buffer.
    std::int32_t id;
    /// The index in `SampleBuffers::groups` just past this triangle's groups, which follow those of
    /// the triangle before it.
    std::uint32_t groups_end;
};

/// A tile's buffers for one of the sample positions of a pixel.
struct SampleBuffers {
    TileBuffer<std::int32_t> colors{};

    // The rest are used only in 3D, where visibility is resolved first and shading is deferred.
    TileBuffer<float> depths{};
    /// The visibility buffer, which identifies the triangle that is seen at each sample.
    TileBuffer<std::int32_t> visible_ids{};
    std::vector<DeferredTriangle> deferred;
    /// A group is a SIMD vector of adjacent pixels in which a DeferredTriangle passed the depth
    /// test. This holds the index of each group's first pixel, and then some unused room.
    std::vector<std::uint16_t> groups;

    [[nodiscard]] std::uint32_t group_count() const {
        return deferred.empty() ? 0 : deferred.back().groups_end;
    }
};

/// Consecutive triangles of a bin, of which there are at most as many as a SIMD vector has lanes.
struct Batch {
    const BinSet* bin_set;
    const BinnedTriangle* triangles;
    /// This is null in 2D.
    const Attributes3D* attributes_3d;
    int count;
};

/// The working memory for the tile that a thread is drawing. It stays in that thread's cache until
/// the tile is done.
struct Tile {
    /// Moves on to another tile of the canvas. Tiles are indexed in row order.
    void begin(const FrameContext& context, std::size_t tile_index);

    std::size_t index = 0;
    /// The pixels of the canvas that the tile covers.
    Rect area;
    std::vector<SampleBuffers> samples;
    /// The batches that the ids in the visibility buffers refer to.
    std::vector<Batch> batches;
    /// The mean depth and the id of each wide triangle that waits for its depth test.
    std::vector<std::pair<float, std::int32_t>> postponed;
    /// The pixels at which each tiny triangle is visible, as linked lists: the first pixel for each
    /// place in `batches`, and the next one for each pixel.
    std::vector<std::int32_t> first_pixels;
    TileBuffer<std::int32_t> next_pixels{};

    // These are used only when writes are counted. For each pixel, they hold the number of writes,
    // the triangle that wrote it last, and a SampleMask of its written samples.
    TileBuffer<std::int32_t> writes{};
    TileBuffer<std::int32_t> last_writers{};
    TileBuffer<std::int32_t> covered_samples{};
};

/// The memory that a Renderer reuses from frame to frame.
struct Workspace {
    /// The index in `vertices` of each object's first vertex.
    std::vector<std::size_t> first_vertices;
    std::vector<ScreenVertex> vertices;
    std::vector<BinSet> bin_sets;
    /// The working memory of each thread.
    std::vector<Tile> tiles;
    /// One report for each tile of the canvas, so its size is that of the grid of tiles.
    Grid<TileReport> reports;
};

/// Everything that the kernels need while they draw one frame.
struct FrameContext {
    FrameContext(const DrawParameters& frame_parameters, Workspace& frame_workspace,
                 Image& target_image, Framebuffer* target_framebuffer);

    /// Returns the pixels of the tile in a given column and row, cut down to the canvas.
    [[nodiscard]] Rect tile_area(Pixel tile) const {
        return {tile.x * tile_width, tile.y * tile_height,
                std::min((tile.x + 1) * tile_width, parameters.canvas.width),
                std::min((tile.y + 1) * tile_height, parameters.canvas.height)};
    }

    const DrawParameters& parameters;
    Workspace& workspace;
    Image& image;
    /// The framebuffer that receives counts, samples and depths, or null if only the image is
    /// wanted.
    Framebuffer* framebuffer;
    ColorAverager averager;
    /// The corners of the bounding box of the sample positions within a pixel.
    FixedPoint min_offset{fixed_one, fixed_one};
    FixedPoint max_offset;
};

}  // namespace rl::fast
