#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

#include "core/progress.hpp"
#include "io/json/json_input.hpp"

namespace rl {

/// What `read_json` does with one member of the outermost object.
struct MemberPlan {
    /// Whether the member is left out of the tree. Its syntax is still checked.
    bool skip = false;
    /// If this is set and the member is a list, it receives each item, and the list in the tree
    /// stays empty. The next item overwrites this one, unless it is swapped into a JsonTree.
    std::function<void(nlohmann::json& item)> stream{};
    /// If this is set too, it is offered items as text first, as `JsonInput::take_lines` describes.
    /// That is many times as fast as parsing them.
    ItemTaker take_text{};
};

using MemberPlanner = std::function<MemberPlan(const std::string& key)>;

/// Parses JSON with comments into `root`, which should be part of a JsonTree. Throws an Error that
/// gives the line and the column of a mistake. With a `planner`, only what it asks for takes up
/// memory, so an outermost list stays empty. Progress is reported while a list is streamed.
void read_json(JsonInput& input, nlohmann::json& root, const MemberPlanner& planner = {},
               const Progress& progress = {});

}  // namespace rl
