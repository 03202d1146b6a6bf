#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <utility>

#include "figure/export/figure.hpp"
#include "figure/pane/pane_results.hpp"
#include "io/document/document_file.hpp"
#include "io/image/image_file.hpp"
#include "io/rlab/rlab.hpp"
#include "platform/files.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

Document example_scene_with(const std::string& scene, const std::string& members) {
    return parse_rlab(fmt::format(R"({{"format": "rasterlab", "version": 1, "scene": "example:{}",
                                      "canvas": {{"width": 64, "height": 48}}, {}}})",
                                  scene, members));
}

StageView stage_in(Driver& ui, std::size_t pane) {
    const auto view = ui.results_of(pane).view_image;
    if (!view || !view->stage) fail("pane {} shows no stage", pane + 1);
    return *view->stage;
}

TEST(PipelineStrip, IsOnlyFor3DAndLeadsThroughEveryStage) {
    {
        const Driver ui;
        EXPECT_FALSE(ui.shows("Pipeline/Model"));
    }
    Driver ui(example_scene_with("cube", R"("panes": [{"spec": "edge"}])"));
    for (const auto& [button, title] :
         {std::pair("Model", "Model space"), std::pair("World", "World space"),
          std::pair("Camera", "Camera space"), std::pair("Clip", "Clip space"),
          std::pair("NDC", "Normalized device coordinates"), std::pair("Screen", "Screen space"),
          std::pair("Fragments", "Fragments")}) {
        ui.click(std::string("Pipeline/") + button);
        EXPECT_EQ(stage_in(ui, 0).card.title, title);
    }
    ui.click("Pipeline/Picture");
    EXPECT_EQ(ui.results_of(0).view_image, nullptr);
    EXPECT_FALSE(ui.shows("Pipeline/Next triangle"));
}

TEST(PipelineStrip, FollowsWhatIsPickedInThePictureBesideIt) {
    Driver ui(example_scene_with(
        "floor", R"("panes": [{"spec": "edge"}, {"spec": "edge", "show": "world"}])"));
    // The floor's diagonal runs from the near left to the far right.
    ui.click_at(ui.on_screen({10, 20}));
    EXPECT_EQ(stage_in(ui, 1).face, 1U);
    ui.click("Pipeline/Next triangle");
    EXPECT_EQ(stage_in(ui, 1).face, 0U);
    ui.click("Pipeline/B");
    ui.click("Pipeline/Clip");
    EXPECT_EQ(ui.document().panes[0].view_mode, ViewMode::picture);
    EXPECT_THAT(stage_in(ui, 1).card.table.at(1).cells, ElementsAre("Model", "6", "0", "4", "1"));

    ui.click("Pipeline/Clip plane by plane");
    EXPECT_EQ(stage_in(ui, 1).card.title, "Clipping, 1 of 6: the near plane");
    ui.click("Pipeline/right");
    EXPECT_EQ(stage_in(ui, 1).card.title, "Clipping, 4 of 6: the right plane");
    EXPECT_EQ(parse_rlab(to_rlab(ui.document())).view.focus, (StageFocus{0, 1, ClipPlane::right}));
}

TEST(PipelineStrip, AStoredStageIsDrawnInAFigure) {
    const Document document = example_scene_with("floor", R"(
        "panes": [{"spec": "edge", "show": "clipping"}, {"spec": "edge", "show": "camera"}],
        "view": {"follow_triangle": 1, "follow_vertex": "C", "clip_plane": "left"})");
    EXPECT_THAT(document.warnings, IsEmpty());
    EXPECT_THAT(figure_svg(figure_of(document, compute_pane_results(document, {}), {})),
                AllOf(HasSubstr(">Clipping, 3 of 6: the left plane<"), HasSubstr(">view matrix<"),
                      HasSubstr(">\u221220<")));
    EXPECT_THAT(error_of([] { example_scene_with("cube", R"("view": {"follow_vertex": "D"})"); }),
                AllOf(HasSubstr("follow_vertex"), HasSubstr("A, B, C")));
}

TEST(PipelineStrip, UnlikePanesGetNoMarks) {
    const Document document = example_scene_with("cube", R"("reference": 0, "panes": [
        {"spec": "edge"}, {"spec": "wireframe"}, {"spec": "edge:visibility=none"}])");
    Driver ui(document);
    EXPECT_EQ(ui.results_of(1).difference, nullptr);
    EXPECT_NE(ui.results_of(2).difference, nullptr);
    EXPECT_EQ(compute_pane_results(document, {})[1].difference, nullptr);
}

class OpeningAModel : public testing::Test {
protected:
    OpeningAModel() {
        write_file(model,
                   "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 -2\nvt 0.5 0.5\n"
                   "f 1/1 2/1 3/1\nf 2/1 4/1 3/1\nf 4/1 1/1 3/1\n");
    }

    Driver ui;
    std::filesystem::path model = ui.home() / "tent_low.obj";
};

TEST_F(OpeningAModel, ShowsItFromThreeQuartersSmoothAndAtThePanesSize) {
    ui.drop(model);
    const Scene& scene = ui.document().scene;
    // It is seen from 30 degrees to the left and 18 degrees up.
    EXPECT_NEAR(scene.camera().forward().x, 0.4755, 1e-4);
    EXPECT_NEAR(scene.camera().forward().y, -0.3090, 1e-4);
    EXPECT_EQ(to_string(ui.document().active_pane().spec), "fast:shader=gouraud");
    EXPECT_EQ(ui.state().pane_grid.viewport().zoom(), 1);
    EXPECT_EQ(scene.canvas.width, ui.rect("Pane 1/Canvas").width() - 12);
    EXPECT_FALSE(ui.state().session.editor.has_unsaved_work());
    EXPECT_FALSE(ui.state().session.editor.undo_label());

    // The model reaches nine tenths of the way to the canvas's border.
    const Frame& frame = *ui.state().pane_jobs[0].frame();
    double reach = 0;
    for_each_pixel(scene.canvas, [&](Pixel pixel) {
        if (!frame.covers(pixel)) return;
        reach = std::max({reach, std::abs(2.0 * pixel.x / scene.canvas.width - 1),
                          std::abs(2.0 * pixel.y / scene.canvas.height - 1)});
    });
    EXPECT_NEAR(reach, 0.9, 0.02);

    const Document plain = load_document(model);
    EXPECT_EQ(plain.scene.canvas, (Size{640, 480}));
    EXPECT_EQ(plain.scene.camera().rotation, Vec3(0));
}

TEST_F(OpeningAModel, UsesTheTextureBesideItAndKeepsItWhenSaved) {
    save_image(ui.home() / "tent_low.png", Image({2, 2}, rgb(0x0000FF)));
    save_image(ui.home() / "tent_normal.png", Image({2, 2}, rgb(0x0000FF)));
    ui.drop(model);
    EXPECT_THAT(ui.document().scene.world->textures, IsEmpty());

    save_image(ui.home() / "Tent_Texture.png", Image({2, 2}, rgb(0xFF0000)));
    ui.drop(model);
    EXPECT_THAT(ui.notices(), HasSubstr("shown with Tent_Texture.png"));
    EXPECT_NE(ui.document().scene.world->materials.at(0).texture, nullptr);
    EXPECT_FALSE(ui.state().session.editor.has_unsaved_work());
    EXPECT_THAT(load_document(model).scene.world->textures, IsEmpty());

    save_document(ui.home() / "kept.rlab", ui.document());
    EXPECT_EQ(load_document(ui.home() / "kept.rlab").scene.world->textures.size(), 1U);
}

}  // namespace
}  // namespace rl::test
