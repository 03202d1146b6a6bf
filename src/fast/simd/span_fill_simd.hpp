// This file fills the spans of an opaque 2D triangle that is large, with the stepped colors of
// stepped_colors_simd.hpp.
namespace rl::fast::HWY_NAMESPACE {

/// Fills one large triangle into a tile, in the pixels that are still unwritten.
class SpanFiller {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only filled rows are read.
    SpanFiller(const LargeTriangle& triangle, const Interpolant3<Rgb>& color, Tile& tile)
        : triangle_(&triangle),
          tile_(&tile),
          pixels_(tile.samples[0].colors.data()),
          color_(color) {}

    /// Skips the pixels of `occluded`, to which a triangle that is not thin also adds its own.
    [[gnu::flatten, gnu::noinline]] void fill(TileMask& occluded) {
        const Spans spans(*triangle_, tile_->area, pixel_center);
        if (spans.rows == 0) return;
        stepped_ = stepped_color(color_, spans.weight_planes(triangle_->scale));
        if (triangle_->is_thin) return fill_by_rows(spans);

        spans.for_each_row_vector([&](int y) { start_rows(y, Ints()); });
        spans.for_each_column(&occluded, [&](int x, RowSet rows, const auto& covered) {
            const Rgb<Ints> offsets = stepped_.across(Ints(x) + Ints::iota());
            for_each_row(rows, [&](int y) { write(x, y, covered(y), start_of_row(y) + offsets); });
        });
    }

private:
    /// Starts each row's first vector right at its span, so that a thin span needs only that one.
    void fill_by_rows(const Spans& spans) {
        RowValues lengths;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        RowSet long_rows = 0;
        spans.for_each_row_vector([&](int y) {
            start_rows(y, Ints::load(&spans.lefts[y]));
            const Ints length = Ints::load(&spans.rights[y]) - Ints::load(&spans.lefts[y]);
            length.store(&lengths[y]);
            long_rows |= RowSet{(Ints(lane_count) < length).bits()} << y;
        });
        const Rgb<Ints> offsets = stepped_.across(Ints::iota());
        for_each_row(spans.rows, [&](int y) {
            write(spans.lefts[y], y, Ints::iota() < Ints(lengths[y]), start_of_row(y) + offsets);
        });

        const Rgb<Ints> step = stepped_.across(Ints(lane_count));
        for_each_row(spans.rows & long_rows, [&](int y) {
            Rgb<Ints> color = start_of_row(y) + offsets;
            for (int done = lane_count; done < lengths[y]; done += lane_count) {
                color = color + step;
                write(spans.lefts[y] + done, y, Ints::iota() < Ints(lengths[y] - done), color);
            }
        });
    }

    /// Computes the colors of the rows from y on, each at its own column.
    void start_rows(int y, const Ints& columns) {
        const Rgb<Ints> color = stepped_.at(columns, Ints(y) + Ints::iota());
        color.r.store(&row_starts_[0][y]);
        color.g.store(&row_starts_[1][y]);
        color.b.store(&row_starts_[2][y]);
    }

    [[nodiscard]] Rgb<Ints> start_of_row(int y) const {
        return {Ints(row_starts_[0][y]), Ints(row_starts_[1][y]), Ints(row_starts_[2][y])};
    }

    void write(int x, int y, const Mask& covered, const Rgb<Ints>& color) const {
        std::int32_t* const to = pixels_ + y * tile_width + x;
        const Mask mask = covered & equal(Ints::load(to), Ints(unwritten));
        pack_top_bytes(color).store(to, mask);
        if (const Mask in_doubt = mask & is_in_doubt(color); in_doubt.any()) [[unlikely]]
            write_exactly(*triangle_, color_, *tile_, {x, y}, in_doubt.bits());
    }

    /// Writes some lanes of the vector from `first` on again, by the exact formula.
    [[gnu::noinline, gnu::flatten]] static void write_exactly(const LargeTriangle& triangle,
                                                              Interpolant3<Rgb> color, Tile& tile,
                                                              Pixel first, unsigned lanes) {
        const auto weight = [&](int k) {
            return TileEdge(triangle.edges[k], tile.area, pixel_center)
                .weights_from(first.x, first.y, triangle.scale);
        };
        pack_rgba8(color.at(Weights<Floats>{weight(1), weight(2)}))
            .store(&tile.samples[0].colors[first.y * tile_width + first.x],
                   Mask::from_bits(static_cast<int>(lanes)));
    }

    const LargeTriangle* triangle_;
    Tile* tile_;
    std::int32_t* pixels_;
    Interpolant3<Rgb> color_;
    SteppedColor stepped_;
    std::array<RowValues, 3> row_starts_;
};

}  // namespace rl::fast::HWY_NAMESPACE
