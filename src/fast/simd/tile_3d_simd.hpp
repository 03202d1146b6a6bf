// This file draws a tile of a 3D scene with deferred shading. Shading costs far more than a depth
// test, so the tile first finds which triangle is visible at each sample. Only then does
// deferred_shading_simd.hpp shade each sample, once.
namespace rl::fast::HWY_NAMESPACE {

/// Whether a triangle takes the depth test before all that are drawn after it. If not, it wins a
/// tie with those.
enum class Turn : std::uint8_t { in_order, late };

/// The tile renderer for 3D scenes. tile_walk_simd.hpp describes the interface. `CommonCase` means
/// one sample per pixel, a z-buffer and no counting. Only then may triangles be tested out of
/// order.
template <bool CommonCase>
class TileRenderer3D {
public:
    TileRenderer3D(const FrameContext& context, Tile& tile) : context_(&context), tile_(&tile) {
        forget_triangles();
    }

    void prefetch(const BinnedTriangle& /*binned*/, const BinSet& /*bin_set*/) const {}

    void draw_batch(const Batch& batch, SmallBatch& small) {
        const int first_place = lane_count * static_cast<int>(tile_->batches.size());
        tile_->batches.push_back(batch);
        const Mask is_tiny = TinyFragments::tiny_lanes(small);
        const unsigned tiny = is_tiny.bits();
        has_tiny_ |= tiny != 0;

        const bool tests_in_lanes = CommonCase && TinyFragments::is_worthwhile(tiny);
        const unsigned one_by_one = ((1U << batch.count) - 1) & (tests_in_lanes ? ~tiny : ~0U);
        if (one_by_one != 0) draw_one_by_one(batch, small, one_by_one, first_place, tiny);
        if (tests_in_lanes) {
            const RecordLanes fields = load_batch(batch.attributes_3d, batch.count);
            const auto depth = InterpolantOf<Floats>::from_differences(
                from_bits(fields[0]), from_bits(fields[1]), from_bits(fields[2]));
            tiny_fragments_.add(small, is_tiny, depth,
                                tiny_ids_of(Ints(first_place) + Ints::iota()), tile_->samples[0]);
        }

        if (has_many_groups_ || tile_->batches.size() == max_batches ||
            tile_->postponed.size() >= max_postponed) {
            finish();
            forget_triangles();
        }
    }

    [[nodiscard]] static bool is_done() { return false; }

    /// Runs the depth tests that are still waiting, and then shades what is visible.
    [[gnu::noinline]] void finish() {
        static constexpr auto table = for_each_shader([]<class S>() { return &shade_deferred<S>; });
        if constexpr (CommonCase) {
            tiny_fragments_.test_depths(tile_->samples[0]);
            if (!tile_->postponed.empty()) draw_postponed();
        }
        for (int sample = 0; sample < std::ssize(tile_->samples); ++sample) {
            table[context_->parameters.shader](*context_, *tile_, sample);
            if (has_tiny_) shade_tiny_triangles(*context_, *tile_, sample);
        }
    }

private:
    /// A triangle is wide if one of its spans is longer than this. Only then do sorting and the
    /// coarse z-buffer save more than they cost.
    static constexpr float wide_span = 48;
    /// At any of these limits, the tile shades what it has and starts afresh.
    static constexpr std::uint32_t max_groups = 1 << 16;
    static constexpr std::size_t max_batches = TinyFragments::id_limit / 2 / lane_count;
    static constexpr std::size_t max_postponed = 256;

    void forget_triangles() {
        for (SampleBuffers& buffers : tile_->samples) {
            fill_buffer(buffers.visible_ids, Ints(no_id));
            buffers.deferred.clear();
        }
        tile_->batches.clear();
        tile_->postponed.clear();
        has_tiny_ = false;
        has_many_groups_ = false;
    }

    [[gnu::flatten, gnu::noinline]] void draw_one_by_one(const Batch& batch, SmallBatch& small,
                                                         unsigned lanes, int first_place,
                                                         unsigned tiny) {
        tiny_fragments_.test_depths(tile_->samples[0]);
        small.find_strips(*context_);
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const int id = id_of(first_place + lane, (tiny >> lane & 1) != 0);
            const BinnedTriangle& binned = batch.triangles[lane];
            if (!binned.header.is_large()) {
                draw<Turn::in_order>(SmallRasterizer(small, lane), batch.attributes_3d[lane].depth,
                                     id);
            } else if (const LargeTriangle* triangle = large_triangle_in(*tile_, batch, lane)) {
                draw_large(*triangle, batch.bin_set->screen_triangles[binned.vertices[0]], id);
            }
        }
    }

    [[gnu::flatten, gnu::noinline]] void draw_large(const LargeTriangle& triangle,
                                                    const ScreenTriangle& screen_triangle, int id) {
        if (CommonCase && triangle.longest_span > wide_span) {
            const auto [a, b, c] = screen_triangle.depths;
            tile_->postponed.emplace_back((a + b + c) / 3, id);
            return;
        }
        draw<Turn::in_order>(LargeRasterizer(triangle, tile_->area),
                             depth_interpolant(screen_triangle, triangle.header.order()), id);
    }

    /// Draws the wide triangles from near to far, so that the coarse z-buffer hides the most.
    [[gnu::flatten, gnu::noinline]] void draw_postponed() {
        std::ranges::sort(tile_->postponed);
        CoarseDepth coarse_depth(tile_->samples[0].depths);
        for (const auto& [mean_depth, id] : tile_->postponed) {
            const Batch& batch = batch_at(*tile_, place_of(id));
            const int index = batch.triangles[lane_at(place_of(id))].vertices[0];
            const LargeTriangle& triangle = batch.bin_set->large_triangles[index];
            const Interpolant depth =
                depth_interpolant(batch.bin_set->screen_triangles[index], triangle.header.order());
            LargeRasterizer rasterizer(triangle, tile_->area);
            rasterizer.skip_hidden(coarse_depth, depth);
            draw<Turn::late>(rasterizer, depth, id);
        }
    }

    /// Runs the depth test for a triangle. If it passes anywhere and is not tiny, it is deferred.
    template <Turn When, class Rasterizer>
    void draw(const Rasterizer& rasterizer, Interpolant depth_interpolant, int id) {
        const DrawParameters& parameters = context_->parameters;
        ++writer_;
        for (int sample = 0; sample < (CommonCase ? 1 : parameters.pattern.count()); ++sample) {
            SampleBuffers& buffers = tile_->samples[sample];
            std::uint32_t count = buffers.group_count();
            const std::size_t room = count + tile_width * tile_height / lane_count + 1;
            if (buffers.groups.size() < room) buffers.groups.resize(2 * room);
            std::uint16_t* const groups = buffers.groups.data();
            rasterizer.rasterize(
                CommonCase ? pixel_center : parameters.pattern.offsets[sample],
                [&](int x, int y, const Mask& covered, const Weights<Floats>& weights) {
                    const int start = y * tile_width + x;
                    const Floats depth = depth_interpolant.at(weights);
                    const Floats stored_depth = Floats::load(&buffers.depths[start]);
                    const Ints stored_ids = Ints::load(&buffers.visible_ids[start]);
                    Mask passes = depth < stored_depth;
                    if constexpr (When == Turn::late)
                        passes = passes | (equal(depth, stored_depth) & (Ints(id) < stored_ids));
                    const Mask mask =
                        CommonCase || parameters.tests_depth ? covered & passes : covered;
                    select(mask, depth, stored_depth).store(&buffers.depths[start]);
                    select(mask, Ints(id), stored_ids).store(&buffers.visible_ids[start]);
                    // To avoid a branch, the group is always written, but kept only if a sample
                    // passed.
                    groups[count] = static_cast<std::uint16_t>(start);
                    count += mask.any() ? 1 : 0;
                    if (!CommonCase && context_->framebuffer != nullptr)
                        count_writes(*tile_, start, sample, mask, writer_);
                });
            assert(count < room);
            if (!is_tiny_id(id) && count > buffers.group_count())
                buffers.deferred.push_back({id, count});
            has_many_groups_ |= count >= max_groups;
        }
    }

    const FrameContext* context_;
    Tile* tile_;
    TinyFragments tiny_fragments_;
    bool has_tiny_ = false;
    bool has_many_groups_ = false;
    /// A number that differs for each triangle drawn, which `count_writes` needs.
    int writer_ = 0;
};

template <bool CommonCase>
[[gnu::flatten, gnu::noinline]] void draw_tile_3d_as(const FrameContext& context, Tile& tile) {
    TileRenderer3D<CommonCase> renderer(context, tile);
    walk_bins<Direction::first_to_last>(context, tile, renderer);
    renderer.finish();
}

inline void draw_tile_3d(const FrameContext& context, Tile& tile) {
    const bool common_case = context.parameters.pattern.count() == 1 &&
                             context.parameters.tests_depth && context.framebuffer == nullptr;
    (common_case ? draw_tile_3d_as<true> : draw_tile_3d_as<false>)(context, tile);
}

}  // namespace rl::fast::HWY_NAMESPACE
