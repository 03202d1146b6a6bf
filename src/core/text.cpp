#include "core/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace rl {
namespace {

/// Parses all of `text` as an integer, or returns nothing.
std::optional<int> parse_int(std::string_view text, int base = 10) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto [parsed_end, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && parsed_end == end ? std::optional(value) : std::nullopt;
}

/// Parses two integers that have one of `separators` between them.
std::optional<std::pair<int, int>> parse_int_pair(std::string_view text,
                                                  std::string_view separators) {
    const std::size_t separator = text.find_first_of(separators);
    if (separator == std::string_view::npos) return std::nullopt;
    const auto first = parse_int(trim(text.substr(0, separator)));
    const auto second = parse_int(trim(text.substr(separator + 1)));
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

}  // namespace

std::string with_commas(std::int64_t number) {
    const std::string digits = fmt::format("{}", fmt::group_digits(std::abs(number)));
    return number < 0 ? "-" + digits : digits;
}

std::string pluralize(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string format_decimal(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(number * scale) / scale;
    // Adding 0 turns a negative zero into a positive one, so that "-0" is never printed.
    return rounded == 0 ? fmt::format("{:.2g}", number + 0) : fmt::format("{}", rounded);
}

std::string to_string(const Color& color) {
    // Round to three decimal places. Adding 0 turns a negative zero into a positive one.
    const auto channel = [](double level) { return std::round(level * 1000) / 1000 + 0; };
    return fmt::format("{}, {}, {}", channel(color.r), channel(color.g), channel(color.b));
}

std::string to_string(Rgba8 color) {
    return fmt::format("{}, {}, {}", color.r, color.g, color.b);
}

std::string format_duration(double milliseconds) {
    // From 0.9995 ms on, the time would round to 1000 microseconds.
    if (milliseconds < 0.9995) return fmt::format("{:.0f} \u00B5s", milliseconds * 1000);
    return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 100 ? 1 : 0);
}

std::string_view utf8_prefix(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) return text;
    // A character is one lead byte and up to three continuation bytes, which look like 10xxxxxx.
    const auto is_continuation = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
    std::size_t end = max_bytes;
    while (end > 0 && max_bytes - end < 3 && is_continuation(text[end])) --end;
    return text.substr(0, end);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t max_length = 40;
    return fmt::format("{:?}{}", utf8_prefix(text, max_length),
                       text.size() > max_length ? "..." : "");
}

std::string printable(std::string_view text) {
    std::string line(text);
    for (char& c : line) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = ' ';
    }
    return line;
}

void require_plain_text(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        fail("this is UTF-16 or binary, not plain text: save it as UTF-8");
    }
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

double parse_number(std::string_view text) {
    // `from_chars` rejects a leading plus sign, so it is skipped here.
    const bool has_plus = text.starts_with('+') && !text.starts_with("+-");
    const char* end = text.data() + text.size();
    double value = 0;
    const auto [parsed_end, error] =
        fast_float::from_chars(text.data() + (has_plus ? 1 : 0), end, value);
    if (error == std::errc::invalid_argument || parsed_end != end) {
        fail("{} is not a number", in_quotes(text));
    }
    if (std::isfinite(value)) return value;
    // A number that is too large reads as infinity, and only its digits tell it from "inf".
    if (text.find_first_of("0123456789") != std::string_view::npos)
        fail("the number {} is out of range", in_quotes(text));
    fail("{} is not a finite number", in_quotes(text));
}

LeadingNumber parse_leading_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return {};
    return {value, static_cast<std::size_t>(end - text.data())};
}

std::size_t index_of_name(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) fail("{} is not one of {}", in_quotes(name), fmt::join(names, ", "));
    return found - names.begin();
}

Size parse_size(std::string_view text) {
    const auto sides = parse_int_pair(text, "xX");
    if (!sides) {
        fail("{} is not a size: write WIDTHxHEIGHT, such as 640x480, up to {} a side",
             in_quotes(text), with_commas(limits::max_canvas_side));
    }
    const Size size{sides->first, sides->second};
    limits::check_canvas(size);
    return size;
}

Pixel parse_pixel(std::string_view text) {
    const auto coordinates = parse_int_pair(text, ",");
    if (!coordinates)
        fail("{} is not a pixel: write two whole numbers, such as 12,34", in_quotes(text));
    return {coordinates->first, coordinates->second};
}

Rgba8 parse_hex_color(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const auto value = parse_int(digits, 16);
    if (digits.size() != 6 || digits.starts_with('-') || !value) {
        fail("{} is not a color: write six hex digits, such as FF8800", in_quotes(text));
    }
    return rgb(static_cast<std::uint32_t>(*value));
}

std::string to_hex(Rgba8 color) {
    return fmt::format("{:02X}{:02X}{:02X}", color.r, color.g, color.b);
}

}  // namespace rl
