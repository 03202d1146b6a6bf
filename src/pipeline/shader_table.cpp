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
    for (Rgba8& color : colors) {
        color = quantize(encode(shade_sample<S>(interpolator, sample), light));
        sample.x += fixed_one;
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
