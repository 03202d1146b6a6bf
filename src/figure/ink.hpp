#pragma once

#include <cstdint>

#include "core/color.hpp"

namespace rl {

/// What is behind everything: slate, or white for projectors and print.
enum class Paper : std::uint8_t { dark, light };

/// A color for each paper. What is painted over a canvas takes `dark`, since canvases mostly are.
struct Ink {
    Rgba8 dark;
    Rgba8 light;

    [[nodiscard]] Rgba8 on(Paper paper) const { return paper == Paper::dark ? dark : light; }
};

/// The colors that the window and its figures share.
namespace ink {
inline constexpr Ink backdrop{rgb(0x242933), rgb(0xEDF0F5)};  // around the canvas
inline constexpr Ink border{rgb(0x39414F), rgb(0xB9C1CF)};
inline constexpr Ink text{rgb(0xE8EBF1), rgb(0x14181F)};
inline constexpr Ink dim_text{rgb(0x9CA6B7), rgb(0x4C5666)};
inline constexpr Ink accent{rgb(0x63AEFF), rgb(0x0B5FC2)};
inline constexpr Ink gold{rgb(0xFFC857), rgb(0x8A5800)};
inline constexpr Ink good{rgb(0x6FDC96), rgb(0x13773B)};
inline constexpr Ink bad{rgb(0xFF7A88), rgb(0xC01F35)};
inline constexpr Rgba8 shadow = rgb(0x000000, 150);
inline constexpr Rgba8 plate = rgb(0x0B0D11, 205);  // under text that lies on a picture
}  // namespace ink

}  // namespace rl
