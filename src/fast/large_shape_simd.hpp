// Which samples of a tile a large triangle covers. It tests none of them: it works out where each
// edge crosses each row, for a vector's width of rows at once.
namespace rl::fast::HWY_NAMESPACE {

/// An edge function over one tile's samples at one offset, less the low 8 bits that they all share.
class TileEdge {
public:
    TileEdge(const EdgeFunction& edge, const Rect& tile, FixedPoint offset)
        : a_(edge.a), b_(edge.b) {
        const std::int64_t value = edge.at(sample_of({tile.left, tile.top}, offset));
        high_ = value >> subpixel_bits;
        low_ = static_cast<float>(value & (fixed_one - 1));
        margin_ = (value - edge.least) >> subpixel_bits;
    }

    [[nodiscard]] bool fits_32_bits() const {
        return std::abs(high_) + (tile_width + width) * std::abs(a_) + tile_height * std::abs(b_) <
               INT32_MAX;
    }

    /// For each of `rows`, the first column past the crossing, if the fraction is cut off.
    ///
    /// A sample is inside where margin + a x + b y >= 0. With a half added, that is never 0, so the
    /// crossing is at least 1 / 2a from a whole number, far more than the doubles can be off.
    [[nodiscard]] Doubles crossings(const Doubles& rows, double inverse_step) const {
        return Doubles(1 - (static_cast<double>(margin_) + 0.5) * inverse_step) -
               rows * Doubles(static_cast<double>(b_) * inverse_step);
    }

    [[nodiscard]] bool is_right() const { return a_ < 0; }

    template <bool Fits>
    [[nodiscard]] Floats weights(int x, int y, const Floats& scale) const {
        const std::int64_t first = high_ + a_ * x + b_ * y;
        if constexpr (Fits) {
            return weight_of(
                real(Ints(static_cast<int>(first)) + Ints(static_cast<int>(a_)) * Ints::iota()),
                Floats(low_), scale);
        } else {
            Batch<float> highs;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
            for (int i = 0; i < width; i += double_width) {
                store_narrowed(Doubles(static_cast<double>(first + a_ * i)) +
                                   Doubles(static_cast<double>(a_)) * Doubles::iota(),
                               &highs[i]);
            }
            return weight_of(Floats::load(highs.data()), Floats(low_), scale);
        }
    }

private:
    std::int64_t a_;
    std::int64_t b_;
    std::int64_t high_ = 0;
    std::int64_t margin_ = 0;  // the same, less the tie rule's bias
    float low_ = 0;
};

class LargeShape {
public:
    LargeShape(const LargeTriangle& triangle, const Rect& tile)
        : triangle_(&triangle), tile_(tile) {}

    template <class Visit>
    void cover(FixedPoint offset, Visit visit) const {
        const std::array edges{edge(0, offset), edge(1, offset), edge(2, offset)};
        Spans spans;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled where it is read
        const std::uint64_t rows = find_spans(edges, spans);

        const Floats scale(triangle_->weigher.scale());
        const auto walk = [&]<bool Fits>() {
            for (std::uint64_t rest = rows; rest != 0; rest &= rest - 1) {
                const int y = std::countr_zero(rest);
                const int right = spans.rights[y];
                int x = spans.lefts[y];
                do {
                    visit(x, y, Ints::iota() < Ints(right - x),
                          Weights<Floats>{edges[1].weights<Fits>(x, y, scale),
                                          edges[2].weights<Fits>(x, y, scale)});
                    x += width;
                } while (x < right);
            }
        };
        if (edges[1].fits_32_bits() && edges[2].fits_32_bits()) {
            walk.template operator()<true>();
        } else {
            walk.template operator()<false>();
        }
    }

    [[nodiscard]] Weights<Floats> weights_at(int x, int y, FixedPoint offset) const {
        const auto weight = [&](int k) {
            return edge(k, offset).weights<false>(x, y, Floats(triangle_->weigher.scale()));
        };
        return kept_inside(weight(0), weight(1), weight(2));
    }

private:
    struct alignas(64) Spans {
        std::array<std::int32_t, tile_height> lefts;
        std::array<std::int32_t, tile_height> rights;  // the first column past it
    };

    [[nodiscard]] TileEdge edge(int k, FixedPoint offset) const {
        return {triangle_->weigher.edges()[k], tile_, offset};
    }

    /// Returns a bit for each row whose span is not empty.
    std::uint64_t find_spans(const std::array<TileEdge, 3>& edges, Spans& spans) const {
        static_assert(tile_height <= 64);
        const int top = std::max(triangle_->box.top - tile_.top, 0);
        const int bottom = std::min(triangle_->box.bottom, tile_.bottom) - tile_.top;
        const Doubles columns(tile_.width());
        std::uint64_t rows = 0;
        for (int first = top / width * width; first < bottom; first += width) {
            for (int y = first; y < first + width; y += double_width) {
                Doubles left;
                Doubles right = columns;
                for (int k = 0; k < 3; ++k) {
                    const Doubles x = edges[k].crossings(Doubles(y) + Doubles::iota(),
                                                         triangle_->inverse_steps[k]);
                    left = max_lanes(left,
                                     min_lanes(x, Doubles(edges[k].is_right() ? 0 : tile_width)));
                    right = min_lanes(right,
                                      max_lanes(x, Doubles(edges[k].is_right() ? 0 : tile_width)));
                }
                store_narrowed(left, &spans.lefts[y]);
                store_narrowed(right, &spans.rights[y]);
            }
            const Mask filled =
                (Ints::load(&spans.lefts[first]) < Ints::load(&spans.rights[first])) &
                (Ints::iota() < Ints(bottom - first));
            rows |= std::uint64_t{filled.bits()} << first;
        }
        return rows;
    }

    const LargeTriangle* triangle_;
    Rect tile_;
};

}  // namespace rl::fast::HWY_NAMESPACE
