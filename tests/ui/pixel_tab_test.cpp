#include <algorithm>

#include "io/document/document_file.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::vector<std::string> canvas_labels(Driver& ui) {
    std::vector<std::string> texts;
    for (const OverlayLabel& entry : ui.state().pane_grid.pictures().labels())
        texts.push_back(entry.text);
    return texts;
}

Document one_pane_document() {
    Document document = simple_document();
    set_panes(document, {PaneSpec{}});
    return document;
}

TEST(PixelTab, EachPageWorksOutItsPartAndTheCanvasHasTheSameWeights) {
    Driver ui(one_pane_document(), {1366, 768});
    ui.key(SDLK_F6);
    ui.click_at(ui.on_screen({8.5, 15.5}));
    EXPECT_TRUE(ui.shows("Pixel/E(A, B, P) = (4 - 4) * (15.5 - 4) - (20 - 4) * (8.5 - 4) = -72"));
    EXPECT_TRUE(ui.shows("Pixel/Term/Edge function"));
    EXPECT_FALSE(ui.shows("Pixel/Depth"));
    ui.click("Pixel/Weights");
    EXPECT_TRUE(ui.shows("Pixel/wB = 56 / 128 = 0.438"));
    EXPECT_THAT(canvas_labels(ui),
                testing::IsSupersetOf({"wA = 0.281", "wB = 0.438", "wC = 0.281"}));
    ui.click("Pixel/Color");
    EXPECT_TRUE(ui.shows("Pixel/stored = 255 * (0.281, 0.438, 0.281) = (72, 112, 72)"));
    ui.click("Pixel/Details");
    EXPECT_TRUE(ui.shows("Pixel/AB = 4718592: 4.5 pixels inside a left edge"));
}

TEST(PixelTab, TheFailingEdgeIsRed) {
    Driver ui(one_pane_document(), {1366, 768});
    ui.key(SDLK_F6);
    ui.click_at(ui.on_screen({1.5, 10.5}));
    EXPECT_TRUE(ui.shows("Pixel/AB = -40: P is outside"));
    EXPECT_THAT(canvas_labels(ui), testing::Contains("AB = \u221240"));
    const Image screen = ui.app().capture();
    EXPECT_EQ(screen.at(ui.on_screen({4, 15})), rgb(0xFF2D2D));
    EXPECT_NE(screen.at(ui.on_screen({12, 20})), rgb(0xFF2D2D));
}

TEST(PixelTab, ShowsTheTextureAndSaysWhatDiffersBetweenPanes) {
    Driver ui(load_document(source_folder() / "assets/examples/16-perspective-on-a-floor.rlab"),
              {1366, 768});
    ui.key(SDLK_F6);
    ui.click_at(ui.on_screen({332.5, 219.5}));
    EXPECT_TRUE(ui.shows("Pixel/Whole texture"));
    EXPECT_TRUE(ui.shows("Pixel/Texels of level 0"));
    EXPECT_TRUE(ui.shows("Pixel/1/w = wA / A.w + wB / B.w + wC / C.w"));
    const auto says = [&](const std::string& start) {
        return std::ranges::any_of(ui.app().gui().widget_rects(), [&](const auto& widget) {
            return widget.first.starts_with(start);
        });
    };
    EXPECT_TRUE(says("Pixel/Pane 2/The nearest filter takes the one texel"));
    EXPECT_TRUE(says("Pixel/Pane 3/Affine interpolation ignores perspective"));
}

}  // namespace
}  // namespace rl::test
