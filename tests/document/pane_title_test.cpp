#include "document/pane_title.hpp"

#include <cstddef>
#include <initializer_list>
#include <set>
#include <string>
#include <vector>

#include "io/document/examples.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::vector<Pane> panes_with(std::initializer_list<const char*> specs) {
    std::vector<Pane> panes;
    for (const char* spec : specs) panes.push_back({parse_pane_spec(spec)});
    return panes;
}

std::vector<std::string> titles_of(const std::vector<Pane>& panes) {
    std::vector<std::string> titles;
    titles.reserve(panes.size());
    for (std::size_t i = 0; i < panes.size(); ++i) titles.push_back(pane_title(panes, i));
    return titles;
}

TEST(PaneTitle, SaysOnlyWhatDiffers) {
    EXPECT_THAT(titles_of(panes_with({"edge", "edge:ties=inclusive", "edge:ties=exclusive"})),
                ElementsAre("Top-left rule", "Both keep ties", "Neither keeps ties"));
    EXPECT_THAT(titles_of(panes_with({"edge:cull=back", "scanline:cull=back"})),
                ElementsAre("Edge functions", "Scanline"));
    EXPECT_THAT(titles_of(panes_with({"edge:aa=msaa4", "edge:aa=msaa4,light=linear"})),
                ElementsAre("Mixed in sRGB", "Mixed in linear light"));
    EXPECT_THAT(titles_of(panes_with({"edge", "edge:aa=msaa4", "area"})),
                ElementsAre("No anti-aliasing", "4× MSAA", "Exact area"));
    EXPECT_THAT(titles_of(panes_with({"wireframe", "flood", "flood:neighbors=8"})),
                ElementsAre("Outline only", "Flood fill, 4 neighbors", "Flood fill, 8 neighbors"));
}

TEST(PaneTitle, DescribesAllOfAPaneThatStandsAlone) {
    EXPECT_THAT(titles_of(panes_with({"edge"})), ElementsAre("Edge functions"));
    EXPECT_THAT(titles_of(panes_with({"edge:ties=inclusive,shader=gouraud"})),
                ElementsAre("Edge functions, both keep ties, Gouraud shading"));
    EXPECT_THAT(titles_of(panes_with({"fill:file=week 3/mine.cpp"})),
                ElementsAre("Your fill: mine.cpp"));
}

TEST(PaneTitle, NamesAViewThatDiffers) {
    std::vector<Pane> panes = panes_with({"edge", "edge"});
    panes[1].view_mode = ViewMode::overdraw;
    EXPECT_THAT(titles_of(panes), ElementsAre("Edge functions", "Overdraw"));
}

TEST(PaneTitle, TellsThePanesOfEveryExampleApart) {
    for (const Example& example : load_examples()) {
        const std::vector<std::string> titles = titles_of(example.document().panes);
        EXPECT_EQ(std::set(titles.begin(), titles.end()).size(), titles.size()) << example.title;
    }
}

TEST(PaneTitle, TheUsersOwnWinsAndIsSaved) {
    Document document;
    document.panes = panes_with({"edge", "scanline", "flood"});
    EXPECT_EQ(to_rlab(document).find("title"), std::string::npos);
    document.panes[0].title = "\"Mine\"\n100%s";
    document.panes[1].title = "  ";
    EXPECT_THAT(titles_of(parse_rlab(to_rlab(document)).panes),
                ElementsAre("\"Mine\" 100%s", "Scanline", "Flood fill"));
}

}  // namespace
}  // namespace rl::test
