// This file goes from an id in the visibility buffer back to what is needed to shade its samples:
// the inputs of `set_up_varyings`, and the screen-space weights.
namespace rl::fast::HWY_NAMESPACE {

// Each batch in `Tile::batches` takes `lane_count` places, one for each of its triangles. A
// triangle's id is twice its place, plus 1 if it is tiny. So ids grow in drawing order.

/// The id of a sample that no triangle has written.
inline constexpr std::int32_t no_id = -2;

inline int id_of(int place, bool is_tiny) {
    return 2 * place + static_cast<int>(is_tiny);
}
inline Ints tiny_ids_of(const Ints& places) {
    return places + places + Ints(1);
}
inline std::uint32_t place_of(std::uint32_t id) {
    return id / 2;
}
inline bool is_tiny_id(int id) {
    return (id & 1) != 0;
}
inline Mask is_tiny_id(const Ints& ids) {
    return equal(ids & Ints(1), Ints(1));
}

inline const Batch& batch_at(const Tile& tile, std::uint32_t place) {
    return tile.batches[place / lane_count];
}
inline std::uint32_t lane_at(std::uint32_t place) {
    return place % lane_count;
}

/// Returns the weights with which one pixel in each lane is shaded at a sample position.
/// `weight(k, x, y)` must return the weight of vertex k there.
template <class Weight>
Weights<Floats> weights_for_shading(const FrameContext& context, const Ints& pixels,
                                    Weight weight) {
    const Ints x = pixels & Ints(tile_width - 1);
    const Ints y = shift_right<std::countr_zero(unsigned{tile_width})>(pixels);
    Weights<Floats> weights{weight(1, x, y), weight(2, x, y)};
    // A pixel's center can be outside a triangle that covers one of its samples.
    if (!shades_at_centers(context)) return weights;
    return clamp_if_outside(weight(0, x, y), weights.second, weights.third);
}

/// A triangle that is not tiny, whose samples are shaded together.
class VisibleTriangle {
public:
    VisibleTriangle(const FrameContext& context, const Tile& tile, std::uint32_t place) {
        const GeometryStage& geometry = *context.parameters.geometry;
        const Batch& batch = batch_at(tile, place);
        const BinnedTriangle& binned = batch.triangles[lane_at(place)];
        if (binned.header.is_large()) {
            setup_ = batch.bin_set->large_triangles[binned.vertices[0]];
            screen_triangle_ = batch.bin_set->screen_triangles[binned.vertices[0]];
            object_ = &geometry.object_of(screen_triangle_.face);
            return;
        }
        const std::uint32_t object = batch.attributes_3d[lane_at(place)].object;
        object_ = &geometry.objects()[object];
        screen_triangle_.face = binned.header.face();
        const ModelTriangle& face =
            object_->model->triangles[screen_triangle_.face - object_->first_face];
        const ScreenVertex* vertices =
            &context.workspace.vertices[context.workspace.first_vertices[object]];
        for (int i = 0; i < 3; ++i) screen_triangle_.inv_w[i] = vertices[face.vertices[i]].inv_w;
        const auto vertex = [&](int k) {
            const ScreenVertex& projected = vertices[face.vertices[binned.header.order()[k]]];
            return FixedPoint{projected.x, projected.y};
        };
        setup_ = set_up_edges({vertex(0), vertex(1), vertex(2)}, binned.header);
    }

    [[nodiscard]] VaryingInputs<Floats> inputs(const FrameContext& context) const {
        return varying_inputs_of<Floats>(context.parameters.geometry->world(), *object_,
                                         screen_triangle_, setup_.gradients());
    }

    [[nodiscard]] const LargeTriangle& setup() const { return setup_; }

private:
    LargeTriangle setup_;
    ScreenTriangle screen_triangle_;
    const ObjectInstance* object_ = nullptr;
};

/// Where the data of one tiny triangle are.
struct TinyTriangle {
    const BinnedTriangle* binned;
    const ObjectInstance* object;
    const ModelTriangle* face;
    /// The vertices from the top down.
    std::array<const ModelVertex*, 3> vertices;

    [[nodiscard]] bool can_share_a_vector_with(const TinyTriangle& other) const {
        return object == other.object && face->material == other.face->material;
    }
};

/// Looks up some tiny triangles by their places. The faces and the vertices are rarely in the
/// cache, so each loop prefetches what is read next.
inline void find_tiny_triangles(const FrameContext& context, const Tile& tile,
                                std::span<const std::int32_t> places, TinyTriangle* triangles) {
    const ObjectInstance* const objects = context.parameters.geometry->objects().data();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::int32_t place = places[i];
        const Batch& batch = batch_at(tile, place);
        TinyTriangle& triangle = triangles[i];
        triangle.binned = &batch.triangles[lane_at(place)];
        triangle.object = &objects[batch.attributes_3d[lane_at(place)].object];
        triangle.face =
            &triangle.object->model
                 ->triangles[triangle.binned->header.face() - triangle.object->first_face];
        hwy::Prefetch(triangle.face);
    }
    for (TinyTriangle& triangle : std::span(triangles, places.size())) {
        const ModelVertex* const vertices = triangle.object->model->vertices.data();
        const std::array<int, 3> order = triangle.binned->header.order();
        for (int k = 0; k < 3; ++k) {
            triangle.vertices[k] = vertices + triangle.face->vertices[order[k]];
            hwy::Prefetch(&triangle.vertices[k]->normal);
        }
    }
}

/// Gathers the inputs of `set_up_varyings` for one tiny triangle in each lane. `headers` are their
/// TriangleHeaders. All lanes are given the object and the material of the first.
inline VaryingInputs<Floats> tiny_varying_inputs(const GeometryStage& geometry,
                                                 const TinyTriangle* triangles,
                                                 const SmallTriangles& setup, const Ints& headers) {
    const ObjectInstance& object = *triangles->object;
    const auto attributes = [&]<int K>(std::integral_constant<int, K>) {
        // A ModelVertex is eleven floats, which three records of four take in.
        static_assert(sizeof(ModelVertex) == 11 * sizeof(float));
        const auto floats_from = [&](int first) {
            const RecordLanes fields = gather_records([&](int lane) {
                return reinterpret_cast<const float*>(triangles[lane].vertices[K]) + first;
            });
            return std::array{from_bits(fields[0]), from_bits(fields[1]), from_bits(fields[2]),
                              from_bits(fields[3])};
        };
        const auto [x, y, z, normal_x] = floats_from(0);
        const auto [normal_y, normal_z, u, v] = floats_from(4);
        const auto [v_again, r, g, b] = floats_from(7);
        const Ints corner = shift_right<TriangleHeader::face_bits + 2 * K>(headers) & Ints(3);
        const auto weight_of = [&](int other) {
            return select(equal(corner, Ints(other)), Floats(1.0F), Floats());
        };
        return VertexAttributes<Floats>{{x, y, z}, {normal_x, normal_y, normal_z},
                                        u,         v,
                                        {r, g, b}, {weight_of(0), weight_of(1), weight_of(2)}};
    };
    const std::array vertices{attributes(std::integral_constant<int, 0>()),
                              attributes(std::integral_constant<int, 1>()),
                              attributes(std::integral_constant<int, 2>())};
    // Projecting a vertex again is quicker than fetching the result of stage 1.
    const auto inv_w = [&](int k) {
        return geometry.frustum().to_screen(object.to_clip(vertices[k].position)).inv_w;
    };
    const auto rate = [&](const Ints& step) {
        return to_float(step) * (setup.scale * Floats(fixed_one));
    };
    return {&object,
            &geometry.world().materials[triangles->face->material],
            vertices,
            {rate(setup.edges[1].a), rate(setup.edges[2].a)},
            {rate(setup.edges[1].b), rate(setup.edges[2].b)},
            {inv_w(0), inv_w(1), inv_w(2)}};
}

}  // namespace rl::fast::HWY_NAMESPACE
