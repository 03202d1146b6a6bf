// This is stage 3, in which a tile goes through its bins and hands their triangles, a batch at a
// time, to a tile renderer (opaque_2d_simd.hpp, tile_2d_simd.hpp or tile_3d_simd.hpp). A tile
// renderer has these members:
//
//   - `prefetch` is called for a triangle one batch before it is drawn.
//   - `draw_batch` draws a batch, given the setup of its small triangles.
//   - `is_done` returns true once no further triangle can change the tile.
namespace rl::fast::HWY_NAMESPACE {

enum class Direction : std::uint8_t { first_to_last, last_to_first };

/// Returns the index of the element that is visited at a given step, out of `count` elements.
template <Direction Order, class Index>
Index index_at(Index step, Index count) {
    return Order == Direction::first_to_last ? step : count - 1 - step;
}

/// Loads a record for each triangle of a batch. The spare lanes get copies of the last one.
template <class Record>
RecordLanes load_batch(const Record* records, int count) {
    if (count == lane_count) return load_records(records);
    return gather_records([&](int lane) { return records + std::min(lane, count - 1); });
}

/// Draws the triangles of one bin.
template <Direction Order, class TileRenderer>
void walk_bin(const FrameContext& context, const Tile& tile, const BinSet& bin_set, const Bin& bin,
              TileRenderer& renderer) {
    const bool is_3d = context.parameters.geometry != nullptr;
    assert(!is_3d || bin.attributes_3d.size() == bin.triangles.size());
    const std::size_t batches = (bin.triangles.size() + lane_count - 1) / lane_count;
    SmallBatch small;  // NOLINT(cppcoreguidelines-pro-type-member-init): `set_up` fills it.
    for (std::size_t step = 0;
         step < batches && !renderer.is_done() && !context.parameters.stop.stop_requested();
         ++step) {
        if (constexpr std::size_t far_ahead = 8; step + far_ahead < batches) {
            const std::size_t later = index_at<Order>(step + far_ahead, batches) * lane_count;
            prefetch_ahead<BinnedTriangle>(bin.triangles, later, lane_count);
            if (is_3d) prefetch_ahead<Attributes3D>(bin.attributes_3d, later, lane_count);
        }
        if (step + 1 < batches) {
            const std::size_t next = index_at<Order>(step + 1, batches) * lane_count;
            for (std::size_t i = next; i < std::min(next + lane_count, bin.triangles.size()); ++i)
                renderer.prefetch(bin.triangles[i], bin_set);
        }
        const std::size_t first = index_at<Order>(step, batches) * lane_count;
        const Batch batch{
            &bin_set, &bin.triangles[first], is_3d ? &bin.attributes_3d[first] : nullptr,
            static_cast<int>(std::min<std::size_t>(lane_count, bin.triangles.size() - first))};
        const RecordLanes binned = load_batch(batch.triangles, batch.count);
        // The last field is the header, which is negative for a large triangle.
        small.set_up(context, tile.area, binned, and_not(Mask(batch.count), binned[3] < Ints()));
        renderer.draw_batch(batch, small);
    }
}

/// Draws all of a tile's triangles. Each bin set has two bins for it: its own, and then the
/// overflow.
template <Direction Order, class TileRenderer>
void walk_bins(const FrameContext& context, const Tile& tile, TileRenderer& renderer) {
    const std::size_t bins = 2 * context.workspace.bin_sets.size();
    for (std::size_t step = 0; step < bins; ++step) {
        const std::size_t i = index_at<Order>(step, bins);
        const BinSet& bin_set = context.workspace.bin_sets[i / 2];
        walk_bin<Order>(context, tile, bin_set,
                        i % 2 == 0 ? bin_set.bins[tile.index] : bin_set.overflow, renderer);
    }
}

/// Returns the setup of a large triangle, or null if it came from the overflow and misses the tile.
inline const LargeTriangle* large_triangle_in(const Tile& tile, const Batch& batch, int lane) {
    const LargeTriangle& triangle =
        batch.bin_set->large_triangles[batch.triangles[lane].vertices[0]];
    return intersect(triangle.box, tile.area).empty() ? nullptr : &triangle;
}

/// The part of a 2D tile renderer that reads the faces.
class FacePrefetcher {
public:
    explicit FacePrefetcher(const FrameContext& context)
        : faces_(context.parameters.mesh->faces.data()) {}

    /// Prefetches a triangle's data, since the faces of one bin are scattered all over the memory.
    void prefetch(const BinnedTriangle& binned, const BinSet& bin_set) const {
        hwy::Prefetch(&faces_[binned.header.face()].colors[0]);
        hwy::Prefetch(&faces_[binned.header.face()].colors[2].b);
        if (!binned.header.is_large()) return;
        hwy::Prefetch(&bin_set.large_triangles[binned.vertices[0]].edges);
        hwy::Prefetch(&bin_set.large_triangles[binned.vertices[0]].edges[2]);
        hwy::Prefetch(&bin_set.large_triangles[binned.vertices[0]].header);
    }

protected:
    [[nodiscard]] const Face* faces() const { return faces_; }
    [[nodiscard]] const VertexColors& colors_of(TriangleHeader header) const {
        return faces_[header.face()].colors;
    }

    /// Returns the color that the unlit shader gives in sRGB.
    [[nodiscard]] Interpolant3<Rgb> color_of(TriangleHeader header) const {
        const auto [first, second, third] = header.order();
        const VertexColors& colors = colors_of(header);
        return {colors[first], colors[second], colors[third]};
    }

private:
    const Face* faces_;
};

/// Returns whether samples are shaded with the weights of their pixel's center, as in MSAA.
inline bool shades_at_centers(const FrameContext& context) {
    return context.parameters.pattern.shading != SamplePattern::ShadingRate::at_each_sample;
}

/// Counts the writes of a group of samples. A triangle that writes several samples of a pixel
/// writes that pixel only once, so `writer` must differ for each triangle in the tile.
inline void count_writes(Tile& tile, int start, int sample, const Mask& mask, int writer) {
    const Mask first_write = mask & !equal(Ints::load(&tile.last_writers[start]), Ints(writer));
    (Ints::load(&tile.writes[start]) + Ints(1)).store(&tile.writes[start], first_write);
    Ints(writer).store(&tile.last_writers[start], mask);
    (Ints::load(&tile.covered_samples[start]) | Ints(1 << sample))
        .store(&tile.covered_samples[start], mask);
}

/// Returns an array that holds `make<S>()` for each shader S.
template <class Make>
constexpr auto for_each_shader(Make make) {
    return std::apply(
        [make]<class... S>(S...) {
            return std::array { make.template operator()<S>()... };
        },
        AllShaders());
}

}  // namespace rl::fast::HWY_NAMESPACE
