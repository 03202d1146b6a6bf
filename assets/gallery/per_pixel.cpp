// Tests each pixel of the bounding box against the three edges, in floating point.
#include <algorithm>
#include <cmath>
#include <rasterlab/fill.hpp>

using rasterlab::Vertex;

float edge(Vertex p, Vertex q, float x, float y) {
    return (q.x - p.x) * (y - p.y) - (q.y - p.y) * (x - p.x);
}

bool inside(float value, Vertex p, Vertex q) {
    const bool top_left = q.y < p.y || (q.y == p.y && q.x > p.x);
    return value > 0 || (value == 0 && top_left);
}

void fill(Vertex a, Vertex b, Vertex c, rasterlab::Canvas& canvas) {
    if (edge(a, b, c.x, c.y) < 0) std::swap(b, c);
    const float area = edge(a, b, c.x, c.y);
    if (area == 0) return;

    const int left = std::max(0, int(std::min({a.x, b.x, c.x})));
    const int top = std::max(0, int(std::min({a.y, b.y, c.y})));
    const int right = std::min(canvas.width() - 1, int(std::max({a.x, b.x, c.x})));
    const int bottom = std::min(canvas.height() - 1, int(std::max({a.y, b.y, c.y})));

    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const float center = 0.5F;
            const float wa = edge(b, c, x + center, y + center) / area;
            const float wb = edge(c, a, x + center, y + center) / area;
            const float wc = edge(a, b, x + center, y + center) / area;
            if (!inside(wa, b, c) || !inside(wb, c, a) || !inside(wc, a, b)) continue;

            const auto mix = [&](float p, float q, float r) { return wa * p + wb * q + wc * r; };
            canvas.set(x, y, mix(a.r, b.r, c.r), mix(a.g, b.g, c.g), mix(a.b, b.b, c.b));
        }
    }
}
