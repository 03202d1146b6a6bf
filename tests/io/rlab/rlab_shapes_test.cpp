#include <fmt/format.h>

#include "io/document/document_file.hpp"
#include "io/document/document_inputs.hpp"
#include "io/document/lesson_file.hpp"
#include "io/document/settings.hpp"
#include "io/image/image_file.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

std::string with_shapes(std::string_view shapes, int version = 2) {
    return fmt::format(
        R"({{"format": "rasterlab", "version": {}, "vertices": [[1, 1], [9, 2], [5, 8], [4, 3]], "shapes": [{}]}})",
        version, shapes);
}

TEST(RlabShapes, TheSampleOfVersion2OpensWhole) {
    const Document document = load_document(source_folder() / "tests/data/version-2.rlab");
    const std::vector<Shape>& shapes = document.scene.mesh->shapes;
    EXPECT_THAT(document.warnings, IsEmpty());
    ASSERT_EQ(shapes.size(), 7U);
    EXPECT_EQ(shapes[0].corners[1], (ShapeCorner{1, {0, 1, 0}, 0.5F}));
    EXPECT_EQ(shapes[1], (Shape{ShapeKind::line, {{0}, {1}}}));
    EXPECT_EQ(shapes[2], (Shape{ShapeKind::circle, {{3}, {2}}}));
    EXPECT_THAT(shapes[3].contour_sizes, ElementsAre(4, 3));
    EXPECT_EQ(shapes[4].texture->name, "example:leaf");
    EXPECT_EQ(shapes[4].wrap.v, WrapMode::mirror);
    EXPECT_EQ(shapes[5].corners[2].uv, Point(0.5, 1));
    EXPECT_THAT(shapes[5].texture->mipmap.texels,
                testing::IsSupersetOf({std::int32_t{0x400000FF}, std::int32_t{0x0000FF00}}));
    EXPECT_EQ(document.scene.mesh->clip_window()->max, Point(9, 8));
    EXPECT_EQ(to_string(document.panes[1].spec), "winding:rule=evenodd,wrap=clamp,alpha=straight");
}

TEST(RlabShapes, AnySceneComesBackAsItWasSaved) {
    Random random(31);
    for (int i = 0; i < 60 && !HasFailure(); ++i) {
        const Document document{random_shapes(random, {20, 20})};
        EXPECT_EQ(*parse_rlab(to_rlab(document)).scene.mesh, *document.scene.mesh)
            << to_rlab(document);
    }
}

TEST(RlabShapes, ADocumentThatNeedsNothingNewIsSavedAsVersion1) {
    Document document = parse_rlab(
        with_shapes(R"({"kind": "triangle", "vertices": [0, 1, 2], "colors": [[1, 0, 0, 1]]})"));
    EXPECT_THAT(to_rlab(document), AllOf(HasSubstr(R"("version": 1)"), HasSubstr(R"("triangles")"),
                                         Not(HasSubstr("shapes"))));
    for (const char* spec :
         {"dda", "flood:rule=evenodd", "edge:wrap=clamp", "edge:alpha=straight"}) {
        document.panes[0].spec = parse_pane_spec(spec);
        EXPECT_THAT(to_rlab(document), HasSubstr(R"("version": 2)")) << spec;
        EXPECT_EQ(parse_rlab(to_rlab(document)).panes, document.panes);
    }
}

TEST(RlabShapes, APolygonsColorsMayBeListedByContour) {
    const auto mesh_of = [](std::string_view colors) {
        return *parse_rlab(
                    with_shapes(fmt::format(
                        R"({{"kind": "polygon", "contours": [[0, 1, 2]], "colors": {}}})", colors)))
                    .scene.mesh;
    };
    EXPECT_EQ(mesh_of("[[[1, 0, 0], [0, 1, 0], [0, 0, 1, 0.5]]]"),
              mesh_of("[[1, 0, 0], [0, 1, 0], [0, 0, 1, 0.5]]"));
}

TEST(RlabShapes, AMistakeIsNamedWithItsPlace) {
    const std::vector<std::pair<const char*, const char*>> mistakes{
        {R"({"kind": "square", "vertices": [0, 1]})", "shapes[0].kind"},
        {R"({"kind": "line", "vertices": [0, 1, 2]})", "shapes[0]: a line has 2 vertices, not 3"},
        {R"({"kind": "line", "vertices": [0, 4]})", "shapes[0].vertices[1]"},
        {R"({"kind": "polygon", "vertices": [0, 1, 2]})", "under \"contours\""},
        {R"({"kind": "polygon", "contours": [[0, 1]]})", "at least three vertices"},
        {R"({"kind": "polygon", "contours": []})", "needs a contour"},
        {R"({"kind": "triangle", "vertices": [0, 1, 1]})", "three different vertices"},
        {R"({"kind": "triangle", "vertices": [0, 1, 2], "colors": [[1, 1, 1], [1, 1, 1]]})",
         "expected 1 color or 3, not 2"},
        {R"({"kind": "line", "vertices": [0, 1], "colors": [[1, 1, 1, 128]]})",
         "shapes[0].colors[0]"},
        {R"({"kind": "line", "vertices": [0, 1], "texture": "example:leaf"})", "only a triangle"},
        {R"({"kind": "triangle", "vertices": [0, 1, 2], "texture": "example:lief"})",
         "letter, checker, rings, leaf"},
        {R"({"kind": "triangle", "vertices": [0, 1, 2], "texture": "example:leaf", "uv": []})",
         "did you mean \"uvs\""},
        {R"({"kind": "clip", "vertices": [0, 1]}, {"kind": "clip", "vertices": [2, 3]})",
         "shapes[1]: there can be only one"},
    };
    for (const auto& [shapes, message] : mistakes)
        EXPECT_THAT(error_of([text = with_shapes(shapes)] { parse_rlab(text); }),
                    HasSubstr(message));
    EXPECT_THAT(error_of([] { parse_rlab(with_shapes("", 1)); }),
                HasSubstr(R"(needs "version": 2)"));
    const std::string too_many = fmt::format(R"({{"kind": "polygon", "contours": [[{}]]}})",
                                             fmt::join(std::vector<int>(1001), ","));
    EXPECT_THAT(error_of([&] { parse_rlab(with_shapes(too_many)); }),
                HasSubstr("at most 1,000 corners"));
}

TEST(RlabShapes, ATextureFileIsReadFromBesideTheDocumentAndSavedInsideIt) {
    const TempFolder folder;
    const std::string shape =
        R"({"kind": "triangle", "vertices": [0, 1, 2], "texture": "dot.png", "uvs": [[0, 0], [1, 0], [0, 1]]})";
    const std::filesystem::path file = folder.write("scene.rlab", with_shapes(shape));
    EXPECT_THAT(error_of([&] { load_document(file); }), HasSubstr("dot.png"));

    const std::filesystem::path picture = folder.write(
        "dot.png", encode_image(Image({1, 1}, rgb(0x123456)), image_format_of("dot.png")));
    const Document document = load_document(file);
    EXPECT_THAT(input_files_of(document, file), testing::Contains(picture));
    save_document(file, document);
    std::filesystem::remove(picture);
    EXPECT_EQ(draw_scene("edge", load_document(file).scene).image().at({5, 4}), rgb(0x123456));

    // A lesson can come in a link, so it may not reach for a file.
    EXPECT_THAT(
        error_of([&] {
            parse_lesson(fmt::format(
                R"({{"format": "rasterlab-lesson", "version": 2, "title": "T", "tasks": [{{"start": {}}}]}})",
                with_shapes(shape)));
        }),
        HasSubstr("is not in the lesson"));
}

TEST(RlabShapes, ProgressInTheLessonOnInterpolationSurvivesItsNewTitle) {
    const TempFolder folder;
    const Settings settings = load_settings(folder.write(
        "settings.json", R"({"lessons": [{"title": "Blending colors", "tasks_done": [0, 2]}]})"));
    EXPECT_THAT(settings.tasks_done.at(list_lessons()[3].title), ElementsAre(0, 2));
}

}  // namespace
}  // namespace rl::test
