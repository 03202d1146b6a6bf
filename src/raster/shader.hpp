#pragma once

#include <array>

#include "core/color.hpp"

namespace rl {

/// What a shader is told about one sample of one triangle. A shader is a struct in shaders_cpu
/// with a static `Rgb<F> shade(const Fragment<F>&)`, a template over the lane type of lanes.hpp.
template <class F>
struct Fragment {
    std::array<F, 3> weights;  // of A, B and C
    Rgb<F> color;              // the vertex colors, mixed by those weights
};

}  // namespace rl
