#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace rl {

/// One value for each pixel, row after row from the top, with no padding.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {})
        : size_(size), cells_(static_cast<std::size_t>(size.area()), value) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return cells_.empty(); }

    [[nodiscard]] T& at(Pixel pixel) { return cells_[index(pixel)]; }
    [[nodiscard]] const T& at(Pixel pixel) const { return cells_[index(pixel)]; }

    [[nodiscard]] std::span<T> row(int y) { return cells().subspan(index({0, y}), width()); }
    [[nodiscard]] std::span<const T> row(int y) const {
        return cells().subspan(index({0, y}), width());
    }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(Pixel pixel) const {
        return static_cast<std::size_t>(pixel.y) * size_.width + pixel.x;
    }

    Size size_;
    std::vector<T> cells_;
};

using Image = Grid<Rgba8>;

}  // namespace rl
