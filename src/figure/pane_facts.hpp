#pragma once

#include <memory>
#include <vector>

#include "analysis/difference.hpp"
#include "analysis/explanation.hpp"
#include "analysis/lens_image.hpp"
#include "analysis/replay.hpp"
#include "document/document.hpp"

namespace rl {

/// What has been worked out for a pane. Any of it may be missing.
struct PaneFacts {
    PaneSpec spec;  // that drew the frame
    std::shared_ptr<const Frame> frame{};
    std::shared_ptr<const Difference> difference{};  // from the reference pane
    Lens lens = Lens::picture;
    std::shared_ptr<const LensImage> seen{};  // through that lens
    std::shared_ptr<const Replay> replay{};
    std::shared_ptr<const Explanation> explanation{};

    /// Shows a replay in place of the finished frame.
    void show(std::shared_ptr<const Replay> shown) {
        replay = std::move(shown);
        frame = {replay, &replay->frame};
    }
};

/// Each pane's frame, difference and lens, as the window would come to show them. Some lenses are
/// about the one triangle `face`.
std::vector<PaneFacts> work_out(const Document& document, std::optional<std::size_t> face,
                                int threads = 0);

}  // namespace rl
