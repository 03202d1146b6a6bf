#include "pipeline/stage.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "pipeline/shader_table.hpp"

namespace rl {

Camera camera_for(const Scene& scene, const PaneSpec& spec) {
    Camera camera = scene.camera();
    camera.projection = spec.projection.value_or(camera.projection);
    return camera;
}

std::optional<Triangle> triangle_on_screen(const Scene& scene, const PaneSpec& spec,
                                           std::size_t face) {
    if (!scene.world) return scene.mesh->triangle(face);
    std::vector<Piece> pieces;
    Projector(scene.world, camera_for(scene, spec), scene.canvas).cut_into(pieces, face);
    return pieces.empty() ? std::nullopt : std::optional(pieces.front().at);
}

Stage::Stage(Scene scene, PaneSpec spec, Order order)
    : scene_(std::move(scene)),
      spec_(std::move(spec)),
      shader_(spec_.shader != nullptr ? spec_.shader : &default_shader(scene_.space())),
      order_(std::move(order)),
      size_(order_ ? order_->size() : scene_.triangle_count()) {
    if (const std::string conflict = conflict_in(spec_, scene_.space()); !conflict.empty())
        fail("{}", conflict);
    if (!scene_.world) return;
    projector_ =
        std::make_shared<const Projector>(scene_.world, camera_for(scene_, spec_), scene_.canvas);
    if (!order_ && spec_.visibility == Visibility::painter) {
        order_ = std::make_shared<const std::vector<std::uint32_t>>(projector_->painters_order());
    }
}

std::size_t Stage::turn_of(std::size_t face) const {
    return order_ ? std::ranges::find(*order_, face) - order_->begin() : face;
}

void Stage::cut_into(std::vector<Piece>& pieces, std::size_t face) const {
    if (projector_) {
        projector_->cut_into(pieces, face);
    } else {
        pieces.assign(1, {face, scene_.mesh->triangle(face)});
    }
}

std::vector<Piece> Stage::pieces_of(std::size_t face) const {
    std::vector<Piece> pieces;
    cut_into(pieces, face);
    return pieces;
}

bool Stage::culls(const Piece& piece) const {
    return spec_.cull != Cull::none &&
           is_culled(spec_.cull, twice_area(snap(piece.at, spec_.fill.subpixel)), piece.mirrored);
}

}  // namespace rl
