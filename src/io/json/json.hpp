#pragma once

// This folder reads and writes JSON, for the file formats and for the command line's output. Most
// code needs only json.hpp: `parse_json` turns text into a tree of nlohmann/json, and a JsonField
// turns a value of the wrong type into an Error that says where the value is. Beneath it,
// json_reader.hpp builds the tree from the events of nlohmann's SAX parser, and can stream lists
// that are too long for a tree, from the text of json_input.hpp. syntax_error.hpp says what to
// change in text that is not JSON.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/error.hpp"

namespace rl {

/// The type for writing JSON. It keeps an object's keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Parses JSON, which may have comments. Throws an Error that gives the line and the column of a
/// mistake. If the text may be large, hand the result to a JsonTree.
nlohmann::json parse_json(std::string_view text);

/// Empties a list or an object from its leaves upward, which allocates nothing.
void dismantle(nlohmann::json& value) noexcept;

/// The owner of parsed JSON. The destructor of a bare nlohmann::json allocates as much again as its
/// longest list takes, and ends the program if that memory is not there. This one never does.
class JsonTree {
public:
    explicit JsonTree(nlohmann::json root = {}) : root_(std::move(root)) {}
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;
    ~JsonTree() { dismantle(root_); }

    [[nodiscard]] nlohmann::json& root() { return root_; }
    [[nodiscard]] const nlohmann::json& root() const { return root_; }

private:
    nlohmann::json root_;
};

/// Applies a JSON merge patch (RFC 7386) to a value in a JsonTree. Unlike nlohmann::json's own
/// merging and copying, it is safe when memory runs out.
void merge_patch(nlohmann::json& target, const nlohmann::json& patch);

/// Returns the JSON as one line of text. Invalid UTF-8 becomes the replacement character.
std::string to_json_text(const Json& json);

/// A value in parsed JSON that knows its path from the root, so that every Error can begin like
/// "triangles[3].colors: ". It must not outlive the field that it came from.
class JsonField {
public:
    explicit JsonField(const nlohmann::json& root) : value_(&root) {}

    /// Returns a member of this object, or nothing if the member is absent or null.
    [[nodiscard]] std::optional<JsonField> find(std::string_view key) const;
    /// Returns a member of this object. Throws an Error if it is absent or null.
    [[nodiscard]] JsonField member(std::string_view key) const;

    /// Returns the length of this list. Throws an Error if `expected` is given and differs from it.
    [[nodiscard]] std::size_t length(std::optional<std::size_t> expected = std::nullopt) const;
    /// Returns an item of this list. `index` must be less than `length()`.
    [[nodiscard]] JsonField item(std::size_t index) const;
    /// Returns `value` as an item of this list, for a list whose items are not kept in the tree.
    [[nodiscard]] JsonField item(std::size_t index, const nlohmann::json& value) const {
        return {value, *this, {}, index};
    }

    // Each of these throws an Error if the value has another type, or is out of range.
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] std::string text() const;

    [[nodiscard]] const nlohmann::json& json() const { return *value_; }

    /// These throw an Error if this object has a key outside `keys`, and suggest the right one.
    void allow_only_keys(std::span<const std::string_view> keys) const;
    void allow_only_keys(std::initializer_list<std::string_view> keys) const {
        allow_only_keys(std::span(keys.begin(), keys.size()));
    }

    /// Returns `text` with this field's path in front of it.
    [[nodiscard]] std::string with_path(std::string_view text) const;

    /// Throws an Error with this field's path in front of `cause`.
    [[noreturn]] void reject(std::string_view cause) const;

    /// Runs `action`, and puts this field's path in front of any Error that it throws.
    template <class Action>
    decltype(auto) with_context(Action action) const {
        try {
            return action();
        } catch (const Error& error) {
            reject(error.what());
        }
    }

private:
    JsonField(const nlohmann::json& value, const JsonField& parent, std::string_view key,
              std::size_t index)
        : value_(&value), parent_(&parent), key_(key), index_(index) {}

    /// Throws an Error unless `satisfied`. `what` names the expected type, such as "a list".
    void expect(bool satisfied, std::string_view what) const;

    const nlohmann::json* value_;
    const JsonField* parent_ = nullptr;
    /// The key of this field in its parent. It is empty for an item of a list, which has `index_`.
    std::string_view key_;
    std::size_t index_ = 0;
};

/// Throws an Error unless the root's "format" is `format` and its "version" is at most
/// `max_version`. The message calls the file a `noun`, such as "lesson".
void check_format(const JsonField& root, std::string_view format, std::string_view noun,
                  int max_version);

}  // namespace rl
