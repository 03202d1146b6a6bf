// This file reads a texture for many fragments, with the steps of raster/sampler.hpp. Each step is
// a short loop over all the fragments. The processor can overlap the turns of a short loop, while
// one long loop would mostly wait for its texels.
namespace rl::fast::HWY_NAMESPACE {

/// The number of fragments that are shaded together.
inline constexpr int max_fragments = 128;

template <class T>
struct alignas(64) FragmentArray : std::array<T, max_fragments> {};

struct ColorArrays {
    FragmentArray<float> r;
    FragmentArray<float> g;
    FragmentArray<float> b;

    [[nodiscard]] Rgb<Floats> load(int i) const {
        return {Floats::load(&r[i]), Floats::load(&g[i]), Floats::load(&b[i])};
    }
    void store(int i, const Rgb<Floats>& color) {
        color.r.store(&r[i]);
        color.g.store(&g[i]);
        color.b.store(&b[i]);
    }
};

/// The inputs and the results of `sample_texture`. Only the trilinear filter reads the mip levels.
struct TextureLookups {
    FragmentArray<float> u;
    FragmentArray<float> v;
    FragmentArray<float> mip_levels;
    ColorArrays colors;
};

/// Runs the bilinear filter. `level_of(i)` gives the mip level of the fragments from i on, and
/// `store(i, colors)` takes their results.
template <class LevelOf, class Store>
void filter_bilinear(const Sampler& sampler, const TextureLookups& lookups, int count,
                     const LevelOf& level_of, const Store& store) {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): each loop fills what the next one reads.
    // These hold the indices of the four texels at first, and then the texels.
    std::array<FragmentArray<std::int32_t>, 4> corners;
    FragmentArray<float> xs;
    FragmentArray<float> ys;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    for (int i = 0; i < count; i += lane_count) {
        const Sampler::Footprint<Floats> footprint = sampler.footprint(
            level_of(i), Sampler::wrapped(Floats::load(&lookups.u[i]), sampler.wrap.u),
            Sampler::wrapped(Floats::load(&lookups.v[i]), sampler.wrap.v));
        for (int k = 0; k < 4; ++k) footprint.indices[k].store(&corners[k][i]);
        footprint.x.store(&xs[i]);
        footprint.y.store(&ys[i]);
    }

    // Except at the texture's border, each right texel follows the left one, and one load gets
    // both.
    const std::int32_t* const texels = sampler.mipmap->texels.data();
    const auto corner = [&](int k, int i) { return Ints::load(&corners[k][i]); };
    for (int i = 0; i < count; i += lane_count) {
        const bool are_adjacent = equal(corner(0, i) + Ints(1), corner(1, i)).all();
        for (const int left : {0, 2}) {
            const std::array pair = are_adjacent ? gather_pairs(texels, &corners[left][i])
                                                 : std::array{gather(texels, corner(left, i)),
                                                              gather(texels, corner(left + 1, i))};
            pair[0].store(&corners[left][i]);
            pair[1].store(&corners[left + 1][i]);
        }
    }

    for (int i = 0; i < count; i += lane_count) {
        store(i, sampler.blend<Sampler::Read::color>(
                     {corner(0, i), corner(1, i), corner(2, i), corner(3, i)}, Floats::load(&xs[i]),
                     Floats::load(&ys[i])));
    }
}

/// Does what `Sampler::at` does, for `count` fragments.
[[gnu::flatten, gnu::noinline]] inline void sample_texture(Sampler sampler, TextureLookups& lookups,
                                                           int count) {
    ColorArrays& colors = lookups.colors;
    const auto store = [&](int i, const Rgb<Floats>& color) { colors.store(i, color); };
    if (sampler.filter == Filter::nearest) {
        for (int i = 0; i < count; i += lane_count) {
            store(i, sampler.at(Floats::load(&lookups.u[i]), Floats::load(&lookups.v[i]),
                                [] { return Floats(); }));
        }
    } else if (sampler.filter == Filter::bilinear) {
        filter_bilinear(
            sampler, lookups, count,
            [base = sampler.base_level<Floats>()](int /*i*/) { return base; }, store);
    } else {
        const auto levels = [&](int i) {
            return sampler.levels_around(Floats::load(&lookups.mip_levels[i]));
        };
        filter_bilinear(
            sampler, lookups, count, [&](int i) { return sampler.level_at(levels(i).finer); },
            store);
        filter_bilinear(
            sampler, lookups, count, [&](int i) { return sampler.level_at(levels(i).coarser); },
            [&](int i, const Rgb<Floats>& coarser) {
                store(i, mix(colors.load(i), coarser, levels(i).fraction));
            });
    }
}

}  // namespace rl::fast::HWY_NAMESPACE
