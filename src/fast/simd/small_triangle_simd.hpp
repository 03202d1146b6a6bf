// This file finds the samples of a tile that a small triangle covers. It tests a vector of pixels
// at once against the three edges, as `edge` tests one pixel.
//
// SmallRasterizer and LargeRasterizer have the same two functions, in which x and y count pixels
// from the tile's corner, and `offset` is a sample position within the pixel:
//
//   - `rasterize(offset, visit)` calls `visit(x, y, mask, weights)` for each vector of pixels
//     that starts at (x, y) and may be covered. The mask tells which of its samples are.
//   - `weights_at(x, y, offset)` returns clamped weights, for samples that may be outside.
namespace rl::fast::HWY_NAMESPACE {

/// The values of a small triangle's edges at one sample in each lane, as SmallBatch biases them.
struct EdgeValues {
    std::array<Ints, 3> values;
    /// What `advance` adds to them.
    std::array<Ints, 3> steps;
    Weights<Ints> biases;
    Floats scale;

    /// A sample is outside if any value has its sign bit set.
    [[nodiscard]] Mask outside() const { return (values[0] | values[1] | values[2]) < Ints(); }
    [[nodiscard]] Mask covered() const { return !outside(); }
    [[nodiscard]] Mask covered_among(const Mask& lanes) const { return and_not(lanes, outside()); }

    [[nodiscard]] Weights<Floats> weights() const {
        return {to_float(values[1] + biases.second) * scale,
                to_float(values[2] + biases.third) * scale};
    }

    void advance() { values = {values[0] + steps[0], values[1] + steps[1], values[2] + steps[2]}; }

    /// Makes the other lanes stay outside.
    void keep_only(const Mask& lanes) {
        values[0] = select(lanes, values[0], Ints(-1));
        steps[0] = select(lanes, steps[0], Ints());
    }
};

/// A vector that is folded into several rows of `Columns` pixels, for a box that would leave most
/// lanes of one row idle.
template <int Columns>
struct Folding {
    static constexpr int row_count = lane_count / Columns;
    static_assert(row_count <= 4, "A TileBuffer has only four rows of padding.");

    /// These return the column and the row of each lane.
    static Ints columns() { return Ints::iota() & Ints(Columns - 1); }
    static Ints rows() {
        return row_count == 1 ? Ints()
                              : shift_right<std::countr_zero(unsigned{Columns})>(Ints::iota());
    }

    /// `first` is the top left pixel, in a TileBuffer.
    template <class Tag = IntTag>
    static Vector<Tag> load(const std::int32_t* first) {
        constexpr int rows = hn::MaxLanes(Tag()) / Columns;
        if constexpr (rows == 1) {
            return Vector<Tag>::load(first);
        } else {
            using Half = hn::Half<Tag>;
            return Combine(Tag(), load<Half>(first + rows / 2 * tile_width).raw,
                           load<Half>(first).raw);
        }
    }

    template <class Tag>
    static void store(const Vector<Tag>& values, std::int32_t* first) {
        constexpr int rows = hn::MaxLanes(Tag()) / Columns;
        if constexpr (rows == 1) {
            values.store(first);
        } else {
            using Half = hn::Half<Tag>;
            store(Vector<Half>(LowerHalf(Half(), values.raw)), first);
            store(Vector<Half>(UpperHalf(Half(), values.raw)), first + rows / 2 * tile_width);
        }
    }
};

/// Rasterizes the triangle in one lane of a SmallBatch.
class SmallRasterizer {
public:
    SmallRasterizer(const SmallBatch& batch, int lane) : batch_(&batch), lane_(lane) {}

    template <class Visit>
    void rasterize(FixedPoint offset, Visit visit) const {
        for_each_strip([&](int x, int top, int bottom) {
            EdgeValues edges = down_strip(x, top, offset);
            for (int y = top; y < bottom; ++y, edges.advance())
                visit(x, y, edges.covered(), edges.weights());
        });
    }

    /// Calls `visit(x, top, bottom)` for each strip that `SmallBatch::find_strips` found.
    template <class Visit>
    void for_each_strip(Visit visit) const {
        const SmallBatch::Strip* strip = batch_->strips.data();
        for (int x = left() & -lane_count; x < right(); x += lane_count, ++strip)
            visit(x, strip->top[lane_], strip->bottom[lane_]);
    }

    /// Returns the values for the vector of pixels from (x, y) on, which advance by one row.
    [[nodiscard]] EdgeValues down_strip(int x, int y, FixedPoint offset) const {
        EdgeValues edges = values_at(Ints(x - left()) + Ints::iota(), y - top(), offset);
        // The lanes to the right of the box may be off the canvas.
        edges.keep_only(Ints::iota() < Ints(right() - x));
        return edges;
    }

    /// Returns the values for a folded vector at the top of the box, which needs no strips.
    template <int Columns>
    [[nodiscard]] EdgeValues down_folded_box() const {
        using Fold = Folding<Columns>;
        EdgeValues edges = values_at(Fold::columns(), 0, pixel_center);
        for (int k = 0; k < 3; ++k) {
            edges.values[k] = edges.values[k] + edges.steps[k] * Fold::rows();
            edges.steps[k] = edges.steps[k] * Ints(Fold::row_count);
        }
        // A lane to the right of the box may be in another tile. One below it is outside the
        // triangle, or else in a row that is not copied to the image.
        edges.keep_only(Fold::columns() < Ints(right() - left()));
        return edges;
    }

    [[nodiscard]] Weights<Floats> weights_at(int x, int y, FixedPoint offset) const {
        const EdgeValues edges = values_at(Ints(x - left()) + Ints::iota(), y - top(), offset);
        const Floats first =
            to_float(edges.values[0] + Ints(batch_->edges[0].bias[lane_])) * edges.scale;
        return clamp_if_outside(first, edges.weights().second, edges.weights().third);
    }

    /// These give the bounding box. `right` and `bottom` are excluded.
    [[nodiscard]] int left() const { return batch_->left[lane_]; }
    [[nodiscard]] int right() const { return batch_->right[lane_]; }
    [[nodiscard]] int top() const { return batch_->top[lane_]; }
    [[nodiscard]] int bottom() const { return batch_->bottom[lane_]; }

private:
    /// `columns` and `row` count from the box's top left pixel.
    [[nodiscard]] EdgeValues values_at(const Ints& columns, int row, FixedPoint offset) const {
        const auto value = [&](const SmallBatch::Edge& edge) {
            const Fixed change_from_center = (edge.a[lane_] * (offset.x - pixel_center.x) +
                                              edge.b[lane_] * (offset.y - pixel_center.y)) /
                                             fixed_one;
            return Ints(edge.value[lane_] + edge.b[lane_] * row +
                        static_cast<int>(change_from_center)) +
                   Ints(edge.a[lane_]) * columns;
        };

        const auto& [first, second, third] = batch_->edges;
        return {{value(first), value(second), value(third)},
                {Ints(first.b[lane_]), Ints(second.b[lane_]), Ints(third.b[lane_])},
                {Ints(second.bias[lane_]), Ints(third.bias[lane_])},
                Floats(batch_->scale[lane_])};
    }

    const SmallBatch* batch_;
    int lane_;
};

}  // namespace rl::fast::HWY_NAMESPACE
