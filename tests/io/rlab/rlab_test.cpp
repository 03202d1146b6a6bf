#include "io/rlab/rlab.hpp"

#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/document/document_file.hpp"
#include "io/document/examples.hpp"
#include "io/image/png.hpp"
#include "pipeline/render.hpp"
#include "tests/support/process.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::string version_1_text() {
    return contents_of(source_folder() / "tests/data/version-1.rlab");
}

/// Returns the sample file with one substring replaced.
std::string text_with(const std::string& original, const std::string& replacement) {
    std::string text = version_1_text();
    return text.replace(text.find(original), original.size(), replacement);
}

std::string error_with(const std::string& original, const std::string& replacement) {
    return error_of([&] { parse_rlab(text_with(original, replacement)); });
}

std::vector<std::string> warnings_with(const std::string& original,
                                       const std::string& replacement) {
    return parse_rlab(text_with(original, replacement)).warnings;
}

TEST(Rlab, Version1OpensCompletely) {
    const Document document = load_document(source_folder() / "tests/data/version-1.rlab");
    EXPECT_EQ(document.caption, "Two triangles, one edge: «naïve» 100%s ##");
    EXPECT_EQ(document.scene.canvas, (Size{12, 10}));
    EXPECT_EQ(document.scene.background, rgb(0x102030));
    const Mesh& mesh = *document.scene.mesh;
    EXPECT_THAT(mesh.vertices,
                ElementsAre(Point(1.5, 0.25), Point(11, 2), Point(9.125, 9), Point(-3, 8.1)));
    EXPECT_THAT(mesh.faces,
                ElementsAre(Face{{0, 1, 2}, red_green_blue},
                            Face{{0, 2, 3}, {{{0.1F, 0.2F, 0.3F}, white, {0.5F, 0.5F, 0.5F}}}}));
    EXPECT_THAT(
        document.panes,
        ElementsAre(Pane{parse_pane_spec("line-sweep:round=off"), ViewMode::overdraw, false},
                    Pane{parse_pane_spec("edge:ties=inclusive,aa=msaa4,light=linear")}));
    EXPECT_EQ(document.reference, 1U);
    EXPECT_EQ(document.view, (ViewSettings{.pan_zoom = PanZoom{{4.5, 6}, 32},
                                           .active_pane = 1,
                                           .snap = Snap::centers,
                                           .grid = false,
                                           .outline = false,
                                           .values = false}));
}

TEST(Rlab, WritesWhatItRead) {
    EXPECT_EQ(to_rlab(parse_rlab(version_1_text())), version_1_text());
}

TEST(Rlab, KeepsEveryBitOfEveryNumber) {
    Random random(12);
    Mesh mesh;
    for (int i = 0; i < 200; ++i) mesh.add(random.triangle({50, 50}), random.colors());
    Document document;
    document.scene.set_mesh(mesh);
    EXPECT_EQ(*parse_rlab(to_rlab(document)).scene.mesh, mesh);
    EXPECT_THAT(parse_rlab(to_rlab(Document{})).scene.mesh->faces, IsEmpty());
}

TEST(Rlab, TakesAShortFileWrittenByHandOnWindows) {
    const Document document = parse_rlab(
        "\uFEFF{\"format\": \"rasterlab\", \"version\": 1, // mine\r\n"
        "\"vertices\": [[0,0],[4,0],[0,4]], \"triangles\": [{\"vertices\": [0,1,2]}]}\r\n");
    EXPECT_EQ(document.scene.canvas, (Size{640, 480}));
    EXPECT_EQ(document.scene.mesh->faces.at(0).colors, all_white);
}

TEST(Rlab, ErrorsNameTheLineOrTheField) {
    EXPECT_THAT(error_with("\"version\": 1", "\"version\": 3"), HasSubstr("format version 3"));
    EXPECT_THAT(error_with("\"rasterlab\"", "\"other\""), HasSubstr("not a Rasterlab document"));
    EXPECT_THAT(error_with("[11, 2],", "[11, 2]"), StartsWith("line 8, column 12: "));
    EXPECT_THAT(error_with("[11, 2]", "[11, 1e999]"), StartsWith("line 8, column 10: "));
    EXPECT_THAT(error_with("[11, 2]", "[11, 2e6]"),
                AllOf(StartsWith("vertices[1]: "), HasSubstr("1,000,000")));
    EXPECT_THAT(error_with("[11, 2]", "[11, \"2\"]"),
                StartsWith("vertices[1][1]: expected a number"));
    EXPECT_THAT(error_with("[0, 2, 3]", "[0, 2, 4]"), StartsWith("triangles[1].vertices[2]: "));
    EXPECT_THAT(error_with("[0, 2, 3]", "[0, 2, 2]"), HasSubstr("three different"));
    EXPECT_THAT(error_with("[1, 1, 1]", "[255, 1, 1]"),
                AllOf(StartsWith("triangles[1].colors[1]: "), HasSubstr("0 to 1")));
    EXPECT_THAT(error_with("round=off", "round=no"), StartsWith("panes[0].spec: "));
    EXPECT_THAT(error_with("\"width\":12", "\"width\":16385"),
                AllOf(StartsWith("canvas.width"), HasSubstr("16,384")));
    EXPECT_THAT(error_with("\"reference\": 1", "\"reference\": 2"), StartsWith("reference: "));
    EXPECT_THAT(error_with("\"centers\"", "\"middle\""), HasSubstr("none, corners, centers"));
    EXPECT_THAT(error_of([] { parse_rlab(""); }), HasSubstr("empty"));
    EXPECT_THAT(error_of([] { parse_rlab("[]"); }), HasSubstr("not a Rasterlab document"));
    EXPECT_THAT(error_with("[11, 2]", "[11,5, 2]"),
                AllOf(StartsWith("vertices[1]: "), HasSubstr("decimal comma")));
    EXPECT_THAT(error_with("\"triangles\": [", "\"triangles\": 5, \"x\": ["),
                StartsWith("triangles: expected a list, but found the number 5"));
}

TEST(Rlab, KeysMayComeInAnyOrder) {
    const Document document = parse_rlab(R"({
        "triangles": [{"colors": [[1,0,0],[0,1,0],[0,0,1]], "vertices": [2,1,0]}, {"vertices": [0,1,2]}],
        "vertices": [[0,0],[4,0],[0,4]], "version": 1, "format": "rasterlab"})");
    EXPECT_THAT(document.scene.mesh->faces,
                ElementsAre(Face{{2, 1, 0}, red_green_blue}, Face{{0, 1, 2}, all_white}));
}

TEST(Rlab, WhatFollowsABadTriangleDecidesTheError) {
    const auto error_before = [](const std::string& rest) {
        return error_of([&] {
            parse_rlab(R"({"triangles": [{"vertices": [0,1,3]}, {"vertices": [0,1,-1]}], )" + rest);
        });
    };
    const std::string header = R"("format": "rasterlab", "version": 1, )";
    EXPECT_THAT(error_before(header), HasSubstr("ends too early"));
    EXPECT_THAT(error_before(R"("format": "other"})"), HasSubstr("not a Rasterlab document"));
    EXPECT_THAT(error_before(R"("format": "rasterlab", "version": 3})"), HasSubstr("version 3"));
    EXPECT_THAT(error_before(header + R"("vertices": [[0,0],[4]]})"), StartsWith("vertices[1]: "));
    EXPECT_EQ(error_before(header + R"("vertices": [[0,0],[4,0],[0,4]]})"),
              "triangles[0].vertices[2]: expected a whole number from 0 to 2, not 3");
    EXPECT_EQ(error_before(header + R"("vertices": [[0,0],[4,0],[0,4],[4,4]]})"),
              "triangles[1].vertices[2]: expected a whole number from 0 to 3, not -1");
}

TEST(Rlab, ADocumentWithASceneIgnoresTheMesh) {
    const Document document = parse_rlab(R"({"format": "rasterlab", "version": 1,
        "vertices": [[0, 0], "x"], "triangles": [{"colours": 1}], "scene": "a.obj"})");
    EXPECT_THAT(document.scene.mesh->vertices, IsEmpty());
    EXPECT_THAT(document.warnings, IsEmpty());
}

TEST(Rlab, AnUnknownKeyGetsAWarningThatSuggestsTheRightOne) {
    for (const auto& [right, typed] : {std::pair("canvas", "Canvas"),
                                       {"colors", "colour"},
                                       {"background", "background-color"},
                                       {"differences", "diff"},
                                       {"active_pane", "activePane"},
                                       {"grid", "gird"}}) {
        EXPECT_THAT(warnings_with(in_quotes(right), in_quotes(typed)),
                    ElementsAre(testing::EndsWith(
                        fmt::format(R"("{}" is ignored: did you mean "{}"?)", typed, right))));
    }
    EXPECT_THAT(warnings_with("\"caption\"", "\"author\""),
                ElementsAre(R"(the unknown key "author" is ignored)"));
    EXPECT_THAT(warnings_with("\"caption\"", "\"background\""),
                ElementsAre(HasSubstr(R"(it belongs in "canvas")")));
    EXPECT_THAT(parse_rlab(version_1_text()).warnings, IsEmpty());
    EXPECT_THAT(load_document(source_folder() / "tests/data/version-1-3d.rlab").warnings,
                IsEmpty());
}

TEST(Rlab, AnUnknownKeyWarnsOnceInAFileOrAPng) {
    const std::string text =
        R"({"format": "rasterlab", "version": 1, "vertices": [[0,0],[4,0],[0,4]],
        "triangles": [{"vertices": [0,1,2]}, {"vertices": [0,1,2], "colours": []},
                      {"vertices": [0,1,2], "colours": []}]})";
    const TempFolder folder;
    folder.write("a.rlab", text);
    folder.write("a.png", encode_png(Image({1, 1}), text));
    for (const std::string name : {"a.rlab", "a.png"}) {
        const ProcessResult result = run(folder, {"rasterlab", "render", name, "-o", "out.png"});
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.err, "rasterlab: warning: " + name +
                                  ": triangles[1]: the unknown key \"colours\" is ignored: did you "
                                  "mean \"colors\"?\n");
        EXPECT_THAT(load_document(folder / "out.png").warnings, IsEmpty());
    }
}

TEST(Rlab, AnErrorThatAMisspellingCausesSuggestsTheRightKey) {
    for (const auto& [right, typed] : {std::pair("format", "Format"),
                                       {"version", "verison"},
                                       {"vertices", "verts"},
                                       {"width", "widht"},
                                       {"spec", "specs"},
                                       {"center", "centre"},
                                       {"panes", "Panes"}}) {
        EXPECT_THAT(error_with(in_quotes(right), in_quotes(typed)),
                    AllOf(HasSubstr(in_quotes(typed)), HasSubstr("mean " + in_quotes(right))));
    }
    EXPECT_THAT(error_with("{\"vertices\"", "{\"vertexes\""),
                AllOf(StartsWith("triangles[0]: "), HasSubstr("mean \"vertices\"")));
    EXPECT_THAT(
        error_of([] { parse_rlab(R"({"format": "rasterlab", "version": 1, "Scene": "a.obj"})"); }),
        HasSubstr("mean \"scene\""));
}

TEST(Rlab, ABackslashThatJsonReadsAsATabIsExplained) {
    const TempFolder folder;
    const auto file = folder.write(
        "a.rlab", R"({"format": "rasterlab", "version": 1, "scene": "models\teapot.obj"})");
    EXPECT_THAT(error_of([&] { load_document(file); }), HasSubstr("must be doubled"));
}

TEST(Rlab, NestsUpTo64Deep) {
    const auto nested = [](std::size_t depth) {
        return "\"x\": " + std::string(depth, '[') + std::string(depth, ']') + ", \"reference\"";
    };
    EXPECT_EQ(error_with("\"reference\"", nested(63)), "(no error)");
    EXPECT_THAT(error_with("\"reference\"", nested(64)), HasSubstr("64 deep"));
    EXPECT_THAT(error_with("\"reference\"", nested(1'000'000)), HasSubstr("64 deep"));
}

TEST(Examples, EachHasACaptionAndDrawsInEveryPane) {
    const std::vector<Example> examples = load_examples();
    ASSERT_EQ(examples.size(), names_in(source_folder() / "assets/examples").size());
    EXPECT_EQ(examples.front().title, "First triangle");
    for (const Example& example : examples) {
        const Document document = example.document();
        const std::string& title = example.title;
        EXPECT_THAT(document.caption, Not(IsEmpty())) << title;
        EXPECT_THAT(document.warnings, IsEmpty()) << title;
        for (const Pane& pane : document.panes)
            EXPECT_GT(render(document.scene, pane.spec).counts.covered, 10) << title;
    }
}

}  // namespace
}  // namespace rl::test
