// Counts the edges to the right of each center, in doubles, and cuts its colors to 8 bits.
#include <rasterlab/fill.hpp>

void fill(rasterlab::Vertex a, rasterlab::Vertex b, rasterlab::Vertex c,
          rasterlab::Canvas& canvas) {
    const rasterlab::Vertex v[4] = {a, b, c, a};
    const double d = double(b.x - a.x) * (c.y - a.y) - double(c.x - a.x) * (b.y - a.y);
    for (int x = canvas.width() - 1; x >= 0; --x) {
        for (int y = 0; y < canvas.height(); ++y) {
            const double px = x + 0.5, py = y + 0.5;
            bool in = false;
            for (int i = 0; i < 3; ++i) {
                const auto p = v[i], q = v[i + 1];
                if ((p.y <= py) != (q.y <= py) && px < p.x + (py - p.y) * (q.x - p.x) / (q.y - p.y))
                    in = !in;
            }
            if (!in) continue;
            const double s = ((px - a.x) * (c.y - a.y) - (c.x - a.x) * (py - a.y)) / d;
            const double t = ((b.x - a.x) * (py - a.y) - (px - a.x) * (b.y - a.y)) / d;
            const auto mix = [&](float p, float q, float r) {
                return int(255 * (p + s * (q - p) + t * (r - p))) / 255.0F;
            };
            canvas.set(x, y, mix(a.r, b.r, c.r), mix(a.g, b.g, c.g), mix(a.b, b.b, c.b));
        }
    }
}
