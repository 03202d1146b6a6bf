#include "io/points/points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/points/point_mistakes.hpp"
#include "platform/parallel_for.hpp"

namespace rl {
namespace {

constexpr std::string_view syntax_hint = "write a point as x,y:r,g,b, such as 50,50:1,0,0";

std::string_view without_comment(std::string_view line) {
    return line.substr(0, line.find('#'));
}

/// A parser that reads the points of one line from left to right.
class LineReader {
public:
    explicit LineReader(std::string_view line) : line_(line), rest_(without_comment(line)) {
        skip_blanks();
    }

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    LabPoint read_point() {
        point_start_ = rest_;
        const auto [x, y] = read_position();
        limits::check_coordinate(x);
        limits::check_coordinate(y);
        if (!consume(':')) return {{x, y}, white};

        const auto channels = read_color();
        for (const double channel : channels) limits::check_channel(channel);
        const auto& [r, g, b] = channels;
        return {{x, y}, {static_cast<float>(r), static_cast<float>(g), static_cast<float>(b)}};
    }

private:
    /// Returns the line from the start of `part` to its very end, with any comment.
    [[nodiscard]] std::string_view line_from(std::string_view part) const {
        return line_.substr(static_cast<std::size_t>(part.data() - line_.data()));
    }

    std::array<double, 2> read_position() {
        try {
            return read_numbers<2>("a position");
        } catch (const Error&) {
            if (const auto advice = explain_punctuation(line_from(point_start_)))
                fail("{}", *advice);
            // A color without its colon is taken for a position, or for one more number of one.
            if (const auto advice = explain_color_notation(line_from(number_start_)))
                fail("a color follows its position and a colon, and {}", *advice);
            throw;
        }
    }

    std::array<double, 3> read_color() {
        const std::string_view text = line_from(rest_);
        try {
            return read_numbers<3>("a color");
        } catch (const Error&) {
            if (const auto advice = explain_color_notation(text)) fail("{}", *advice);
            if (const auto advice = explain_punctuation(text)) fail("{}", *advice);
            throw;
        }
    }

    /// Returns the length in bytes of the blank that starts the text, or 0 if there is none. Blanks
    /// include no-break and thin spaces, which come with text pasted from a slide, and the
    /// byte-order mark that a file from Windows may have.
    static std::size_t leading_blank_length(std::string_view text) {
        assert(!text.empty());
        if (text.front() == ' ' || text.front() == '\t' || text.front() == '\r') return 1;
        if (static_cast<unsigned char>(text.front()) < 0x80) return 0;
        for (const std::string_view blank :
             {"\u00A0", "\u2002", "\u2003", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
            if (text.starts_with(blank)) return blank.size();
        }
        return 0;
    }

    void skip_blanks() {
        while (!at_end() && leading_blank_length(rest_) > 0)
            rest_.remove_prefix(leading_blank_length(rest_));
    }

    bool consume(char separator) {
        if (!rest_.starts_with(separator)) return false;
        rest_.remove_prefix(1);
        skip_blanks();
        return true;
    }

    double read_number() {
        number_start_ = rest_;
        // Nearly every number is plain, and ends at a separator. Reading it at once spares a search
        // for its end.
        if (const auto [value, length] = parse_leading_number(rest_);
            length > 0 && (length == rest_.size() || rest_[length] == ',' || rest_[length] == ':' ||
                           rest_[length] == ' ')) {
            rest_.remove_prefix(length);
            skip_blanks();
            return value;
        }
        std::size_t length = 0;
        while (length < rest_.size() && rest_[length] != ',' && rest_[length] != ':' &&
               leading_blank_length(rest_.substr(length)) == 0) {
            ++length;
        }
        if (length == 0)
            fail("a number is missing in {}: {}", in_quotes(trim(without_comment(line_))),
                 syntax_hint);
        const std::string_view text = rest_.substr(0, length);
        rest_.remove_prefix(length);
        skip_blanks();

        try {
            // Text pasted from a slide may have a minus sign or an en dash in place of a hyphen.
            for (const std::string_view minus : {"\u2212", "\u2013"}) {
                if (text.starts_with(minus)) return -parse_number(text.substr(minus.size()));
            }
            return parse_number(text);
        } catch (const Error& error) {
            fail("{}: {}", error.what(), syntax_hint);
        }
    }

    template <std::size_t Count>
    std::array<double, Count> read_numbers(std::string_view what) {
        std::array<double, Count> values{};
        std::size_t found = 0;
        do {
            // Surplus numbers overwrite the last value. They are read only to be counted for the
            // Error.
            values[std::min(found++, Count - 1)] = read_number();
        } while (consume(','));
        if (found == Count) return values;
        fail("{} is {} numbers with commas between, but {} has {}: {}{}", what, Count,
             in_quotes(trim(point_start_.substr(0, point_start_.size() - rest_.size()))), found,
             syntax_hint,
             found > Count ? ", with a dot in decimals (0.5), a colon before the color and a space "
                             "between points"
                           : "");
    }

    /// The whole line, with any comment.
    std::string_view line_;
    /// What is still to be read, without the comment.
    std::string_view rest_;
    /// The rest of the line from the start of the point that is being read.
    std::string_view point_start_;
    /// The same, from the start of the latest number.
    std::string_view number_start_;
};

/// Calls `visit(line, line_number)` for each line, counting from 1. Lines end in LF, CRLF or CR.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    // A search for one character is many times as fast as one for either of two.
    const char* next_lf = text.data();
    for (std::int64_t line_number = 1; !text.empty(); ++line_number) {
        if (next_lf <= text.data()) next_lf = text.data() + std::min(text.find('\n'), text.size());
        const std::string_view up_to_lf(text.data(), next_lf);
        const std::size_t length = std::min(up_to_lf.find('\r'), up_to_lf.size());
        visit(text.substr(0, length), line_number);
        text.remove_prefix(length);
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
}

/// Some whole lines of a file, which one thread reads.
struct Piece {
    std::string_view text;
    /// The number of points, which is exact if the piece is well-formed.
    std::int64_t points = 0;
    std::int64_t lines = 0;
    /// The numbers of points and lines before the piece.
    std::int64_t first_point = 0;
    std::int64_t first_line = 0;

    // These two are the results of reading it. Lines count from the start of the file.
    std::int64_t last_line_with_point = 0;
    std::string error{};
};

/// Cuts a text into pieces of about a megabyte, and counts their points without parsing them. A
/// point has one comma, and two more if it has a colon.
std::vector<Piece> cut_into_pieces(std::string_view text) {
    std::vector<Piece> pieces;
    while (!text.empty()) {
        pieces.push_back({text.substr(0, std::min(text.find('\n', 1 << 20), text.size()) + 1)});
        text.remove_prefix(pieces.back().text.size());
    }
    parallel_for(thread_count(0), pieces.size(), {}, [&](std::size_t i, int /*thread*/) {
        std::int64_t points = 0;
        std::int64_t lines = 0;
        for_each_line(pieces[i].text, [&](std::string_view line, std::int64_t line_number) {
            int in_line = 0;
            for (const char c : without_comment(line))
                in_line += static_cast<int>(c == ',') - 2 * static_cast<int>(c == ':');
            // A point takes at least four bytes, so a file of commas gets no more room than a real
            // one.
            points += std::clamp<std::int64_t>(in_line, 0, (std::ssize(line) + 1) / 4);
            lines = line_number;
        });
        pieces[i].points = points;
        pieces[i].lines = lines;
    });
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        pieces[i].first_point = pieces[i - 1].first_point + pieces[i - 1].points;
        pieces[i].first_line = pieces[i - 1].first_line + pieces[i - 1].lines;
    }
    return pieces;
}

/// Reads a piece's points into their places in the mesh, up to its first mistake.
void read_piece(Piece& piece, Mesh& mesh) {
    std::vector<LabPoint> points;
    auto index = static_cast<VertexId>(piece.first_point);
    std::int64_t current_line = 0;
    std::int64_t last_line_with_point = 0;
    try {
        for_each_line(piece.text, [&](std::string_view line, std::int64_t line_number) {
            current_line = piece.first_line + line_number;
            points.clear();
            parse_point_line(line, points);
            for (const LabPoint& point : points) {
                assert(index < piece.first_point + piece.points);
                mesh.vertices[index] = point.position;
                mesh.faces[index / 3].vertices[index % 3] = index;
                mesh.faces[index / 3].colors[index % 3] = point.color;
                ++index;
                last_line_with_point = current_line;
            }
        });
    } catch (const Error& error) {
        piece.error = fmt::format("line {}: {}", current_line, error.what());
    }
    piece.last_line_with_point = last_line_with_point;
}

}  // namespace

void parse_point_line(std::string_view line, std::vector<LabPoint>& points) {
    require_plain_text(line);
    for (LineReader reader(line); !reader.at_end();) points.push_back(reader.read_point());
}

Mesh parse_points(std::string_view text, std::string_view name) {
    // Refuse a file with too many triangles before any memory is spent on them.
    std::vector<Piece> pieces = cut_into_pieces(text);
    const std::int64_t points =
        pieces.empty() ? 0 : pieces.back().first_point + pieces.back().points;
    with_error_context(name, [&] { limits::check_triangles(points / 3); });

    // Every three points make a triangle, whichever lines they are on.
    Mesh mesh;
    const auto read = [&](std::span<Piece> some) {
        if (some.empty()) return;
        const auto end = static_cast<std::size_t>(some.back().first_point + some.back().points);
        mesh.vertices.resize(end);
        mesh.faces.resize((end + 2) / 3);
        parallel_for(thread_count(0), some.size(), {},
                     [&](std::size_t i, int /*thread*/) { read_piece(some[i], mesh); });
        for (const Piece& piece : some) {
            if (!piece.error.empty()) fail("{}, {}", name, piece.error);
        }
    };
    // A large file of another kind fails in its first piece, before the whole mesh is allocated.
    const std::size_t first = std::min<std::size_t>(pieces.size(), 1);
    read(std::span(pieces).first(first));
    read(std::span(pieces).subspan(first));
    if (points % 3 != 0) {
        fail("{}, line {}: the last triangle has {}, and needs 3", name,
             std::ranges::max_element(pieces, {}, &Piece::last_line_with_point)
                 ->last_line_with_point,
             pluralize(points % 3, "point"));
    }
    if (mesh.faces.empty()) fail("{}: it has no points: {}", name, syntax_hint);
    return mesh;
}

std::string to_string(const LabPoint& point) {
    return fmt::format("{}, {} : {}, {}, {}", point.position.x, point.position.y, point.color.r,
                       point.color.g, point.color.b);
}

}  // namespace rl
