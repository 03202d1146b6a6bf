#pragma once

#include <cstdint>

#include "core/color.hpp"

/// A quiet slate, or paper for projectors, so that the only strong colors are the triangles and
/// what is said about them.
namespace rl::theme {

enum class Kind : std::uint8_t { dark, light };

/// What `apply` chose for ImGui's current context.
Kind current();

/// A color for each theme. What is painted over a canvas takes `dark`, since canvases mostly are.
struct Shade {
    Rgba8 dark;
    Rgba8 light;

    operator Rgba8() const { return current() == Kind::dark ? dark : light; }
};

inline constexpr Shade window{rgb(0x111419), rgb(0xE3E7EE)};
inline constexpr Shade panel{rgb(0x1B1F27), rgb(0xFAFBFD)};
inline constexpr Shade popup{rgb(0x222732), rgb(0xFFFFFF)};
inline constexpr Shade backdrop{rgb(0x242933), rgb(0xEDF0F5)};  // around the canvas
inline constexpr Shade control{rgb(0x2C3340), rgb(0xDDE2EA)};
inline constexpr Shade hovered{rgb(0x3A4354), rgb(0xC9D1DE)};
inline constexpr Shade selected{rgb(0x28507F), rgb(0xA9CCF7)};
inline constexpr Shade border{rgb(0x39414F), rgb(0xB9C1CF)};
inline constexpr Shade banner{rgb(0x1A2738), rgb(0xD9E8FB)};
inline constexpr Shade lit_line{rgb(0x3D3519), rgb(0xFFE9A3)};
inline constexpr Shade text{rgb(0xE8EBF1), rgb(0x14181F)};
inline constexpr Shade dim_text{rgb(0x9CA6B7), rgb(0x4C5666)};
inline constexpr Shade accent{rgb(0x63AEFF), rgb(0x0B5FC2)};
inline constexpr Shade gold{rgb(0xFFC857), rgb(0x8A5800)};
inline constexpr Shade good{rgb(0x6FDC96), rgb(0x13773B)};
inline constexpr Shade bad{rgb(0xFF7A88), rgb(0xC01F35)};
inline constexpr Rgba8 shadow = rgb(0x000000, 150);
inline constexpr Rgba8 clear = rgb(0x000000, 0);

/// Sets ImGui's style.
void apply(double scale, Kind kind);

}  // namespace rl::theme
