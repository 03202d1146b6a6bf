#include "pipeline/shader_table.hpp"

#include <array>

#include "pipeline/pane_spec.hpp"
#include "shaders_cpu/unlit.hpp"
#include "shaders_cpu/weights.hpp"

namespace rl {
namespace {

template <class S>
Color shade_sample(const Interpolator& interpolator, FixedPoint sample) {
    return S::shade(interpolator.at(sample));
}

template <class S>
void shade_row(const Interpolator& interpolator, FixedPoint sample, Light light,
               std::span<Rgba8> colors) {
    const auto shade_in = [&](auto fixed_light) {
        interpolator.along_row(sample, static_cast<int>(colors.size()),
                               [colors, fixed_light](int i, const Fragment<float>& fragment) {
                                   colors[i] = quantize(encode(S::shade(fragment), fixed_light));
                               });
    };
    if (colors.size() == 1) {
        colors[0] = quantize(encode(shade_sample<S>(interpolator, sample), light));
    } else if (light == Light::stored) {
        shade_in(std::integral_constant<Light, Light::stored>());
    } else {
        shade_in(std::integral_constant<Light, Light::linear>());
    }
}

template <class S>
constexpr Shader row_for(std::string_view name) {
    return {name, shade_sample<S>, shade_row<S>};
}

constexpr std::array shader_table{
    row_for<UnlitShader>("unlit"),
    row_for<WeightsShader>("weights"),
};

}  // namespace

std::span<const Shader> shaders() {
    return shader_table;
}

const Shader& default_shader() {
    return shader_table.front();
}

}  // namespace rl
