#pragma once

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/geometry.hpp"
#include "core/limits.hpp"
#include "io/json/json.hpp"

// This file reads the kinds of value that occur both in a .rlab file's mesh and in its settings.
namespace rl {

/// Reads a list of exactly `Count` numbers. `check` throws an Error for one that is out of range.
template <std::size_t Count>
std::array<double, Count> read_numbers(const JsonField& list, void (*check)(double)) {
    if (list.length() > Count && list.length() <= 2 * Count) {
        list.reject(
            fmt::format("expected a list of {}, not of {}: is there a decimal comma? Write "
                        "1.5 for 1,5",
                        Count, list.length()));
    }
    std::array<double, Count> numbers{};
    for (std::size_t i = 0; i < list.length(Count); ++i) {
        numbers[i] = list.item(i).number();
        list.with_context([&] { check(numbers[i]); });
    }
    return numbers;
}

inline Point read_point(const JsonField& field) {
    const auto [x, y] = read_numbers<2>(field, limits::check_coordinate);
    return {x, y};
}

/// Reads an index into a list of `count` items.
inline std::size_t read_index(const JsonField& field, std::size_t count) {
    if (count == 0) field.reject("this points into an empty list");
    return static_cast<std::size_t>(field.integer(0, static_cast<std::int64_t>(count) - 1));
}

}  // namespace rl
