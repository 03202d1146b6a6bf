#pragma once

#include <array>

#include "core/color.hpp"

/// A quiet slate, so that the only strong colors are the triangles and what is said about them.
namespace rl::theme {

inline constexpr Rgba8 window = rgb(0x111419);
inline constexpr Rgba8 panel = rgb(0x1B1F27);
inline constexpr Rgba8 popup = rgb(0x222732);
inline constexpr Rgba8 backdrop = rgb(0x242933);  // around the canvas
inline constexpr Rgba8 control = rgb(0x2C3340);
inline constexpr Rgba8 hovered = rgb(0x3A4354);
inline constexpr Rgba8 selected = rgb(0x28507F);
inline constexpr Rgba8 border = rgb(0x39414F);
inline constexpr Rgba8 banner = rgb(0x1A2738);

inline constexpr Rgba8 text = rgb(0xE8EBF1);
inline constexpr Rgba8 dim_text = rgb(0x9CA6B7);
inline constexpr Rgba8 accent = rgb(0x63AEFF);
inline constexpr Rgba8 gold = rgb(0xFFC857);
inline constexpr Rgba8 good = rgb(0x6FDC96);
inline constexpr Rgba8 bad = rgb(0xFF7A88);
inline constexpr Rgba8 shadow = rgb(0x000000, 150);
inline constexpr Rgba8 clear = rgb(0x000000, 0);

/// Sets ImGui's style.
void apply(double scale);

}  // namespace rl::theme
