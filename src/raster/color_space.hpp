#pragma once

#include <cstdint>

#include "core/color.hpp"
#include "raster/lanes.hpp"

namespace rl {

/// The space in which colors are interpolated, blended and averaged.
enum class ColorSpace : std::uint8_t {
    /// The sRGB values are mixed as they are stored.
    srgb,
    /// The values are converted to linear light, mixed, and converted back.
    linear,
};

/// Applies the sRGB transfer function of IEC 61966-2-1 to a channel from 0 to 1.
template <class F>
F srgb_to_linear(F x) {
    return select(x < F(0.04045F), x / F(12.92F), pow_lanes((x + F(0.055F)) / F(1.055F), F(2.4F)));
}

/// Inverts `srgb_to_linear`.
template <class F>
F linear_to_srgb(F x) {
    return select(x < F(0.0031308F), x * F(12.92F),
                  F(1.055F) * pow_lanes(x, F(1.0F / 2.4F)) - F(0.055F));
}

/// Converts a stored sRGB color to the space in which colors are mixed.
template <class F>
Rgb<F> decode(const Rgb<F>& color, ColorSpace color_space) {
    if (color_space == ColorSpace::srgb) return color;
    return {srgb_to_linear(color.r), srgb_to_linear(color.g), srgb_to_linear(color.b)};
}

/// Converts a mixed color back to sRGB for storing.
template <class F>
Rgb<F> encode(const Rgb<F>& color, ColorSpace color_space) {
    if (color_space == ColorSpace::srgb) return color;
    return {linear_to_srgb(color.r), linear_to_srgb(color.g), linear_to_srgb(color.b)};
}

/// Scales a channel so that truncating the result gives the nearest of the 256 levels. Exact halves
/// are common (0.5 is level 127.5) and round up. The extra 1/4096 makes them round up even if a
/// rounding error left them slightly too small.
template <class F>
constexpr F to_unclamped_level(F x) {
    return x * F(255.0F) + F(0.5F + 1.0F / 4096);
}

/// Clamps a channel to the range from 0 to 1, and then scales it as `to_unclamped_level` does.
template <class F>
F to_level(F x) {
    return to_unclamped_level(clamp_lanes(x, 0.0F, 1.0F));
}

/// Rounds a color to 8 bits a channel.
inline Rgba8 quantize(const Color& color) {
    const auto level = [](float x) {
        return static_cast<std::uint8_t>(static_cast<int>(to_level(x)));
    };
    return {level(color.r), level(color.g), level(color.b)};
}

/// Does what `quantize` does, and returns the number that `store_abgr` takes.
inline std::uint32_t quantize_to_abgr(const Color& color) {
    const auto level = [](float x) { return static_cast<std::uint32_t>(to_int(to_level(x))); };
    return level(color.r) | level(color.g) << 8 | level(color.b) << 16 | 0xFF000000;
}

}  // namespace rl
