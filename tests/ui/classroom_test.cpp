#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

TEST(Presenting, HidesThePanelsAndEnlargesTheRest) {
    Driver ui;
    ui.key(SDLK_F11);
    EXPECT_FALSE(ui.shows("Menu/File") || ui.shows("Toolbar/Scene") || ui.shows("Scene/A/x"));
    EXPECT_GT(ui.app().gui().scale(), 1);
    ui.drag({4, 4}, {8, 4});
    EXPECT_NEAR(ui.mesh().triangle(0)[0].x, 8, 0.1);
    ui.key(SDLK_F11);
    EXPECT_TRUE(ui.shows("Menu/File") && ui.shows("Scene/A/x"));
}

TEST(Presenting, TheLightThemeIsRememberedAndLeavesTheFrameAlone) {
    Driver ui;
    const Pixel in_sidebar{1020, 600};
    const Pixel in_triangle = ui.on_screen({6.25, 16.25});
    const Image dark = ui.app().capture();
    ui.key(SDLK_l);
    ui.restart();
    const Image light = ui.app().capture();
    EXPECT_LT(dark.at(in_sidebar).g, 60);
    EXPECT_GT(light.at(in_sidebar).g, 200);
    EXPECT_EQ(light.at(in_triangle), dark.at(in_triangle));
}

TEST(FigureDialog, ExportsEachFormat) {
    Driver ui;
    const auto save = [&](const std::string& button, const std::string& name) {
        ui.key(SDLK_e, KMOD_CTRL | KMOD_SHIFT);
        ui.type_into("Dialog/Caption", "a<b");
        ui.click("Dialog/" + button + "\u2026");
        ui.type(name);
        return contents_of(ui.home() / name);
    };
    EXPECT_THAT(save("SVG", "a.svg"),
                AllOf(HasSubstr(">edge<"), HasSubstr(">line-sweep<"), HasSubstr(">a&lt;b<")));
    EXPECT_THAT(save("PNG", "a.png"), StartsWith("\x89PNG"));
    EXPECT_THAT(save("GIF of the steps", "a.gif"), StartsWith("GIF89a"));
}

}  // namespace
}  // namespace rl::test
