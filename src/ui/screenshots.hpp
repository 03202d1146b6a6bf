#pragma once

#include <string_view>

#include "core/grid.hpp"

namespace rl {

struct Workbench;

/// Writes a PNG that carries the document, under a name that is new, and says where it went.
void save_screenshot(Workbench& bench, const Image& image, std::string_view suffix);

}  // namespace rl
