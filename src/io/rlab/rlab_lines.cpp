#include "io/rlab/rlab_lines.hpp"

#include <fmt/compile.h>

#include <array>
#include <limits>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace rl {
namespace {

/// Reads a text from left to right. Once anything is not as expected, it stays failed.
class ItemScanner {
public:
    explicit ItemScanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool has_read_all() const { return is_good_ && rest_.empty(); }

    void skip(std::string_view expected) {
        is_good_ = is_good_ && rest_.starts_with(expected);
        if (is_good_) rest_.remove_prefix(expected.size());
    }

    /// Reads a list such as [1, 2.5] whose numbers lie from `min` to `max`.
    template <std::size_t Count>
    std::array<double, Count> numbers(double min, double max) {
        std::array<double, Count> values{};
        skip("[");
        for (std::size_t i = 0; i < Count; ++i) {
            if (i > 0) skip(", ");
            values[i] = number();
            is_good_ = is_good_ && values[i] >= min && values[i] <= max;
        }
        skip("]");
        return values;
    }

private:
    [[nodiscard]] bool is_digit_at(std::size_t i) const {
        return i < rest_.size() && rest_[i] >= '0' && rest_[i] <= '9';
    }

    double number() {
        // JSON forbids some forms that the library reads, such as .5, 05 and 5. with nothing after.
        const std::size_t first = rest_.starts_with('-') ? 1 : 0;
        std::size_t end = first;
        while (is_digit_at(end)) ++end;
        is_good_ = is_good_ && end > first && (end == first + 1 || rest_[first] != '0') &&
                   (!rest_.substr(end).starts_with('.') || is_digit_at(end + 1));
        if (!is_good_) return 0;

        const auto [value, length] = parse_leading_number(rest_);
        // The JSON parser takes -0 for an integer, which has no sign.
        is_good_ = length > 0 && (value != 0 || first == 0);
        rest_.remove_prefix(length);
        return value;
    }

    std::string_view rest_;
    bool is_good_ = true;
};

/// Formats into a buffer that is long enough for any item, which is quicker than appending each
/// part.
template <class Format, class... Values>
void append_formatted(std::string& out, const Format& format, const Values&... values) {
    std::array<char, 256> text;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    out.append(text.data(), fmt::format_to(text.data(), format, values...));
}

}  // namespace

void append_vertex(std::string& out, Point vertex) {
    append_formatted(out, FMT_COMPILE("[{}, {}]"), vertex.x, vertex.y);
}

std::optional<Point> read_plain_vertex(std::string_view text) {
    ItemScanner scanner(text);
    const auto [x, y] = scanner.numbers<2>(-limits::max_coordinate, limits::max_coordinate);
    return scanner.has_read_all() ? std::optional(Point(x, y)) : std::nullopt;
}

void append_triangle(std::string& out, const Face& face) {
    const auto& [a, b, c] = face.colors;
    append_formatted(
        out,
        FMT_COMPILE(
            R"({{"vertices": [{}, {}, {}], "colors": [[{}, {}, {}], [{}, {}, {}], [{}, {}, {}]]}})"),
        face.vertices[0], face.vertices[1], face.vertices[2], a.r, a.g, a.b, b.r, b.g, b.b, c.r,
        c.g, c.b);
}

std::optional<Face> read_plain_triangle(std::string_view text) {
    ItemScanner scanner(text);
    Face face;
    scanner.skip(R"({"vertices": )");
    const auto indices = scanner.numbers<3>(0, std::numeric_limits<VertexId>::max() - 1);
    scanner.skip(R"(, "colors": [)");
    for (std::size_t i = 0; i < 3; ++i) {
        if (i > 0) scanner.skip(", ");
        const auto [r, g, b] = scanner.numbers<3>(0, 1);
        face.colors[i] = {static_cast<float>(r), static_cast<float>(g), static_cast<float>(b)};
    }
    scanner.skip("]}");
    if (!scanner.has_read_all()) return std::nullopt;
    for (std::size_t i = 0; i < 3; ++i) {
        face.vertices[i] = static_cast<VertexId>(indices[i]);
        if (face.vertices[i] != indices[i] || indices[i] == indices[(i + 1) % 3])
            return std::nullopt;
    }
    return face;
}

}  // namespace rl
