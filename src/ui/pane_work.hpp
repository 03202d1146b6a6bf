#pragma once

#include <deque>

#include "analysis/difference.hpp"
#include "document/document.hpp"
#include "ui/computed.hpp"

namespace rl {

struct DrawRequest {
    Scene scene;
    PaneSpec spec;

    bool operator==(const DrawRequest&) const = default;
};

using Drawing = Computed<DrawRequest, Frame>::Shared;

struct CompareRequest {
    Drawing reference;
    Drawing other;

    bool operator==(const CompareRequest&) const = default;
};

/// What is worked out for one pane, off the UI thread.
struct PaneWork {
    explicit PaneWork(Workers& workers);

    /// Null unless it is of the frame that the pane shows.
    [[nodiscard]] const Difference* current_difference() const;
    [[nodiscard]] bool busy() const;

    Computed<DrawRequest, Frame> drawing;
    Computed<CompareRequest, Difference> difference;
};

/// Brings each pane's frame and differences up to date, as far as this frame's deadline allows.
void update_pane_work(std::deque<PaneWork>& work, const Document& document, const Scene& scene);

}  // namespace rl
