// This file clears a tile before it is drawn, and afterward resolves it and copies it to the image.
namespace rl::fast::HWY_NAMESPACE {

template <class Lanes, class T>
void fill_buffer(TileBuffer<T>& buffer, const Lanes& value) {
    for (std::size_t i = 0; i < tile_width * tile_height; i += lane_count) value.store(&buffer[i]);
}

[[gnu::flatten]] inline void clear_tile(const FrameContext& context, Tile& tile) {
    for (SampleBuffers& buffers : tile.samples) {
        fill_buffer(buffers.colors, Ints(unwritten));
        if (context.parameters.tests_depth)
            fill_buffer(buffers.depths, Floats(Framebuffer::no_depth));
    }
    if (context.framebuffer == nullptr) return;
    fill_buffer(tile.writes, Ints());
    fill_buffer(tile.covered_samples, Ints());
    fill_buffer(tile.last_writers, Ints(-1));
}

/// Replaces unwritten samples with the background color.
inline Ints on_background(const Ints& color, Rgba8 background) {
    return select(equal(color, Ints(unwritten)), Ints(std::bit_cast<std::int32_t>(background)),
                  color);
}

/// Averages each pixel's samples, and stores the result in the color buffer of sample 0.
[[gnu::flatten]] inline void resolve_tile(const FrameContext& context, Tile& tile) {
    // This is `ColorAverager::term` for one channel. In sRGB a term is the level itself, so no
    // lookup is needed.
    const auto term = [&](const Ints& color, int channel) {
        const Ints level = byte_of(color, channel);
        return context.parameters.shading.color_space == ColorSpace::srgb
                   ? to_float(level)
                   : gather(context.averager.terms().data(), level);
    };
    for (int start = 0; start < tile.area.height() * tile_width; start += lane_count) {
        Rgb<Floats> sum;
        for (const SampleBuffers& buffers : tile.samples) {
            const Ints color =
                on_background(Ints::load(&buffers.colors[start]), context.parameters.background);
            sum = sum + Rgb<Floats>{term(color, 0), term(color, 1), term(color, 2)};
        }
        pack_rgba8(context.averager.exact_mean(sum, context.parameters.pattern.count()))
            .store(&tile.samples[0].colors[start]);
    }
}

/// Copies a tile's buffer into a grid that has `values_per_pixel` values for each pixel. It fills
/// the value at `index` in each pixel, and leaves an empty grid alone.
template <class From, class To, class Convert>
void copy_buffer(const TileBuffer<From>& buffer, const Rect& area, Grid<To>& grid, int index,
                 int values_per_pixel, Convert convert) {
    for (int y = 0; y < area.height() && !grid.empty(); ++y) {
        To* const row = &grid.at({area.left * values_per_pixel + index, area.top + y});
        for (int x = 0; x < area.width(); ++x)
            row[x * values_per_pixel] = convert(buffer[y * tile_width + x]);
    }
}

/// Fills in the tile's report, and copies its counts, samples and depths to the framebuffer.
[[gnu::flatten]] inline void write_counts(const FrameContext& context, const Tile& tile,
                                          Framebuffer& target) {
    TileReport& report = context.workspace.reports.cells()[tile.index];
    for (const BinSet& bin_set : context.workspace.bin_sets)
        report.triangles += std::ssize(bin_set.bins[tile.index].triangles);
    std::int64_t writes = 0;
    for (const std::int32_t count : std::span(tile.writes).first(tile_width * tile_height))
        writes += count;
    report.writes = writes;

    copy_buffer(tile.writes, tile.area, target.writes, 0, 1,
                [](int n) { return static_cast<std::uint8_t>(std::min(n, 255)); });
    copy_buffer(tile.covered_samples, tile.area, target.covered_samples, 0, 1,
                [](int n) { return static_cast<SampleMask>(n); });
    for (int i = 0; i < target.samples_per_pixel; ++i) {
        copy_buffer(tile.samples[i].colors, tile.area, target.samples, i, target.samples_per_pixel,
                    [&](std::int32_t color) {
                        return color == unwritten ? context.parameters.background
                                                  : std::bit_cast<Rgba8>(color);
                    });
        copy_buffer(tile.samples[i].depths, tile.area, target.depths, i, target.samples_per_pixel,
                    std::identity());
    }
}

/// Writes a tile's part of the image. `colors_from(i)` gives a vector of it, from the index i of a
/// TileBuffer on.
template <class ColorsFrom>
void write_image(const FrameContext& context, Rect area, ColorsFrom colors_from) {
    // An image of over 2^19 pixels (2 MB) is too large for the cache. It is written with streaming
    // stores, which bypass the cache and so avoid reading memory that is about to be overwritten.
    // They need every row to be aligned to a vector. A fence after each tile would wait for them to
    // finish. None is needed, since a thread locks a mutex before another reads the image, and a
    // locked instruction waits for them too.
    const bool use_streaming =
        context.image.width() % lane_count == 0 && context.image.size().area() > 1 << 19;
    for (int y = 0; y < area.height(); ++y) {
        const int row = y * tile_width;
        auto* const to =
            reinterpret_cast<std::int32_t*>(&context.image.at({area.left, area.top + y}));
        int x = 0;
        for (; use_streaming && x < area.width(); x += lane_count)
            hn::Stream(colors_from(row + x).raw, IntTag(), to + x);
        for (; x + lane_count <= area.width(); x += lane_count) colors_from(row + x).store(to + x);
        if (x == area.width()) continue;
        // The last pixels of the row fill only a part of a vector.
        LaneArray<std::int32_t> partial_batch{};
        colors_from(row + x).store(partial_batch.data());
        std::memcpy(to + x, partial_batch.data(), (area.width() - x) * sizeof(Rgba8));
    }
}

/// Fills the part of the image for a tile that has no triangles.
[[gnu::flatten]] inline void write_background(const FrameContext& context, const Tile& tile) {
    const Ints background(std::bit_cast<std::int32_t>(context.parameters.background));
    write_image(context, tile.area, [&](int /*index*/) -> const Ints& { return background; });
}

/// Copies a finished tile to the image, and to the framebuffer if there is one.
[[gnu::flatten]] inline void write_tile(const FrameContext& context, Tile& tile) {
    if (context.framebuffer != nullptr) write_counts(context, tile, *context.framebuffer);
    if (tile.samples.size() > 1) resolve_tile(context, tile);
    write_image(
        context, tile.area,
        [colors = tile.samples[0].colors.data(), background = context.parameters.background](
            int index) { return on_background(Ints::load(colors + index), background); });
}

}  // namespace rl::fast::HWY_NAMESPACE
