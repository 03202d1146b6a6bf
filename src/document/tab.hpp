#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rl {

/// The sidebar's pages. The one that is open also decides what a click on a pixel does.
enum class Tab : std::uint8_t { scene, pixel, steps, quality, race, check };

inline constexpr std::array<std::string_view, 6> tab_names{"scene",   "pixel", "steps",
                                                           "quality", "race",  "check"};

}  // namespace rl
