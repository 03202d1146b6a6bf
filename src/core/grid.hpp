#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace rl {

/// Memory that begins a cache line, so that a SIMD store of whole pixels does not straddle two.
template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    CacheLineAllocator() = default;
    template <class Other>
    CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), line));
    }
    void deallocate(T* cells, std::size_t /*count*/) { ::operator delete(cells, line); }
    bool operator==(const CacheLineAllocator&) const = default;
};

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
    std::vector<T, CacheLineAllocator<T>> cells_;
};

using Image = Grid<Rgba8>;

}  // namespace rl
