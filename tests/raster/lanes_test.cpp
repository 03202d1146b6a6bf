#include <cmath>
#include <functional>

#include "shaders_cpu/unlit.hpp"
#include "shaders_cpu/weights.hpp"
#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

/// A lane type of two floats, with only what lanes.hpp asks for.
struct Pair {
    float first = 0;
    float second = 0;

    Pair() = default;
    explicit Pair(float both) : first(both), second(both) {}
    Pair(float a, float b) : first(a), second(b) {}

    friend Pair operator+(Pair a, Pair b) { return {a.first + b.first, a.second + b.second}; }
    friend Pair operator-(Pair a, Pair b) { return {a.first - b.first, a.second - b.second}; }
    friend Pair operator*(Pair a, Pair b) { return {a.first * b.first, a.second * b.second}; }
    friend Pair operator/(Pair a, Pair b) { return {a.first / b.first, a.second / b.second}; }
    friend std::array<bool, 2> operator<(Pair a, Pair b) {
        return {a.first < b.first, a.second < b.second};
    }
    friend Pair select(std::array<bool, 2> mask, Pair a, Pair b) {
        return {mask[0] ? a.first : b.first, mask[1] ? a.second : b.second};
    }
    friend Pair exponent_of(Pair x) {
        return {rl::exponent_of(x.first), rl::exponent_of(x.second)};
    }
    friend Pair power_of_two(Pair n) {
        return {rl::power_of_two(n.first), rl::power_of_two(n.second)};
    }
};

TEST(Lanes, PowAndLog2FollowTheCLibrary) {
    Random random(7);
    for (int i = 0; i < 5000; ++i) {
        const auto x = static_cast<float>(std::exp2(random.real(-12, 4)));
        const auto y = static_cast<float>(random.real(0.3, 3));
        ASSERT_NEAR(log2_lanes(x), std::log2(double{x}), 2e-6) << x;
        ASSERT_NEAR(pow_lanes(x, y) / std::pow(double{x}, double{y}), 1, 4e-6) << x << "^" << y;
    }
    EXPECT_EQ(pow_lanes(0.0F, 2.4F), 0);
    EXPECT_EQ(pow_lanes(1.0F, 2.4F), 1);
}

TEST(Lanes, EveryLevelSurvivesLinearLight) {
    for (std::uint32_t level = 0; level < 256; ++level) {
        const Rgba8 gray = rgb(level * 0x010101);
        EXPECT_EQ(quantize(encode(decode(to_color(gray), Light::linear), Light::linear)), gray);
    }
}

template <class Shader, class F>
F shaded_level(const Interpolator& interpolator, F first, F second, F third) {
    return to_level(
        encode(Shader::shade(interpolator.mix_outside(first, second, third)), Light::linear).g);
}

TEST(Lanes, ShadersGiveTheSameBitsAtAnyWidth) {
    Random random(8);
    const Interpolator interpolator(snap(lab_triangle), random.colors(), Light::linear);
    for (int i = 0; i < 500; ++i) {
        const auto any = [&] {
            return Pair{static_cast<float>(random.real(-0.2, 1.2)),
                        static_cast<float>(random.real(-0.2, 1.2))};
        };
        const Pair a(0.25F);
        const Pair b = any();
        const Pair c = any();
        const Pair unlit = shaded_level<UnlitShader>(interpolator, a, b, c);
        const Pair weights = shaded_level<WeightsShader>(interpolator, a, b, c);
        ASSERT_EQ(unlit.first, shaded_level<UnlitShader>(interpolator, a.first, b.first, c.first));
        ASSERT_EQ(unlit.second,
                  shaded_level<UnlitShader>(interpolator, a.second, b.second, c.second));
        ASSERT_EQ(weights.second,
                  shaded_level<WeightsShader>(interpolator, a.second, b.second, c.second));
    }
}

}  // namespace
}  // namespace rl::test
