#include <filesystem>
#include <utility>

#include "io/document/document_file.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

/// Returns a document with one triangle to drag, and 150,000 more that share three vertices off the
/// canvas.
Document huge_document() {
    Document document = simple_document();
    Mesh mesh = *document.scene.mesh;
    mesh.add({{{-900, -900}, {-899, -900}, {-900, -899}}}, red_green_blue);
    mesh.faces.resize(150'001, mesh.faces.back());
    document.scene.set_mesh(std::move(mesh));
    document.view.outline = false;
    set_panes(document, {parse_pane_spec("fast")});
    return document;
}

TEST(HugeScene, IsSavedInTheBackground) {
    Driver ui(huge_document());
    ui.drag({4, 4}, {6, 3});
    const std::filesystem::path file = ui.home() / "huge.rlab";
    ui.state().session.set_file(file);
    const int jobs = ui.state().scheduler.executor.jobs_submitted();
    ui.state().file_actions.ask_save();
    EXPECT_GT(ui.state().scheduler.executor.jobs_submitted(), jobs);
    ASSERT_TRUE(ui.wait_until([&] { return !ui.state().session.editor.has_unsaved_work(); }));
    EXPECT_THAT(ui.notices(), testing::HasSubstr("Saved"));
    EXPECT_EQ(load_document(file).scene.mesh->vertices[0], Point(6, 3));
}

TEST(HugeScene, ASaveEndsBeforeTheDocumentIsReplaced) {
    Driver ui(huge_document());
    ui.drag({4, 4}, {6, 3});
    const std::filesystem::path file = ui.home() / "huge.rlab";
    ui.state().session.set_file(file);
    ui.state().file_actions.ask_save();
    ui.state().file_actions.ask_new();
    ui.settle();
    EXPECT_EQ(ui.mesh().size(), 1U);
    EXPECT_EQ(ui.state().session.path, "");
    EXPECT_EQ(load_document(file).scene.mesh->size(), 150'001U);
}

TEST(HugeScene, ItsRecoveryCopyFollowsAfterAPause) {
    Driver ui(huge_document());
    ui.drag({4, 4}, {6, 3});
    ui.drag({6, 3}, {8, 2});
    const Autosave& autosave = ui.state().autosave;
    ASSERT_TRUE(ui.wait_until([&] { return !autosave.busy() && !autosave.is_waiting(); }));
    ui.restart();
    ui.click("Dialog/Restore");
    EXPECT_EQ(ui.mesh().vertices[0], Point(8, 2));
}

TEST(HugeScene, DraggingWhilePausedKeepsOnlyTheStepsThatAreShown) {
    Document document = simple_document();
    document.scene = scene_of({100, 100}, {{{{4, 4}, {4, 90}, {90, 90}}}}, red_green_blue);
    Driver ui(document);
    ui.key(SDLK_F7);
    ui.state().inspector.playback.go_to(50);
    ui.move(ui.on_screen({4, 4}));
    ui.press();
    ui.move(ui.on_screen({10, 10}));
    const auto trace = [&]() -> const Trace& {
        return ui.state().pane_jobs[0].recording.result()->output.trace;
    };
    // The box has some 80 by 80 pixels, and each takes a step.
    EXPECT_LT(trace().size(), 2000U);
    EXPECT_GT(ui.state().inspector.playback.length(), 6000U);
    const Image dragged = ui.results_of(0).replay->picture;
    ui.release();
    EXPECT_GT(trace().size(), 6000U);
    EXPECT_EQ(ui.results_of(0).replay->picture, dragged);
}

}  // namespace
}  // namespace rl::test
