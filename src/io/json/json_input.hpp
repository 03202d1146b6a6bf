#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace rl {

/// Returns the next piece of a text, or an empty one at its end.
using NextPiece = std::function<std::string_view()>;

/// Is offered the text of one item of a list, and returns whether it has read that item.
using ItemTaker = std::function<bool(std::string_view item)>;

/// The text that the JSON parser reads. It is kept, so that a message can point into it. Its
/// functions throw an Error if it is not plain text.
class JsonInput {
public:
    /// Reads a text that is in memory, and must outlive this.
    explicit JsonInput(std::string_view text);
    /// Reads a text as it is needed. `size` is its length, or 0 if that is not known.
    JsonInput(NextPiece next_piece, std::size_t size);
    JsonInput(const JsonInput&) = delete;
    JsonInput& operator=(const JsonInput&) = delete;
    ~JsonInput() = default;

    [[nodiscard]] bool has_byte(std::size_t position) {
        return position < text_.size() || read_more();
    }
    [[nodiscard]] char operator[](std::size_t position) const { return text_[position]; }

    /// Reads to the end, and returns the text.
    std::string_view whole_text();

    /// Returns how much of the text lies before a position, from 0 to 1.
    [[nodiscard]] double fraction_before(std::size_t position) const;

    /// Offers `take` the items that follow the one that ends at `position`, as long as each has a
    /// line of its own, and up to `max_count` of them. Those that it takes become empty lines, so
    /// they use no memory, and the parser never sees them. The last item of a list is always left
    /// to the parser. So a mistake is reported just as if no line had been emptied. This does
    /// nothing for a text that is in memory.
    void take_lines(std::size_t position, std::size_t max_count, const ItemTaker& take);

private:
    bool read_more();

    NextPiece next_piece_;
    std::size_t size_;
    /// The number of bytes that `take_lines` has removed.
    std::size_t removed_ = 0;
    std::string buffer_;
    /// The part of the text that has been read, without any byte order mark.
    std::string_view text_;
};

}  // namespace rl
