// This file shades the samples of a 3D tile, once the visibility buffer says which triangle is seen
// at each. It packs the visible pixels of a triangle into full vectors, whatever their rows. Tiny
// triangles cannot fill a vector, so there each lane has a triangle of its own.
namespace rl::fast::HWY_NAMESPACE {

/// A list of indices, such as those of pixels. It can hold as many as a tile has pixels.
class IndexList {  // NOLINT(cppcoreguidelines-pro-type-member-init): `find` fills the array.
public:
    /// Looks through `vectors` vectors, of which number i starts at the index `first_of(i)`. It
    /// lists the indices at which `is_listed(first)` is true.
    template <class FirstOf, class IsListed>
    void find(int vectors, FirstOf first_of, IsListed is_listed) {
        int count = 0;
        for (int i = 0; i < vectors; ++i) {
            const int first = first_of(i);
            count +=
                store_compressed(Ints(first) + Ints::iota(), is_listed(first), &indices_[count]);
        }
        count_ = count;
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::span<const std::int32_t> all() const {
        return std::span(indices_).first(count_);
    }

    /// Calls `visit(indices)` for one piece of the list after another, and empties the list. A
    /// piece may be read up to the end of its last vector.
    template <class Visit>
    void take_pieces(int max_size, Visit visit) {
        const int count = std::exchange(count_, 0);
        if (count > 0) Ints(indices_[count - 1]).store(&indices_[count]);
        for (int first = 0; first < count; first += max_size)
            visit(
                std::span<const std::int32_t>(&indices_[first], std::min(max_size, count - first)));
    }

private:
    TileBuffer<std::int32_t> indices_;
    int count_ = 0;
};

/// The values that pass from one step of shading to the next.
struct FragmentArrays {
    /// The weights are those on the screen at first, and are then corrected for perspective.
    Weights<FragmentArray<float>> weights;
    FragmentArray<float> w;
    TextureLookups lookups;
    FragmentArray<std::int32_t> colors;

    [[nodiscard]] Weights<Floats> load_weights(int i) const {
        return {Floats::load(&weights.second[i]), Floats::load(&weights.third[i])};
    }
    void store_weights(int i, const Weights<Floats>& values) {
        values.second.store(&weights.second[i]);
        values.third.store(&weights.third[i]);
    }
};

/// Unlike a pointer to the function, this type lets the compiler inline it.
template <class S>
struct VertexShaderOf {
    Floats operator()(const VertexInput<Floats>& vertex) const {
        return run_vertex_shader<S>(vertex);
    }
};

/// Does what `Varyings3D::at` and the shader S do, for pixels whose weights are in the arrays.
template <class S>
void shade_pixels(const Varyings3D<Floats>& varyings, ColorSpace color_space,
                  std::span<const std::int32_t> pixels, FragmentArrays& arrays,
                  SampleBuffers& buffers) {
    const auto count = static_cast<int>(pixels.size());
    const bool is_textured = varyings.sampler.mipmap != nullptr;
    for (int i = 0; i < count; i += lane_count) {
        const CorrectedWeights<Floats> weights = varyings.corrected(arrays.load_weights(i));
        arrays.store_weights(i, weights);
        weights.w.store(&arrays.w[i]);
        if (!is_textured) continue;
        const Fragment3D<Floats> fragment(varyings, weights);
        fragment.u().store(&arrays.lookups.u[i]);
        fragment.v().store(&arrays.lookups.v[i]);
        if (varyings.sampler.filter == Filter::trilinear)
            fragment.mip_level().store(&arrays.lookups.mip_levels[i]);
    }
    if (is_textured) sample_texture(varyings.sampler, arrays.lookups, count);
    for (int i = 0; i < count; i += lane_count) {
        Fragment3D<Floats> fragment(varyings, {arrays.load_weights(i), Floats::load(&arrays.w[i])});
        if (is_textured) fragment.color = fragment.color * arrays.lookups.colors.load(i);
        pack_rgba8(encode(S::shade(fragment), color_space)).store(&arrays.colors[i]);
    }
    for (int i = 0; i < count; i += lane_count) {
        // The last vector may reach past the span, where the list repeats its last pixel.
        const std::int32_t* const indices = pixels.data() + i;
        for (int lane = 0; lane < lane_count; ++lane)
            buffers.colors[indices[lane]] = arrays.colors[i + lane];
    }
}

/// Puts the screen-space weights of one triangle's pixels into the arrays.
[[gnu::flatten, gnu::noinline]] inline void find_weights(const FrameContext& context,
                                                         const LargeTriangle& triangle,
                                                         const Rect& tile, FixedPoint offset,
                                                         std::span<const std::int32_t> pixels,
                                                         FragmentArrays& arrays) {
    const std::array edges{TileEdge(triangle.edges[0], tile, offset),
                           TileEdge(triangle.edges[1], tile, offset),
                           TileEdge(triangle.edges[2], tile, offset)};
    const auto weight = [&, scale = triangle.scale](int k, const Ints& x, const Ints& y) {
        return edges[k].weights_at(x, y, scale);
    };
    for (int i = 0; i < std::ssize(pixels); i += lane_count)
        arrays.store_weights(i, weights_for_shading(context, Ints::load(&pixels[i]), weight));
}

/// Shades each deferred triangle at the pixels where its sample number `sample` is still visible.
template <class S>
[[gnu::flatten, gnu::noinline]] void shade_deferred(const FrameContext& context, Tile& tile,
                                                    int sample) {
    const ShadingOptions shading = context.parameters.shading;
    SampleBuffers& buffers = tile.samples[sample];
    IndexList visible;
    FragmentArrays arrays;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::uint32_t groups_end = 0;
    for (const DeferredTriangle deferred : buffers.deferred) {
        const std::uint32_t begin = std::exchange(groups_end, deferred.groups_end);
        visible.find(
            static_cast<int>(groups_end - begin),
            [groups = &buffers.groups[begin]](int i) { return groups[i]; },
            [&](int first) {
                return equal(Ints::load(&buffers.visible_ids[first]), Ints(deferred.id));
            });
        if (visible.empty()) continue;

        const VisibleTriangle triangle(context, tile, place_of(deferred.id));
        const Varyings3D<Floats> varyings =
            set_up_varyings(triangle.inputs(context), context.parameters.geometry->lighting(),
                            shading, VertexShaderOf<S>());
        visible.take_pieces(max_fragments, [&](std::span<const std::int32_t> pixels) {
            find_weights(context, triangle.setup(), tile.area,
                         context.parameters.pattern.shaded_at(sample), pixels, arrays);
            shade_pixels<S>(varyings, shading.color_space, pixels, arrays, buffers);
        });
    }
}

/// A list of pixels ends with this one, which lies in the padding of a TileBuffer and leads to
/// itself.
inline constexpr std::int32_t end_of_list = tile_width * tile_height;

/// Shades one tiny triangle in each lane. `next` has the first pixel of each one's list.
template <class S>
[[gnu::flatten, gnu::noinline]] void shade_tiny(const FrameContext& context, Tile& tile, int sample,
                                                const TinyTriangle* triangles,
                                                LaneArray<std::int32_t>& next) {
    const DrawParameters& parameters = context.parameters;
    const RecordLanes binned = gather_records([&](int lane) { return triangles[lane].binned; });
    const SmallTriangles setup(binned, tile.area);
    const Varyings3D<Floats> varyings =
        set_up_varyings(tiny_varying_inputs(*parameters.geometry, triangles, setup, binned[3]),
                        parameters.geometry->lighting(), parameters.shading, VertexShaderOf<S>());
    const auto weight = [&, offset = parameters.pattern.shaded_at(sample)](int k, const Ints& x,
                                                                           const Ints& y) {
        return to_float(setup.edges[k].at(x, y, offset)) * setup.scale;
    };

    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): they are filled as far as they are read.
    FragmentArray<std::int32_t> pixels;
    FragmentArrays arrays;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    for (bool has_more = true; has_more;) {
        // Each vector takes one pixel from the list of each triangle.
        int count = 0;
        for (; has_more && count < max_fragments; count += lane_count) {
            std::int32_t least = end_of_list;
            for (int lane = 0; lane < lane_count; ++lane) {
                pixels[count + lane] = next[lane];
                next[lane] = tile.next_pixels[next[lane]];
                least = std::min(least, next[lane]);
            }
            has_more = least < end_of_list;
        }
        for (int i = 0; i < count; i += lane_count)
            arrays.store_weights(i, weights_for_shading(context, Ints::load(&pixels[i]), weight));
        shade_pixels<S>(varyings, parameters.shading.color_space, std::span(pixels).first(count),
                        arrays, tile.samples[sample]);
    }
}

/// Links the pixels at which each tiny triangle is visible into a list.
inline void link_tiny_pixels(Tile& tile, const SampleBuffers& buffers, IndexList& visible) {
    visible.find(
        tile_width * tile_height / lane_count, [](int i) { return i * lane_count; },
        [&](int first) { return is_tiny_id(Ints::load(&buffers.visible_ids[first])); });
    tile.first_pixels.assign(tile.batches.size() * lane_count, end_of_list);
    tile.next_pixels[end_of_list] = end_of_list;
    std::int32_t* const first_pixels = tile.first_pixels.data();
    for (const std::int32_t pixel : visible.all())
        tile.next_pixels[pixel] =
            std::exchange(first_pixels[place_of(buffers.visible_ids[pixel])], pixel);
}

/// Shades the pixels whose sample number `sample` shows a tiny triangle.
[[gnu::flatten, gnu::noinline]] inline void shade_tiny_triangles(const FrameContext& context,
                                                                 Tile& tile, int sample) {
    static constexpr auto table = for_each_shader([]<class S>() { return &shade_tiny<S>; });
    IndexList visible;
    link_tiny_pixels(tile, tile.samples[sample], visible);

    // The same list now takes the places of the visible triangles, of which there are no more than
    // pixels.
    visible.find(
        static_cast<int>(tile.batches.size()), [](int i) { return i * lane_count; },
        [&](int first) { return Ints::load(&tile.first_pixels[first]) < Ints(end_of_list); });
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is filled as far as it is read.
    std::array<TinyTriangle, max_fragments + lane_count> triangles;
    visible.take_pieces(max_fragments, [&](std::span<const std::int32_t> places) {
        find_tiny_triangles(context, tile, places, triangles.data());
        std::fill_n(&triangles[places.size()], lane_count, triangles[places.size() - 1]);
        for (std::size_t next = 0; next < places.size();) {
            const TinyTriangle* const first = &triangles[next];
            LaneArray<std::int32_t> first_pixels{};
            first_pixels.fill(end_of_list);
            for (int lane = 0; lane < lane_count && next < places.size() &&
                               triangles[next].can_share_a_vector_with(*first);
                 ++lane)
                first_pixels[lane] = tile.first_pixels[places[next++]];
            table[context.parameters.shader](context, tile, sample, first, first_pixels);
        }
    });
}

}  // namespace rl::fast::HWY_NAMESPACE
