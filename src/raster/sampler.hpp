#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "raster/color_space.hpp"
#include "raster/lanes.hpp"
#include "raster/mipmap.hpp"

namespace rl {

/// The texture filters. `nearest` reads one texel, `bilinear` blends four, and `trilinear` blends
/// the bilinear results of two mip levels.
enum class Filter : std::uint8_t { trilinear, nearest, bilinear };

/// Reads a texture. (0, 0) is its bottom left corner and (1, 1) its top right.
struct Sampler {
    const Mipmap* mipmap = nullptr;
    WrapModes wrap{};
    Filter filter = Filter::trilinear;
    /// The table of `linear_levels` to filter in linear light, or null to filter in sRGB.
    const float* linear = nullptr;

    /// Whether each texel's color is multiplied by its alpha before it is filtered. Only a
    /// transparent surface sets this, and those are shaded one sample at a time.
    bool premultiplies = false;

    /// Returns the filtered color at (u, v), not premultiplied. `level_of()` gives the mip level,
    /// and is called only if the filter needs one.
    template <class F, class LevelOf>
    [[nodiscard]] Rgb<F> at(F u, F v, LevelOf level_of) const {
        if constexpr (std::is_same_v<F, float>) {
            if (premultiplies) {
                const float alpha = alpha_at(u, v, level_of);
                return filtered<Read::premultiplied_color>(u, v, level_of) *
                       (alpha > 0 ? 1 / alpha : 0);
            }
        }
        return filtered<Read::color>(u, v, level_of);
    }

    /// Returns the filtered alpha at (u, v).
    template <class LevelOf>
    [[nodiscard]] float alpha_at(float u, float v, LevelOf level_of) const {
        return filtered<Read::alpha>(u, v, level_of).r;
    }

    // The rest are the steps of `at`. `fast` takes each step for many samples before the next one.

    /// What is taken from each texel. The alpha comes in all three channels.
    enum class Read : std::uint8_t { color, premultiplied_color, alpha };

    template <Read What, class F, class LevelOf>
    [[nodiscard]] Rgb<F> filtered(F u, F v, LevelOf level_of) const {
        u = wrapped(u, wrap.u);
        v = wrapped(v, wrap.v);
        const auto texel = [&](const IntLanes<F>& index) {
            return gather(mipmap->texels.data(), index);
        };
        if (filter == Filter::nearest) return unpack<What>(texel(nearest_texel(u, v)));

        const auto bilinear = [&](const Level<F>& level) {
            const auto [at, x, y] = footprint(level, u, v);
            return blend<What>({texel(at[0]), texel(at[1]), texel(at[2]), texel(at[3])}, x, y);
        };
        if (filter == Filter::bilinear) return bilinear(base_level<F>());
        const LevelPair<F> levels = levels_around(level_of());
        return mix(bilinear(level_at(levels.finer)), bilinear(level_at(levels.coarser)),
                   levels.fraction);
    }

    /// Returns the index of the texel that contains (u, v), which run from 0 to 1.
    template <class F>
    [[nodiscard]] IntLanes<F> nearest_texel(F u, F v) const {
        const Level<F> base = base_level<F>();
        // Rows are stored from the top down, but v runs up.
        const F row =
            base.height - F(1.0F) - clamp_index(floor_lanes(v * base.height), base.height);
        return base.row(row) + to_int(clamp_index(floor_lanes(u * base.width), base.width));
    }

    /// The two mip levels on either side of a fractional level, and how far it is past the finer.
    template <class F>
    struct LevelPair {
        F finer;
        F coarser;
        F fraction;
    };

    template <class F>
    [[nodiscard]] LevelPair<F> levels_around(F level) const {
        const auto last = static_cast<float>(mipmap->last_level);
        level = clamp_lanes(level, 0.0F, last);
        const F finer = floor_lanes(level);
        return {finer, clamp_lanes(finer + F(1.0F), 0.0F, last), level - finer};
    }

    /// One mip level: its size in texels, and the index of its first texel.
    template <class F>
    struct Level {
        F width;
        F height;
        IntLanes<F> start;

        /// Returns the index of the first texel of row y.
        [[nodiscard]] IntLanes<F> row(F y) const { return start + to_int(y) * to_int(width); }
    };

    template <class F>
    [[nodiscard]] Level<F> base_level() const {
        return {F(static_cast<float>(mipmap->size.width)),
                F(static_cast<float>(mipmap->size.height)), to_int(F(0.0F))};
    }

    template <class F>
    [[nodiscard]] Level<F> level_at(F level) const {
        const Level<F> base = base_level<F>();
        const F scale = power_of_two(F(0.0F) - level);
        const Mipmap::LevelOffsets& offsets =
            linear != nullptr ? mipmap->linear_level_offsets : mipmap->srgb_level_offsets;
        return {max_lanes(floor_lanes(base.width * scale), F(1.0F)),
                max_lanes(floor_lanes(base.height * scale), F(1.0F)),
                gather(offsets.data(), to_int(level))};
    }

    /// Brings a texture coordinate into the range 0 to 1, by the wrap mode.
    template <class F>
    static F wrapped(F x, WrapMode mode) {
        if (mode == WrapMode::clamp) return clamp_lanes(x, 0.0F, 1.0F);
        // The clamp keeps x within the range that `floor_lanes` can handle.
        x = clamp_lanes(x, -1e6F, 1e6F);
        if (mode == WrapMode::repeat) return x - floor_lanes(x);
        // A mirrored texture runs forward from 0 to 1 and backward from 1 to 2, and then repeats.
        x = x - F(2.0F) * floor_lanes(x * F(0.5F));
        return min_lanes(x, F(2.0F) - x);
    }

    template <class F>
    static F clamp_index(F index, F count) {
        return min_lanes(max_lanes(index, F(0.0F)), count - F(1.0F));
    }

    /// Returns the indices of texel `first` and the next one, along an axis of `count` texels.
    /// Either may be past the texture's border. There lies the opposite border if the texture
    /// repeats, and otherwise a copy of the last texel.
    template <class F>
    static std::array<F, 2> neighbors(F first, F count, WrapMode mode) {
        const F second = first + F(1.0F);
        if (mode != WrapMode::repeat)
            return {clamp_index(first, count), clamp_index(second, count)};
        return {select(first < F(0.0F), count - F(1.0F), first),
                select(second < count, second, F(0.0F))};
    }

    /// The four texels that the bilinear filter blends.
    template <class F>
    struct Footprint {
        /// The indices of the top left, top right, bottom left and bottom right texels.
        std::array<IntLanes<F>, 4> indices;
        /// The position between their centers, from 0 to 1.
        F x;
        F y;
    };

    template <class F>
    [[nodiscard]] Footprint<F> footprint(const Level<F>& level, F u, F v) const {
        // Subtract a half so that whole numbers fall on texel centers. Rows run down, but v runs
        // up.
        const F x = u * level.width - F(0.5F);
        const F y = (F(1.0F) - v) * level.height - F(0.5F);
        const F left = floor_lanes(x);
        const F top = floor_lanes(y);
        const std::array<F, 2> columns = neighbors(left, level.width, wrap.u);
        const std::array<F, 2> rows = neighbors(top, level.height, wrap.v);
        const auto index = [&](int row, int column) {
            return level.row(rows[row]) + to_int(columns[column]);
        };
        return {{index(0, 0), index(0, 1), index(1, 0), index(1, 1)}, x - left, y - top};
    }

    /// Blends the texels of a Footprint.
    template <Read What, class F>
    [[nodiscard]] Rgb<F> blend(const std::array<IntLanes<F>, 4>& texels, const F& x,
                               const F& y) const {
        return mix(mix(unpack<What>(texels[0]), unpack<What>(texels[1]), x),
                   mix(unpack<What>(texels[2]), unpack<What>(texels[3]), x), y);
    }

    /// Converts a texel to the color space of the filtering.
    template <Read What, class I>
    [[nodiscard]] auto unpack(const I& packed) const {
        using F = decltype(to_float(packed));
        const auto channel = [&](int byte) {
            const I level = byte_of(packed, byte);
            return linear != nullptr ? gather(linear, level) : to_float(level) * F(1.0F / 255);
        };
        if constexpr (What == Read::color) {
            return Rgb<F>{channel(0), channel(1), channel(2)};
        } else {
            const F alpha = to_float(byte_of(packed, 3)) / F(255.0F);
            return What == Read::alpha ? Rgb<F>{alpha, alpha, alpha}
                                       : Rgb<F>{channel(0), channel(1), channel(2)} * alpha;
        }
    }
};

}  // namespace rl
