#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rl {

/// What a pane shows: its picture, or something about how the picture came about.
enum class Lens : std::uint8_t {
    picture,
    half_planes,
    top_left,
    box,
    tested,
    overdraw,
    owner,
    quads,
    tiles,
    outside,
};

struct LensInfo {
    Lens value;
    std::string_view name;  // in files
    std::string_view title;
    std::string_view summary;
};

inline constexpr std::array<LensInfo, 10> lenses{{
    {Lens::picture, "picture", "Picture", "What the algorithm drew"},
    {Lens::half_planes, "half-planes", "Half-planes", "The inner side of each edge"},
    {Lens::top_left, "top-left", "Top and left edges", "Which edges keep the samples on them"},
    {Lens::box, "box", "Bounding box", "The box around the selected triangle"},
    {Lens::tested, "tested", "Tested and written", "Work that was done, and work that was wasted"},
    {Lens::overdraw, "overdraw", "Overdraw", "How often each pixel was written"},
    {Lens::owner, "owner", "Owner", "The last triangle to write each pixel"},
    {Lens::quads, "quads", "2x2 quads", "The lanes that a GPU would run for nothing"},
    {Lens::tiles, "tiles", "Tiles", "The tiles of fast, their bins and their threads"},
    {Lens::outside, "outside", "From outside", "In 3D, the frustum and what clipping cuts"},
}};

constexpr const LensInfo& info_of(Lens lens) {
    return lenses[static_cast<std::size_t>(lens)];
}

}  // namespace rl
