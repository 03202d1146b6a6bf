#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/progress.hpp"
#include "document/lesson.hpp"

namespace rl {

/// What the window starts with. What is left out comes from the system.
struct Launch {
    Document document;
    std::filesystem::path file;  // that the document came from, if any
    std::optional<std::filesystem::path> screenshot_folder;
    std::optional<std::filesystem::path> preferences;
    std::optional<Size> window_size;
    std::optional<int> threads;
    bool user_chose_panes = false;           // so a fill among them may run without asking
    std::shared_ptr<const Lesson> lesson{};  // which takes the document's place

    /// Reads a large `file` once the window is up, where it shows progress and can be canceled.
    std::function<Document(const Progress&)> read_later{};
};

/// Opens the window, and returns when it is closed.
void open_window(const Launch& launch);

}  // namespace rl
