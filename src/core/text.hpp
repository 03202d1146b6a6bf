#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "core/geometry.hpp"

// These functions convert small values to and from text. None of them depends on the locale.
namespace rl {

/// Formats 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);

/// Formats a count with its noun, as in "1 pixel" and "2 pixels".
std::string pluralize(std::int64_t count, std::string_view noun);

/// Formats a number with at most `decimals` decimal places. A number that would then read as zero
/// gets two significant digits instead.
std::string format_decimal(double number, int decimals);

/// Formats a color's channels, as in "1, 0.25, 0.2" or "255, 64, 51".
std::string to_string(const Color& color);
std::string to_string(Rgba8 color);

/// Formats a time in a unit that suits it, as in "13 µs" or "2.5 ms".
std::string format_duration(double milliseconds);

/// Returns at most the first `max_bytes` bytes of UTF-8 text, without cutting a character in half.
std::string_view utf8_prefix(std::string_view text, std::size_t max_bytes);

/// Prepares the user's text for a message: it is put in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// Replaces control characters with spaces, so that the text prints as one line and cannot control
/// a terminal.
std::string printable(std::string_view text);

/// Throws an Error if the text has a zero byte, as UTF-16 and binary files do.
void require_plain_text(std::string_view text);

/// Converts ASCII letters to lower case, and leaves all other bytes alone.
std::string lowercase(std::string_view text);
/// Removes spaces, tabs and line breaks from both ends.
std::string_view trim(std::string_view text);

/// Reads all of `text` as a finite number: "5", "+5", ".5", "1e2". Throws an Error otherwise.
double parse_number(std::string_view text);

struct LeadingNumber {
    double value = 0;
    /// The number of bytes that it takes up, which is 0 if there is no number.
    std::size_t length = 0;
};

/// Reads the finite number that a text begins with. It may not have a plus sign.
LeadingNumber parse_leading_number(std::string_view text);

/// Returns the index of `name` in `names`. If it is not there, throws an Error that lists them.
std::size_t index_of_name(std::string_view name, std::span<const std::string_view> names);

/// Returns the enum value with this name. `names` must be in the order of the enum's values.
template <class Enum>
Enum parse_enum(std::string_view name, std::span<const std::string_view> names) {
    return static_cast<Enum>(index_of_name(name, names));
}

/// Parses a canvas size such as "640x480". Throws an Error if it is malformed or past the limits.
Size parse_size(std::string_view text);

/// Parses a pixel such as "12,34", or throws an Error.
Pixel parse_pixel(std::string_view text);

/// Parses "RRGGBB" or "#RRGGBB", or throws an Error.
Rgba8 parse_hex_color(std::string_view text);
/// Formats a color as "RRGGBB".
std::string to_hex(Rgba8 color);

}  // namespace rl
