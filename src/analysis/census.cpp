#include "analysis/census.hpp"

#include <utility>
#include <vector>

#include "core/cancel.hpp"
#include "pipeline/painter.hpp"
#include "pipeline/render.hpp"
#include "pipeline/step.hpp"

namespace rl {
namespace {

class CensusTaker : public Observer {
public:
    CensusTaker(Size canvas, const std::stop_token& stop)
        : census_{Grid<std::uint8_t>(canvas), Grid<std::int32_t>(canvas, Census::nobody),
                  Grid<std::uint8_t>(canvas)},
          quad_is_open_({(canvas.width + 1) / 2, (canvas.height + 1) / 2}),
          stop_(&stop) {}

    void on_step(const StepView& step) override {
        throw_if_canceled(*stop_);
        const Rect& where = step.where;
        if (is_test(step.action)) census_.tested.at({where.left, where.top}) = 1;
        if (step.action != Action::write) return;
        for (int x = where.left; x < where.right; ++x) {
            census_.owner.at({x, where.top}) = face_;
            const Pixel quad{x / 2, where.top / 2};
            if (std::exchange(quad_is_open_.at(quad), 1) == 0) open_quads_.push_back(quad);
        }
    }

    void next_triangle() {
        for (const Pixel quad : open_quads_) {
            quad_is_open_.at(quad) = 0;
            for (int lane = 0; lane < 4; ++lane)
                count_lane({2 * quad.x + lane % 2, 2 * quad.y + lane / 2});
        }
        open_quads_.clear();
        ++face_;
    }

    Census finish() && { return std::move(census_); }

private:
    void count_lane(Pixel pixel) {
        const bool on_canvas = rect_of(census_.owner.size()).contains(pixel);
        if (on_canvas && census_.owner.at(pixel) == face_) {
            ++census_.useful_lanes;
            return;
        }
        ++census_.wasted_lanes;
        if (on_canvas && census_.wasted.at(pixel) < 255) ++census_.wasted.at(pixel);
    }

    Census census_;
    Grid<std::uint8_t> quad_is_open_;
    std::vector<Pixel> open_quads_;
    std::int32_t face_ = 0;
    const std::stop_token* stop_;
};

}  // namespace

Census take_census(const Scene& scene, const PaneSpec& spec, const std::stop_token& stop) {
    CensusTaker taker(scene.canvas, stop);
    const Stage stage(scene, spec);
    for (std::size_t face = 0; face < stage.size(); ++face) {
        for (const Piece& piece : stage.pieces_of(face)) observe(stage, piece, taker, stop);
        taker.next_triangle();
    }
    Census census = std::move(taker).finish();

    // In 3D, the last triangle to cover a pixel may not be the one that shows.
    if (scene.world && !spec.outsider) {
        Painter painter(stage);
        painter.keep_owners();
        draw_faces(stage.size(), painter, stop);
        census.owner = std::move(painter).finish().buffer.owners;
    }
    return census;
}

}  // namespace rl
