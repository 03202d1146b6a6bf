#pragma once

// This folder is the algorithm `fast`: a binning (sort-middle) rasterizer that gives the same bytes
// as `edge`, using tiles, SIMD and threads. The Renderer of this file takes the DrawParameters of
// draw_parameters.hpp, and runs three stages over the memory of workspace.hpp:
//
//   1. It projects each 3D vertex to the screen.
//   2. It turns each face into BinnedTriangles (bins.hpp), in the bins of the tiles that it may
//      touch.
//   3. It draws each tile, and copies it to the image.
//
// The stages themselves are the functions of kernels.hpp, which the folder simd implements.
// docs/fast.md explains the method.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "fast/draw_parameters.hpp"
#include "raster/framebuffer.hpp"

namespace rl::fast {

struct Workspace;

/// The tiled renderer. It reuses its memory from one frame to the next, but no results.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Resizes `image` to the canvas, and writes every pixel of it.
    void draw(const DrawParameters& parameters, Image& image);

    /// Draws into a framebuffer, filling in its write counts and whichever of its sample and depth
    /// grids are allocated. This is slower than `draw`, since hidden fragments must be visited to
    /// be counted.
    Grid<TileReport> draw_and_count(const DrawParameters& parameters, Framebuffer& buffer);

private:
    void run(const DrawParameters& parameters, Image& image, Framebuffer* framebuffer);

    std::unique_ptr<Workspace> workspace_;
};

/// A SIMD instruction set, with Highway's identifier and name for it.
struct InstructionSet {
    std::int64_t id;
    std::string name;
};

/// Returns the instruction sets that both this build and this processor have, the best first.
std::vector<InstructionSet> instruction_sets();

/// Makes the whole program draw with one instruction set for as long as this object lives. It is
/// meant for tests and benchmarks.
class ForcedInstructionSet {
public:
    explicit ForcedInstructionSet(const InstructionSet& set);
    ForcedInstructionSet(const ForcedInstructionSet&) = delete;
    ForcedInstructionSet& operator=(const ForcedInstructionSet&) = delete;
    ~ForcedInstructionSet();
};

}  // namespace rl::fast
