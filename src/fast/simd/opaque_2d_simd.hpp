// This file draws a tile of a 2D scene in the commonest case: opaque triangles, the unlit shader,
// one sample per pixel, sRGB mixing and no counting. The last triangle to cover a pixel gives it
// its color. So the tile is drawn from the last triangle to the first, each only where nothing is
// drawn yet, and what is hidden can be skipped.
namespace rl::fast::HWY_NAMESPACE {

/// Returns a function that gives the bytes of one vector after another, down the triangle of a
/// lane. That function takes the lanes that matter, and the edges' values.
inline auto color_stepper(const ColorBatch& colors, int lane, const Ints& columns, const Ints& rows,
                          int rows_per_step) {
    const SteppedColor stepped = colors.stepped(lane);
    return
        [&colors, lane, next = stepped.at(columns, rows), step = stepped.down(Ints(rows_per_step))](
            const Mask& lanes, const EdgeValues& edges) mutable {
            const Rgb<Ints> color = next;
            next = next + step;
            if ((lanes & is_in_doubt(color)).any()) [[unlikely]]
                return pack_rgba8(colors.exact(lane).at(edges.weights()));
            return pack_top_bytes(color);
        };
}

/// tile_walk_simd.hpp describes the interface.
class OpaqueRenderer2D : public FacePrefetcher {
public:
    OpaqueRenderer2D(const FrameContext& context, Tile& tile)
        : FacePrefetcher(context),
          context_(&context),
          tile_(&tile),
          pixels_(tile.samples[0].colors.data()) {}

    void draw_batch(const Batch& batch, SmallBatch& small) {
        ColorBatch colors;  // NOLINT(cppcoreguidelines-pro-type-member-init): `load` fills it.
        if (small.has_any) colors.load(small, faces());
        if ((Ints(max_exact_width) < small.widths()).any())
            colors.set_up_steps(small, Floats(1.0F));
        if ((Ints(max_folded_width) < small.widths()).any()) small.find_strips(*context_);
        for (int lane = batch.count - 1; lane >= 0 && !is_done_; --lane) {
            const TriangleHeader header = batch.triangles[lane].header;
            if (!header.is_large()) {
                draw_small(SmallRasterizer(small, lane), colors, lane);
            } else if (const LargeTriangle* triangle = large_triangle_in(*tile_, batch, lane)) {
                SpanFiller(*triangle, color_of(header), *tile_).fill(occluded_);
                if (!triangle->is_thin) is_done_ = is_all_occluded();
            }
        }
    }

    /// Returns whether large triangles have covered the whole tile.
    [[nodiscard]] bool is_done() const { return is_done_; }

private:
    /// Stepping the colors of a narrower box would cost more to set up than it saves.
    static constexpr int max_exact_width = lane_count >= 4 ? 4 : 0;
    static constexpr int max_folded_width = lane_count >= 8 ? 8 : max_exact_width;

    void draw_small(const SmallRasterizer& box, const ColorBatch& colors, int lane) {
        const int width = box.right() - box.left();
        if constexpr (lane_count >= 4) {
            if (width <= 4) {
                return fill_folded<4>(box, [&](const Mask& /*lanes*/, const EdgeValues& edges) {
                    return pack_rgba8(colors.exact(lane).at(edges.weights()));
                });
            }
        }
        if constexpr (lane_count >= 8) {
            if (width <= 8) {
                using Fold = Folding<8>;
                return fill_folded<8>(box, color_stepper(colors, lane, Fold::columns(),
                                                         Fold::rows(), Fold::row_count));
            }
        }
        fill_strips(box, colors, lane);
    }

    template <int Columns, class NextColors>
    void fill_folded(const SmallRasterizer& box, NextColors next_colors) {
        using Fold = Folding<Columns>;
        EdgeValues edges = box.down_folded_box<Columns>();
        std::int32_t* const end = pixels_ + box.bottom() * tile_width;
        for (std::int32_t* to = pixels_ + box.top() * tile_width + box.left(); to < end;
             to += Fold::row_count * tile_width, edges.advance()) {
            const Ints old = Fold::load(to);
            const Mask mask = edges.covered_among(equal(old, Ints(unwritten)));
            Fold::store(select(mask, next_colors(mask, edges), old), to);
        }
    }

    [[gnu::flatten, gnu::noinline]] void fill_strips(const SmallRasterizer& rasterizer,
                                                     const ColorBatch& colors, int lane) {
        rasterizer.for_each_strip([&](int x, int top, int bottom) {
            // Leave out the rows at either end in which the strip is already full.
            RowSet& full = full_rows_[x / lane_count];
            const RowSet open = rows_between(top, bottom) & ~full;
            if (open == 0) return;
            top = std::countr_zero(open);

            EdgeValues edges = rasterizer.down_strip(x, top, pixel_center);
            auto next_colors =
                color_stepper(colors, lane, Ints(x - rasterizer.left()) + Ints::iota(),
                              Ints(top - rasterizer.top()), 1);
            std::int32_t* to = pixels_ + top * tile_width + x;
            RowSet filled = 0;
            for (RowSet row = RowSet{1} << top; row - 1 < open; row <<= 1, to += tile_width) {
                const Ints old = Ints::load(to);
                const Mask is_unwritten = equal(old, Ints(unwritten));
                const Mask mask = edges.covered_among(is_unwritten);
                select(mask, next_colors(mask, edges), old).store(to);
                filled |= (is_unwritten & edges.outside()).any() ? 0 : row;
                edges.advance();
            }
            full |= filled;
        });
    }

    [[nodiscard]] bool is_all_occluded() const {
        Ints in_all_words(-1);
        for (const RowValues& words : occluded_) {
            for (int y = 0; y < tile_height; y += lane_count)
                in_all_words = in_all_words & Ints::load(&words[y]);
        }
        return equal(in_all_words, Ints(-1)).all();
    }

    /// The pixels that large triangles have covered.
    TileMask occluded_{};
    /// For each strip, the rows that small triangles have found to have no unwritten pixel.
    std::array<RowSet, tile_width / lane_count> full_rows_{};
    bool is_done_ = false;
    const FrameContext* context_;
    Tile* tile_;
    std::int32_t* pixels_;
};

[[gnu::flatten, gnu::noinline]] inline void draw_opaque_2d(const FrameContext& context,
                                                           Tile& tile) {
    OpaqueRenderer2D renderer(context, tile);
    walk_bins<Direction::last_to_first>(context, tile, renderer);
}

}  // namespace rl::fast::HWY_NAMESPACE
