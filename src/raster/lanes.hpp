#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/color.hpp"
#include "core/xyz.hpp"

// A lane is one element of a SIMD vector. Interpolation and shaders are templates over a lane type
// F, which is a plain float or a vector of them, so that one formula gives the same bits for one
// pixel and for many at once. F converts from float, has + - * / and <, and overloads the functions
// in the first half of this file. Nothing here calls the C library's pow or log2, whose last bit
// differs between systems.
namespace rl {

/// Chooses between two values. It stands in for `if`, since each lane may choose differently.
inline float select(bool condition, float if_true, float if_false) {
    return condition ? if_true : if_false;
}

/// Returns the smaller value. Like `max_lanes`, it returns y if the two are equal.
inline float min_lanes(float x, float y) {
    return x < y ? x : y;
}

inline float max_lanes(float x, float y) {
    return y < x ? x : y;
}

/// Rounds down, for |x| < 2^22. It rounds to the nearest integer as `round_lanes` does, and then
/// corrects the result, which is far quicker than the C library's floor.
inline float floor_lanes(float x) {
    const float nearest = (x + 12582912.0F) - 12582912.0F;
    return x < nearest ? nearest - 1 : nearest;
}

inline float sqrt_lanes(float x) {
    return std::sqrt(x);
}

/// Returns -1 if the sign bit of x is set, and otherwise 1.
inline float sign_of(float x) {
    return std::copysign(1.0F, x);
}

/// Truncates toward zero. Integers have a lane type of their own, which has + and *.
inline std::int32_t to_int(float x) {
    return static_cast<std::int32_t>(x);
}

inline float to_float(std::int32_t n) {
    return static_cast<float>(n);
}

/// Returns one byte of an integer. Byte 0 is the least significant.
inline std::int32_t byte_of(std::int32_t n, int index) {
    return n >> (8 * index) & 255;
}

/// Looks up a table entry. Each lane has its own index.
template <class T>
T gather(const T* table, std::int32_t index) {
    return table[index];
}

/// Returns floor(log2(x)) for a positive, normal x. A float's exponent is stored above its 23 bits
/// of mantissa, with 127 added.
inline float exponent_of(float x) {
    return static_cast<float>((std::bit_cast<std::int32_t>(x) >> 23) - 127);
}

/// Returns 2^n for an integer n from -126 to 127.
inline float power_of_two(float n) {
    return std::bit_cast<float>((static_cast<std::int32_t>(n) + 127) << 23);
}

/// The integer lane type that goes with F.
template <class F>
using IntLanes = decltype(to_int(std::declval<F>()));

/// Rounds to the nearest integer, for |x| < 2^22. Adding 1.5 * 2^23 pushes the fraction out of the
/// float.
template <class F>
F round_lanes(F x) {
    return (x + F(12582912.0F)) - F(12582912.0F);
}

template <class F>
F clamp_lanes(F x, float low, float high) {
    return min_lanes(max_lanes(x, F(low)), F(high));
}

template <class F>
F abs_lanes(F x) {
    return x * sign_of(x);
}

/// Copies one color into every lane.
template <class F>
Rgb<F> broadcast(const Color& color) {
    return {F(color.r), F(color.g), F(color.b)};
}

/// Copies one 3D vector into every lane.
template <class F>
Xyz<F> broadcast(const Xyz<float>& v) {
    return {F(v.x), F(v.y), F(v.z)};
}

/// Scales a vector to length 1. The tiny lower limit on the squared length keeps the zero vector at
/// zero, and avoids dividing by zero.
template <class F>
Xyz<F> normalized(const Xyz<F>& v) {
    return v * (F(1.0F) / sqrt_lanes(max_lanes(dot(v, v), F(1e-37F))));
}

/// Returns log2(x) for x > 0. It splits off a power of two, which leaves a mantissa from 1/sqrt(2)
/// to sqrt(2). It then sums the series of ln(mantissa) = ln((1 + s) / (1 - s)), which is 2 (s +
/// s^3/3 + s^5/5 + ...).
template <class F>
F log2_lanes(F x) {
    const F exponent = exponent_of(x * F(1.41421356F));
    const F mantissa = x / power_of_two(exponent);
    const F s = (mantissa - F(1.0F)) / (mantissa + F(1.0F));
    F series(0.0F);
    for (const float k : {9.0F, 7.0F, 5.0F, 3.0F, 1.0F}) series = series * (s * s) + F(1.0F / k);
    // The constant is 2 / ln 2.
    return exponent + s * series * F(2.88539008F);
}

/// Returns 2^x. It splits off an integer power of two, and then sums the series of e^r.
template <class F>
F exp2_lanes(F x) {
    const F clamped = clamp_lanes(x, -126.0F, 127.0F);
    const F exponent = round_lanes(clamped);
    // The constant is ln 2.
    const F r = (clamped - exponent) * F(0.69314718F);
    F series(1.0F);
    for (const float k : {7.0F, 6.0F, 5.0F, 4.0F, 3.0F, 2.0F, 1.0F}) {
        series = F(1.0F) + series * r * F(1.0F / k);
    }
    return series * power_of_two(exponent);
}

/// Returns x^y for x >= 0 and y > 0.
template <class F>
F pow_lanes(F x, F y) {
    constexpr float tiny = 1e-30F;
    return select(x < F(tiny), F(0.0F), exp2_lanes(y * log2_lanes(clamp_lanes(x, tiny, 1e30F))));
}

}  // namespace rl
