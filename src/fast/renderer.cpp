#include "fast/renderer.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>

#include "core/cancel.hpp"
#include "fast/kernels.hpp"
#include "platform/parallel_for.hpp"

namespace rl::fast {
namespace {

/// Makes room in the workspace for the vertices of every visible object, and splits them into
/// ranges for the threads to take.
std::vector<VertexRange> partition_vertices(const GeometryStage& geometry, Workspace& workspace) {
    constexpr std::size_t max_range_size = 8192;
    std::vector<VertexRange> ranges;
    std::size_t total = 0;
    workspace.first_vertices.clear();
    for (const ObjectInstance& object : geometry.objects()) {
        workspace.first_vertices.push_back(total);
        const std::span vertices(object.model->vertices.data(),
                                 object.visible ? object.model->vertices.size() : 0);
        for (std::size_t first = 0; first < vertices.size(); first += max_range_size) {
            ranges.push_back(
                {&object,
                 vertices.subspan(first, std::min(max_range_size, vertices.size() - first)),
                 total + first});
        }
        total += vertices.size();
    }
    workspace.vertices.resize(total);
    return ranges;
}

/// Splits the faces into consecutive ranges, with one bin set for each thread that is worth using.
void partition_faces(const DrawParameters& parameters, int threads, Workspace& workspace) {
    const std::size_t count = parameters.order != nullptr      ? parameters.order->size()
                              : parameters.geometry != nullptr ? parameters.geometry->face_count()
                                                               : parameters.mesh->faces.size();
    // Waking a thread takes about as long as binning a hundred faces.
    workspace.bin_sets.resize(std::min<std::size_t>(threads, count / 100 + 1));
    for (std::size_t i = 0; i < workspace.bin_sets.size(); ++i) {
        workspace.bin_sets[i].first_draw_index = count * i / workspace.bin_sets.size();
        workspace.bin_sets[i].end_draw_index = count * (i + 1) / workspace.bin_sets.size();
    }
}

}  // namespace

Renderer::Renderer() : workspace_(std::make_unique<Workspace>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const DrawParameters& parameters, Image& image) {
    if (image.size() != parameters.canvas) image = Image::for_overwrite(parameters.canvas);
    run(parameters, image, nullptr);
}

Grid<TileReport> Renderer::draw_and_count(const DrawParameters& parameters, Framebuffer& buffer) {
    run(parameters, buffer.image, &buffer);
    return workspace_->reports;
}

void Renderer::run(const DrawParameters& parameters, Image& image, Framebuffer* framebuffer) {
    assert(parameters.geometry != nullptr || parameters.mesh != nullptr);
    assert(image.size() == parameters.canvas);
    assert(framebuffer == nullptr || framebuffer->samples_per_pixel == parameters.pattern.count());
    Workspace& workspace = *workspace_;
    workspace.reports =
        Grid<TileReport>({(parameters.canvas.width + tile_width - 1) / tile_width,
                          (parameters.canvas.height + tile_height - 1) / tile_height});
    const FrameContext context(parameters, workspace, image, framebuffer);
    const Kernels kernels = best_kernels();
    const int threads = thread_count(parameters.threads);
    const auto run_stage = [&](std::size_t count, const LoopBody& body) {
        parallel_for(threads, count, parameters.stop, body);
        throw_if_canceled(parameters.stop);
    };

    // Stage 1: project the vertices.
    if (parameters.geometry != nullptr) {
        const std::vector<VertexRange> ranges = partition_vertices(*parameters.geometry, workspace);
        run_stage(ranges.size(), [&](std::size_t i, int) { kernels.project(context, ranges[i]); });
    }

    // Stage 2: sort the triangles into bins.
    partition_faces(parameters, threads, workspace);
    run_stage(workspace.bin_sets.size(),
              [&](std::size_t i, int) { kernels.bin(context, workspace.bin_sets[i]); });

    // Stage 3: draw the tiles.
    workspace.tiles.resize(threads);
    run_stage(workspace.reports.cells().size(), [&](std::size_t i, int thread) {
        workspace.reports.cells()[i].thread = thread;
        workspace.tiles[thread].begin(context, i);
        kernels.draw(context, workspace.tiles[thread]);
    });
}

std::vector<InstructionSet> instruction_sets() {
    std::vector<InstructionSet> sets;
    for (const std::int64_t id : hwy::SupportedAndGeneratedTargets())
        sets.push_back({id, hwy::TargetName(id)});
    return sets;
}

ForcedInstructionSet::ForcedInstructionSet(const InstructionSet& set) {
    hwy::SetSupportedTargetsForTest(set.id);
}

ForcedInstructionSet::~ForcedInstructionSet() {
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace rl::fast
