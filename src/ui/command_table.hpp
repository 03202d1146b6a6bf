#pragma once

#include <vector>

#include "ui/commands.hpp"

namespace rl {

/// In the order of the menus.
std::vector<Command> make_command_table();

}  // namespace rl
