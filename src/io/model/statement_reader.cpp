#include "io/model/statement_reader.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <system_error>
#include <utility>

#include "core/text.hpp"

namespace rl {
namespace {

/// Old DOS programs end a file with the character 0x1A, which counts as a space.
bool separates_words(char c) {
    return static_cast<unsigned char>(c) <= ' ' &&
           (c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A');
}

}  // namespace

StatementReader::StatementReader(std::string_view text, Backslash backslash, Progress progress)
    : unread_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)),
      total_size_(text.size()),
      backslash_(backslash),
      progress_(std::move(progress)) {}

std::string_view StatementReader::next_line() {
    const std::string_view line(unread_.begin(), std::ranges::find_if(unread_, [](char c) {
                                    return c == '\n' || c == '\r';
                                }));
    unread_.remove_prefix(line.size());
    if (!unread_.empty()) unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : 1);
    if (++line_number_ % 16'384 == 0) {
        progress_.report(
            (1 - static_cast<double>(unread_.size()) / static_cast<double>(total_size_)) / 2);
    }
    return line;
}

bool StatementReader::next() {
    const auto is_continued = [&](std::string_view line) {
        // A comment that ends in a Windows folder's backslash does not take in the next line.
        return backslash_ == Backslash::joins_lines && line.find('\\') != std::string_view::npos &&
               trim(line).ends_with('\\') && line.find('#') == std::string_view::npos;
    };
    for (words_.clear(); words_.empty() && !unread_.empty();) {
        line_ = next_line();
        if (is_continued(line_)) {
            for (joined_lines_.clear(); is_continued(line_); line_ = next_line())
                joined_lines_.append(trim(line_)).back() = ' ';
            line_ = joined_lines_.append(line_);
        }
        for (std::size_t end = 0; end < line_.size() && line_[end] != '#'; ++end) {
            const std::size_t start = end;
            while (end < line_.size() && !separates_words(line_[end])) ++end;
            if (end > start) words_.emplace_back(line_.data() + start, end - start);
        }
    }
    return !words_.empty();
}

std::string_view StatementReader::text(std::size_t first, std::size_t end) const {
    end = std::min(end, words_.size());
    if (first >= end) return {};
    return {words_[first].data(), words_[end - 1].data() + words_[end - 1].size()};
}

std::string_view StatementReader::line_after(std::size_t count) const {
    assert(count >= 1 && count <= words_.size());
    const std::string_view last = words_[count - 1];
    return trim(line_.substr(last.data() - line_.data() + last.size()));
}

std::optional<double> try_parse_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(word.data(), word.data() + word.size(), value);
    if (error == std::errc::invalid_argument || end != word.data() + word.size() ||
        !std::isfinite(value))
        return std::nullopt;
    return value;
}

double parse_number_or_nan(std::string_view word) {
    if (const std::optional<double> value = try_parse_number(word)) return *value;
    const std::string lower = lowercase(word.substr(word.starts_with('-') ? 1 : 0));
    if (lower.starts_with("nan") || lower.starts_with("inf") || lower.starts_with("1.#"))
        return std::numeric_limits<double>::quiet_NaN();
    return parse_number(word);
}

}  // namespace rl
