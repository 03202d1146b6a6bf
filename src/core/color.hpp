#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace rl {

/// A color whose channels run from 0 to 1. `F` is one float, or a SIMD vector of them.
template <class F>
struct Rgb {
    F r{};
    F g{};
    F b{};

    bool operator==(const Rgb&) const = default;

    friend Rgb operator+(const Rgb& x, const Rgb& y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
    friend Rgb operator-(const Rgb& x, const Rgb& y) { return {x.r - y.r, x.g - y.g, x.b - y.b}; }
    friend Rgb operator*(const Rgb& x, const F& k) { return {x.r * k, x.g * k, x.b * k}; }
    friend Rgb operator*(const Rgb& x, const Rgb& y) { return {x.r * y.r, x.g * y.g, x.b * y.b}; }
    friend Rgb mix(const Rgb& from, const Rgb& to, const F& t) { return from + (to - from) * t; }
};

using Color = Rgb<float>;

inline constexpr Color white{1, 1, 1};

/// A color as an image stores it: four bytes, red first.
struct alignas(4) Rgba8 {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba8&) const = default;
};

// These two treat a color as one number of the form 0xAABBGGRR. A compiler can turn a loop over
// such numbers into SIMD instructions, which it does badly or not at all for separate bytes.
static_assert(std::endian::native == std::endian::little);

inline std::uint32_t load_abgr(const Rgba8& color) {
    std::uint32_t abgr = 0;
    std::memcpy(&abgr, &color, sizeof abgr);
    return abgr;
}

inline void store_abgr(std::uint32_t abgr, Rgba8& color) {
    std::memcpy(static_cast<void*>(&color), &abgr, sizeof abgr);
}

/// Makes a color from a number of the form 0xRRGGBB.
constexpr Rgba8 rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), alpha};
}

constexpr Rgba8 with_alpha(Rgba8 color, int alpha) {
    color.a = static_cast<std::uint8_t>(alpha);
    return color;
}

/// Blends `over`, by its alpha, onto the opaque color `under`.
inline Rgba8 blended(Rgba8 under, Rgba8 over) {
    const auto mix = [a = int{over.a}](int below, int above) {
        // Adding 127 makes the division round to the nearest level.
        return static_cast<std::uint8_t>((below * (255 - a) + above * a + 127) / 255);
    };
    return {mix(under.r, over.r), mix(under.g, over.g), mix(under.b, over.b)};
}

/// Scales the channels from 0..255 to 0..1, and drops alpha.
inline Color to_color(Rgba8 color) {
    const auto to_unit = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return {to_unit(color.r), to_unit(color.g), to_unit(color.b)};
}

}  // namespace rl
