#include "analysis/fragments.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/text.hpp"
#include "pipeline/painter.hpp"

namespace rl {
namespace {

void paint_verdict(Painter& painter, const Verdict& writer, Pixel pixel) {
    Piece moved = writer.piece;
    for (int i = 0; i < 3; ++i) moved.at[i] = writer.snapped[i] - Point(pixel.x, pixel.y);
    painter.begin_piece(moved);
    if (writer.share) painter.blend({0, 0}, *writer.share);
    for (int sample = 0; !writer.share && sample < painter.pattern().count(); ++sample) {
        if (has_sample(writer.samples, sample)) painter.span(sample, 0, 0, 1);
    }
    painter.end_piece();
}

/// `holder` has the sample that the fragment is judged at, if anyone does.
std::string depth_test_clause(const DepthReading& reading, const Verdict* holder, float held) {
    if (holder == nullptr) return "nothing was there yet";
    const std::string_view how = reading.depth < held   ? "less than"
                                 : reading.depth > held ? "more than"
                                                        : "the same as";
    return fmt::format(
        "its depth, {}, is {} triangle {}'s{}", reading.depth, how, holder->face,
        reading.depth == held ? ", and the earlier one wins a tie" : fmt::format(", {}", held));
}

std::string draw_order_clause(const Stage& stage, const Verdict& writer, const Verdict* holder) {
    if (holder == nullptr) return "nothing was there yet";
    const std::string_view wrong =
        writer.depth->depth > holder->depth->depth ? ", though here it is the farther one" : "";
    if (stage.spec().visibility == Visibility::none)
        return fmt::format("it comes after triangle {}{}", holder->face, wrong);
    const Projector& projector = *stage.projector();
    return fmt::format("by mean distance, {} against {}, it is painted over triangle {}{}",
                       rounded(projector.mean_distance(writer.face), 3),
                       rounded(projector.mean_distance(holder->face), 3), holder->face, wrong);
}

}  // namespace

void settle_fragments(const Stage& stage, Explanation& explanation) {
    Painter painter(stage, {1, 1}, stage.spec().pattern());
    const SamplePattern& pattern = painter.pattern();
    std::vector<Verdict*> holders(pattern.count());
    for (Verdict& writer : explanation.writers) {
        const Grid<float> before = painter.buffer().depths;
        paint_verdict(painter, writer, explanation.pixel);
        if (stage.projector() == nullptr) continue;

        SampleMask won = writer.samples;
        for (int i = 0; i < before.width(); ++i) {
            if (before.at({i, 0}) == painter.buffer().depths.at({i, 0}))
                won &= static_cast<SampleMask>(~(1 << i));
        }
        const int sample = std::countr_zero(won != 0 ? won : writer.samples);
        const float depth = Brush(stage, writer.piece)
                                .depth_at(sample_of(explanation.pixel, pattern.offsets[sample]));
        writer.depth = DepthReading{depth, stage.projector()->distance_at(depth), won != 0};
        const std::string because =
            stage.tests_depth()
                ? depth_test_clause(*writer.depth, holders[sample], before.at({sample, 0}))
                : draw_order_clause(stage, writer, holders[sample]);
        writer.depth->sentence = fmt::format("{}: {}.", won != 0 ? "Won" : "Lost", because);
        for (int i = 0; i < pattern.count(); ++i) {
            if (has_sample(won, i)) holders[i] = &writer;
        }
    }
    for (Verdict* holder : holders) {
        if (holder != nullptr) holder->depth->visible = true;
    }
    explanation.color = std::move(painter).finish().image().at({0, 0});
}

}  // namespace rl
