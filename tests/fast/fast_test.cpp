#include <array>
#include <cmath>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "core/cancel.hpp"
#include "pipeline/fast_path.hpp"
#include "pipeline/render.hpp"
#include "pipeline/shader_table.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/worlds.hpp"

namespace rl::test {
namespace {

/// Checks that `fast` matches `edge` on every instruction set and on several numbers of threads,
/// both with and without counting.
void expect_the_bytes_of_edge(const Scene& scene, const std::string& keys) {
    const Frame expected = draw("edge:" + keys, scene);
    const DrawCall draw_call(scene, parse_pane_spec("fast:" + keys));
    for (const fast::InstructionSet& set : fast::instruction_sets()) {
        const fast::ForcedInstructionSet forced(set);
        for (const int threads : {1, 2, 3, 8}) {
            SCOPED_TRACE(fmt::format("{} on {} threads with {}, {}x{}", set.name, threads, keys,
                                     scene.canvas.width, scene.canvas.height));
            ASSERT_TRUE(ImageRenderer(threads).draw(draw_call) == expected.image());
            const Frame frame = render(draw_call, {}, threads);
            ASSERT_TRUE(frame.image() == expected.image());
            ASSERT_TRUE(frame.buffer.writes == expected.buffer.writes);
            ASSERT_TRUE(frame.buffer.samples == expected.buffer.samples);
            ASSERT_TRUE(frame.buffer.covered_samples == expected.buffer.covered_samples);
            ASSERT_TRUE(frame.buffer.depths == expected.buffer.depths);
            ASSERT_EQ(frame.counts.writes, expected.counts.writes);
            ASSERT_EQ(frame.counts.covered, expected.counts.covered);
            ASSERT_EQ(frame.counts.overdrawn, expected.counts.overdrawn);
        }
    }
}

std::string pick_one(Random& random, std::initializer_list<const char*> words) {
    return words.begin()[random.integer(0, static_cast<int>(words.size()) - 1)];
}

std::string random_keys(Random& random) {
    std::string keys = "aa=" + pick_one(random, {"off", "off", "off", "off", "off", "off", "msaa2",
                                                 "msaa4", "msaa8", "msaa16", "ssaa4", "ssaa16"});
    keys += ",light=" + pick_one(random, {"stored", "stored", "linear"});
    return keys + ",cull=" + pick_one(random, {"none", "none", "back", "front"});
}

Size random_canvas(Random& random) {
    return {random.integer(1, 150), random.integer(1, 90)};
}

TEST(Fast, GivesTheBytesOfEdgeWithAlphaAndOtherShapes) {
    Random random(50);
    for (int i = 0; i < 12 && !HasFailure(); ++i) {
        const Size canvas = random_canvas(random);
        Scene scene = i % 3 == 0 ? random_shapes(random, canvas) : Scene{canvas, rgb(0x336699)};
        Mesh mesh = *scene.mesh;
        for (int j = 0; j < 12; ++j) {
            const Triangle triangle = random.triangle(j % 2 == 0 ? canvas : Size{12, 12});
            const VertexColors colors = random.colors();
            Shape shape;
            for (int k = 0; k < 3; ++k)
                shape.corners.push_back({mesh.add_vertex(triangle[k]), colors[k],
                                         j % 4 == 0 ? 1 : static_cast<float>(random.real(0, 1))});
            mesh.insert(0, shape);
        }
        scene.set_mesh(mesh);
        expect_the_bytes_of_edge(scene, random_keys(random));
    }
}

TEST(Fast, GivesTheBytesOfEdgeIn2d) {
    Random random(51);
    for (int i = 0; i < 30 && !HasFailure(); ++i) {
        Scene scene{random_canvas(random), rgb(random.integer(0, 0xFFFFFF))};
        Mesh mesh;
        for (int count = random.integer(0, 150); count > 0; --count) {
            const int side = random.integer(1, 30);
            Triangle triangle = random.triangle(count % 16 == 0 ? scene.canvas : Size{side, side});
            const Point offset(random.integer(-10, scene.canvas.width),
                               random.integer(-10, scene.canvas.height));
            for (Point& vertex : triangle)
                vertex = count % 16 == 0 ? vertex : glm::clamp(vertex + offset, -1e6, 1e6);
            mesh.add(triangle, random.colors());
        }
        scene.set_mesh(std::move(mesh));
        expect_the_bytes_of_edge(scene,
                                 random_keys(random) + (i % 4 == 0 ? ",shader=weights" : ""));
    }
}

TEST(Fast, SteppedColorsAreThoseOfTheExactFormula) {
    // Whole vertices and channels of 0, 1/2 and 1 put many colors on the border between two levels.
    Random random(56);
    for (int i = 0; i < 8 && !HasFailure(); ++i) {
        Scene scene{{255, 130}};
        Mesh mesh;
        for (int count = 0; count < 40; ++count) {
            const auto point = [&] {
                const Point anywhere(random.real(-40, 300), random.real(-40, 170));
                return i % 2 == 0 ? glm::round(anywhere) + 0.5 : anywhere;
            };
            const Point base = point();
            const double reach = count < 4 ? 200 : std::pow(10, random.real(-2.4, 1));
            VertexColors colors = random.colors();
            for (Color& color : colors) {
                if (count % 2 == 0)
                    color = {std::round(color.r), std::round(2 * color.g) / 2, color.b};
            }
            mesh.add({point(), base, base + reach * Point(random.real(-1, 1), random.real(-1, 1))},
                     colors);
        }
        scene.set_mesh(std::move(mesh));
        expect_the_bytes_of_edge(scene, "");
    }
}

TEST(Fast, BlendsWithoutCounting) {
    Random random(57);
    Scene scene{{150, 90}, rgb(0x336699)};
    for (int i = 0; i < 30; ++i) {
        const Triangle triangle = random.triangle(i % 2 == 0 ? scene.canvas : Size{14, 14});
        add_shape_to(scene, ShapeKind::triangle, {{triangle.begin(), triangle.end()}},
                     random.colors()[0], static_cast<float>(random.real(0, 1)));
    }
    expect_the_bytes_of_edge(scene, "");
    EXPECT_FALSE(render_picture(scene, parse_pane_spec("fast"), {}, 1).is_counted());
}

/// Makes a triangle of up to 70 pixels on each side, which is a little more than a small one has.
/// Every other one has its vertices on pixel centers, so that many samples lie on its edges.
Triangle modest_triangle(Random& random, Size canvas) {
    const Point corner(random.real(-30, canvas.width), random.real(-30, canvas.height));
    const Point size(std::pow(70, random.real(0, 1)), std::pow(70, random.real(0, 1)));
    const bool is_on_centers = random.integer(0, 1) == 0;
    Triangle triangle;
    for (Point& vertex : triangle) {
        vertex = corner + size * Point(random.real(0, 1), random.real(0, 1));
        if (is_on_centers) vertex = glm::round(vertex) + 0.5;
    }
    return triangle;
}

TEST(Fast, SmallTrianglesOfEveryShapeMayCrossTiles) {
    Random random(59);
    for (int i = 0; i < 6 && !HasFailure(); ++i) {
        Scene scene{{261, 131}, rgb(0x336699)};
        Mesh opaque;
        Mesh transparent;
        for (int count = 0; count < 500; ++count) {
            const Triangle triangle = modest_triangle(random, scene.canvas);
            VertexColors colors = random.colors();
            if (count % 2 == 0) colors = {{{0, 0.5F, 1}, {1, 0.5F, 0}, {0, 0, 0.5F}}};
            opaque.add(triangle, colors);
            const float alpha = count % 3 == 0 ? 0.5F : static_cast<float>(random.real(0, 1));
            Shape& shape = transparent.shapes.emplace_back();
            for (int k = 0; k < 3; ++k) {
                shape.corners.push_back(
                    {transparent.add_vertex(triangle[k]), colors[k], count % 7 == k ? 1 : alpha});
            }
        }
        scene.set_mesh(i % 2 == 0 ? opaque : transparent);
        expect_the_bytes_of_edge(scene, i < 4 ? "" : "aa=msaa4");
    }
}

TEST(Fast, OfTwoEqualDepthsTheFirstDrawnWinsAtEverySize) {
    // Tiny and wide triangles take the depth test out of order. Here each triangle is followed by
    // a twin of another material.
    Random random(60);
    for (const double size : {0.04, 0.1, 0.4, 3.0}) {
        World world = random_world(random, size < 1 ? 200 : 6, size);
        for (auto& shared : world.models) {
            Model model = *shared;
            model.triangles.clear();
            for (const ModelTriangle& triangle : shared->triangles) {
                model.triangles.push_back(triangle);
                model.triangles.push_back({triangle.vertices, (triangle.material + 1) % 3});
            }
            shared = make_shared_model(std::move(model));
        }
        expect_the_bytes_of_edge(scene_of(world, {260, 130}), "shader=gouraud");
    }
}

TEST(Fast, ATileMayHaveMoreTrianglesThanIds) {
    std::vector<Triangle3> layers(140'000);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const double x = 0.1 * static_cast<double>(i % 37) - 2;
        const double z = -5 - 1e-5 * static_cast<double>(i * 7919 % layers.size());
        layers[i] = {{{x, 0, z}, {x + 0.3, 0, z}, {x, 0.3, z}}};
    }
    const Scene deep = scene_of(world_of(layers), {100, 60});
    const DrawCall deep_call(deep, parse_pane_spec("fast:shader=weights"));
    ASSERT_GT(render(deep_call, {}, 1).tiles.cells()[0].triangles, 1 << 17);
    EXPECT_TRUE(ImageRenderer(1).draw(deep_call) == draw("edge:shader=weights", deep).image());
}

TEST(Fast, TheCoarseDepthHidesNothingThatPassesTheTest) {
    // Each triangle is drawn twice, the second time nearer by about what rounding can change.
    Random random(58);
    for (int i = 0; i < 4 && !HasFailure(); ++i) {
        World world = random_world(random, 5, 3);
        for (Object twin : std::vector(world.objects)) {
            twin.transform.position += Vec3(random.real(-1e-6, 1e-6));
            world.objects.push_back(twin);
        }
        expect_the_bytes_of_edge(scene_of(world, {260, 130}), "shader=weights");
    }
}

TEST(Fast, GivesTheBytesOfEdgeAtTheLimits) {
    Random random(52);
    for (int i = 0; i < 24 && !HasFailure(); ++i) {
        Scene scene{i == 0 ? Size{16'384, 3} : i == 1 ? Size{3, 16'384} : random_canvas(random)};
        Mesh mesh;
        for (int count = 0; count < 4; ++count) {
            // Each large triangle has an edge that comes from far off and passes through a pixel's
            // center.
            const Point through = center_of(
                {random.integer(0, scene.canvas.width), random.integer(0, scene.canvas.height)});
            const Point far(random.integer(-1, 1) * 980'000,
                            random.integer(-980'000, 980'000) * random.integer(0, 1));
            mesh.add({through + far, through - far,
                      Point(random.integer(-1, 1), random.integer(-1, 1)) * 1e6},
                     random.colors());
            mesh.add({through, through + Point(-9, 2.5), through + Point(1, -7)}, random.colors());
        }
        scene.set_mesh(std::move(mesh));
        expect_the_bytes_of_edge(scene, i < 2 ? "" : random_keys(random));
    }
}

TEST(Fast, GivesTheBytesOfEdgeWithEveryShaderIn3d) {
    Random random(53);
    for (int round = 0; round < 4; ++round) {
        for (const Shader& shader : shaders()) {
            const World world =
                round % 2 == 0 ? random_world(random, 60, 0.3) : random_world(random, 4, 2);
            std::string keys = fmt::format("shader={}", shader.name);
            keys += ",filter=" + pick_one(random, {"trilinear", "nearest", "bilinear"});
            if (round >= 2) {
                keys += "," + random_keys(random);
                keys += ",visibility=" + pick_one(random, {"zbuffer", "painter", "none"});
                keys += ",interpolation=" + pick_one(random, {"perspective", "affine"});
            }
            ASSERT_NO_FATAL_FAILURE(
                expect_the_bytes_of_edge(scene_of(world, random_canvas(random)), keys));
        }
    }
    expect_the_bytes_of_edge(scene_of(ring_world(120, 40), {201, 133}), "shader=blinn-phong");
}

TEST(Fast, ATileMayBeDrawnOverManyTimes) {
    // The layers go from far to near, so that every one passes the depth test, and there are more
    // of them than a byte can count.
    std::vector<Triangle3> layers(300);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const double d = 50 - 0.1 * static_cast<double>(i);
        layers[i] = {{{-1.9 * d, -d, -d}, {1.9 * d, -d, -d}, {0, 1.9 * d, -d}}};
    }
    expect_the_bytes_of_edge(scene_of(world_of(layers)), "shader=unlit");
}

TEST(Fast, TrianglesPastTheBudgetOfTheBinsAreDrawnInOrderToo) {
    // A sliver's bottom edge lies on the first row of samples. So it is binned in all 128 tiles,
    // but covers nothing. The budget is 2^22 entries and 8 more for each face, which 40,000 slivers
    // overrun on any number of threads.
    constexpr Size canvas{16'384, 2};
    constexpr int sliver_count = 40'000;
    const Triangle sliver{{{0, 0.4}, {16'384, 0.5}, {0, 0.5}}};

    // One triangle fills the canvas first. A large and a small one go over it after the slivers.
    const std::vector<Triangle> visible{{{{0, 0}, {40'000, 0}, {0, 8}}},
                                        {{{0, 0}, {9000, 0}, {0, 4}}},
                                        {{{100, 0}, {110, 0}, {100, 4}}}};
    std::vector<Triangle> triangles = visible;
    triangles.insert(triangles.begin() + 1, sliver_count, sliver);
    const Scene scene = scene_of(canvas, triangles, red_green_blue);
    const DrawCall draw_call(scene, parse_pane_spec("fast"));
    const Frame expected = draw("edge", canvas, visible, red_green_blue);

    const Frame frame = render(draw_call, {}, 1);
    EXPECT_TRUE(frame.image() == expected.image());
    EXPECT_TRUE(frame.buffer.writes == expected.buffer.writes);

    // Binning stops with the triangle that overdraws the budget. The last two triangles would add
    // to the tiles on the left, so equal counts show that they were drawn from no bin.
    constexpr int budget = (1 << 22) + 8 * (sliver_count + 3);
    static_assert(budget / 128 + 1 < sliver_count);
    for (const fast::TileReport& tile : frame.tiles.cells())
        ASSERT_EQ(tile.triangles, budget / 128 + 1);

    // Without counting, the tiles are drawn front to back, here from two bin sets.
    EXPECT_TRUE(ImageRenderer(2).draw(draw_call) == expected.image());
}

TEST(Fast, KeepsNothingFromOneFrameToTheNext) {
    Random random(54);
    ImageRenderer renderer(2);
    for (int i = 0; i < 12; ++i) {
        const Size canvas = i % 3 == 0 ? random_canvas(random) : Size{100, 70};
        const Scene scene = i % 4 < 2 ? scene_of(canvas, {random.triangle(canvas)}, random.colors())
                                      : scene_of(random_world(random, 9, 1), canvas);
        const std::string keys = random_keys(random);
        ASSERT_EQ(renderer.draw(DrawCall(scene, parse_pane_spec("fast:" + keys))),
                  draw("edge:" + keys, scene).image())
            << i;
    }
}

TEST(Fast, SeveralPanesMayDrawAtOnceAndBeCanceled) {
    const Scene scene = scene_of(ring_world(60, 20), {200, 150});
    const PaneSpec spec = parse_pane_spec("fast");
    std::array<Image, 3> images;
    {
        std::vector<std::jthread> panes;
        panes.reserve(images.size());
        for (Image& image : images)
            panes.emplace_back([&] { image = render(scene, spec, {}, 2).image(); });
    }
    EXPECT_THAT(images, testing::Each(draw("edge", scene).image()));

    std::stop_source source;
    source.request_stop();
    EXPECT_THROW(render(scene, spec, source.get_token()), Canceled);
}

}  // namespace
}  // namespace rl::test
