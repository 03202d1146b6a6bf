// The exact formula for a 2D triangle's color takes some thirty operations on floats. But a color
// is linear, so integers can step it from pixel to pixel, as a DDA does. The two can differ only
// where the color is very near the border between two levels, and only there is the exact formula
// used.
//
// A stepped channel is a level in fixed point: the top byte is the level, and the other 24 bits are
// its fraction. The sums may wrap around outside the triangle.
namespace rl::fast::HWY_NAMESPACE {

/// How far the exact formula can be from a stepped channel, for colors from 0 to 1, in units of the
/// lowest bit:
///
///   - A weight and its product are rounded four times, and the sum twice, which gives 6 * 255.
///   - Scaling to a level rounds twice more, which gives 256.
///   - Each step is off by a half at most, and a pixel is fewer steps from the tile's corner than
///     the tile's width plus its height.
///   - Blending rounds five more times, and its factor is off by a half, which gives 5.5 * 255.
inline constexpr int color_guard = 3584;
static_assert(6 * 255 + 256 + 0.5 * (tile_width + tile_height) + 5.5 * 255 < color_guard);
static_assert(color_guard < 0x1p24 * (to_unclamped_level(0.0F) - 0.5),
              "Exact halves are common, so they should not be in doubt.");

/// Returns the lanes in which the exact formula could give another level. A channel has the guard
/// added, so that is where its fraction is under twice the guard.
inline Mask is_in_doubt(const Rgb<Ints>& color) {
    const Ints fraction(0x00FFFFFF);
    return min_lanes(min_lanes(color.r & fraction, color.g & fraction), color.b & fraction) <
           Ints(2 * color_guard);
}

/// A weight that is larger than this somewhere changes too quickly to be stepped. That happens only
/// in a sliver of almost no area.
inline constexpr float max_steppable_weight = 0x1p16F;
/// A channel of 1 has this value in fixed point.
inline constexpr double full_level = 255 * 0x1p24;
/// This is added to a channel, so that its top byte is the nearest level.
inline constexpr double rounding_and_guard = to_unclamped_level(0.0F) * 0x1p24 + color_guard;

/// A triangle's color in fixed point, from one pixel on. If all is zero, it is in doubt everywhere.
struct SteppedColor {
    using Channels = std::array<std::int32_t, 3>;

    [[nodiscard]] Rgb<Ints> at(const Ints& columns, const Ints& rows) const {
        return in_lanes(origin) + across(columns) + down(rows);
    }
    /// These return the change over a number of columns or rows.
    [[nodiscard]] Rgb<Ints> across(const Ints& columns) const {
        return in_lanes(per_column) * columns;
    }
    [[nodiscard]] Rgb<Ints> down(const Ints& rows) const { return in_lanes(per_row) * rows; }

    static Rgb<Ints> in_lanes(const Channels& channels) {
        return {Ints(channels[0]), Ints(channels[1]), Ints(channels[2])};
    }

    Channels origin{};
    Channels per_column{};
    Channels per_row{};
};

/// Sets up a large triangle's color, from the tile's top left pixel on.
inline SteppedColor stepped_color(const Interpolant3<Rgb>& color,
                                  const Weights<TilePlane>& weights) {
    SteppedColor stepped;
    if (weights.second.bound() + weights.third.bound() >= max_steppable_weight) return stepped;
    const auto wrapped = [](double x) { return static_cast<std::int32_t>(std::llrint(x)); };
    for (int i = 0; i < 3; ++i) {
        const TilePlane plane = plane_of(color.components[i], weights);
        stepped.origin[i] = wrapped(full_level * plane.origin + rounding_and_guard);
        stepped.per_column[i] = wrapped(full_level * plane.per_column);
        stepped.per_row[i] = wrapped(full_level * plane.per_row);
    }
    return stepped;
}

/// The colors of a batch's small triangles, each from the top left pixel of its box on.
class ColorBatch {  // NOLINT(cppcoreguidelines-pro-type-member-init): its functions fill it.
public:
    /// Fetches the colors of the vertices.
    void load(const SmallBatch& small, const Face* faces) {
        const Interpolant3<Rgb, Floats> color(vertex_colors<0>(small, faces),
                                              vertex_colors<1>(small, faces),
                                              vertex_colors<2>(small, faces));
        for (int k = 0; k < 3; ++k) {
            color.components[k].base.store(channels_[k].base.data());
            color.components[k].to_second.store(channels_[k].to_second.data());
            color.components[k].to_third.store(channels_[k].to_third.data());
        }
    }

    /// Returns what the exact formula takes.
    [[nodiscard]] Interpolant3<Rgb> exact(int lane) const {
        const auto channel = [lane](const Channel& lanes) {
            return Interpolant::from_differences(lanes.base[lane], lanes.to_second[lane],
                                                 lanes.to_third[lane]);
        };
        return std::array{channel(channels_[0]), channel(channels_[1]), channel(channels_[2])};
    }

    /// Prepares `stepped`, with each triangle's color multiplied by its lane of `alphas`. Returns
    /// the lanes that can be stepped.
    Mask set_up_steps(const SmallBatch& small, const Floats& alphas) {
        const auto size_of = [](const LaneArray<std::int32_t>& values) {
            return to_float(hn::Abs(Ints::load(values.data()).raw));
        };
        const auto& [first_edge, second, third] = small.edges;
        const Floats most_steps(float{small_extent} / fixed_one + lane_count);
        const Mask is_steppable = (size_of(second.value) + size_of(third.value) +
                                   most_steps * (size_of(second.a) + size_of(third.a) +
                                                 size_of(second.b) + size_of(third.b))) *
                                      Floats::load(small.scale.data()) <
                                  Floats(max_steppable_weight);

        // The rest needs the precision of doubles.
        LaneArray<float> factors;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        alphas.store(factors.data());
        for (int k = 0; k < 3; ++k) {
            const auto full = [&](int i) {
                return load_widened(&factors[i]) * Doubles(full_level);
            };
            // This is the change in the channel for a change in the values of the two edges.
            const auto change = [&](int i, const Doubles& of_second, const Doubles& of_third) {
                const Doubles per_value = full(i) * load_widened(&small.scale[i]);
                return per_value * load_widened(&channels_[k].to_second[i]) * of_second +
                       per_value * load_widened(&channels_[k].to_third[i]) * of_third;
            };
            const auto store = [&](LaneArray<std::int32_t>& to, auto doubles_from) {
                select(is_steppable, rounded_and_wrapped(doubles_from), Ints()).store(to.data());
            };
            const auto value = [](const SmallBatch::Edge& edge, int i) {
                return load_widened(&edge.value[i]) + load_widened(&edge.bias[i]);
            };
            store(origin_[k], [&](int i) {
                return full(i) * load_widened(&channels_[k].base[i]) + Doubles(rounding_and_guard) +
                       change(i, value(small.edges[1], i), value(small.edges[2], i));
            });
            store(per_column_[k], [&](int i) {
                return change(i, load_widened(&small.edges[1].a[i]),
                              load_widened(&small.edges[2].a[i]));
            });
            store(per_row_[k], [&](int i) {
                return change(i, load_widened(&small.edges[1].b[i]),
                              load_widened(&small.edges[2].b[i]));
            });
        }
        return is_steppable;
    }

    [[nodiscard]] SteppedColor stepped(int lane) const {
        const auto channels = [lane](const Lanes& lanes) {
            return SteppedColor::Channels{lanes[0][lane], lanes[1][lane], lanes[2][lane]};
        };
        return {channels(origin_), channels(per_column_), channels(per_row_)};
    }

private:
    using Lanes = std::array<LaneArray<std::int32_t>, 3>;
    struct Channel {
        LaneArray<float> base;
        LaneArray<float> to_second;
        LaneArray<float> to_third;
    };

    /// Returns the color of each triangle's vertex K, counted from the top.
    template <int K>
    static Rgb<Floats> vertex_colors(const SmallBatch& small, const Face* faces) {
        // A record is a color and the four bytes before it, so that it stays within its face.
        const Ints headers = Ints::load(small.headers.data());
        const Ints corners = shift_right<TriangleHeader::face_bits + 2 * K>(headers) & Ints(3);
        LaneArray<std::int32_t> offsets;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        ((headers & Ints((1 << TriangleHeader::face_bits) - 1)) * Ints(sizeof(Face)) +
         corners * Ints(sizeof(Color)) + Ints(offsetof(Face, colors) - 4))
            .store(offsets.data());
        static_assert(sizeof(Face) << TriangleHeader::face_bits <= INT32_MAX);
        const RecordLanes fields = gather_records(
            [&](int lane) { return reinterpret_cast<const std::byte*>(faces) + offsets[lane]; });
        return {from_bits(fields[1]), from_bits(fields[2]), from_bits(fields[3])};
    }

    std::array<Channel, 3> channels_;
    Lanes origin_;
    Lanes per_column_;
    Lanes per_row_;
};

}  // namespace rl::fast::HWY_NAMESPACE
