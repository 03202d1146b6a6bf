// This file finds the samples of a tile that a large triangle covers, without testing any of them.
// It computes where each edge crosses each row, with one row in each SIMD lane, and turns the spans
// between the crossings into bit masks.
namespace rl::fast::HWY_NAMESPACE {

/// One value for each row of a tile.
struct alignas(64) RowValues : std::array<std::int32_t, tile_height> {};

/// One bit for each row of a tile.
using RowSet = std::uint64_t;
static_assert(tile_height <= 64);

/// One bit for each pixel of a tile. Element [c][y] holds the c-th 32 pixels of row y.
using TileMask = std::array<RowValues, tile_width / 32>;

/// Returns the rows from `top` up to, but not including, `bottom`.
inline RowSet rows_between(int top, int bottom) {
    return top < bottom ? ~RowSet{0} >> (64 - bottom) & ~RowSet{0} << top : 0;
}

/// Calls `visit(y)` for each row of a set, from the top down.
template <class Visit>
void for_each_row(RowSet rows, Visit visit) {
    // Subtracting 1 and masking clears the lowest bit that is set.
    for (; rows != 0; rows &= rows - 1) visit(std::countr_zero(rows));
}

/// A value that is linear in the column and the row of a tile's pixel.
struct TilePlane {
    double origin;
    double per_column;
    double per_row;

    /// Returns a limit on the size of the value within the tile.
    [[nodiscard]] double bound() const {
        return std::abs(origin) + tile_width * std::abs(per_column) +
               tile_height * std::abs(per_row);
    }
};

/// Does what `Interpolant::at` does, for all pixels of a tile at once.
inline TilePlane plane_of(const Interpolant& value, const Weights<TilePlane>& weights) {
    const auto mix = [&](double TilePlane::* term) {
        return value.to_second * weights.second.*term + value.to_third * weights.third.*term;
    };
    return {value.base + mix(&TilePlane::origin), mix(&TilePlane::per_column),
            mix(&TilePlane::per_row)};
}

/// An edge function over one tile, for one sample position. A step of a whole pixel never changes
/// the low 8 bits of its value, so they are kept apart from the high bits.
class TileEdge {
public:
    TileEdge(const LargeEdge& edge, const Rect& tile, FixedPoint offset) : a_(edge.a), b_(edge.b) {
        const FixedPoint first = sample_position({tile.left, tile.top}, offset);
        const std::int64_t value = a_ * first.x + b_ * first.y + edge.c;
        high_ = value >> subpixel_bits;
        low_ = static_cast<float>(value & (fixed_one - 1));

        // The bias is 0 for a top or a left edge, and otherwise 1. The sample of pixel (x, y) is
        // inside if margin + a x + b y >= 0. With a half added, that sum is never 0, so a crossing
        // is at least 1 / (2 a) from an integer, which is far more than the rounding error of a
        // double.
        const std::int64_t bias = 2 * a_ + (b_ > 0 ? 1 : 0) > 0 ? 0 : 1;
        const std::int64_t margin = (value - bias) >> subpixel_bits;
        first_crossing_ = 1 - (static_cast<double>(margin) + 0.5) * edge.inverse_a;
        slope_ = static_cast<double>(b_) * edge.inverse_a;
    }

    /// Returns, for each row, a value that truncates to the first column past the edge's crossing.
    /// The values are multiplied by `sign`.
    [[nodiscard]] Doubles crossings(const Doubles& rows, double sign = 1) const {
        return Doubles(sign * first_crossing_) - rows * Doubles(sign * slope_);
    }

    /// Returns the least and the greatest y at which the edge is within `reach` pixels of the
    /// tile's columns.
    [[nodiscard]] std::pair<double, double> rows_within(double reach) const {
        // A vertical edge is given a tiny slope, to avoid dividing by zero.
        const double rows_per_column = 1 / std::copysign(std::max(std::abs(slope_), 1e-9), slope_);
        const double at_left = (first_crossing_ + reach) * rows_per_column;
        const double at_right = (first_crossing_ - tile_width - reach) * rows_per_column;
        return {std::min(at_left, at_right), std::max(at_left, at_right)};
    }

    /// Returns the weight of the opposite vertex all over the tile, without the rounding of floats.
    [[nodiscard]] TilePlane weight_plane(double scale) const {
        return {(static_cast<double>(high_) + low_ / fixed_one) * scale,
                static_cast<double>(a_) * scale, static_cast<double>(b_) * scale};
    }

    /// Returns whether the high bits of the edge's value fit 32 bits all over the tile.
    [[nodiscard]] bool fits_32_bits() const {
        return std::abs(high_) + tile_width * std::abs(a_) + tile_height * std::abs(b_) < INT32_MAX;
    }

    // If `fits_32_bits` holds, the high bits at (x, y) are the sum of a term for the column, which
    // `along_row` gives from x on, and a term for the row, which `down_column` gives from y on.
    [[nodiscard]] Ints along_row(int x) const {
        return (Ints(x) + Ints::iota()) * Ints(static_cast<int>(a_));
    }
    [[nodiscard]] Ints down_column(int y) const {
        return (Ints(y) + Ints::iota()) * Ints(static_cast<int>(b_)) +
               Ints(static_cast<int>(high_));
    }

    /// Returns the weights of the opposite vertex, given the high bits of the edge's values.
    [[nodiscard]] Floats weights(const Floats& high_bits, float scale) const {
        return weight_from_edge_value(high_bits, Floats(low_), Floats(scale));
    }

    /// Returns the weights of the opposite vertex at one pixel in each lane.
    [[nodiscard]] Floats weights_at(const Ints& x, const Ints& y, float scale) const {
        if (fits_32_bits()) [[likely]] {
            return weights(to_float(Ints(static_cast<int>(high_)) + x * Ints(static_cast<int>(a_)) +
                                    y * Ints(static_cast<int>(b_))),
                           scale);
        }
        return weights(high_bits_in_doubles(x, y), scale);
    }

    /// Returns the weights of the opposite vertex for the pixels from (x, y) on.
    [[nodiscard]] Floats weights_from(int x, int y, float scale) const {
        return weights_at(Ints(x) + Ints::iota(), Ints(y), scale);
    }

private:
    [[nodiscard]] Floats high_bits_in_doubles(const Ints& x, const Ints& y) const {
        LaneArray<std::int32_t> xs{};
        LaneArray<std::int32_t> ys{};
        LaneArray<float> highs{};
        x.store(xs.data());
        y.store(ys.data());

        for (int i = 0; i < lane_count; i += double_lane_count) {
            store_narrowed(Doubles(static_cast<double>(high_)) +
                               Doubles(static_cast<double>(a_)) * load_widened(&xs[i]) +
                               Doubles(static_cast<double>(b_)) * load_widened(&ys[i]),
                           &highs[i]);
        }
        return Floats::load(highs.data());
    }

    std::int64_t a_;
    std::int64_t b_;
    /// The high and the low bits of the value at the tile's top left pixel.
    std::int64_t high_ = 0;
    float low_ = 0;
    /// The result of `crossings` for row 0, and the amount by which it falls with each row.
    double first_crossing_ = 0;
    double slope_ = 0;
};

/// The part of each row of a tile that a large triangle covers, at one sample position.
class Spans {
public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only filled rows are read.
    Spans(const LargeTriangle& triangle, const Rect& tile, FixedPoint offset)
        : edges{TileEdge(triangle.edges[0], tile, offset),
                TileEdge(triangle.edges[1], tile, offset),
                TileEdge(triangle.edges[2], tile, offset)},
          top_(std::max(triangle.box.top - tile.top, 0)),
          bottom_(std::min(triangle.box.bottom, tile.bottom) - tile.top) {
        assert(bottom_ > 0 && bottom_ <= tile_height);
        const RowSet rows_of_box = rows_between(0, bottom_);
        if (triangle.is_thin) {
            // A thin triangle hugs its long edge, which may cross the tile in only a few rows.
            // Two more pixels allow for the rounding of the crossings to columns.
            const auto [first, last] = edges[1].rows_within(triangle.longest_span + 2);
            top_ = static_cast<int>(std::clamp<double>(first, top_, bottom_));
            bottom_ = static_cast<int>(std::clamp<double>(last + 1, top_, bottom_));
        }
        top_ = top_ / lane_count * lane_count;
        find_crossings(triangle, tile.width());
        rows &= rows_of_box;
        // The later passes need only the rows that turned out to have a span.
        top_ = std::countr_zero(rows) / lane_count * lane_count;
        bottom_ = 64 - std::countl_zero(rows);
    }

    /// Calls `visit(y)` with the first row of each vector of rows that may have a span.
    template <class Visit>
    void for_each_row_vector(Visit visit) const {
        for (int y = top_; y < bottom_; y += lane_count) visit(y);
    }

    [[nodiscard]] Weights<TilePlane> weight_planes(float scale) const {
        return {edges[1].weight_plane(scale), edges[2].weight_plane(scale)};
    }

    /// Cuts the tile into columns that are one vector wide, and calls `visit(x, rows, covered)` for
    /// each. `rows` are those with a covered sample, and `covered(y)` is the mask of one of them.
    /// If `occluded` is given, its samples are skipped, and the triangle's own are added to it.
    template <class Visit>
    void for_each_column(TileMask* occluded, Visit visit) const {
        RowValues words;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (int start = leftmost_ / 32 * 32; start < rightmost_; start += 32) {
            if (!find_words(start, occluded, words)) continue;
            const int end = std::min(start + 32, rightmost_);
            for (int x = std::max(start, leftmost_ / lane_count * lane_count); x < end;
                 x += lane_count) {
                const Ints column_bits(static_cast<int>(((1U << lane_count) - 1) << (x - start)));
                RowSet empty_rows = 0;
                for_each_row_vector([&](int y) {
                    empty_rows |= RowSet{equal(Ints::load(&words[y]) & column_bits, Ints()).bits()}
                                  << y;
                });
                const Ints lane_bits = shift_left(Ints(1), Ints(x - start) + Ints::iota());
                visit(x, rows & ~empty_rows,
                      [&](int y) { return equal(Ints(words[y]) & lane_bits, lane_bits); });
            }
        }
    }

    /// The edges opposite the first, the second and the third vertex.
    std::array<TileEdge, 3> edges;
    /// The rows whose span is not empty.
    RowSet rows = 0;
    /// The first column of each span, and the first column past it.
    RowValues lefts;
    RowValues rights;

private:
    void find_crossings(const LargeTriangle& triangle, int width) {
        // The long edge, from the top vertex to the bottom one, bounds one side of each span. The
        // nearer of the two short edges bounds the other side. Multiplying by `sign` makes the
        // nearer crossing the smaller one, on either side.
        const bool long_is_left = triangle.edges[1].a > 0;
        const double sign = std::copysign(1.0, triangle.edges[1].inverse_a);
        const Mask long_is_right = Ints(static_cast<int>(long_is_left)) < Ints(1);
        // Clamp the crossings of the rows from y on to the tile, and truncate them to columns.
        const auto columns = [&](const Doubles& ys, auto crossings) {
            return narrowed([&](int i) {
                return min_lanes(max_lanes(crossings(ys + Doubles(i)), Doubles()), Doubles(width));
            });
        };
        // The compiler can keep this copy in registers, since the stores below cannot change it.
        const std::array<TileEdge, 3> local = edges;
        Doubles first_rows = Doubles(top_) + Doubles::iota();
        Ints leftmost(tile_width);
        Ints rightmost;
        for_each_row_vector([&](int y) {
            const Ints long_side =
                columns(first_rows, [&](const Doubles& ys) { return local[1].crossings(ys); });
            const Ints short_side = columns(first_rows, [&](const Doubles& ys) {
                return min_lanes(local[0].crossings(ys, sign), local[2].crossings(ys, sign)) *
                       Doubles(sign);
            });
            first_rows = first_rows + Doubles(lane_count);
            const Ints left = select(long_is_right, short_side, long_side);
            const Ints right = select(long_is_right, long_side, short_side);
            left.store(&lefts[y]);
            right.store(&rights[y]);
            rows |= RowSet{(left < right).bits()} << y;
            leftmost = select(left < right, min_lanes(leftmost, left), leftmost);
            rightmost = select(left < right, max_lanes(rightmost, right), rightmost);
        });
        leftmost_ = leftmost.least();
        rightmost_ = rightmost.greatest();
    }

    /// Gives each row a word with one bit for each of the 32 pixels from column `start` on. Returns
    /// whether any bit is set.
    bool find_words(int start, TileMask* occluded, RowValues& words) const {
        // For each row, this sets the bits of the pixels that are not left of the given column.
        const auto bits_from = [start](const std::int32_t* columns) {
            const Ints count = max_lanes(Ints::load(columns) - Ints(start), Ints());
            return shift_left(select(count < Ints(32), Ints(-1), Ints()), count & Ints(31));
        };
        Ints all_words;
        for_each_row_vector([&](int y) {
            Ints bits = and_not(bits_from(&lefts[y]), bits_from(&rights[y]));
            if (occluded != nullptr) {
                std::int32_t* const taken = &(*occluded)[start / 32][y];
                bits = and_not(bits, Ints::load(taken));
                (Ints::load(taken) | bits).store(taken);
            }
            bits.store(&words[y]);
            all_words = all_words | bits;
        });
        return !equal(all_words, Ints()).all();
    }

    /// The rows that were computed. `top_` is a multiple of `lane_count`, and `bottom_` is
    /// excluded.
    int top_;
    int bottom_;
    /// The least of `lefts` and the greatest of `rights`, over the spans that are not empty.
    int leftmost_ = 0;
    int rightmost_ = 0;
};

}  // namespace rl::fast::HWY_NAMESPACE
