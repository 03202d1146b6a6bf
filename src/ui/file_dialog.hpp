#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ui/dialog.hpp"

namespace rl {

/// Browses folders for a file to open, or for a name to save under.
class FileDialog : public Dialog {
public:
    enum class Purpose : std::uint8_t { open, save };

    struct Request {
        std::string title;
        Purpose purpose;
        std::vector<std::string> extensions;  // the first is added to a name that has none of them
        std::filesystem::path folder;
        std::string name;
        std::function<void(Workbench&, const std::filesystem::path&)> use;
    };

    explicit FileDialog(Request request);

    [[nodiscard]] std::string title() const override { return request_.title; }
    [[nodiscard]] int width() const override { return 640; }
    std::optional<Task> draw(Gui& gui) override;

private:
    struct Entry {
        bool is_file;
        std::string lower_name;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    [[nodiscard]] bool has_known_extension(const std::filesystem::path& path) const;
    void enter(const std::filesystem::path& folder);

    /// True if a file was double-clicked.
    bool draw_entries(Gui& gui);
    std::optional<Task> accept(bool replace);

    Request request_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::filesystem::path to_replace_;  // the file that the user has been warned about
    bool focus_name_ = true;
};

}  // namespace rl
