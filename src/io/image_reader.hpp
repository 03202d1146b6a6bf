#pragma once

#include <filesystem>

#include "core/grid.hpp"

namespace rl {

/// PNG, BMP, TGA, JPEG or PPM, whatever the file is called. Alpha is dropped. The size is checked
/// before the pixels are decoded.
Image load_image(const std::filesystem::path& path);

}  // namespace rl
