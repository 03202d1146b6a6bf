#include "pipeline/fast_path.hpp"

#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"
#include "pipeline/shader_table.hpp"

namespace rl {

fast::Job fast_job(const Stage& stage, const std::stop_token& stop, int threads) {
    const PaneSpec& spec = stage.spec();
    return {.canvas = stage.scene().canvas,
            .background = stage.scene().background,
            .mesh = stage.scene().mesh.get(),
            .projector = stage.projector(),
            .order = stage.order().get(),
            .tests_depth = stage.tests_depth(),
            .cull = spec.cull,
            .pattern = spec.pattern(),
            .shader = stage.shader().number,
            .shading = spec.shading(),
            .threads = threads,
            .stop = stop};
}

Frame render_fast(const Stage& stage, const std::stop_token& stop, int threads) {
    const fast::Job job = fast_job(stage, stop, threads);
    Frame frame{Framebuffer(job.canvas, job.background, job.pattern.count()), {}};
    frame.space = stage.scene().space();
    if (job.tests_depth) frame.buffer.add_depths();

    frame.tiles = fast::Renderer().draw_and_count(job, frame.buffer);
    for (const fast::TileReport& tile : frame.tiles.cells()) frame.counts.writes += tile.writes;
    for (const std::uint8_t writes : frame.buffer.writes.cells()) {
        frame.counts.covered += writes > 0 ? 1 : 0;
        frame.counts.overdrawn += writes > 1 ? 1 : 0;
    }
    return frame;
}

const Image& PictureMaker::draw(const Stage& stage, const std::stop_token& stop) {
    check_frame(stage.scene().canvas, {&stage.spec(), 1});
    if (stage.spec().algorithm->is_fast()) {
        renderer_.draw(fast_job(stage, stop, threads_), image_);
    } else {
        image_ = std::move(render(stage, stop).buffer.image);
    }
    return image_;
}

}  // namespace rl
