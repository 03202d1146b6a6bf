// Highway includes this file once more for each instruction set, and each time the *_simd.hpp files
// land in a namespace named after that set. For that reason they have no include guards and no
// includes of their own, and their order here matters.
#include "fast/simd/includes.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/simd/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
#include "fast/simd/lanes_simd.hpp"
#include "fast/simd/records_simd.hpp"
#include "fast/simd/vertices_simd.hpp"
#include "fast/simd/binning_simd.hpp"
#include "fast/simd/spans_simd.hpp"
#include "fast/simd/large_triangle_simd.hpp"
#include "fast/simd/small_setup_simd.hpp"
#include "fast/simd/small_triangle_simd.hpp"
#include "fast/simd/tiny_triangle_simd.hpp"
#include "fast/simd/tile_walk_simd.hpp"
#include "fast/simd/tile_output_simd.hpp"
#include "fast/simd/stepped_colors_simd.hpp"
#include "fast/simd/span_fill_simd.hpp"
#include "fast/simd/opaque_2d_simd.hpp"
#include "fast/simd/tile_2d_simd.hpp"
#include "fast/simd/texture_simd.hpp"
#include "fast/simd/deferred_inputs_simd.hpp"
#include "fast/simd/deferred_shading_simd.hpp"
#include "fast/simd/tile_3d_simd.hpp"
// clang-format on

namespace rl::fast::HWY_NAMESPACE {

/// Runs stage 3 for one tile.
void draw_tile(const FrameContext& context, Tile& tile) {
    assert(context.parameters.shader < std::tuple_size_v<AllShaders>);
    const auto is_empty = [&](const BinSet& bin_set) {
        return bin_set.bins[tile.index].triangles.empty() && bin_set.overflow.triangles.empty();
    };
    if (context.framebuffer == nullptr && std::ranges::all_of(context.workspace.bin_sets, is_empty))
        return write_background(context, tile);
    clear_tile(context, tile);
    if (context.parameters.geometry != nullptr) {
        draw_tile_3d(context, tile);
    } else {
        draw_tile_2d(context, tile);
    }
    write_tile(context, tile);
}

Kernels kernels() {
    return {project_vertices, bin_faces, draw_tile};
}

}  // namespace rl::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rl::fast {

HWY_EXPORT(kernels);

Kernels best_kernels() {
    return HWY_DYNAMIC_DISPATCH(kernels)();
}

}  // namespace rl::fast
#endif
