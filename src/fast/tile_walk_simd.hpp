// Stage 3: a tile goes through its bins in order, and hands each triangle's shape to a painter.
namespace rl::fast::HWY_NAMESPACE {

/// Tells the painter to `expect` each entry of a batch, and then to paint it as `small` or `large`.
template <class Painter>
void walk_bin(const Pass& pass, const Tile& tile, const Chunk& chunk, Painter& painter) {
    const Bin& bin = chunk.bins[tile.number];
    SmallBatch batch;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled by `set_up`
    for (std::size_t first = 0; first < bin.entries.size() && !pass.job.stop.stop_requested();
         first += width) {
        const int count =
            static_cast<int>(std::min<std::size_t>(width, bin.entries.size() - first));
        const Entry* entries = &bin.entries[first];
        Batch<Entry>
            last_few;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled if it is used
        if (count < width) {
            std::fill(std::copy_n(entries, count, last_few.begin()), last_few.end(), Entry{});
            entries = last_few.data();
        }
        batch.set_up(pass, tile.area, entries);
        for (int lane = 0; lane < count; ++lane) painter.expect(entries[lane], chunk);

        for (int lane = 0; lane < count; ++lane) {
            if (entries[lane].tag == Entry::large) {
                painter.large(chunk, entries[lane].corners[0]);
            } else {
                painter.small(SmallShape(batch, lane), bin, first + lane);
            }
        }
    }
    for (std::size_t i = chunk.first_unbinned;
         i < chunk.large.size() && !pass.job.stop.stop_requested(); ++i) {
        if (!intersect(chunk.large[i].box, tile.area).empty())
            painter.large(chunk, static_cast<int>(i));
    }
}

template <class Painter>
void walk_bins(const Pass& pass, const Tile& tile, Painter& painter) {
    const std::vector<Chunk>& chunks = pass.work.chunks;
    std::size_t first = chunks.size() - 1;
    while (first > 0 && !chunks[first].bins[tile.number].hides_all_before) --first;
    for (std::size_t i = first; i < chunks.size(); ++i) walk_bin(pass, tile, chunks[i], painter);
}

/// The weights that a covered run is shaded with: its own, or with MSAA those of the pixels'
/// centers.
template <class Shape>
Weights<Floats> shading_weights(const Pass& pass, const Shape& shape, int x, int y,
                                const Weights<Floats>& own) {
    return pass.job.pattern.shading == SamplePattern::Shading::at_each_sample
               ? own
               : shape.weights_at(x, y, pixel_center);
}

/// A triangle that writes several samples of a pixel writes the pixel once. `writer` tells it from
/// the others in the tile.
inline void count_run(Tile& tile, int start, int sample, const Mask& mask, int writer) {
    const Mask fresh = mask & !equal(Ints::load(&tile.last_writers[start]), Ints(writer));
    (Ints::load(&tile.writes[start]) + Ints(1)).store(&tile.writes[start], fresh);
    Ints(writer).store(&tile.last_writers[start], mask);
    (Ints::load(&tile.covered_samples[start]) | Ints(1 << sample))
        .store(&tile.covered_samples[start], mask);
}

/// An array of `of<S>()` for each shader S.
template <class Of>
constexpr auto for_each_shader(Of of) {
    return std::apply(
        [of]<class... S>(S...) {
            return std::array { of.template operator()<S>()... };
        },
        AllShaders());
}

}  // namespace rl::fast::HWY_NAMESPACE
