#pragma once

#include <span>

#include "core/embedded_file.hpp"

namespace rl {

/// The files of this folder, as they were compiled.
std::span<const EmbeddedFile> algorithm_listings();

}  // namespace rl
