#include "io/json/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "io/json/json_reader.hpp"

namespace rl {
namespace {

/// Describes a value for a message, as in "a list" or "the number 5".
std::string describe_value(const nlohmann::json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list";
    if (value.is_string()) return "the text " + in_quotes(value.get_ref<const std::string&>());
    return (value.is_number() ? "the number " : "") + value.dump();
}

/// Throws an Error if the object lacks the key `required`, but has a misspelling of it.
void reject_misspelling_of(std::string_view required, const nlohmann::json& object) {
    if (!object.is_object() || object.contains(std::string(required))) return;
    for (const auto& member : object.items()) {
        if (closest_name(member.key(), {&required, 1}))
            fail(R"(the key {} is unknown: did you mean "{}"?)", in_quotes(member.key()), required);
    }
}

}  // namespace

nlohmann::json parse_json(std::string_view text) {
    JsonTree tree;
    JsonInput input(text);
    read_json(input, tree.root());
    return std::move(tree.root());
}

void dismantle(nlohmann::json& value) noexcept {
    if (auto* items = value.get_ptr<nlohmann::json::array_t*>()) {
        for (nlohmann::json& item : *items) dismantle(item);
        items->clear();
    } else if (auto* members = value.get_ptr<nlohmann::json::object_t*>()) {
        for (auto& [key, member] : *members) dismantle(member);
        members->clear();
    }
}

void merge_patch(nlohmann::json& target, const nlohmann::json& patch) {
    if (!patch.is_object()) {
        const std::string text = patch.dump();
        JsonInput input(text);
        read_json(input, target);
        return;
    }
    if (!target.is_object()) {
        dismantle(target);
        target = nlohmann::json::object();
    }
    for (const auto& member : patch.items()) {
        merge_patch(target[member.key()], member.value());
        if (member.value().is_null()) target.erase(member.key());
    }
}

std::string to_json_text(const Json& json) {
    // An indent of -1 means no line breaks, and `false` leaves non-ASCII text unescaped.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    expect(value_->is_object(), "an object");
    const auto found = value_->find(std::string(key));
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return JsonField(*found, *this, found.key(), 0);
}

JsonField JsonField::member(std::string_view key) const {
    const std::optional<JsonField> found = find(key);
    if (!found) reject(fmt::format("\"{}\" is missing", key));
    return *found;
}

std::size_t JsonField::length(std::optional<std::size_t> expected) const {
    expect(value_->is_array(), "a list");
    if (expected && value_->size() != *expected) {
        reject(fmt::format("expected a list of {}, not of {}", *expected, value_->size()));
    }
    return value_->size();
}

JsonField JsonField::item(std::size_t index) const {
    assert(value_->is_array() && index < value_->size());
    return {value_->at(index), *this, {}, index};
}

bool JsonField::boolean() const {
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

double JsonField::number() const {
    expect(value_->is_number(), "a number");
    return value_->get<double>();
}

std::int64_t JsonField::integer(std::int64_t min, std::int64_t max) const {
    const double value = number();
    if (value != std::floor(value) || value < static_cast<double>(min) ||
        value > static_cast<double>(max)) {
        reject(fmt::format("expected a whole number from {} to {}, not {}", with_commas(min),
                           with_commas(max), value));
    }
    return static_cast<std::int64_t>(value);
}

std::string JsonField::text() const {
    expect(value_->is_string(), "text");
    return value_->get<std::string>();
}

void JsonField::allow_only_keys(std::span<const std::string_view> keys) const {
    expect(value_->is_object(), "an object");
    for (const auto& member : value_->items()) {
        if (std::ranges::find(keys, member.key()) != keys.end()) continue;
        const std::optional<std::string_view> suggestion = closest_name(member.key(), keys);
        reject(fmt::format("the key {} is unknown: {}", in_quotes(member.key()),
                           suggestion ? fmt::format("did you mean \"{}\"?", *suggestion)
                                      : fmt::format("the keys are {}", fmt::join(keys, ", "))));
    }
}

void check_format(const JsonField& root, std::string_view format, std::string_view noun,
                  int max_version) {
    reject_misspelling_of("format", root.json());
    const auto found = root.find("format");
    if (!found || found->text() != format)
        fail(R"(this is not a Rasterlab {}: it lacks "format": "{}")", noun, format);
    reject_misspelling_of("version", root.json());
    const std::int64_t version = root.member("version").integer(1, 1'000'000'000);
    if (version > max_version)
        fail(
            "it is in format version {}, and this Rasterlab reads up to version {}: use a newer "
            "one",
            version, max_version);
}

void JsonField::expect(bool satisfied, std::string_view what) const {
    if (!satisfied) reject(fmt::format("expected {}, but found {}", what, describe_value(*value_)));
}

void JsonField::reject(std::string_view cause) const {
    fail("{}", with_path(cause));
}

std::string JsonField::with_path(std::string_view text) const {
    std::string path;
    for (const JsonField* field = this; field->parent_ != nullptr; field = field->parent_) {
        path.insert(0, field->key_.empty() ? fmt::format("[{}]", field->index_)
                                           : fmt::format(".{}", field->key_));
    }
    if (path.empty()) return std::string(text);
    return fmt::format("{}: {}", path.substr(path.starts_with('.') ? 1 : 0), text);
}

}  // namespace rl
