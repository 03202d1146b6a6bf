#include "fast/workspace.hpp"

#include <algorithm>
#include <cassert>

namespace rl::fast {

void Tile::begin(const FrameContext& context, std::size_t tile_index) {
    assert(tile_index < context.workspace.reports.cells().size());
    const int columns = context.workspace.reports.width();
    index = tile_index;
    area =
        context.tile_area({static_cast<int>(index) % columns, static_cast<int>(index) / columns});
    samples.resize(context.parameters.pattern.count());
}

FrameContext::FrameContext(const DrawParameters& frame_parameters, Workspace& frame_workspace,
                           Image& target_image, Framebuffer* target_framebuffer)
    : parameters(frame_parameters),
      workspace(frame_workspace),
      image(target_image),
      framebuffer(target_framebuffer),
      averager(parameters.shading.color_space) {
    for (const FixedPoint offset : parameters.pattern.offsets) {
        min_offset = {std::min(min_offset.x, offset.x), std::min(min_offset.y, offset.y)};
        max_offset = {std::max(max_offset.x, offset.x), std::max(max_offset.y, offset.y)};
    }
}

}  // namespace rl::fast
