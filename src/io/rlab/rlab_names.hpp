#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "document/document.hpp"

// This file holds the names and the words that the reader and the writer of .rlab files share.
namespace rl {

/// The prefix of a "scene" that names a built-in example rather than a file.
inline constexpr std::string_view example_prefix = "example:";

inline constexpr std::string_view repeated_vertex = "a triangle needs three different vertices";

struct SnapName {
    Snap value;
    std::string_view name;
};
inline constexpr std::array<SnapName, 3> snap_names{
    {{Snap::none, "none"}, {Snap::corners, "corners"}, {Snap::centers, "centers"}}};

/// The key in the file and the member of ViewSettings for each overlay that can be turned on.
inline constexpr std::array<std::pair<const char*, bool ViewSettings::*>, 5> overlay_flags{{
    {"grid", &ViewSettings::grid},
    {"samples", &ViewSettings::samples},
    {"outline", &ViewSettings::outline},
    {"rulers", &ViewSettings::rulers},
    {"values", &ViewSettings::values},
}};

}  // namespace rl
