#include "pipeline/shader_table.hpp"

#include <algorithm>
#include <array>

#include "shaders_cpu/all.hpp"

namespace rl {
namespace {

/// Interpolates the varyings and runs the shader struct S on them. `flatten` inlines both calls.
template <class S, class Varyings>
[[gnu::flatten]] Color shade_sample(const Varyings& varyings, const Weights<float>& weights) {
    return S::shade(varyings.at(weights));
}

/// Runs the shader struct S on a row of 2D samples, starting at `sample`.
template <class S>
void shade_row(const Varyings2D& varyings, const BarycentricSetup& setup, FixedPoint sample,
               ColorSpace color_space, std::span<Rgba8> colors) {
    // The loop gets its own copy of the varyings, so the compiler knows that writing a color cannot
    // change them. With the color space as a constant too, it can vectorize the loop.
    const auto shade_in_color_space = [&](auto constant_color_space) {
        setup.along_row(
            sample, static_cast<int>(colors.size()),
            [colors, constant_color_space, varyings](int i, const Weights<float>& weights) {
                store_abgr(
                    quantize_to_abgr(encode(S::shade(varyings.at(weights)), constant_color_space)),
                    colors[i]);
            });
    };
    if (colors.size() == 1) {
        colors[0] = quantize(encode(S::shade(varyings.at(setup.at(sample))), color_space));
    } else if (color_space == ColorSpace::srgb) {
        shade_in_color_space(std::integral_constant<ColorSpace, ColorSpace::srgb>());
    } else {
        shade_in_color_space(std::integral_constant<ColorSpace, ColorSpace::linear>());
    }
}

/// Makes the row of the table for the shader struct S.
template <class S>
constexpr Shader row_for(std::size_t index) {
    Shader shader{S::name, index, run_vertex_shader<S, float>, shade_sample<S, Varyings3D<float>>};
    if constexpr (Shader2D<S>) {
        shader.shade_2d = shade_sample<S, Varyings2D>;
        shader.shade_fragment = [](const Fragment<float>& fragment) { return S::shade(fragment); };
        shader.shade_row = shade_row<S>;
    }
    return shader;
}

/// The table has one row for each type in the tuple AllShaders, in the same order.
constexpr auto shader_table = std::apply(
    []<class... S>(S...) {
        std::size_t index = 0;
        return std::array{row_for<S>(index++)...};
    },
    AllShaders());

}  // namespace

std::span<const Shader> shaders() {
    return shader_table;
}

const Shader& default_shader(Space space) {
    const std::string_view name = space == Space::two_d ? UnlitShader::name : FlatShader::name;
    return *std::ranges::find(shader_table, name, &Shader::name);
}

}  // namespace rl
