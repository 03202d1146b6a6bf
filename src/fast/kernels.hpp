#pragma once

#include "fast/workspace.hpp"

namespace rl::fast {

/// The three stages of a frame, compiled for one instruction set.
struct Kernels {
    void (*project)(const Pass&, const VertexRange&);
    void (*bin)(const Pass&, Chunk&);
    void (*draw)(const Pass&, Tile&);
};

Kernels best_kernels();

}  // namespace rl::fast
