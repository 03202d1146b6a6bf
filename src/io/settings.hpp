#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rl {

/// What the window remembers from one run to the next.
struct Settings {
    static constexpr double least_scale = 1;
    static constexpr double most_scale = 3;

    std::vector<std::filesystem::path> recent_files;  // the latest first
    std::optional<double> interface_scale;            // none: follow the display
    bool light_theme = false;
    std::map<std::string, std::size_t> tasks_done;  // of each lesson, by its title

    void remember(const std::filesystem::path& file);
};

/// The defaults if there is no such file. Throws an Error if it is damaged.
Settings load_settings(const std::filesystem::path& path);

void save_settings(const std::filesystem::path& path, const Settings& settings);

}  // namespace rl
