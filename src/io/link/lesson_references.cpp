#include "io/link/lesson_references.hpp"

#include <string>

#include "io/rlab/rlab_names.hpp"
#include "pipeline/pane_spec.hpp"

namespace rl {
namespace {

using JsonType = nlohmann::json::value_t;

/// Returns a member of an object, or null if there is no such member of this type.
nlohmann::json* typed_member(nlohmann::json& object, const char* key, JsonType type) {
    const auto found = object.find(key);
    return found != object.end() && found->type() == type ? &*found : nullptr;
}

void add_references(nlohmann::json& state, std::size_t task, bool in_answer,
                    std::vector<LessonReference>& references) {
    nlohmann::json* const scene = typed_member(state, "scene", JsonType::string);
    if (scene != nullptr && !scene->get<std::string>().starts_with(example_prefix))
        references.push_back({task, in_answer, std::nullopt, scene});

    nlohmann::json* const panes = typed_member(state, "panes", JsonType::array);
    for (std::size_t pane = 0; panes != nullptr && pane < panes->size(); ++pane) {
        nlohmann::json* const spec = typed_member((*panes)[pane], "spec", JsonType::string);
        if (spec != nullptr && !parse_pane_spec(spec->get<std::string>()).file.empty())
            references.push_back({task, in_answer, pane, spec});
    }
}

}  // namespace

std::vector<LessonReference> file_references_in(nlohmann::json& lesson) {
    std::vector<LessonReference> references;
    nlohmann::json* const tasks = typed_member(lesson, "tasks", JsonType::array);
    for (std::size_t task = 0; tasks != nullptr && task < tasks->size(); ++task) {
        for (const bool in_answer : {false, true}) {
            nlohmann::json* const state =
                typed_member((*tasks)[task], in_answer ? "answer" : "start", JsonType::object);
            if (state != nullptr) add_references(*state, task, in_answer, references);
        }
    }
    return references;
}

}  // namespace rl
