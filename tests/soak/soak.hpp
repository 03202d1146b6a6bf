#pragma once

#include <cstdint>
#include <iterator>

#include "tests/support/scenes.hpp"

// Each of these throws if it finds a fault that no sanitizer has stopped it for.
namespace rl::soak {

/// Uses the window at random, mostly without waiting for it.
void send_random_events(int count, std::uint32_t seed);

/// Feeds damaged points, pane specs, documents and lessons to their parsers.
void fuzz_parsers(int count, std::uint32_t seed);

template <class Range>
const auto& one_of(test::Random& random, const Range& range) {
    return *std::next(std::begin(range), random.whole(0, static_cast<int>(std::size(range)) - 1));
}

}  // namespace rl::soak
