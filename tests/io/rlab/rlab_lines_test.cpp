#include "io/rlab/rlab_lines.hpp"

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "io/json/json_input.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

Document random_document(Random& random, int triangles) {
    Mesh mesh;
    for (int i = 0; i < triangles; ++i) mesh.add(random.triangle({64, 64}), random.colors());
    Document document;
    document.scene.set_mesh(std::move(mesh));
    return document;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

Document read_in_pieces(std::string_view text, std::size_t piece_size) {
    const auto next_piece = [&] {
        const std::string_view piece = text.substr(0, piece_size);
        text.remove_prefix(piece.size());
        return piece;
    };
    return read_rlab(next_piece, text.size());
}

/// Returns the document that `read` gives, written out again, or else its error.
std::string outcome_of(const std::function<Document()>& read) {
    try {
        return to_rlab(read());
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(RlabLines, AreThoseOfTheManual) {
    EXPECT_EQ(read_plain_vertex("[4, -20.5]"), Point(4, -20.5));
    EXPECT_EQ(read_plain_triangle(
                  R"({"vertices": [7, 1, 2], "colors": [[1, 0, 0], [0, 0.5, 0], [0, 0, 1]]})"),
              (Face{{7, 1, 2}, {{{1, 0, 0}, {0, 0.5F, 0}, {0, 0, 1}}}}));
    for (const char* text : {"[.5, 1]", "[05, 1]", "[5., 1]", "[5.e1, 1]", "[+5, 1]", "[inf, 1]",
                             "[1e, 1]", "[1e7, 1]", "[1, 2, 3]", "[1, 2", "[1, 2] ", "[-, 1]", ""})
        EXPECT_EQ(read_plain_vertex(text), std::nullopt) << text;
}

TEST(RlabLines, ALongFileOpensWholeWithEitherLineEnd) {
    Random random(71);
    const Document document = random_document(random, 1500);
    const std::string text = to_rlab(document);
    for (const std::string& saved : {text, "\uFEFF" + replaced(text, "\n", "\r\n")}) {
        for (const std::size_t piece_size : {2, 1 << 16})
            EXPECT_TRUE(*read_in_pieces(saved, piece_size).scene.mesh == *document.scene.mesh);
    }
}

TEST(RlabLines, DamageGivesWhatTheJsonParserAloneWould) {
    // `parse_rlab` leaves every item to the JSON parser.
    Random random(72);
    const std::string text = to_rlab(random_document(random, 8));
    const auto first = static_cast<int>(text.find("\"vertices\""));
    const auto last = static_cast<int>(text.find("\"panes\""));
    constexpr std::array<std::string_view, 14> insertions{"",  ",",  "]",  "[",  "}",  "0",  "-",
                                                          ".", "e9", "99", "\n", "/*", "//", "x"};
    int errors = 0;
    for (int i = 0; i < 1500; ++i) {
        std::string damaged = text;
        damaged.replace(random.integer(first, last), random.integer(0, 2),
                        insertions[random.integer(0, 13)]);
        const std::string expected = outcome_of([&] { return parse_rlab(damaged); });
        const std::size_t piece_size = random.integer(1, 2000);
        ASSERT_EQ(outcome_of([&] { return read_in_pieces(damaged, piece_size); }), expected)
            << damaged;
        errors += expected.starts_with('{') ? 0 : 1;
    }
    EXPECT_GT(errors, 500);
    EXPECT_LT(errors, 1400);
}

TEST(RlabLines, TakenLinesUseNoMemory) {
    std::string_view text = "[[1],\n [2],\n [3],\n [4]\n]";
    JsonInput input([&] { return std::exchange(text, ""); }, 0);
    std::string taken;
    input.take_lines(4, 10, [&](std::string_view item) {
        taken += item;
        return true;
    });
    EXPECT_EQ(taken, "[2][3]");
    EXPECT_EQ(input.whole_text(), "[[1],\n\n\n [4]\n]");
}

}  // namespace
}  // namespace rl::test
