#include "io/json/json.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/json/json_reader.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::string json_error(std::string_view text) {
    return error_of([&] { parse_json(text); });
}

constexpr std::string_view every_kind_of_value = R"({ // a comment
  "numbers": [0, -0, 7, -7, 0.1, -2.5e+3, 1E2, 1e-999, 18446744073709551615, 18446744073709551616,
              -9223372036854775808, -9223372036854775809],
  "text": ["", "é日😀", "\"\\\/\b\f\n\r\t", "\u00e9\uD83D\uDE00\u0000"], /* another */
  "rest": [true, false, null, [], {}, [[{"a": [1], "a": {"b": 2}}]]]})";

TEST(Json, EveryRefusalOfDamagedTextHasALine) {
    constexpr std::string_view replacements = "{}[]\",:\\/*-+.0019eEtu \n\xC3\xA9\xED";
    Random random(5);
    int refused = 0;
    for (int i = 0; i < 2000; ++i) {
        std::string text(every_kind_of_value);
        const int position = random.integer(0, static_cast<int>(text.size()) - 1);
        text.replace(position, random.integer(0, 2), random.integer(0, 1),
                     replacements[random.integer(0, static_cast<int>(replacements.size()) - 1)]);
        const std::string error = json_error(text);
        if (error == "(no error)") continue;
        EXPECT_THAT(error, StartsWith("line ")) << text;
        ++refused;
    }
    EXPECT_GT(refused, 500);
}

TEST(Json, TheLastOfTwoEqualKeysWins) {
    EXPECT_EQ(parse_json(R"({"a": {"b": [1, 2], "c": 3}, "a": {"b": [4], "b": [-5.5]}})").dump(),
              R"({"a":{"b":[-5.5]}})");
}

TEST(Json, ErrorsSayWhereAndWhatToChange) {
    struct Case {
        std::string_view text;
        int column;
        std::string_view advice;
    };
    for (const auto& [text, column, advice] : std::vector<Case>{
             {"[1, 2, ]", 6, "remove this comma"},
             {R"({"a": 1,})", 8, "remove this comma"},
             {"[1,,2]", 4, "remove this comma"},
             {"[1 2]", 3, "a comma is missing"},
             {R"({"a": "x" "b": 2})", 10, "a comma is missing"},
             {"[1; 2]", 3, "write a comma"},
             {R"({"a" 1})", 5, "a colon is missing"},
             {R"({"a" = 1})", 6, "write a colon"},
             {R"({"a": })", 6, "a value is missing"},
             {"{'a': 1}", 2, "double quotes"},
             {"{“a”: 1}", 2, "curly quote"},
             {"[\"a”,\n1]", 4, "curly quote"},
             {"{width: 1}", 2, R"(write "width")"},
             {"[edge]", 2, R"(write "edge")"},
             {"[.5]", 2, "write 0.5"},
             {"[-.5]", 2, "write -0.5"},
             {"[5.]", 2, "write 5,"},
             {"[+5]", 2, "plus sign: write 5,"},
             {"[05]", 2, "zero: write 5,"},
             {"[1.5f]", 2, R"("1.5f" is not a number)"},
             {"[1e999]", 2, "too large"},
             {"[−5]", 2, "plain minus"},
             {"[1,\u00A02]", 4, "no-break space"},
             {"[1，2]", 3, "U+FF0C"},
             {"[NaN]", 2, "finite number"},
             {"[-Infinity]", 2, "finite number"},
             {"[True]", 2, "write true"},
             {"[None]", 2, "write null"},
             {"[(1, 2)]", 2, "[ and ]"},
             {"{# mine\n}", 2, "comment with //"},
             {"[1] /* mine", 5, "end it with */"},
             {"[1 /* , */ , /* 2 */ ]", 12, "remove this comma"},
             {"[truest]", 2, R"(write "truest")"},
             {R"(["\uD83D\n"])", 3, "half of a character"},
             {R"({"zoom": 1,5})", 11, "write 1.5"},
             {"[1,05]", 3, "write 1.5"},
             {R"(["C:\Users"])", 5, "doubled"},
             {R"(["c:\users"])", 5, "doubled"},
             {"[\"dir\\\",\n1]", 6, "backslash hides"},
             {R"(["\uD83D"])", 3, "half of a character"},
             {"[\"one\ntwo\"]", 6, R"(write \n)"},
             {"[\"a\tb\"]", 4, R"(write \t)"},
             {R"(["say "hi" now"])", 7, R"(write \")"},
             {R"({"a": [1, 2)", 12, "the [ at line 1, column 7 still needs its ]"},
             {"{\"a\": [1],\n", 11, "the { at line 1, column 1 still needs its }"},
             {R"({"a": "cu)", 10, "the text at line 1, column 7 still needs its closing quote"},
             {R"({"a": [1})", 9, "the [ at line 1, column 7 still needs its ]"},
             {R"([{"a": 1, {"a": 2}])", 11, "the { at line 1, column 2 still needs its }"},
             {R"({"a": [1, "b": 2})", 14, "the [ at line 1, column 7 still needs its ]"},
             {"{} x", 4, "more text after"},
             {"[\"caf\xE9\"]", 6, "save the file as UTF-8"},
             {"[\x93]", 2, "save the file as UTF-8"},
             {"50,50", 3, "more text after"},
             {"```json\n{}\n```", 1, "Markdown"},
             {"<html>", 1, "should begin with {"},
             {"", 1, "empty"},
             {"\uFEFF", 1, "empty"},
         }) {
        EXPECT_THAT(json_error(text), AllOf(StartsWith(fmt::format("line 1, column {}: ", column)),
                                            HasSubstr(advice)))
            << text;
    }
}

TEST(Json, LinesAndColumnsAreThoseThatAnEditorShows) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
        EXPECT_THAT(json_error(fmt::format("[ // one{0}{0}\"é日😀\", x]", line_end)),
                    StartsWith("line 3, column 8: "));
    }
    EXPECT_THAT(json_error("\uFEFF[x]"), StartsWith("line 1, column 2: "));
}

TEST(Json, ATextThatIsCutAnywhereEndsTooEarly) {
    constexpr std::string_view text = R"({"a": [1.5e3, -2, true, null], "b": {"c": "d\\"}})";
    for (std::size_t length = 1; length < text.size(); ++length)
        EXPECT_THAT(json_error(text.substr(0, length)), HasSubstr("ends too early")) << length;
}

TEST(Json, MergesAPatchAsAnotherLibraryDoes) {
    const auto values = parse_json(
        R"([1, [null, {"a": null}], {}, {"a": null}, {"a": [1, 2], "b": 3}, {"a": {"b": null, "c": 1}}])");
    for (const nlohmann::json& original : values) {
        for (const nlohmann::json& patch : values) {
            nlohmann::json expected = original;
            expected.merge_patch(patch);
            nlohmann::json merged = original;
            merge_patch(merged, patch);
            EXPECT_EQ(merged, expected) << original << " with " << patch;
        }
    }
}

TEST(Json, AStreamedItemKeepsNothingOfTheOneBefore) {
    const std::string list = R"([{"a":[1,2,3],"b":1},{"a":[4]},{"b":{"c":[]}},[[5],6],[7],8,{}])";
    nlohmann::json items;
    nlohmann::json root;
    const std::string text = R"({"skipped": [{"a": 1}], "list": )" + list + "}";
    JsonInput input(text);
    read_json(input, root, [&](const std::string& key) {
        return MemberPlan{key == "skipped", [&](nlohmann::json& item) { items.push_back(item); }};
    });
    EXPECT_EQ(items.dump(), list);
    EXPECT_EQ(root.dump(), R"({"list":[]})");
}

}  // namespace
}  // namespace rl::test
