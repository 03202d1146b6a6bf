#include "io/points/points.hpp"

#include <locale>
#include <string>
#include <string_view>
#include <utility>

#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::string points_error(std::string_view text) {
    return error_of([&] { parse_points(text, "a.tri"); });
}

Mesh clean_points() {
    Mesh mesh;
    mesh.add({{{5, 0.5}, {100, -20}, {3, 4}}}, {{{1, 0, 0}, {0, 0.5F, 0}, {1, 1, 1}}});
    return mesh;
}

TEST(Points, ReadTheSameHoweverTheyWereTypedOrSaved) {
    for (const char* text : {
             "5,0.5:1,0,0\n100,-20:0,0.5,0\n3,4:1,1,1\n",
             "5,0.5:1,0,0 100,-20:0,0.5,0 3,4",
             "5, 0.5 : 1, 0, 0\n100, -20 : 0, 0.5, 0\n3, 4 : 1, 1, 1\n",
             "  5 ,\t0.5:1 , 0 ,0   100 , -20: 0,0.5,0\t3 ,4 ",
             "\uFEFF5,0.5:1,0,0\r\n\r\n100,-20:0,0.5,0\r\n3,4\r\n\r\n",
             "5,0.5:1,0,0\r100,-20:0,0.5,0\r3,4\r",
             "+5,.5:1.,0,0\n1e2,-2E1:0,5e-1,0\n03,4.0\n",
             "# caf\xE9, 1:2\n5,0.5:1,0,0 # red\n100,-20:0,0.5,0#green\n3,4",
             "5,\u00A00.5:1,0,0\u00A0100,\u221220:0,0.5,0 3,4",
             "5,\u20090.5:1,0,0\u3000100,\u201320:0,0.5,0 3,4\u200B",
             "5,0.5:1,0,0 #ff0000\n100,-20:0,0.5,0\n3,4 #000",
         }) {
        EXPECT_EQ(parse_points(text, "a.tri"), clean_points()) << text;
    }
}

TEST(Points, IgnoreADecimalCommaLocale) {
    struct Comma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    const Mesh mesh = parse_points("5,0.5:1,0,0 100,-20:0,0.5,0 3,4", "a.tri");
    const std::string echo = to_string(LabPoint{{0.5, 2}, {0.25F, 0, 1}});
    std::locale::global(before);
    EXPECT_EQ(mesh, clean_points());
    EXPECT_EQ(echo, "0.5, 2 : 0.25, 0, 1");
}

TEST(Points, ErrorsNameTheFileTheLineAndTheCause) {
    EXPECT_THAT(points_error("1,1\n\n50,50:255,0,0"),
                AllOf(StartsWith("a.tri, line 3: "), HasSubstr("0 to 1")));
    EXPECT_THAT(points_error("1,1\r\n2,2:-1,0,0"), AllOf(HasSubstr("line 2"), HasSubstr("0 to 1")));
    EXPECT_THAT(points_error("1,5,2,5:1,0,0"), HasSubstr("dot in decimals"));
    EXPECT_THAT(points_error("1,2:0,5,0,0"), HasSubstr("dot in decimals"));
    EXPECT_THAT(points_error("1,2:1,0"), HasSubstr("a color is 3 numbers"));
    EXPECT_THAT(points_error("1 2"), HasSubstr("a position is 2 numbers"));
    EXPECT_THAT(points_error("1,"), HasSubstr("a number is missing"));
    EXPECT_THAT(points_error("1,2:1,0,0:1"), HasSubstr("a number is missing"));
    EXPECT_THAT(points_error("x,y"), HasSubstr("\"x\" is not a number"));
    EXPECT_THAT(points_error("nan,1"), HasSubstr("not a finite number"));
    EXPECT_THAT(points_error("1,1:inf,0,0"), HasSubstr("not a finite number"));
    EXPECT_THAT(points_error("1e999,1"), HasSubstr("out of range"));
    EXPECT_THAT(points_error("1000000.5,1"), HasSubstr("1,000,000"));
    EXPECT_THAT(points_error("1,1 2,2 3,3\n4,4\n# end\n"),
                HasSubstr("line 2: the last triangle has 1 point"));
    EXPECT_THAT(points_error("# nothing\n"), HasSubstr("no points"));
    EXPECT_THAT(points_error({"\xFF\xFE"
                              "1\0,\0",
                              6}),
                HasSubstr("UTF-16"));
}

TEST(Points, AnotherNotationIsToldWhatToWrite) {
    for (const auto& [text, advice] : {
             std::pair("50,50:#ff0000", "for #ff0000 write 1,0,0"),
             {"1,1 50, 50 : #FF8000 2,2", "for #FF8000 write 1,0.502,0"},
             {"50,50:#0f0", "for #0f0 write 0,1,0"},
             {"50,50:#0000ffff", "write 0,0,1"},
             {"50,50:ff0000", "for ff0000 write 1,0,0"},
             {"50,50:003300", "for 003300 write 0,0.2,0"},
             {"50,50:0x0000FF", "write 0,0,1"},
             {"50,50:Red # mine", "for Red write 1,0,0"},
             {"50,50:rgb(255, 51, 0) 1,1", "for rgb(255, 51, 0) write 1,0.2,0"},
             {"50,50:RGBA(0 0 255 / 1)", "write 0,0,1"},
             {"50,50:(1, 0.5, 0)", "for (1, 0.5, 0) write 1,0.5,0"},
             {"50,50:100%,50%,0%", "write 1,0.5,0"},
             {"50,50:255", "a color is 3 numbers"},
             {"50,50 red",
              "a colon, and a color is three numbers from 0 to 1: for red write 1,0,0"},
             {"50,50,#ff0000", "a colon, and a color is three numbers"},
             {"50,50,1,0,0", "a colon before the color"},
             {"(50, 50)", "for (50, 50) write 50, 50"},
             {"[50,50]:1,0,0", "for [50,50] write 50,50"},
             {"50;50", "semicolon"},
             {"50,50; 60,60", "semicolon"},
             {"50,50:1;0;0", "semicolon"},
             {"1,5;2,5", "a dot in decimals"},
             {"50\uFF0C50", "full-width"},
             {"50px,50px", "leave out the \"px\""},
             {"50,50:1.0f,0,0", "leave out the \"f\""},
             {"50,50:1/2,0,0", "0.5 for 1/2"},
             {"50,50 // mine", "comment with #"},
             {"50,50: # mine", "a number is missing"},
         }) {
        EXPECT_THAT(points_error(text), AllOf(StartsWith("a.tri, line 1: "), HasSubstr(advice)));
    }
}

TEST(Points, ALongFileIsReadInPiecesThatNoOneNotices) {
    // Each line has two points, so triangles span lines, and the text is over three megabytes.
    constexpr int lines = 30'000;
    std::string text;
    for (int i = 0; i < lines; ++i)
        text += fmt::format("{},0 {},1:0,1,0 #{:100}\r\n", i, i, "a, b: c");
    const Mesh mesh = parse_points(text, "long.tri");
    ASSERT_EQ(std::ssize(mesh.faces), 2 * lines / 3);
    for (VertexId i = 0; i < 2 * lines; ++i) {
        const Face& face = mesh.faces[i / 3];
        ASSERT_EQ(mesh.vertices[face.vertices[i % 3]], Point(i >> 1, i % 2));
        ASSERT_EQ(face.colors[i % 3], (i % 2 == 0 ? white : Color{0, 1, 0}));
    }
    EXPECT_THAT(
        error_of([&] { parse_points(text + "1,1\n" + std::string(2'000'000, '\n'), "long.tri"); }),
        testing::StartsWith("long.tri, line 30001: the last triangle has 1 point"));
    EXPECT_THAT(error_of([&] { parse_points(text + ":::\n" + text + "x\n", "long.tri"); }),
                testing::StartsWith("long.tri, line 30001: "));
}

}  // namespace
}  // namespace rl::test
