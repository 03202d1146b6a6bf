// This file draws a tile of a 2D scene from the first triangle to the last, each over those before
// it or blended with them. opaque_2d_simd.hpp has a quicker way for the commonest case.
namespace rl::fast::HWY_NAMESPACE {

/// The tile renderer for 2D scenes, with the shader S. tile_walk_simd.hpp describes the interface.
/// `CommonBlend` means transparent triangles with one sample per pixel, sRGB mixing and no
/// counting.
template <class S, bool CommonBlend>
class TileRenderer2D : public FacePrefetcher {
public:
    TileRenderer2D(const FrameContext& context, Tile& tile)
        : FacePrefetcher(context), context_(&context), tile_(&tile) {}

    void draw_batch(const Batch& batch, SmallBatch& small) {
        small.find_strips(*context_);
        ColorBatch colors;  // NOLINT(cppcoreguidelines-pro-type-member-init): `load` fills it.
        const unsigned stepped_lanes =
            CommonBlend && small.has_any ? set_up_steps(batch, small, colors) : 0;
        for (int lane = 0; lane < batch.count; ++lane) {
            const TriangleHeader header = batch.triangles[lane].header;
            if ((stepped_lanes >> lane & 1) != 0) {
                blend_stepped(SmallRasterizer(small, lane), colors.stepped(lane), header);
            } else if (!header.is_large()) {
                draw(SmallRasterizer(small, lane), header);
            } else if (const LargeTriangle* triangle = large_triangle_in(*tile_, batch, lane)) {
                draw(LargeRasterizer(*triangle, tile_->area), header);
            }
        }
    }

    [[nodiscard]] static bool is_done() { return false; }

private:
    template <class Rasterizer>
    void draw(const Rasterizer& rasterizer, TriangleHeader header) {
        const DrawParameters& parameters = context_->parameters;
        const ColorSpace color_space =
            CommonBlend ? ColorSpace::srgb : parameters.shading.color_space;
        const Varyings2D varyings(colors_of(header), header.order(), color_space);
        const bool blends = CommonBlend || parameters.alphas != nullptr;
        const Interpolant alpha = blends ? alpha_of(header) : Interpolant();
        const Rgba8 background = parameters.background;
        for (int sample = 0; sample < (CommonBlend ? 1 : parameters.pattern.count()); ++sample) {
            std::int32_t* const colors = tile_->samples[sample].colors.data();
            rasterizer.rasterize(
                CommonBlend ? pixel_center : parameters.pattern.offsets[sample],
                [&](int x, int y, const Mask& covered, const Weights<Floats>& sample_weights) {
                    if (!CommonBlend && !covered.any()) return;
                    const int start = y * tile_width + x;
                    const Weights<Floats> weights = CommonBlend || !shades_at_centers(*context_)
                                                        ? sample_weights
                                                        : rasterizer.weights_at(x, y, pixel_center);
                    Rgb<Floats> color = S::shade(varyings.at(weights));
                    if (blends) {
                        const Ints under = on_background(Ints::load(colors + start), background);
                        color = over(color, alpha.at(weights), decode(unpack(under), color_space));
                    }
                    pack_rgba8(encode(color, color_space)).store(colors + start, covered);
                    if (!CommonBlend && context_->framebuffer != nullptr)
                        count_writes(*tile_, start, sample, covered,
                                     static_cast<int>(header.face()));
                });
        }
    }

    /// Sets up the colors, times their alphas, and returns the lanes that `blend_stepped` can take.
    /// Their alpha must be the same at all three vertices.
    unsigned set_up_steps(const Batch& batch, const SmallBatch& small, ColorBatch& colors) const {
        LaneArray<float> alphas{};
        unsigned lanes = 0;
        for (int lane = 0; lane < batch.count; ++lane) {
            const TriangleHeader header = batch.triangles[lane].header;
            const auto [a, b, c] = context_->parameters.alphas[header.face()];
            alphas[lane] = a;
            lanes |= static_cast<unsigned>(a == b && b == c && !header.is_large()) << lane;
        }
        colors.load(small, faces());
        return lanes & colors.set_up_steps(small, Floats::load(alphas.data())).bits();
    }

    /// Blends in fixed point, by adding a fraction of the stored level to the stepped one.
    void blend_stepped(const SmallRasterizer& rasterizer, const SteppedColor& stepped,
                       TriangleHeader header) {
        const float alpha = context_->parameters.alphas[header.face()][0];
        const Ints fraction(static_cast<int>(std::lrint((1 - alpha) * 0x1p24F)));
        const Rgba8 background = context_->parameters.background;
        rasterizer.for_each_strip([&](int x, int top, int bottom) {
            EdgeValues edges = rasterizer.down_strip(x, top, pixel_center);
            Rgb<Ints> source = stepped.at(Ints(x - rasterizer.left()) + Ints::iota(),
                                          Ints(top - rasterizer.top()));
            const Rgb<Ints> step = stepped.down(Ints(1));
            std::int32_t* to = &tile_->samples[0].colors[top * tile_width + x];
            for (int y = top; y < bottom; ++y, to += tile_width) {
                const Ints under = on_background(Ints::load(to), background);
                const Rgb<Ints> sum =
                    source +
                    Rgb<Ints>{byte_of(under, 0), byte_of(under, 1), byte_of(under, 2)} * fraction;
                Ints packed = pack_top_bytes(sum);
                if ((edges.covered() & is_in_doubt(sum)).any()) [[unlikely]]
                    packed = pack_rgba8(
                        over(color_of(header).at(edges.weights()), Floats(alpha), unpack(under)));
                select(edges.covered(), packed, under).store(to);
                edges.advance();
                source = source + step;
            }
        });
    }

    [[nodiscard]] Interpolant alpha_of(TriangleHeader header) const {
        const auto [first, second, third] =
            reordered(context_->parameters.alphas[header.face()], header.order());
        return {first, second, third};
    }

    /// Turns stored pixels into colors, with the arithmetic of the fragment stage.
    static Rgb<Floats> unpack(const Ints& stored) {
        const auto channel = [&](int byte) {
            return to_float(byte_of(stored, byte)) / Floats(255.0F);
        };
        return {channel(0), channel(1), channel(2)};
    }

    const FrameContext* context_;
    Tile* tile_;
};

template <class S, bool CommonBlend>
[[gnu::flatten, gnu::noinline]] void draw_in_order_2d(const FrameContext& context, Tile& tile) {
    if constexpr (Shader2D<S>) {
        TileRenderer2D<S, CommonBlend> renderer(context, tile);
        walk_bins<Direction::first_to_last>(context, tile, renderer);
    }
}

/// The default options have specialized loops, which need not test any option.
inline void draw_tile_2d(const FrameContext& context, Tile& tile) {
    static constexpr auto draw_in_general =
        for_each_shader([]<class S>() { return &draw_in_order_2d<S, false>; });
    static constexpr auto is_unlit =
        for_each_shader([]<class S>() { return std::is_same_v<S, UnlitShader>; });
    const DrawParameters& parameters = context.parameters;
    if (!is_unlit[parameters.shader] || parameters.pattern.count() > 1 ||
        parameters.shading.color_space != ColorSpace::srgb || context.framebuffer != nullptr) {
        draw_in_general[parameters.shader](context, tile);
    } else if (parameters.alphas != nullptr) {
        draw_in_order_2d<UnlitShader, true>(context, tile);
    } else {
        draw_opaque_2d(context, tile);
    }
}

}  // namespace rl::fast::HWY_NAMESPACE
