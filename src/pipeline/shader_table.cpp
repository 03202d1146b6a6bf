#include "pipeline/shader_table.hpp"

#include <algorithm>
#include <array>

#include "shaders_cpu/all.hpp"

namespace rl {
namespace {

template <class S, class Surface>
[[gnu::flatten]] Color shade_sample(const Surface& surface, const Weights<float>& weights) {
    return S::shade(surface.at(weights));
}

template <class S>
void shade_row(const FlatSurface& surface, const Weigher& weigher, FixedPoint sample, Light light,
               std::span<Rgba8> colors) {
    // The loop gets its own copy of the surface, which it then knows that it is not writing to.
    const auto shade_in = [&](auto fixed_light) {
        weigher.along_row(sample, static_cast<int>(colors.size()),
                          [colors, fixed_light, surface](int i, const Weights<float>& weights) {
                              colors[i] =
                                  quantize(encode(S::shade(surface.at(weights)), fixed_light));
                          });
    };
    if (colors.size() == 1) {
        colors[0] = quantize(encode(S::shade(surface.at(weigher.at(sample))), light));
    } else if (light == Light::stored) {
        shade_in(std::integral_constant<Light, Light::stored>());
    } else {
        shade_in(std::integral_constant<Light, Light::linear>());
    }
}

template <class S>
constexpr Shader row_for(std::size_t number) {
    Shader shader{S::name, number, run_at_vertex<S>, shade_sample<S, SolidSurface>};
    if constexpr (FlatShader<S>) {
        shader.shade_flat = shade_sample<S, FlatSurface>;
        shader.shade_row = shade_row<S>;
    }
    return shader;
}

constexpr auto shader_table = std::apply(
    []<class... S>(S...) {
        std::size_t number = 0;
        return std::array{row_for<S>(number++)...};
    },
    AllShaders());

}  // namespace

std::span<const Shader> shaders() {
    return shader_table;
}

const Shader& default_shader(Space space) {
    const std::string_view name = space == Space::flat ? UnlitShader::name : FlatLightShader::name;
    return *std::ranges::find(shader_table, name, &Shader::name);
}

}  // namespace rl
