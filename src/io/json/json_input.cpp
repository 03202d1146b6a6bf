#include "io/json/json_input.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace rl {
namespace {

/// An editor does not count this as a column.
constexpr std::string_view byte_order_mark = "\uFEFF";

/// `take_lines` looks this many bytes ahead, and so leaves longer lines to the parser.
constexpr std::size_t look_ahead = 512;

std::string_view without_indent(std::string_view text) {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    return text;
}

/// Returns the length of the comma and the line end that start the text, or 0 if they do not.
std::size_t separator_length(std::string_view text) {
    return text.starts_with(",\n") ? 2 : text.starts_with(",\r\n") ? 3 : 0;
}

/// Offers `take` the first line, if it ends in a comma and the next line begins with the same
/// bracket. Returns the length of the line with its end if it was taken, and otherwise 0.
std::size_t take_line(std::string_view text, const ItemTaker& take) {
    const std::size_t line_end = text.find('\n');
    if (line_end == std::string_view::npos) return 0;
    std::string_view item = without_indent(text.substr(0, line_end));
    if (item.ends_with('\r')) item.remove_suffix(1);
    if (!item.ends_with(',') || (item.front() != '[' && item.front() != '{') ||
        !without_indent(text.substr(line_end + 1)).starts_with(item.front()))
        return 0;
    item.remove_suffix(1);
    return take(item) ? line_end + 1 : 0;
}

}  // namespace

JsonInput::JsonInput(std::string_view text) : size_(text.size()), text_(text) {
    require_plain_text(text);
    if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
}

JsonInput::JsonInput(NextPiece next_piece, std::size_t size)
    : next_piece_(std::move(next_piece)), size_(size) {
    while (buffer_.size() < byte_order_mark.size() && read_more()) continue;
    if (buffer_.starts_with(byte_order_mark)) text_ = buffer_.erase(0, byte_order_mark.size());
}

bool JsonInput::read_more() {
    const std::string_view piece = next_piece_ ? next_piece_() : "";
    if (piece.empty()) return false;
    require_plain_text(piece);
    // Growing a long text by doubling would need three times its memory while it moves.
    if (buffer_.size() > std::max(size_ / 8, piece.size()) && size_ > removed_)
        buffer_.reserve(size_ - removed_);
    text_ = buffer_.append(piece);
    return true;
}

std::string_view JsonInput::whole_text() {
    while (read_more()) continue;
    return text_;
}

double JsonInput::fraction_before(std::size_t position) const {
    return size_ == 0 ? 0
                      : std::min(1.0, static_cast<double>(position + removed_) /
                                          static_cast<double>(size_));
}

void JsonInput::take_lines(std::size_t position, std::size_t max_count, const ItemTaker& take) {
    const std::size_t separator = separator_length(text_.substr(position));
    if (!next_piece_ || separator == 0) return;

    // The bytes from `kept` to `unread` are those of the lines that were taken.
    std::size_t kept = position + separator;
    std::size_t unread = kept;
    const auto close_gap = [&] {
        text_ = buffer_.erase(kept, unread - kept);
        removed_ += unread - kept;
        unread = kept;
    };
    for (std::size_t count = 0; count < max_count; ++count) {
        if (text_.size() - unread < look_ahead) {
            close_gap();
            read_more();
        }
        const std::size_t length = take_line(text_.substr(unread, look_ahead), take);
        if (length == 0) break;
        buffer_[kept++] = '\n';
        unread += length;
    }
    close_gap();
}

}  // namespace rl
