#pragma once

// This folder has the three stages of `fast`, written for SIMD vectors. kernels.cpp compiles them
// once for each instruction set, over the vector types of lanes_simd.hpp and the loads of
// records_simd.hpp. The *_simd.hpp files cannot include anything themselves, so this file does it
// for them.
//
//   1. vertices_simd.hpp projects each 3D vertex to the screen.
//   2. binning_simd.hpp sorts the faces into the bins of the tiles that they may touch.
//   3. tile_walk_simd.hpp hands a tile's triangles to a tile renderer. tile_output_simd.hpp clears
//      the tile first, and copies it to the image at the end.
//
// How a tile finds a triangle's samples depends on the triangle's size:
//
//   - large_triangle_simd.hpp visits the spans that spans_simd.hpp computes.
//   - small_triangle_simd.hpp tests vectors of pixels, with the setup of small_setup_simd.hpp.
//   - tiny_triangle_simd.hpp gives each lane a 3D triangle of its own.
//
// There are three tile renderers:
//
//   - opaque_2d_simd.hpp draws from front to back, with span_fill_simd.hpp and the fixed-point
//     colors of stepped_colors_simd.hpp.
//   - tile_2d_simd.hpp draws any other 2D scene, from back to front.
//   - tile_3d_simd.hpp runs the depth test. deferred_shading_simd.hpp then shades what is visible,
//     with deferred_inputs_simd.hpp and texture_simd.hpp.

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "fast/kernels.hpp"
#include "projection/varying_setup.hpp"
#include "raster/blending.hpp"
#include "raster/varyings_2d.hpp"
#include "shaders_cpu/all.hpp"
