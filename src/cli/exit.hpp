#pragma once

#include <cstdint>

namespace rl {

enum class Exit : std::uint8_t { fine = 0, different = 1, bad_input = 2 };

}  // namespace rl
