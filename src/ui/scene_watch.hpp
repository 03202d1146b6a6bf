#pragma once

#include <optional>

#include "document/scene_source.hpp"

namespace rl {

struct Workbench;

/// Brings in what other programs write to the open scene's database.
class SceneWatch {
public:
    /// Whether there is such a change that has not been read yet. It looks at the disk.
    [[nodiscard]] bool has_news(const Workbench& bench) const;
    void update(Workbench& bench);

private:
    // A version that could not be read is tried again after a while, as a lock may have gone.
    std::optional<FileStamp> tried_;
    std::optional<std::chrono::steady_clock::time_point> retry_at_;
};

}  // namespace rl
