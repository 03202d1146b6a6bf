#pragma once

#include <bitset>
#include <stop_token>
#include <vector>

#include "analysis/step.hpp"
#include "pipeline/stage.hpp"

namespace rl {

/// Of all that an algorithm did for one triangle, the steps that bear on one pixel.
struct PixelHistory {
    std::vector<Step> steps;
    std::bitset<action_count> actions;  // that it took anywhere

    [[nodiscard]] bool took(Action action) const {
        return actions[static_cast<std::size_t>(action)];
    }

    /// The first such step, or null.
    [[nodiscard]] const Step* find(Action action) const;
};

/// Runs the algorithm, in full, and listens.
PixelHistory history_of(const Stage& stage, const Piece& piece, Pixel pixel,
                        const std::stop_token& stop = {});

}  // namespace rl
