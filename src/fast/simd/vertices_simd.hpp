// This is stage 1, which only 3D scenes need. It projects each vertex to the screen once, however
// many faces share it.
namespace rl::fast::HWY_NAMESPACE {

[[gnu::flatten]] inline void project_vertices(const FrameContext& context,
                                              const VertexRange& range) {
    assert(range.first + range.vertices.size() <= context.workspace.vertices.size());
    const Matrix4 to_clip = range.object->to_clip;
    const Frustum frustum = context.parameters.geometry->frustum();
    const auto snapped = [](const Floats& pixels) {
        return Ints(hn::NearestInt((pixels * Floats(fixed_one)).raw));
    };

    for (std::size_t first = 0; first < range.vertices.size(); first += lane_count) {
        // Gather a batch of positions, one in each lane, and transform them to clip space.
        const std::size_t count = std::min<std::size_t>(lane_count, range.vertices.size() - first);
        prefetch_ahead(range.vertices, first + 64, lane_count);
        const RecordLanes fields = gather_records(
            [&](std::size_t lane) { return &range.vertices[first + std::min(lane, count - 1)]; });
        const ClipPoint<Floats> point =
            to_clip(Xyz<Floats>{from_bits(fields[0]), from_bits(fields[1]), from_bits(fields[2])});

        // Set bit i of the outcode where the vertex is outside plane i.
        Ints outcode;
        const std::array<Floats, Frustum::planes> plane_distances = frustum.plane_distances(point);
        for (int i = 0; i < Frustum::planes; ++i)
            outcode = outcode | select(plane_distances[i] < Floats(), Ints(1 << i), Ints());
        const Mask inside = equal(outcode, Ints());

        // Store the ScreenVertex records. A partial batch goes through a buffer, so that nothing is
        // written past the end of the range.
        const ScreenPoint<Floats> projected = frustum.to_screen(point);
        ScreenVertex* const to = &context.workspace.vertices[range.first + first];
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): it is filled if it is used.
        LaneArray<ScreenVertex> partial_batch;
        store_records({select(inside, snapped(projected.x), Ints(ScreenVertex::outside)),
                       select(inside, snapped(projected.y), outcode), bits_of(projected.depth),
                       bits_of(projected.inv_w)},
                      count == lane_count ? to : partial_batch.data());
        if (count < lane_count) std::copy_n(partial_batch.begin(), count, to);
    }
}

}  // namespace rl::fast::HWY_NAMESPACE
