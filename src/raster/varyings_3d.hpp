#pragma once

#include <array>
#include <cstdint>

#include "raster/sampler.hpp"
#include "raster/shader.hpp"
#include "raster/weights.hpp"

namespace rl {

/// The way that attributes are interpolated: with perspective correction, or linearly on the
/// screen.
enum class Interpolation : std::uint8_t { perspective, affine };

/// The perspective-correct weights of a sample, and the sample's w in clip space.
template <class F>
struct CorrectedWeights : Weights<F> {
    F w;
};

template <class F>
class Fragment3D;

/// The attributes that are interpolated across a 3D ScreenTriangle. The interpolants take
/// perspective-correct weights. If F is a SIMD vector, each lane may hold a different triangle.
template <class F>
struct Varyings3D {
    /// The change in the screen-space weights with a step of one pixel to the right, and one down.
    Weights<F> ddx{};
    Weights<F> ddy{};
    /// The value of 1/w at each vertex, from the top down. All are 1 for affine interpolation.
    std::array<F, 3> inv_w{F(1.0F), F(1.0F), F(1.0F)};
    /// The weights of the whole face's A, B and C, even if the triangle is a clipped part of it.
    Interpolant3<Xyz, F> barycentrics{};
    Interpolant3<Rgb, F> color{};
    Interpolant3<Xyz, F> position{};
    Interpolant3<Xyz, F> normal{};
    InterpolantOf<F> u{};
    InterpolantOf<F> v{};
    InterpolantOf<F> vertex_brightness{};
    Sampler sampler{};
    const Lighting* lighting = nullptr;

    /// Corrects screen-space weights for perspective.
    [[nodiscard]] CorrectedWeights<F> corrected(const Weights<F>& screen_weights) const {
        // Values divided by w are linear on the screen, and so is 1/w itself. So divide each weight
        // by its vertex's w, and scale the results to sum to one again.
        const F first_over_w = screen_weights.first() * inv_w[0];
        const F second_over_w = screen_weights.second * inv_w[1];
        const F third_over_w = screen_weights.third * inv_w[2];
        const F w = F(1.0F) / max_lanes(first_over_w + second_over_w + third_over_w, F(1e-30F));
        return {{second_over_w * w, third_over_w * w}, w};
    }

    /// Returns the fragment of the sample that has these screen-space weights.
    [[nodiscard]] Fragment3D<F> at(const Weights<F>& screen_weights) const {
        Fragment3D<F> fragment(*this, corrected(screen_weights));
        if (sampler.mipmap == nullptr) return fragment;
        fragment.color = fragment.color * sampler.at(fragment.u(), fragment.v(),
                                                     [&] { return fragment.mip_level(); });
        return fragment;
    }
};

/// The input of a shader for one sample of a 3D triangle. Positions and directions are in world
/// space.
template <class F>
class Fragment3D : public Fragment<F> {
public:
    /// The color does not include the texture yet.
    Fragment3D(const Varyings3D<F>& varyings, const CorrectedWeights<F>& corrected_weights)
        : varyings_(&varyings), corrected_weights_(corrected_weights) {
        const Xyz<F> barycentrics = varyings.barycentrics.at(corrected_weights_);
        this->weights = {barycentrics.x, barycentrics.y, barycentrics.z};
        this->color = varyings.color.at(corrected_weights_);
    }

    [[nodiscard]] const Lighting& lighting() const { return *varyings_->lighting; }
    [[nodiscard]] Xyz<F> position() const { return varyings_->position.at(corrected_weights_); }
    [[nodiscard]] Xyz<F> normal() const {
        return normalized(varyings_->normal.at(corrected_weights_));
    }
    [[nodiscard]] F u() const { return varyings_->u.at(corrected_weights_); }
    [[nodiscard]] F v() const { return varyings_->v.at(corrected_weights_); }
    /// Returns the interpolated result of the shader's `shade_vertex`.
    [[nodiscard]] F vertex_brightness() const {
        return varyings_->vertex_brightness.at(corrected_weights_);
    }

    /// Returns log2 of the number of texels that a pixel spans. With no texture, it assumes one of
    /// 256x256 texels.
    [[nodiscard]] F mip_level() const {
        const Mipmap* mipmap = varyings_->sampler.mipmap;
        const Size size = mipmap != nullptr ? mipmap->size : Size{256, 256};
        const F squared = max_lanes(squared_footprint(varyings_->ddx, size),
                                    squared_footprint(varyings_->ddy, size));
        // Halving the logarithm takes the square root. The clamp keeps the logarithm finite.
        return F(0.5F) * log2_lanes(clamp_lanes(squared, 1e-20F, 1e20F));
    }

private:
    /// Returns the square of the distance, in texels, that a step of one pixel covers in the
    /// texture. The derivatives of the corrected weights come from the quotient rule.
    [[nodiscard]] F squared_footprint(const Weights<F>& step, Size size) const {
        const auto& [first, second, third] = varyings_->inv_w;
        const CorrectedWeights<F>& here = corrected_weights_;
        const F d_inv_w = step.second * (second - first) + step.third * (third - first);
        const F d_second = (step.second * second - here.second * d_inv_w) * here.w;
        const F d_third = (step.third * third - here.third * d_inv_w) * here.w;
        const auto squared_derivative = [&](const InterpolantOf<F>& interpolant, int texels) {
            const F derivative =
                (interpolant.to_second * d_second + interpolant.to_third * d_third) *
                F(static_cast<float>(texels));
            return derivative * derivative;
        };
        return squared_derivative(varyings_->u, size.width) +
               squared_derivative(varyings_->v, size.height);
    }

    const Varyings3D<F>* varyings_;
    CorrectedWeights<F> corrected_weights_;
};

}  // namespace rl
