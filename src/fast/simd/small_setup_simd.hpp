// This file sets up small triangles for one tile. All of their numbers fit 32 bits, so a whole
// batch is set up at once, with one triangle in each SIMD lane.
namespace rl::fast::HWY_NAMESPACE {

/// One small triangle in each lane, in fixed point from the top left corner of a tile.
struct SmallTriangles {
    /// An edge function, which is zero at the point (x, y) and positive inside the triangle.
    struct Edge {
        Ints a;
        Ints b;
        Ints x;
        Ints y;

        /// Returns the value at the same sample position of one pixel in each lane.
        [[nodiscard]] Ints at(const Ints& column, const Ints& row, FixedPoint offset) const {
            return a * (shift_left<subpixel_bits>(column) + Ints(static_cast<int>(offset.x)) - x) +
                   b * (shift_left<subpixel_bits>(row) + Ints(static_cast<int>(offset.y)) - y);
        }

        /// Returns 0 for a top or a left edge, and otherwise 1, as `EdgeFunction::bias` does.
        [[nodiscard]] Ints bias() const {
            return select((Ints() < a) | (equal(a, Ints()) & (Ints() < b)), Ints(), Ints(1));
        }
    };

    /// Unpacks the BinnedTriangles of a tile.
    SmallTriangles(const RecordLanes& binned, const Rect& tile) {
        // Only the low 16 bits of each coordinate are stored. A vertex is near the tile, so
        // subtracting the tile's center in 16 bits gives its signed distance from that center.
        const auto tile_relative = [](const Ints& high_half, int start, int side) {
            const auto tile_center = static_cast<std::uint32_t>((start + side / 2) * fixed_one);
            return shift_right<16>(high_half - Ints(static_cast<int>(tile_center << 16))) +
                   Ints(side / 2 * fixed_one);
        };
        for (int k = 0; k < 3; ++k) {
            x[k] = tile_relative(shift_left<16>(binned[k]), tile.left, tile_width);
            y[k] = tile_relative(binned[k], tile.top, tile_height);
        }

        // Set up the edge functions, so that they are positive inside for either winding.
        const Ints area = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
        const auto inward = [counterclockwise = area < Ints()](const Ints& n) {
            return select(counterclockwise, Ints() - n, n);
        };
        const auto edge = [&](int from, int to) {
            return Edge{inward(y[from] - y[to]), inward(x[to] - x[from]), x[from], y[from]};
        };
        edges = {edge(1, 2), edge(2, 0), edge(0, 1)};
        scale = Floats(1.0F) / to_float(max_lanes(inward(area), Ints(1)));
    }

    /// The vertices, from the top down.
    std::array<Ints, 3> x;
    std::array<Ints, 3> y;
    /// The edges opposite the first, the second and the third vertex.
    std::array<Edge, 3> edges;
    /// The reciprocal of twice the area. An edge's value is so small that multiplying it by this
    /// rounds exactly as `weight_from_edge_value` does.
    Floats scale;
};

/// The edge functions and bounding boxes of a batch's small triangles, stored so that each triangle
/// can read its own lane.
struct SmallBatch {
    struct Edge {
        /// The change in the value from one pixel to the next on its right.
        LaneArray<std::int32_t> a;
        /// The change in the value from one pixel to the one below it.
        LaneArray<std::int32_t> b;
        /// The value at the center of the box's top left pixel, minus the bias. So a sample is
        /// outside if its value is negative.
        LaneArray<std::int32_t> value;
        LaneArray<std::int32_t> bias;
    };

    /// A strip is a column of the tile that is one vector wide. These are the rows of one strip in
    /// which each triangle may cover a sample. `bottom` is excluded.
    struct Strip {
        LaneArray<std::int32_t> top;
        LaneArray<std::int32_t> bottom;
    };

    /// Sets up the lanes of `is_small`. The others get a box without columns.
    void set_up(const FrameContext& context, const Rect& tile, const RecordLanes& binned,
                const Mask& is_small) {
        binned[3].store(headers.data());
        has_any = is_small.any();
        if (!has_any) {
            Ints().store(left.data());
            Ints().store(right.data());
            Ints().store(top.data());
            Ints().store(bottom.data());
            return;
        }
        const SmallTriangles triangles(binned, tile);
        const auto& [x, y] = std::tie(triangles.x, triangles.y);
        const auto columns = pixels_between(
            min_lanes(min_lanes(x[0], x[1]), x[2]), max_lanes(max_lanes(x[0], x[1]), x[2]),
            context.min_offset.x, context.max_offset.x, tile.width());
        const auto rows =
            pixels_between(y[0], y[2], context.min_offset.y, context.max_offset.y, tile.height());
        columns[0].store(left.data());
        select(is_small, columns[1] + Ints(1), columns[0]).store(right.data());
        rows[0].store(top.data());
        (rows[1] + Ints(1)).store(bottom.data());
        triangles.scale.store(scale.data());
        for (int k = 0; k < 3; ++k) {
            const SmallTriangles::Edge& edge = triangles.edges[k];
            shift_left<subpixel_bits>(edge.a).store(edges[k].a.data());
            shift_left<subpixel_bits>(edge.b).store(edges[k].b.data());
            (edge.at(columns[0], rows[0], pixel_center) - edge.bias()).store(edges[k].value.data());
            edge.bias().store(edges[k].bias.data());
        }
    }

    [[nodiscard]] Ints widths() const { return Ints::load(right.data()) - Ints::load(left.data()); }
    [[nodiscard]] Ints heights() const {
        return Ints::load(bottom.data()) - Ints::load(top.data());
    }

    /// Fills in `strips`. A triangle takes up at most half of its box, and these let it skip most
    /// of the rest.
    void find_strips(const FrameContext& context) {
        if (!has_any) return;
        // Find each edge's greatest value among the samples in the top row of the first strip.
        const Ints skipped = Ints::load(left.data()) & Ints(lane_count - 1);
        const auto most_gained = [](const Ints& step, Fixed least, Fixed greatest) {
            const Ints per_unit = shift_right<subpixel_bits>(step);
            return max_lanes(per_unit * Ints(static_cast<int>(least - fixed_one / 2)),
                             per_unit * Ints(static_cast<int>(greatest - fixed_one / 2)));
        };
        std::array<Ints, 3> greatest;
        std::array<Floats, 3> rows_per_value;
        for (int k = 0; k < 3; ++k) {
            const Ints a = Ints::load(edges[k].a.data());
            const Ints b = Ints::load(edges[k].b.data());
            greatest[k] = Ints::load(edges[k].value.data()) - a * skipped +
                          most_gained(a, context.min_offset.x,
                                      context.max_offset.x + (lane_count - 1) * fixed_one) +
                          most_gained(b, context.min_offset.y, context.max_offset.y);
            // A vertical edge is given a tiny `b`, to avoid dividing by zero.
            rows_per_value[k] = Floats(1.0F) / max_lanes(abs_lanes(to_float(b)), Floats(1e-3F));
        }

        // That value stays positive for a number of rows downward if `b` is negative, and otherwise
        // upward. The margin of 0.01 rows allows for rounding.
        const Floats height = to_float(heights());
        const auto row = [&](const Floats& from_top) {
            return Ints::load(top.data()) +
                   to_int(min_lanes(max_lanes(from_top, Floats()), height));
        };
        const int max_width = (widths() + skipped).greatest();
        for (int i = 0; i * lane_count < max_width; ++i) {
            Floats up = height;
            Floats down = height;
            for (int k = 0; k < 3; ++k) {
                const Floats reach = to_float(greatest[k]) * rows_per_value[k];
                const Mask falls = Ints::load(edges[k].b.data()) < Ints();
                up = select(falls, up, min_lanes(up, reach));
                down = select(falls, min_lanes(down, reach), down);
                greatest[k] = greatest[k] + Ints::load(edges[k].a.data()) * Ints(lane_count);
            }
            row(Floats(0.99F) - up).store(strips[i].top.data());
            row(Floats(1.01F) + down).store(strips[i].bottom.data());
        }
    }

    /// Whether the batch has a small triangle. If not, only the headers and the boxes are set.
    bool has_any;
    LaneArray<std::int32_t> headers;
    /// The edges opposite the first, the second and the third vertex.
    std::array<Edge, 3> edges;
    /// The bounding box, in pixels from the tile's corner. `right` and `bottom` are excluded.
    LaneArray<std::int32_t> left;
    LaneArray<std::int32_t> top;
    LaneArray<std::int32_t> right;
    LaneArray<std::int32_t> bottom;
    /// The reciprocal of twice the area.
    LaneArray<float> scale;
    /// The strips that each box reaches into, from the left.
    std::array<Strip, small_extent / fixed_one / lane_count + 2> strips;
};

}  // namespace rl::fast::HWY_NAMESPACE
