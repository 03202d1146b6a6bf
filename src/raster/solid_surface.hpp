#pragma once

#include <array>

#include "raster/sampler.hpp"
#include "raster/shader.hpp"
#include "raster/weights.hpp"

namespace rl {

enum class Interpolation : std::uint8_t { perspective, affine };

/// What a 3D triangle looks like, or one piece of it if it was clipped. Its ramps take weights in
/// space, which `at` makes from those on the screen.
struct SolidSurface {
    Slant slant;
    std::array<float, 3> nearness{1, 1, 1};  // 1/w of each vertex; all 1 to interpolate affinely
    TripleRamp<Xyz> shares;                  // of the whole triangle's A, B and C
    TripleRamp<Rgb> color;
    TripleRamp<Xyz> position;
    TripleRamp<Xyz> normal;
    Ramp u;
    Ramp v;
    Ramp from_vertices;
    Sampler sampler;
    const Lighting* lighting = nullptr;

    template <class F>
    [[nodiscard]] auto at(const Weights<F>& on_screen) const;
};

/// What a shader is told about one sample of a 3D triangle. Places and directions are in the world.
template <class F>
class SolidFragment : public Fragment<F> {
public:
    SolidFragment(const SolidSurface& surface, const Weights<F>& on_screen) : surface_(&surface) {
        // Values divided by w are linear on the screen, and so is 1/w itself.
        const auto& [first, second, third] = surface.nearness;
        const F near_second = on_screen.second * F(second);
        const F near_third = on_screen.third * F(third);
        w_ =
            F(1.0F) / max_lanes(on_screen.first() * F(first) + near_second + near_third, F(1e-30F));
        in_space_ = {near_second * w_, near_third * w_};

        const Xyz<F> shares = surface.shares.at(in_space_);
        this->weights = {shares.x, shares.y, shares.z};
        this->color = surface.color.at(in_space_);
        if (surface.sampler.mipmap != nullptr) {
            this->color = this->color * surface.sampler.at(u(), v(), [&] { return mip_level(); });
        }
    }

    [[nodiscard]] const Lighting& lighting() const { return *surface_->lighting; }
    [[nodiscard]] Xyz<F> position() const { return surface_->position.at(in_space_); }
    [[nodiscard]] Xyz<F> normal() const { return normalized(surface_->normal.at(in_space_)); }
    [[nodiscard]] F u() const { return surface_->u.at(in_space_); }
    [[nodiscard]] F v() const { return surface_->v.at(in_space_); }
    /// What the shader's `at_vertex` gave, interpolated.
    [[nodiscard]] F from_vertices() const { return surface_->from_vertices.at(in_space_); }

    /// log2 of the texels that a pixel spans. With no texture, of one that is 256 a side.
    [[nodiscard]] F mip_level() const {
        const Mipmap* mipmap = surface_->sampler.mipmap;
        const Size size = mipmap != nullptr ? mipmap->size : Size{256, 256};
        const F squared = max_lanes(squared_reach(surface_->slant.per_x, size),
                                    squared_reach(surface_->slant.per_y, size));
        return F(0.5F) * log2_lanes(clamp_lanes(squared, 1e-20F, 1e20F));
    }

private:
    /// How far a step on the screen goes in the texture, by the quotient rule.
    [[nodiscard]] F squared_reach(const Weights<float>& step, Size size) const {
        const auto& [first, second, third] = surface_->nearness;
        const F nearer(step.second * (second - first) + step.third * (third - first));
        const F more_second = (F(step.second * second) - in_space_.second * nearer) * w_;
        const F more_third = (F(step.third * third) - in_space_.third * nearer) * w_;
        const auto along = [&](const Ramp& ramp, int texels) {
            const F reach = (F(ramp.to_second) * more_second + F(ramp.to_third) * more_third) *
                            F(static_cast<float>(texels));
            return reach * reach;
        };
        return along(surface_->u, size.width) + along(surface_->v, size.height);
    }

    const SolidSurface* surface_;
    F w_{};
    Weights<F> in_space_{};
};

template <class F>
auto SolidSurface::at(const Weights<F>& on_screen) const {
    return SolidFragment<F>(*this, on_screen);
}

}  // namespace rl
