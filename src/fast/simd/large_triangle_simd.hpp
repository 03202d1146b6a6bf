// This file visits the samples in the spans of a large triangle, and gives each its weights.
namespace rl::fast::HWY_NAMESPACE {

/// A coarse z-buffer, with one depth for each vector of pixels in a tile. No sample of that vector
/// is farther, so a triangle that is behind it need not be tested there.
class CoarseDepth {
public:
    explicit CoarseDepth(const TileBuffer<float>& depths) : depths_(&depths) {
        for (auto& column : farthest_) column.fill(Framebuffer::no_depth);
    }

    /// Takes note of the depths that some rows now hold, in the vectors from column x on.
    void update(int x, RowSet rows) {
        constexpr RowSet one_vector = ~RowSet{0} >> (64 - lane_count);
        for (int y = 0; y < tile_height; y += lane_count) {
            if ((rows >> y & one_vector) != 0)
                greatest_of_rows(&(*depths_)[y * tile_width + x])
                    .store(&farthest_[x / lane_count][y]);
        }
    }

    /// Returns the rows in which a triangle of this depth is hidden, for the vectors from column x
    /// on.
    [[nodiscard]] RowSet hidden_rows(int x, const Spans& spans, const TilePlane& depth) const {
        // The margin is several times what rounding can add, here and in the depth test.
        const double margin = 4e-6 * (1 + depth.bound());
        const double nearest_x = x + (depth.per_column < 0 ? lane_count - 1 : 0);
        const Floats in_row_0(
            static_cast<float>(depth.origin + nearest_x * depth.per_column - margin));
        RowSet hidden = 0;
        spans.for_each_row_vector([&](int y) {
            const Floats nearest = in_row_0 + to_float(Ints(y) + Ints::iota()) *
                                                  Floats(static_cast<float>(depth.per_row));
            hidden |= RowSet{(Floats::load(&farthest_[x / lane_count][y]) < nearest).bits()} << y;
        });
        return hidden;
    }

private:
    /// Takes `Rows` vectors below one another, and reduces each to its share of one vector. With as
    /// many rows as lanes, that is the greatest depth of each row.
    template <int Rows = lane_count>
    static Floats greatest_of_rows(const float* first) {
        if constexpr (Rows == 1) {
            return Floats::load(first);
        } else {
            // Each round halves the number of values that a row has.
            const Floats upper = greatest_of_rows<Rows / 2>(first);
            const Floats lower = greatest_of_rows<Rows / 2>(first + Rows / 2 * tile_width);
            return greater_of_neighbors(upper, lower);
        }
    }

    const TileBuffer<float>* depths_;
    std::array<std::array<float, tile_height>, tile_width / lane_count> farthest_{};
};

/// Rasterizes one large triangle within one tile. small_triangle_simd.hpp describes the interface.
class LargeRasterizer {
public:
    LargeRasterizer(const LargeTriangle& triangle, const Rect& tile)
        : triangle_(&triangle), tile_(tile) {}

    /// Makes `rasterize` skip what `coarse` knows to be hidden, for a triangle of this depth, and
    /// keep it up to date.
    void skip_hidden(CoarseDepth& coarse, const Interpolant& depth) {
        coarse_ = &coarse;
        depth_ = depth;
    }

    template <class Visit>
    void rasterize(FixedPoint offset, Visit visit) const {
        const Spans spans(*triangle_, tile_, offset);
        const TileEdge& second = spans.edges[1];
        const TileEdge& third = spans.edges[2];
        const float scale = triangle_->scale;
        const TilePlane depth = plane_of(depth_, spans.weight_planes(scale));
        // These are the high bits of the two edges' values in column 0.
        Weights<RowValues> starts;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        spans.for_each_row_vector([&](int y) {
            second.down_column(y).store(&starts.second[y]);
            third.down_column(y).store(&starts.third[y]);
        });

        const bool values_fit = second.fits_32_bits() && third.fits_32_bits();
        spans.for_each_column(nullptr, [&](int x, RowSet rows, const auto& covered) {
            if (coarse_ != nullptr) rows &= ~coarse_->hidden_rows(x, spans, depth);
            if (!values_fit) {
                return for_each_row(rows, [&](int y) {
                    visit(x, y, covered(y),
                          Weights<Floats>{second.weights_from(x, y, scale),
                                          third.weights_from(x, y, scale)});
                });
            }
            const Weights<Ints> along{second.along_row(x), third.along_row(x)};
            for_each_row(rows, [&](int y) {
                visit(x, y, covered(y),
                      Weights<Floats>{
                          second.weights(to_float(along.second + Ints(starts.second[y])), scale),
                          third.weights(to_float(along.third + Ints(starts.third[y])), scale)});
            });
            if (coarse_ != nullptr) coarse_->update(x, rows);
        });
    }

    [[nodiscard]] Weights<Floats> weights_at(int x, int y, FixedPoint offset) const {
        const auto weight = [&](int k) {
            return TileEdge(triangle_->edges[k], tile_, offset)
                .weights_from(x, y, triangle_->scale);
        };
        return clamp_if_outside(weight(0), weight(1), weight(2));
    }

private:
    const LargeTriangle* triangle_;
    Rect tile_;
    CoarseDepth* coarse_ = nullptr;
    Interpolant depth_;
};

}  // namespace rl::fast::HWY_NAMESPACE
