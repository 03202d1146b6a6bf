#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "pipeline/pane_spec.hpp"

// The keys of a pane spec, as data. The parser, the window and `rasterlab algorithms` all read them
// from here.
namespace rl {

struct Choice {
    std::string_view name;
    std::function<void(PaneSpec&)> apply;
};

struct Key {
    std::string_view name;
    std::string_view help;
    std::vector<Choice> choices;  // the first is the default
    bool needs_3d = false;

    /// The choice that `spec` has made.
    [[nodiscard]] const Choice& choice_in(const PaneSpec& spec) const;
};

Key sample_key();
Key ties_key(Ties preferred);
Key subpixel_key();
Key block_key();
Key neighbors_key();
Key round_key();
Key guard_key();

/// The keys that every pane has.
std::span<const Key> common_keys();

}  // namespace rl
