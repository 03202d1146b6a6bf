#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace rl::fast {

/// Does item number `item` on the thread with that number.
using Chore = std::function<void(std::size_t item, int thread)>;

/// `wanted`, or for 0 as many as the machine has.
int thread_count(int wanted);

/// Does `count` items on this thread and `threads` - 1 others. Each takes the next item when it is
/// free, until there are none or `stop` is requested.
void in_parallel(int threads, std::size_t count, const std::stop_token& stop, const Chore& chore);

}  // namespace rl::fast
