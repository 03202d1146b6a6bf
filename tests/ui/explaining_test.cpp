#include "pipeline/render.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

/// The triangle's diagonal, edge CA, runs through pixel centers.
const std::string kept_on_diagonal =
    "Drawn: the center lies exactly on edge CA, a left edge, so this triangle keeps it.";
const std::string yielded_on_diagonal =
    "Not drawn: the center lies exactly on edge CA, a right edge, so it belongs to the neighbor.";

TEST(Inspector, FollowsThePointerUntilPinned) {
    Driver ui(simple_document(), {1280, 800});
    ui.click("Toolbar/Pixel");
    ui.move(ui.on_screen({8.5, 15.5}));
    EXPECT_TRUE(ui.shows("Pixel/Pane 1/Drawn: the center is inside all three edges."));
    EXPECT_TRUE(ui.shows("Pixel/Pane 2/Drawn: the line of row 15 runs from column 4 to 15."));
    EXPECT_TRUE(ui.shows("Pixel/AB = 72: P is inside"));
    EXPECT_TRUE(ui.shows("Pixel/Sub-triangles"));

    ui.click_at(ui.on_screen({10.5, 10.5}));
    ui.move(ui.on_screen({1, 1}));
    EXPECT_TRUE(ui.shows("Pixel/Pane 1/" + yielded_on_diagonal));
    ui.drag({4, 20}, {20, 4});
    EXPECT_TRUE(ui.shows("Pixel/Pane 1/" + kept_on_diagonal));
    ui.key(SDLK_ESCAPE);
    EXPECT_EQ(ui.state().inspector.inspection.pixel, (Pixel{20, 4}));
}

TEST(Inspector, OpensFromTheContextMenu) {
    Driver ui;
    ui.click_at(ui.on_screen({10.5, 10.5}, 2), SDL_BUTTON_RIGHT);
    ui.click("Pane 2/Why this pixel?");
    EXPECT_TRUE(ui.shows("Pixel/Pane 1/" + yielded_on_diagonal));
}

TEST(Stepping, StepsScrubsAndRunsToAPixelWithItsLineLit) {
    Driver ui;
    ui.key(SDLK_F7);
    // There are 2 setup steps, 17 x 17 tests and 120 writes.
    EXPECT_TRUE(ui.shows("Pane 1/0 of 411 steps"));
    ui.click("Steps/C++");
    ui.click("Steps/Step forward");
    EXPECT_TRUE(ui.shows("Steps/area2 = -16777216"));
    ui.key(SDLK_PERIOD);
    EXPECT_TRUE(ui.shows("Steps/Lit: for (int y = box.top; y < box.bottom; ++y) {"));

    ui.click_at(ui.on_screen({8.5, 15.5}));
    EXPECT_TRUE(ui.shows("Steps/Test pixel 8, 15 against the three edges"));
    EXPECT_FALSE(ui.state().pane_jobs[0].frame()->covers({8, 15}));
    ui.key(SDLK_PERIOD);
    EXPECT_TRUE(ui.shows("Steps/Lit: probe.pixel({x, y});"));
    EXPECT_TRUE(ui.state().pane_jobs[0].frame()->covers({8, 15}));
    ui.key(SDLK_COMMA);
    EXPECT_FALSE(ui.state().pane_jobs[0].frame()->covers({8, 15}));

    ui.click_at(ui.on_screen({1.5, 1.5}));
    EXPECT_THAT(ui.notices(), HasSubstr("edge never visits pixel 1, 1"));
    ui.click("Steps/Position");
    EXPECT_NEAR(static_cast<double>(ui.state().inspector.playback.steps()), 205, 3);
    ui.key(SDLK_END);
    EXPECT_TRUE(ui.shows("Pane 1/Done in 411 steps"));
    EXPECT_TRUE(ui.state().pane_jobs[0].frame()->image() ==
                render(ui.document().scene, PaneSpec{}).image());
}

TEST(Stepping, AClickOnAHelperOpensItsSourceAndBackReturns) {
    Driver ui;
    ui.key(SDLK_F7);
    ui.click("Steps/C++");
    ui.click("Steps/Step forward");
    EXPECT_TRUE(ui.shows("Steps/Lit: if (area2 == 0) return;"));
    EXPECT_FALSE(ui.shows("Steps/Back"));

    ui.click("Steps/Link: edge_functions");
    EXPECT_TRUE(ui.shows("Steps/src/raster/edge_function.hpp"));
    EXPECT_FALSE(ui.shows("Steps/Lit: if (area2 == 0) return;"));
    ui.click("Steps/Link: twice_area");
    EXPECT_TRUE(ui.shows("Steps/src/raster/triangle.hpp"));
    ui.click("Steps/Back");
    ui.click("Steps/Back");
    EXPECT_TRUE(ui.shows("Steps/Lit: if (area2 == 0) return;"));

    // The calls that report the steps are folded away, except in the whole file.
    EXPECT_EQ(
        ui.rect("Steps/Lit: if (area2 == 0) return;").top - ui.rect("Steps/Link: twice_area").top,
        ui.rect("Steps/Lit: if (area2 == 0) return;").height());
    ui.click("Steps/Whole file");
    EXPECT_EQ(
        ui.rect("Steps/Lit: if (area2 == 0) return;").top - ui.rect("Steps/Link: twice_area").top,
        2 * ui.rect("Steps/Lit: if (area2 == 0) return;").height());
}

TEST(Stepping, PanesRaceOnOneClockAndADragRecordsAgain) {
    Document document = simple_document();
    document.panes[1].spec = parse_pane_spec("scanline");
    document.view.snap = Snap::corners;
    Driver ui(document);
    ui.key(SDLK_F7);
    ui.click("Steps/Position");
    // There is 1 setup step, and there are 16 rows and 15 spans.
    EXPECT_TRUE(ui.shows("Pane 2/Done in 32 steps"));
    const std::size_t paused_at = ui.state().inspector.playback.steps();

    ui.drag({4, 4}, {4, 2});
    EXPECT_TRUE(ui.shows("Pane 2/Done in 36 steps"));
    EXPECT_EQ(ui.state().inspector.playback.steps(), paused_at);

    ui.click("Steps/Race all panes");
    EXPECT_TRUE(ui.shows("Pane 2/0 tested"));
    EXPECT_EQ(ui.state().pane_jobs[1].results().replay, nullptr);
    const std::string in_order = ascii_art(*ui.state().pane_jobs[0].frame());
    ui.click("Steps/Shuffle");
    EXPECT_NE(ascii_art(*ui.state().pane_jobs[0].frame()), in_order);
}

TEST(Stepping, PlaysToTheEndAndThenRests) {
    Driver ui;
    ui.key(SDLK_F7);
    const Rect speed = ui.rect("Steps/Speed");
    ui.click_at({speed.right - 1, speed.top + 5});
    EXPECT_EQ(ui.state().inspector.playback.speed(), 1e6);
    ui.key(SDLK_SPACE);
    ASSERT_TRUE(ui.wait_until([&] { return !ui.state().inspector.playback.playing(); }));
    ui.settle();
    EXPECT_TRUE(ui.shows("Pane 1/Done in 411 steps"));
    EXPECT_FALSE(ui.app().run_frame());
}

TEST(Stepping, TheClockRunsAtItsSpeed) {
    Playback clock;
    clock.set_length(100);
    clock.set_speed(10);
    clock.toggle();
    clock.advance(2.55);
    EXPECT_EQ(clock.steps(), 25U);
    clock.advance(60);
    EXPECT_FALSE(clock.playing());
    clock.set_length(200);
    EXPECT_EQ(clock.steps_done(), 200U);
    clock.step_by(-1);
    EXPECT_EQ(clock.steps(), 199U);
}

TEST(Stepping, SaysWhenTheRecordingIsCut) {
    Document document;
    document.scene = scene_of({1100, 1000}, {{{{0, 0}, {1100, 0}, {0, 1000}}}});
    Driver ui(document);
    ui.key(SDLK_F7);
    EXPECT_TRUE(ui.shows("Steps/Cut"));
}

TEST(Views, EachHasALegendAndRFlipsToTheReference) {
    Driver ui;
    for (const ViewModeInfo& view_mode : std::span(view_modes).subspan(1)) {
        if (!is_in_view_menu(view_mode.value, false)) continue;
        ui.click("Pane 2/View");
        ui.click("Pane 2/" + std::string(view_mode.title));
        ASSERT_NE(ui.state().pane_jobs[1].results().view_image, nullptr);
        EXPECT_EQ(ui.state().pane_jobs[1].view_image.result()->input.view_mode, view_mode.value);
        EXPECT_TRUE(ui.shows("Pane 2/" +
                             ui.state().pane_jobs[1].results().view_image->legend.at(0).meaning));
    }
    ui.move(ui.on_screen({22, 2}, 2));
    const auto panes_look_alike = [&] {
        const Image screen = ui.app().capture();
        return screen.at(ui.on_screen({8.2, 15.2}, 1)) == screen.at(ui.on_screen({8.2, 15.2}, 2));
    };
    EXPECT_FALSE(panes_look_alike());
    ui.hold(SDLK_r);
    EXPECT_TRUE(panes_look_alike());
    ui.let_go(SDLK_r);
    EXPECT_FALSE(panes_look_alike());
}

TEST(Views, LargePixelsShowTheirValues) {
    Document document = simple_document();
    set_panes(document, {PaneSpec{}});
    document.view.pan_zoom = {{8.5, 15.5}, 500};
    Driver ui(document);
    // Its weights are 9/32, 14/32 and 9/32.
    EXPECT_THAT(ui.state().pane_grid.pictures().labels(),
                testing::Contains(testing::Field(&OverlayLabel::text, "72\n112\n72")));
}

TEST(Views, MoreThan65535VerticesOfTextAllShow) {
    Document document;
    document.scene =
        scene_of({150, 100}, std::vector<Triangle>(11, {{{-9, -9}, {999, -9}, {-9, 999}}}));
    document.panes[0].view_mode = ViewMode::overdraw;
    document.view.pan_zoom = {{75, 50}, 16};
    Driver ui(document, {3000, 2000});
    ASSERT_GT(ImGui::GetDrawData()->TotalVtxCount, 100'000);
    const Image screen = ui.app().capture();
    const Pixel first = ui.on_screen({3, 3});
    const Pixel last = ui.on_screen({149, 99});
    int inked = 0;
    for_each_pixel({15, 15}, [&](Pixel p) {
        ASSERT_EQ(screen.at({last.x + p.x, last.y + p.y}),
                  screen.at({first.x + p.x, first.y + p.y}));
        inked += screen.at({last.x + p.x, last.y + p.y}).r < 100 ? 1 : 0;
    });
    EXPECT_GT(inked, 8);
}

TEST(QualityPanel, AClickOnAModeUsesIt) {
    Driver ui;
    ui.key(SDLK_F8);
    ui.click("Quality/msaa8");
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "edge:aa=msaa8");
    ui.click("Quality/area");
    EXPECT_EQ(to_string(ui.document().panes[0].spec), "area");
}

TEST(QualityPanel, MotionMovesThePictureAndNotTheDocument) {
    Driver ui;
    ui.key(SDLK_F8);
    ui.click("Quality/Motion");
    ASSERT_TRUE(ui.wait_until(
        [&] { return ui.state().pane_jobs[0].source()->scene != ui.document().scene; }));
    EXPECT_FALSE(ui.state().session.editor.has_unsaved_work());
    ui.key(SDLK_m);
    EXPECT_EQ(ui.state().pane_jobs[0].source()->scene, ui.document().scene);
}

}  // namespace
}  // namespace rl::test
