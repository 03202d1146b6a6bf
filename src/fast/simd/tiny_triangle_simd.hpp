// This file runs the depth test for tiny 3D triangles, which cover only a few pixels each. A vector
// of pixels would be mostly outside such a triangle. So each lane keeps a triangle of its own, and
// all lanes walk through their bounding boxes together.
namespace rl::fast::HWY_NAMESPACE {

/// The fragments of tiny triangles that wait for the depth test.
class TinyFragments {  // NOLINT(cppcoreguidelines-pro-type-member-init): `add` fills the arrays.
public:
    /// An id shares 31 bits with the index of a pixel. The greatest ids are left out, so that the
    /// index may run past the end of the tile.
    static constexpr int id_limit = (1 << (31 - pixel_index_bits)) - 2;

    /// Returns the lanes whose box is small enough.
    static Mask tiny_lanes(const SmallBatch& batch) {
        return and_not(Ints() < batch.widths(),
                       Ints(max_side) < max_lanes(batch.widths(), batch.heights()));
    }

    /// `add` costs the same however few of the lanes are tiny.
    static bool is_worthwhile(unsigned lanes) { return 4 * std::popcount(lanes) > lane_count; }

    /// Adds the fragments of the triangles in `lanes`.
    void add(const SmallBatch& batch, const Mask& lanes, const InterpolantOf<Floats>& depth,
             const Ints& ids, SampleBuffers& buffers) {
        if (count_ > capacity - max_side * max_side * lane_count) test_depths(buffers);
        const Ints widths = select(lanes, batch.widths(), Ints());
        const Ints heights = select(lanes, batch.heights(), Ints());
        const int max_width = widths.greatest();
        const int max_height = heights.greatest();
        const auto of_edges = [&](LaneArray<std::int32_t> SmallBatch::Edge::* field) {
            return std::array{Ints::load((batch.edges[0].*field).data()),
                              Ints::load((batch.edges[1].*field).data()),
                              Ints::load((batch.edges[2].*field).data())};
        };
        const std::array biases = of_edges(&SmallBatch::Edge::bias);
        EdgeValues row_start{of_edges(&SmallBatch::Edge::value),
                             of_edges(&SmallBatch::Edge::b),
                             {biases[1], biases[2]},
                             Floats::load(batch.scale.data())};
        const Ints corner = shift_left<pixel_index_bits>(ids) + Ints::load(batch.left.data()) +
                            Ints::load(batch.top.data()) * Ints(tile_width);

        int count = count_;
        for (int y = 0; y < max_height; ++y, row_start.advance()) {
            EdgeValues edges = row_start;
            edges.steps = of_edges(&SmallBatch::Edge::a);
            Ints id_and_pixel = corner + Ints(y * tile_width);
            const Ints row_end = id_and_pixel + select(Ints(y) < heights, widths, Ints());
            for (int x = 0; x < max_width; ++x, edges.advance()) {
                const Mask covered = edges.covered_among(id_and_pixel < row_end);
                store_compressed(depth.at(edges.weights()), covered, &depths_[count]);
                count += store_compressed(id_and_pixel, covered, &ids_and_pixels_[count]);
                id_and_pixel = id_and_pixel + Ints(1);
            }
        }
        count_ = count;
    }

    /// Tests the waiting fragments one by one.
    void test_depths(SampleBuffers& buffers) {
        for (int i = 0, count = std::exchange(count_, 0); i < count; ++i) {
            const std::int32_t id = ids_and_pixels_[i] >> pixel_index_bits;
            const std::int32_t pixel = ids_and_pixels_[i] & ((1 << pixel_index_bits) - 1);
            const float depth = depths_[i];
            const float stored_depth = buffers.depths[pixel];
            const std::int32_t stored_id = buffers.visible_ids[pixel];
            // No branch could predict the test, so its result is a mask of all ones or all zeros.
            const std::int32_t passes = -static_cast<std::int32_t>(depth < stored_depth);
            buffers.depths[pixel] = rl::min_lanes(depth, stored_depth);
            buffers.visible_ids[pixel] = stored_id ^ ((stored_id ^ id) & passes);
            // The fragments are not in drawing order, but their ids are. The first drawn wins a
            // tie.
            if (depth == stored_depth) [[unlikely]]
                buffers.visible_ids[pixel] = std::min(id, stored_id);
        }
    }

private:
    /// A triangle is tiny if its box in the tile has at most this many pixels on each side.
    static constexpr int max_side = 6;
    static constexpr int capacity = 1024;

    int count_ = 0;
    std::array<std::int32_t, capacity> ids_and_pixels_;
    std::array<float, capacity> depths_;
};

}  // namespace rl::fast::HWY_NAMESPACE
