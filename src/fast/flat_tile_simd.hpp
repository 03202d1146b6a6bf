// A 2D tile: each triangle is shaded as it comes, over those before it.
namespace rl::fast::HWY_NAMESPACE {

/// `Plain` is the common case, with one sample a pixel, stored light and no counting. It has a loop
/// of its own, with nothing to decide in it.
template <class S, bool Plain>
class FlatPainter {
public:
    FlatPainter(const Pass& pass, Tile& tile)
        : pass_(&pass), tile_(&tile), faces_(pass.job.mesh->faces.data()) {}

    /// A bin's triangles lie all over the memory, so their colors are fetched ahead.
    void expect(const Entry& entry, const Chunk& chunk) const {
        if (entry.tag == Entry::large) {
            hwy::Prefetch(&chunk.large[entry.corners[0]].face);
        } else {
            hwy::Prefetch(&faces_[entry.face()].colors[0]);
            hwy::Prefetch(&faces_[entry.face()].colors[2].b);
        }
    }

    void small(const SmallShape& shape, const Bin& bin, std::size_t index) {
        paint(shape, bin.entries[index].face(), bin.entries[index].order());
    }

    void large(const Chunk& chunk, int index) {
        const LargeTriangle& triangle = chunk.large[index];
        paint(LargeShape(triangle, tile_->area), triangle.face, triangle.weigher.slant().order);
    }

private:
    template <class Shape>
    void paint(const Shape& shape, std::uint32_t face, const std::array<int, 3>& order) {
        const Light light = Plain ? Light::stored : pass_->job.shading.light;
        const FlatSurface surface(faces_[face].colors, order, light);
        for (int sample = 0; sample < (Plain ? 1 : pass_->job.pattern.count()); ++sample) {
            std::int32_t* const colors = tile_->samples[sample].colors.data();
            shape.cover(Plain ? pixel_center : pass_->job.pattern.offsets[sample],
                        [&](int x, int y, const Mask& mask, const Weights<Floats>& own) {
                            if (!Plain && !mask.any()) return;
                            const int start = y * tile_width + x;
                            const Weights<Floats> weights =
                                Plain ? own : shading_weights(*pass_, shape, x, y, own);
                            packed(encode(S::shade(surface.at(weights)), light))
                                .store(colors + start, mask);
                            if (!Plain && pass_->counted != nullptr)
                                count_run(*tile_, start, sample, mask, static_cast<int>(face));
                        });
        }
    }

    const Pass* pass_;
    Tile* tile_;
    const Face* faces_;
};

template <class S, bool Plain>
[[gnu::flatten, gnu::noinline]] void paint_flat(const Pass& pass, Tile& tile) {
    FlatPainter<S, Plain> painter(pass, tile);
    walk_bins(pass, tile, painter);
}

template <class S>
struct FlatTile {
    static void draw(const Pass& pass, Tile& tile) {
        if constexpr (FlatShader<S>) {
            const Job& job = pass.job;
            const bool plain = job.pattern.count() == 1 && job.shading.light == Light::stored &&
                               pass.counted == nullptr;
            (plain ? paint_flat<S, true> : paint_flat<S, false>)(pass, tile);
        }
    }
};

inline void draw_flat_tile(const Pass& pass, Tile& tile) {
    static constexpr auto table = for_each_shader([]<class S>() { return &FlatTile<S>::draw; });
    table[pass.job.shader](pass, tile);
}

}  // namespace rl::fast::HWY_NAMESPACE
