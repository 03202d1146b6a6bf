#include "io/rlab/rlab_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/spelling.hpp"
#include "core/text.hpp"

namespace rl {
namespace {

constexpr std::size_t max_key_warnings = 50;

constexpr auto keys_of_root = std::to_array<std::string_view>(
    {"format", "version", "caption", "topic", "canvas", "vertices", "triangles", "shapes",
     "textures", "scene", "camera", "panes", "reference", "view"});
constexpr auto keys_of_canvas = std::to_array<std::string_view>({"width", "height", "background"});
constexpr auto keys_of_triangle = std::to_array<std::string_view>({"vertices", "colors"});
constexpr auto keys_of_shape = std::to_array<std::string_view>(
    {"kind", "vertices", "contours", "colors", "texture", "uvs", "wrap"});
constexpr auto keys_of_texture = std::to_array<std::string_view>({"name", "data"});
constexpr auto keys_of_camera =
    std::to_array<std::string_view>({"position", "rotation", "projection", "fov", "fov_axis",
                                     "near", "far", "height", "pivot_distance"});
constexpr auto keys_of_pane =
    std::to_array<std::string_view>({"spec", "show", "differences", "title"});
constexpr auto keys_of_view = std::to_array<std::string_view>(
    {"active_pane", "snap", "center", "zoom", "grid", "samples", "outline", "rulers", "values",
     "follow_triangle", "follow_vertex", "clip_plane"});

/// The top-level keys whose value is an object or a list of objects, with those objects' keys.
constexpr std::array<std::pair<std::string_view, KeyList>, 7> nested_keys{{
    {"canvas", keys_of_canvas},
    {"triangles", keys_of_triangle},
    {"camera", keys_of_camera},
    {"panes", keys_of_pane},
    {"view", keys_of_view},
    {"shapes", keys_of_shape},
    {"textures", keys_of_texture},
}};

/// Says where a key belongs, if it is right for another object. Otherwise the text is empty.
std::string advice_on_place(std::string_view key) {
    if (std::ranges::count(keys_of_root, key) > 0) return ": it belongs at the top level";
    for (const auto& [parent, keys] : nested_keys) {
        if (std::ranges::count(keys, key) > 0) return fmt::format(": it belongs in \"{}\"", parent);
    }
    return {};
}

}  // namespace

KeyList top_level_keys() {
    return keys_of_root;
}

KeyList triangle_keys() {
    return keys_of_triangle;
}

void for_each_nested_object(const JsonField& root,
                            const std::function<void(const JsonField&, KeyList)>& visit) {
    for (const auto& [parent, keys] : nested_keys) {
        const std::optional<JsonField> field = root.find(parent);
        if (!field) continue;
        if (field->json().is_object()) visit(*field, keys);
        for (std::size_t i = 0; field->json().is_array() && i < field->length(); ++i) {
            if (field->item(i).json().is_object()) visit(field->item(i), keys);
        }
    }
}

void UnknownKeys::find_in(const JsonField& object, KeyList known) {
    if (!object.json().is_object()) return;
    for (const auto& [key, value] : object.json().get_ref<const nlohmann::json::object_t&>()) {
        if (std::ranges::find(known, key) == known.end()) add(object, key, known);
    }
}

void UnknownKeys::add(const JsonField& object, const std::string& key, KeyList known) {
    if (seen_.contains({known.data(), key})) return;
    if (entries_.size() == max_key_warnings) {
        has_more_ = true;
        return;
    }
    seen_.emplace(known.data(), key);
    const std::optional<std::string_view> suggestion = closest_name(key, known);
    const std::string advice =
        suggestion ? fmt::format(": did you mean \"{}\"?", *suggestion) : advice_on_place(key);
    entries_.push_back(
        {object.with_path(fmt::format("the unknown key {} is ignored{}", in_quotes(key), advice)),
         suggestion});
}

void UnknownKeys::append(const UnknownKeys& other) {
    entries_.insert(entries_.end(), other.entries_.begin(), other.entries_.end());
    has_more_ = has_more_ || other.has_more_ || entries_.size() > max_key_warnings;
    entries_.resize(std::min(entries_.size(), max_key_warnings));
}

std::vector<std::string> UnknownKeys::warnings() const {
    std::vector<std::string> texts;
    texts.reserve(entries_.size() + 1);
    for (const Entry& entry : entries_) texts.push_back(entry.warning);
    if (has_more_) texts.emplace_back("more unknown keys are ignored, too many to list");
    return texts;
}

std::string UnknownKeys::with_likely_cause(std::string_view message) const {
    // Prefer the misspelling of a key that the message names. Any other can be the cause too: with
    // "Panes" ignored, for example, "reference" is out of range.
    auto cause = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.suggestion && message.find(in_quotes(*entry.suggestion)) != std::string::npos;
    });
    if (cause == entries_.end()) {
        cause = std::ranges::find_if(
            entries_, [](const Entry& entry) { return entry.suggestion.has_value(); });
    }
    if (cause == entries_.end()) return std::string(message);
    return fmt::format("{}; {}", message, cause->warning);
}

}  // namespace rl
