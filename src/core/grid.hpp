#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace rl {

/// An allocator whose memory starts on a cache line, so that a SIMD store of whole pixels does not
/// straddle two lines.
template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <class Other>
    CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), alignment));
    }
    void deallocate(T* cells, std::size_t /*count*/) { ::operator delete(cells, alignment); }
    /// A cell that is made without a value is left as the memory is.
    void construct(T* /*cell*/)
        requires std::is_trivially_copyable_v<T>
    {}
    bool operator==(const CacheLineAllocator&) const = default;
};

/// A 2D array with one value for each pixel. It is stored row after row from the top, with no
/// padding.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {})
        : size_(size), cells_(static_cast<std::size_t>(size.area()), value) {
        assert(size.width >= 0 && size.height >= 0);
    }

    // With an allocator of its own, a vector would copy the cells one by one.
    Grid(const Grid& other) : size_(other.size_), cells_(other.cells_.size()) {
        std::copy_n(other.cells_.data(), cells_.size(), cells_.data());
    }
    Grid(Grid&&) noexcept = default;
    Grid& operator=(const Grid&) = default;
    Grid& operator=(Grid&&) noexcept = default;
    ~Grid() = default;

    /// Returns a grid whose cells have no values yet. The caller must write all of them.
    static Grid for_overwrite(Size size) {
        Grid grid;
        grid.size_ = size;
        grid.cells_.resize(static_cast<std::size_t>(size.area()));
        return grid;
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return cells_.empty(); }

    /// Returns the value of a pixel, which must be within the grid.
    [[nodiscard]] T& at(Pixel pixel) { return cells_[index(pixel)]; }
    [[nodiscard]] const T& at(Pixel pixel) const { return cells_[index(pixel)]; }

    /// Returns the values of row y, which must be within the grid.
    [[nodiscard]] std::span<T> row(int y) { return cells().subspan(row_start(y), width()); }
    [[nodiscard]] std::span<const T> row(int y) const {
        return cells().subspan(row_start(y), width());
    }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t row_start(int y) const {
        assert(y >= 0 && y < size_.height);
        return static_cast<std::size_t>(y) * size_.width;
    }

    [[nodiscard]] std::size_t index(Pixel pixel) const {
        assert(pixel.x >= 0 && pixel.x < size_.width);
        return row_start(pixel.y) + pixel.x;
    }

    Size size_;
    std::vector<T, CacheLineAllocator<T>> cells_;
};

using Image = Grid<Rgba8>;

}  // namespace rl
