#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/json/json.hpp"

// This file lists the keys of the .rlab format, and words the warnings about any others.
namespace rl {

/// The keys that one kind of object may have.
using KeyList = std::span<const std::string_view>;

KeyList top_level_keys();
KeyList triangle_keys();

/// Calls `visit(object, keys)` for each object within a document's root, such as the canvas and
/// each pane. A value of the wrong type is passed over.
void for_each_nested_object(const JsonField& root,
                            const std::function<void(const JsonField&, KeyList)>& visit);

/// The unknown keys of a document. Each gets one warning, however many objects have it.
class UnknownKeys {
public:
    /// Records each key of `object` that is not in `known`.
    void find_in(const JsonField& object, KeyList known);
    /// Records a key of `object` that is not in `known`.
    void add(const JsonField& object, const std::string& key, KeyList known);
    /// Records the keys that `other` has found in another kind of object.
    void append(const UnknownKeys& other);

    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Returns an error's message, followed by the misspelling that may have caused the error.
    [[nodiscard]] std::string with_likely_cause(std::string_view message) const;

private:
    struct Entry {
        std::string warning;
        std::optional<std::string_view> suggestion;
    };

    std::vector<Entry> entries_;
    /// Each recorded key, after the address of the known keys of its kind of object.
    std::set<std::pair<const std::string_view*, std::string>> seen_;
    bool has_more_ = false;
};

}  // namespace rl
