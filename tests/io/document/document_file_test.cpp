// These tests check that whatever is saved opens again.
#include "io/document/document_file.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "document/world_edits.hpp"
#include "io/rlab/rlab.hpp"
#include "scene/orbit_camera.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

constexpr const char* one_triangle_obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

Document one_triangle_document() {
    Document document;
    document.scene = scene_of({8, 8}, {{{{-1e6, 1e-320}, {1e6, 0}, {0, 8}}}});
    return document;
}

TEST(Saving, RefusesADrawingThatWouldNotOpenAndKeepsTheOldFile) {
    const TempFolder folder;
    const auto file = folder.write("a.rlab", "old");
    for (const auto& spoil : std::vector<std::function<void(Mesh&)>>{
             [](Mesh& mesh) { mesh.vertices[1].x += 1; },
             [](Mesh& mesh) { mesh.faces[0].colors[2].g = 1.5; },
             [](Mesh& mesh) { mesh.faces[0].vertices[2] = 0; }}) {
        Document document = one_triangle_document();
        Mesh mesh = *document.scene.mesh;
        spoil(mesh);
        document.scene.set_mesh(mesh);
        EXPECT_THAT(error_of([&] { save_document(file, document); }), HasSubstr("a.rlab: "));
        EXPECT_EQ(contents_of(file), "old");
        EXPECT_EQ(text_to_embed(document), "");
    }
}

TEST(Saving, NeverWritesAPaneThatWouldNotOpen) {
    const TempFolder folder;
    Document document = one_triangle_document();
    save_document(folder / "a.rlab", document);
    document.panes[0].spec = parse_pane_spec("image:file=a.png");
    document.panes[0].spec.file = "/my \"best\" work/a.png";
    error_of([&] { save_document(folder / "a.rlab", document); });
    EXPECT_EQ(error_of([&] { load_document(folder / "a.rlab"); }), "(no error)");
}

TEST(Saving, KeepsADrawingWhateverItsCaptionAndView) {
    Document document = one_triangle_document();
    document.caption = "caf\xE9 \"\\\n\x01";
    document.view.active_pane = 3;
    document.view.pan_zoom = {{2e6, 0}, 1};
    const Document opened = parse_rlab(to_rlab(document));
    EXPECT_EQ(*opened.scene.mesh, *document.scene.mesh);
    EXPECT_EQ(opened.caption, "caf\uFFFD \"\\\n\x01");
    EXPECT_EQ(opened.view, ViewSettings{});
}

TEST(Saving, KeepsASceneWhateverItsFileIsCalled) {
    SKIP_WITHOUT(any_file_name);
    for (const char* name : {"example:cube.obj", "caf\xE9.obj", "tab\t.obj"}) {
        const TempFolder folder;
        save_document(folder / "a.rlab", load_document(folder.write(name, one_triangle_obj)));
        EXPECT_EQ(load_document(folder / "a.rlab").scene.triangle_count(), 1U) << name;
    }
}

TEST(Saving, KeepsASceneWhoseFileIsGone) {
    const TempFolder folder;
    const Document document = load_document(folder.write("model.obj", one_triangle_obj));
    std::filesystem::remove(folder / "model.obj");
    save_document(folder / "a.rlab", document);
    EXPECT_EQ(load_document(folder / "a.rlab").scene.triangle_count(), 1U);
}

TEST(Saving, KeepsASceneThatIsEmptyOrSeenFromTooFar) {
    const TempFolder folder;
    Document document = load_document(folder.write("model.obj", one_triangle_obj));
    document.scene.orbit_camera = orbit_camera_of(document.scene);
    document.scene.orbit_camera->camera.far = 1e12;
    World world = *document.scene.world;
    remove_object(world, 0);
    document.scene.set_world(world);
    save_document(folder / "a.rlab", document);
    const Scene opened = load_document(folder / "a.rlab").scene;
    EXPECT_THAT(opened.world->objects, IsEmpty());
    EXPECT_FALSE(opened.orbit_camera);
}

}  // namespace
}  // namespace rl::test
