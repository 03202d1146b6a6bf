#include <algorithm>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

class CommandLine : public testing::Test {
protected:
    CommandLine() { folder.write("tie.tri", ".5,.5:1,0,0 4.5,.5:0,1,0 .5,4.5:0,0,1\n"); }

    Outcome rasterlab(std::vector<std::string> arguments, const std::string& input = "") {
        arguments.insert(arguments.begin(), "rasterlab");
        return run(folder, arguments, input);
    }

    nlohmann::json json_of(std::vector<std::string> arguments, int status = 0) {
        arguments.emplace_back("--json");
        const Outcome outcome = rasterlab(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }

    TempFolder folder;
};

TEST_F(CommandLine, RenderDrawsAndCounts) {
    const auto json = json_of({"render", "-a", "edge:ties=inclusive", "tie.tri", "-o", "a.PNG",
                               "--size", "8x6", "--background", "204060", "--threads", "2"});
    EXPECT_EQ(json["covered"], 15);
    EXPECT_EQ(json["writes"], 15);
    EXPECT_EQ(json["overdrawn"], 0);
    const Image image = read_image(folder / "a.PNG");
    EXPECT_EQ(image.size(), (Size{8, 6}));
    EXPECT_EQ(image.at({4, 0}), rgb(0x00FF00));
    EXPECT_EQ(image.at({7, 5}), rgb(0x204060));
}

TEST_F(CommandLine, RenderReadsStandardInputWithTheDefaults) {
    const Outcome outcome = rasterlab({"render", "-", "-o", "a.bmp"}, "50,50 600,20 300,400");
    EXPECT_THAT(outcome.out, HasSubstr("100,020 pixels covered"));
    EXPECT_EQ(read_image(folder / "a.bmp").size(), (Size{640, 480}));
}

TEST_F(CommandLine, APngOpensAgainUnlessToldNotTo) {
    rasterlab({"render", "tie.tri", "-o", "a.png", "-a", "bbox", "--size", "9x7", "--background",
               "FF8800"});
    EXPECT_EQ(json_of({"render", "a.png", "-o", "b.png", "--no-embed"})["covered"], 25);
    EXPECT_TRUE(read_image(folder / "a.png") == read_image(folder / "b.png"));
    EXPECT_THAT(rasterlab({"render", "b.png", "-o", "c.png"}).err, HasSubstr("only a picture"));
}

TEST_F(CommandLine, CompareCountsTheSecondAgainstTheFirst) {
    auto json = json_of(
        {"compare", "tie.tri", "-a", "edge", "-a", "edge:ties=exclusive", "-o", "d.png"}, 1);
    EXPECT_EQ(json["missing"], 7);
    EXPECT_EQ(json["extra"], 0);
    EXPECT_EQ(std::ranges::count(read_image(folder / "d.png").cells(), rgb(0xFF5470)), 7);

    json = json_of({"compare", "tie.tri", "-a", "edge", "-a", "scanline", "--threads", "1"});
    EXPECT_EQ(json["recolored"], 0);
    EXPECT_EQ(
        json_of({"compare", "tie.tri", "-a", "edge", "-a", "edge:light=linear"}, 1)["recolored"],
        9);
    json_of({"compare", "tie.tri", "-a", "edge", "-a", "edge:light=linear", "--tolerance", "80"});
}

TEST_F(CommandLine, AlgorithmsListsEachWithItsKeys) {
    EXPECT_THAT(rasterlab({"algorithms"}).out,
                AllOf(HasSubstr("line-sweep"), HasSubstr("block=8|2|4|16|32"),
                      HasSubstr("ties=top-left|inclusive|exclusive")));
    EXPECT_EQ(json_of({"algorithms"})["algorithms"][0]["name"], "bbox");
}

TEST_F(CommandLine, BadInputIsOneLineAndStatusTwo) {
    folder.write("bad.tri", "1,1\n2,x\n");
    folder.write("new.rlab", R"({"format": "rasterlab", "version": 7})");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"render", "bad.tri", "-o", "a.png", "--json"}, "bad.tri, line 2"},
        {{"render", "no\nne.tri", "-o", "a.png"}, "cannot read"},
        {{"render", "new.rlab", "-o", "a.png"}, "new.rlab: it is in format version 7"},
        {{"render", "tie.tri"}, "--output"},
        {{"render", "tie.tri", "-o", "a.gif"}, "a.gif"},
        {{"render", "tie.tri", "-o", "none/a.png"}, "none/a.png"},
        {{"render", "tie.tri", "-o", "a.png", "-a", "{}%s"}, "{}%s"},
        {{"render", "tie.tri", "-o", "a.png", "-a", "edge", "-a", "bbox"}, "one -a"},
        {{"render", "tie.tri", "-o", "a.png", "--size", "16385x1"}, "16,384"},
        {{"render", "tie.tri", "-o", "a.png", "--size", "0x9"}, "16,384"},
        {{"render", "tie.tri", "-o", "a.png", "--size", "16384x16384"}, "samples"},
        {{"render", "tie.tri", "-o", "a.png", "--background", "red"}, "hex digits"},
        {{"render", "tie.tri", "-o", "a.png", "--threads", "0"}, "--threads"},
        {{"compare", "tie.tri", "-a", "edge"}, "two pane specs"},
        {{"compare", "tie.tri", "-a", "edge", "-a", "bbox", "--size", "10000x10000"},
         "over all panes"},
        {{"rendr"}, "neither a file nor a subcommand"},
        {{"-a", "edge", "-a", "edge", "-a", "edge", "-a", "edge", "-a", "edge"}, "1 to 4 panes"},
        {{"tie.tri"}, "cannot open the window"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Outcome outcome = rasterlab(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_THAT(names_in(folder.path()), ElementsAre("bad.tri", "new.rlab", "tie.tri"));
}

}  // namespace
}  // namespace rl::test
