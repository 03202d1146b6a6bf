#include "figure/surface/resample.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/common.hpp>
#include <span>
#include <vector>

namespace rl {
namespace {

/// Returns the source coordinate that each target pixel in [first, end) reads along one axis (0 for
/// x, 1 for y). `offset`, from 0 to 1, is where the target pixel is sampled.
std::vector<int> source_pixels(const Viewport& viewport, int axis, int first, int end,
                               double offset, int source_count) {
    std::vector<int> pixels;
    pixels.reserve(end - first);
    for (int i = first; i < end; ++i) {
        const double coordinate = viewport.to_canvas(Point(i + offset))[axis];
        pixels.push_back(static_cast<int>(std::clamp(coordinate, 0.0, source_count - 1.0)));
    }
    return pixels;
}

/// Fills `area` of the target by nearest-neighbor sampling.
void magnify(Image& target, const Image& source, const Viewport& viewport, const Rect& area) {
    const auto columns = source_pixels(viewport, 0, area.left, area.right, 0.5, source.width());
    const auto rows = source_pixels(viewport, 1, area.top, area.bottom, 0.5, source.height());
    const auto target_row = [&](std::size_t j) {
        return target.row(area.top + static_cast<int>(j)).subspan(area.left, columns.size());
    };
    for (std::size_t j = 0; j < rows.size(); ++j) {
        // A row that reads the same source row as the one above is a copy of it.
        if (j > 0 && rows[j] == rows[j - 1]) {
            std::copy_n(target_row(j - 1).data(), columns.size(), target_row(j).data());
        } else {
            std::ranges::transform(columns, target_row(j).begin(),
                                   [row = source.row(rows[j])](int x) { return row[x]; });
        }
    }
}

/// Fills `area` of the target with a box filter of Taps x Taps source pixels, so that thin lines
/// and holes fade instead of vanishing.
template <int Taps>
void minify(Image& target, const Image& source, const Viewport& viewport, const Rect& area) {
    std::array<std::vector<int>, Taps> columns;
    std::array<std::vector<int>, Taps> rows;
    for (int tap = 0; tap < Taps; ++tap) {
        const double offset = (tap + 0.5) / Taps;
        columns[tap] = source_pixels(viewport, 0, area.left, area.right, offset, source.width());
        rows[tap] = source_pixels(viewport, 1, area.top, area.bottom, offset, source.height());
    }

    // Sum the rows first, with 16 bits for each channel. The four sums of a pixel then fit in one
    // 64-bit word, so a single addition sums a column.
    const int first_column = columns.front().front();
    const int column_count = columns.back().back() - first_column + 1;
    std::vector<std::uint16_t> column_sums(4 * std::size_t(column_count));
    std::vector<std::uint16_t> box_sums(4 * std::size_t(area.width()));
    std::vector<std::array<const std::uint16_t*, Taps>> sums_of_box(area.width());
    for (std::size_t i = 0; i < sums_of_box.size(); ++i) {
        for (int tap = 0; tap < Taps; ++tap)
            sums_of_box[i][tap] = &column_sums[4 * std::size_t(columns[tap][i] - first_column)];
    }
    for (int j = 0; j < area.height(); ++j) {
        std::array<const std::byte*, Taps> levels{};
        for (int tap = 0; tap < Taps; ++tap)
            levels[tap] = std::as_bytes(source.row(rows[tap][j]).subspan(first_column)).data();
        for (std::size_t i = 0; std::uint16_t& sum : column_sums) {
            int total = 0;
            for (const std::byte* row : levels) total += static_cast<int>(row[i]);
            sum = static_cast<std::uint16_t>(total);
            ++i;
        }
        for (std::uint16_t* box_sum = box_sums.data(); const auto& sums : sums_of_box) {
            std::uint64_t total = 0;
            for (const std::uint16_t* sum : sums) {
                std::uint64_t word = 0;
                std::memcpy(&word, sum, sizeof word);
                total += word;
            }
            std::memcpy(box_sum, &total, sizeof total);
            box_sum += 4;
        }
        const auto target_row = std::as_writable_bytes(target.row(area.top + j).subspan(area.left));
        std::ranges::transform(box_sums, target_row.begin(), [](std::uint16_t total) {
            return static_cast<std::byte>(total / (Taps * Taps));
        });
    }
}

}  // namespace

void paint_resampled(Image& target, const Image& source, const Viewport& viewport) {
    const Rect area = intersect(viewport.to_local(rect_of(source.size())), rect_of(target.size()));
    if (area.empty()) return;
    if (viewport.zoom() >= 1) {
        magnify(target, source, viewport, area);
    } else if (viewport.zoom() >= 0.4) {
        minify<2>(target, source, viewport, area);
    } else {
        minify<4>(target, source, viewport, area);
    }
}

}  // namespace rl
