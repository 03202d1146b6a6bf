#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"

namespace rl::test {

std::filesystem::path source_folder();
std::filesystem::path program_path(std::string_view name);

/// A new folder, removed with all that is in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& file);

/// Sorted. Empty if there is no such folder.
std::vector<std::string> names_in(const std::filesystem::path& folder);

/// Decodes any of the image formats with stb_image.
Image read_image(const std::filesystem::path& file);

/// Pixels that are not black.
std::int64_t lit_pixels(const Image& image);

}  // namespace rl::test
