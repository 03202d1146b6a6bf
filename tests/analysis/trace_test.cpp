#include "analysis/steps/trace.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/steps/replay.hpp"
#include "analysis/steps/source_file.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

const Scene small_scene = scene_of({4, 4}, {{{{0, 0}, {3, 0}, {0, 3}}}});

std::vector<std::string> step_words(const Trace& trace, std::size_t count) {
    std::vector<std::string> words;
    words.reserve(count);
    for (std::size_t i = 0; i < count; ++i) words.push_back(describe(trace.step(i)));
    return words;
}

TEST(Trace, HasTheStepsWithTheirValues) {
    const Trace trace = Trace::record(DrawCall(small_scene, PaneSpec{}), 0);
    EXPECT_EQ(trace.size(), 2U + 16 + 3);
    EXPECT_THAT(step_words(trace, 4),
                ElementsAre("Measure the triangle", "Find the bounding box: 4 × 4 at 0, 0",
                            "Test pixel 0, 0 against the three edges", "Write pixel 0, 0"));
    EXPECT_EQ(trace.step(0).as<steps::Setup>().area2, VariableValue(std::int64_t{9} * 65536));
    EXPECT_EQ(trace.step(2).as<steps::EdgeTest>().e_ab, 3 * 32768);
    EXPECT_EQ(trace.step(2).as<steps::EdgeTest>().e_bc, 6 * 65536);
    EXPECT_EQ(trace.find({1, 0}, 0), 4U);
    EXPECT_EQ(trace.find({0, 0}, 4), 2U);
}

TEST(Trace, EveryStepPointsAtItsOwnCallAndHasItsReleasedVariables) {
    // These names are keys in the JSON of `rasterlab trace`.
    using enum StepKind;
    const std::map<StepKind, std::pair<std::string, std::string>> expected{
        {setup, {"Setup", "area2 "}},
        {box, {"Box", ""}},
        {test_weights, {"WeightTest", "wa wb wc "}},
        {test_edges, {"EdgeTest", "e_ab e_bc e_ca "}},
        {test_touch, {"TouchTest", "e_ab e_bc e_ca "}},
        {test_area, {"AreaTest", "share "}},
        {test_filled, {"PaintedTest", "painted "}},
        {accept, {"Accept", ""}},
        {reject, {"Reject", "edge highest "}},
        {split, {"Split", ""}},
        {cross_row, {"CrossRow", "left_edge right_edge x0 x1 "}},
        {sweep_row, {"SweepRow", "long_edge short_edge x_long x_short "}},
        {sweep_point, {"SweepPoint", "t sum "}},
        {line, {"Line", "edge "}},
        {line_point, {"LinePoint", "error dx dy "}},
        {seed, {"Seed", ""}},
        {enqueue, {"Enqueue", "from.x from.y "}},
        {dequeue, {"Dequeue", "waiting "}}};

    const Scene scene = scene_of({24, 24}, {{{{1, 1}, {23, 3}, {4, 23}}}});
    std::set<StepKind> seen;
    for (const std::string& spec : own_key_specs()) {
        const Trace trace = Trace::record(DrawCall(scene, parse_pane_spec(spec)), 0);
        std::set<StepKind> checked{custom};
        for (std::size_t i = 0; i < trace.size(); ++i) {
            if (!checked.insert(trace.entries()[i].kind).second) continue;
            const Step step = trace.step(i);

            // Compilers report the first or the last line of a call, which has at most three.
            const SourceFile& file = source_file(fmt::format("src/algorithms/{}", step.file));
            std::string call;
            for (int number = step.line - 2; number <= step.line + 1; ++number)
                call += file.line(number).text;
            if (step.kind == write) {
                EXPECT_PRED2(has_match, std::string(file.line(step.line).text),
                             "probe.(pixel|span|blend)")
                    << spec;
                continue;
            }
            std::string names;
            for (const Variable& variable : step.values) names += fmt::format("{} ", variable.name);
            EXPECT_THAT(call, HasSubstr("steps::" + expected.at(step.kind).first + "{")) << spec;
            EXPECT_EQ(names, expected.at(step.kind).second) << spec;
            seen.insert(step.kind);
        }
    }
    EXPECT_EQ(seen.size(), expected.size());
}

TEST(Trace, IsCutAtItsCap) {
    const Scene scene = scene_of({640, 480}, {lab_triangle});
    const Trace cut = Trace::record(DrawCall(scene, PaneSpec{}), 0, {}, 10'000);
    EXPECT_TRUE(cut.is_truncated());
    EXPECT_THAT(cut.bytes(), AllOf(testing::Le(10'000U), testing::Gt(9'900U)));
    EXPECT_FALSE(Trace::record(DrawCall(scene, PaneSpec{}), 0).is_truncated());
}

TEST(Replay, OfAWholeTraceIsThePlainDrawingInAnyOrder) {
    std::vector<std::string> specs = own_key_specs();
    specs.insert(specs.end(),
                 {"edge:aa=msaa4", "scanline:aa=ssaa4,light=linear", "hierarchical:aa=msaa8",
                  "barycentric:aa=msaa2", "area:light=linear", "edge:cull=back"});
    Random random(13);
    const Size canvas{17, 11};
    for (const std::string& text : specs) {
        const PaneSpec spec = parse_pane_spec(text);
        for (int i = 0; i < 10; ++i) {
            const Scene scene = scene_of(canvas, {random.triangle(canvas), random.triangle(canvas)},
                                         random.colors());
            const Frame plain = render(scene, spec);
            const Replay replayed =
                replay(make_recording(scene, 1, spec,
                                      i % 2 == 0 ? StepOrder::as_run : StepOrder::shuffled),
                       SIZE_MAX);
            ASSERT_TRUE(replayed.finished);
            ASSERT_EQ(ascii_art(replayed.frame), ascii_art(plain)) << text;
            ASSERT_TRUE(replayed.frame.image() == plain.image()) << text;
            // The tiled renderer does not count the tests of the algorithm that stands in for it.
            if (spec.algorithm->borrows_steps()) continue;
            ASSERT_EQ(replayed.frame.counts, plain.counts) << text;
        }
    }
}

TEST(Replay, StopsPartWayAndShufflingChangesTheWay) {
    EXPECT_EQ(
        ascii_art(replay(make_recording(small_scene, 0, PaneSpec{}, StepOrder::as_run), 6).frame),
        ascii_art("##.. .... .... ...."));

    const Scene scene = scene_of({32, 32}, {{{{0, 0}, {64, 0}, {0, 64}}}});
    const Frame shuffled =
        replay(make_recording(scene, 0, PaneSpec{}, StepOrder::shuffled), 2 + 2 * 512).frame;
    EXPECT_EQ(shuffled.counts.covered, 512);
    for (int y = 0; y < 32; ++y)
        EXPECT_NEAR(static_cast<double>(std::ranges::count(shuffled.buffer.writes.row(y), 1)), 16,
                    13);
}

TEST(Replay, ShowsTheFloodsFrontier) {
    const Recording flood = make_recording(scene_of({16, 16}, {{{{0, 0}, {15, 0}, {0, 15}}}}), 0,
                                           parse_pane_spec("flood"), StepOrder::as_run);
    const auto steps = flood.trace.entries();
    const auto first = std::ranges::find(steps, StepKind::dequeue, &Trace::Entry::kind);
    const auto second =
        std::ranges::find(first + 1, steps.end(), StepKind::dequeue, &Trace::Entry::kind);
    const Replay state = replay(flood, second - steps.begin());
    std::vector<std::string> tinted;
    for_each_pixel({16, 16}, [&](Pixel p) {
        if (state.picture.at(p) != state.frame.image().at(p))
            tinted.push_back(fmt::format("{},{}", p.x, p.y));
    });
    EXPECT_THAT(tinted, ElementsAre("5,4", "4,5", "6,5", "5,6"));
}

TEST(Trace, APartialRecordingShowsWhatTheWholeOneDoes) {
    const Scene scene = scene_of({24, 24}, {{{{2, 3}, {21, 6}, {9, 22}}}}, red_green_blue);
    for (const char* algorithm : {"edge", "hierarchical", "flood"}) {
        const PaneSpec spec = parse_pane_spec(algorithm);
        const Recording whole = make_recording(scene, 0, spec, StepOrder::as_run);
        const Recording part = make_recording(scene, 0, spec, StepOrder::as_run, {}, 30);
        ASSERT_EQ(part.trace.size(), 30U);
        EXPECT_TRUE(part.trace.is_partial());
        EXPECT_FALSE(part.trace.is_truncated());
        EXPECT_EQ(replay(part, 30).picture, replay(whole, 30).picture);
        EXPECT_FALSE(replay(part, 30).finished);
        EXPECT_FALSE(make_recording(scene, 0, spec, StepOrder::as_run, {}, whole.trace.size())
                         .trace.is_partial());
    }
}

}  // namespace
}  // namespace rl::test
