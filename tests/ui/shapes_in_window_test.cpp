#include "io/rlab/rlab.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

Document document_for(const char* algorithm) {
    const PaneSpec spec = parse_pane_spec(algorithm);
    return {scene_for(*spec.algorithm), {{spec}}};
}

TEST(ShapesInWindow, ALineIsAddedDraggedAndUndoneAndGetsItsOwnAlgorithms) {
    Driver ui(Document{Scene{{24, 24}}});
    ui.click("Menu/Edit");
    ui.click("Menu/Add line");
    ASSERT_EQ(ui.mesh().kind(0), ShapeKind::line);
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "diamond");
    ui.state().session.view().snap = Snap::centers;
    ui.drag(ui.mesh().vertices[0], {2.5, 20.5});
    EXPECT_TRUE(ui.results_of(0).frame->covers({2, 20}));

    ui.click("Pane 1/Algorithm");
    EXPECT_FALSE(ui.shows("Pane 1/scanline"));
    ui.click("Pane 1/wu");
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "wu");
    for (int i = 0; i < 3; ++i) ui.key(SDLK_z, KMOD_CTRL);
    EXPECT_EQ(ui.mesh().size(), 0U);
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "edge");
}

TEST(ShapesInWindow, TheAlgorithmListHasAPageForEachKindOfShapeInTheScene) {
    Driver ui;
    ui.key(SDLK_c, KMOD_SHIFT);
    ui.click("Pane 1/Algorithm");
    EXPECT_TRUE(ui.shows("Pane 1/naive-circle"));
    EXPECT_FALSE(ui.shows("Pane 1/For lines"));
    ui.click("Pane 1/For triangles");
    EXPECT_TRUE(ui.shows("Pane 1/scanline"));
    EXPECT_FALSE(ui.shows("Pane 1/naive-circle"));
}

TEST(ShapesInWindow, APolygonGainsAndLosesCornersAndAHole) {
    Driver ui(document_for("edge-table"));
    const std::int64_t covered = ui.results_of(0).frame->counts.covered;
    ui.click_at(ui.on_screen({2.5, 9.5}), SDL_BUTTON_RIGHT);
    ui.click("Pane 1/Add corner");
    EXPECT_EQ(ui.mesh().placed(0).corners().back(), Point(2.5, 9.5));
    ui.key(SDLK_DELETE);
    EXPECT_THAT(ui.mesh().shapes[0].contour_sizes, ElementsAre(5));

    ui.key(SDLK_F5);
    ui.click("Scene/Add hole");
    EXPECT_THAT(ui.mesh().shapes[0].contour_sizes, ElementsAre(5, 4));
    EXPECT_LT(ui.results_of(0).frame->counts.covered, covered);
}

TEST(ShapesInWindow, TheClipRectangleIsDraggedByItsOutline) {
    Driver ui(document_for("sutherland-hodgman"));
    ui.state().session.view().snap = Snap::corners;
    ui.drag({18, 7.5}, {15, 7.5});
    EXPECT_EQ(ui.mesh().clip_window()->min, Point(3, 5));
    EXPECT_TRUE(ui.results_of(0).frame->covers({3, 8}));
}

TEST(ShapesInWindow, ATextureIsChosenFilteredAndRemoved) {
    Driver ui(simple_document(), {1366, 768});
    ui.key(SDLK_F5);
    ui.click("Scene/Texture");
    ui.click("Scene/checker");
    ASSERT_EQ(ui.mesh().shape(0).texture->name, "example:checker");
    ui.click("Pane 1/Options");
    ui.click("Pane 1/filter/nearest");
    ui.key(SDLK_ESCAPE);
    EXPECT_EQ(ui.results_of(0).frame->image().at({4, 19}), rgb(0x202020));

    // Without the texture, the pane's filter means nothing, and the document is of version 1 again.
    ui.click("Scene/Texture");
    ui.click("Scene/None");
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "edge");
    EXPECT_THAT(to_rlab(ui.document()), HasSubstr(R"("version": 1)"));
}

TEST(ShapesInWindow, StepsShowTheEdgeListsAndThePixelTabARay) {
    Driver ui(document_for("edge-table"), {1366, 768});
    ui.key(SDLK_F7);
    ui.key(SDLK_HOME);
    for (int i = 0; i < 8; ++i) ui.key(SDLK_PERIOD);
    EXPECT_TRUE(ui.shows("Steps/Active edge list: AB|2 to 2|12.000|20.000|-1"));
    EXPECT_TRUE(ui.shows("Steps/Edge table: DE|17 to 17|12.000|18.000|+1"));
    ui.key(SDLK_F6);
    ui.click_at(ui.on_screen({19.5, 9.5}));
    ui.click_at(ui.on_screen({11.5, 9.5}));
    EXPECT_TRUE(ui.shows("Pixel/winding = 0 - 1 + 1 = 0"));
}

}  // namespace
}  // namespace rl::test
