#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <vector>

#include "core/geometry.hpp"
#include "core/xyz.hpp"
#include "raster/lanes.hpp"
#include "raster/triangle.hpp"

// Clip space is where a vertex is after the projection matrix and before the division by w. The
// camera sees the points whose x and y are from -w to w. z is 0 on the near plane, and z/w, the
// depth, is 1 on the far plane. Triangles are clipped here because the division would flip a point
// behind the camera, whose w is negative, to the wrong side of the screen.
namespace rl {

/// A point in clip space, in homogeneous coordinates. With a perspective camera, w is the point's
/// distance in front of the camera. `F` is one float, or a SIMD vector of them.
template <class F>
struct ClipPoint {
    F x{};
    F y{};
    F z{};
    F w{};
};

/// A 4x4 matrix of floats that can transform one point, or a SIMD vector of points.
class Matrix4 {
public:
    Matrix4() = default;
    explicit Matrix4(const glm::dmat4& matrix) : matrix_(matrix) {}

    /// Multiplies the matrix by the column vector (x, y, z, 1).
    template <class F>
    [[nodiscard]] ClipPoint<F> operator()(const Xyz<F>& p) const {
        const auto row = [&](int i) {
            return F(matrix_[0][i]) * p.x + F(matrix_[1][i]) * p.y + F(matrix_[2][i]) * p.z +
                   F(matrix_[3][i]);
        };
        return {row(0), row(1), row(2), row(3)};
    }

    /// Transforms a point and drops w. This suits matrices that only move, rotate and scale, since
    /// they leave w at 1.
    template <class F>
    [[nodiscard]] Xyz<F> transform_point(const Xyz<F>& p) const {
        const ClipPoint<F> q = (*this)(p);
        return {q.x, q.y, q.z};
    }

private:
    glm::mat4 matrix_{1};
};

/// A point after the division by w. x and y are in pixels, and the depth runs from 0 on the near
/// plane to 1 on the far plane. `inv_w` is 1/w, which perspective-correct interpolation needs.
template <class F>
struct ScreenPoint {
    F x{};
    F y{};
    F depth{};
    F inv_w{};
};

/// The view frustum, which is the part of clip space that is kept, and its mapping to the canvas.
/// Six planes bound it.
struct Frustum {
    /// The four side planes lie this many times as far out as the edges of the view. GPUs call the
    /// extra room a guard band. A fill algorithm skips pixels off the canvas anyway, so the sides
    /// need clipping only to keep coordinates small.
    static constexpr float guard_band = 2;
    static constexpr int planes = 6;

    Size canvas;
    /// The value of z on the far plane.
    float far_z = 1;

    /// Returns how far inside the near, far, left, right, bottom and top planes a point is. A
    /// negative value means that it is outside that plane. The values are proportional to true
    /// distances, which is all that clipping needs.
    template <class Real>
    [[nodiscard]] std::array<Real, planes> plane_distances(const ClipPoint<Real>& p) const {
        const Real limit = p.w * Real(guard_band);
        return {p.z, Real(far_z) - p.z, limit + p.x, limit - p.x, limit + p.y, limit - p.y};
    }

    /// Returns the point's outcode, in which bit i is set if the point is outside plane i. A
    /// triangle whose three outcodes are all 0 needs no clipping. If they have a bit in common, the
    /// whole triangle is outside that plane and can be dropped.
    [[nodiscard]] int outcode(const ClipPoint<float>& p) const {
        int code = 0;
        const std::array<float, planes> distances = plane_distances(p);
        for (int i = 0; i < planes; ++i) code |= distances[i] < 0 ? 1 << i : 0;
        return code;
    }

    /// Takes a point from clip space to the canvas. Dividing by w (the perspective divide) makes
    /// far things small, and gives normalized device coordinates, which run from -1 to 1 across the
    /// view. The viewport transform then scales those to pixels, and flips y so that it runs down.
    template <class F>
    [[nodiscard]] ScreenPoint<F> to_screen(const ClipPoint<F>& p) const {
        // The limits on w and on the coordinates keep the result in range even for a point outside
        // the frustum.
        const F inv_w = F(1.0F) / max_lanes(p.w, F(1e-10F));
        const auto to_pixels = [&](const F& coordinate, float direction, int size) {
            const F ndc = clamp_lanes(coordinate * inv_w, -guard_band, guard_band);
            return (F(1.0F) + ndc * F(direction)) * F(static_cast<float>(size) / 2);
        };
        return {to_pixels(p.x, 1, canvas.width), to_pixels(p.y, -1, canvas.height), p.z * inv_w,
                inv_w};
    }

    /// Returns the viewport transform of `to_screen` as a matrix.
    [[nodiscard]] glm::dmat4 viewport_matrix() const {
        const double half_width = canvas.width / 2.0;
        const double half_height = canvas.height / 2.0;
        return {{half_width, 0, 0, 0},
                {0, -half_height, 0, 0},
                {0, 0, 1, 0},
                {half_width, half_height, 0, 1}};
    }
};

/// A vertex of the polygon that clipping leaves.
struct ClippedVertex {
    ClipPoint<float> position;
    /// The weights of the original triangle's A, B and C at this vertex. They give the vertex its
    /// color and its other attributes.
    Xyz<float> barycentrics;
};

/// Returns the part of a triangle that is inside the frustum, as a convex polygon with the same
/// winding, or no vertices if nothing is inside. It cuts the triangle by one plane after another
/// (Sutherland and Hodgman, 1974). Two triangles that share an edge cut it at exactly the same
/// point, so no crack opens between them. A smaller `plane_count` stops it part of the way.
std::vector<ClippedVertex> clip(const std::array<ClipPoint<float>, 3>& triangle,
                                const Frustum& frustum, int plane_count = Frustum::planes);

}  // namespace rl
