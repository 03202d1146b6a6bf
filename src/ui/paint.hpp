#pragma once

#include <array>
#include <cstdint>

#include "core/grid.hpp"

// Smooth shapes, blended into an image and clipped to it. The overlays are painted this way because
// SDL's software renderer visits a line's whole bounding box, and snaps its ends to pixels.
namespace rl {

/// Black or white, whichever shows better on this color.
Rgba8 contrast_to(Rgba8 color);

void paint_rect(Image& image, const Rect& rect, Rgba8 color);

/// All of `outer` but `inner`, which lies within it.
void paint_around(Image& image, const Rect& outer, const Rect& inner, Rgba8 color);

/// Just inside the rectangle's border.
void paint_frame(Image& image, const Rect& rect, int width, Rgba8 color);

struct Stroke {
    Rgba8 color;
    double width = 1;
    double dash = 0;  // the length of a dash and of a gap; 0 is solid
};

void paint_line(Image& image, Point from, Point to, const Stroke& stroke);

/// The same over a darker, wider line, so that it shows on any color.
void paint_edged_line(Image& image, Point from, Point to, const Stroke& stroke);

void paint_disc(Image& image, Point center, double radius, Rgba8 color);
void paint_ring(Image& image, Point center, double radius, const Stroke& stroke);
void paint_triangle(Image& image, const std::array<Point, 3>& corners, Rgba8 color);

enum class Shape : std::uint8_t { dot, ring, cross, plus, diamond, square, swatch };

/// A small shape, worked out once to be painted many times.
class Stamp {
public:
    /// `bolder` widens it on all sides, to paint a border under the shape itself.
    Stamp(Shape shape, double radius, double bolder = 0);

    /// Centered on the top left corner of the pixel `at`.
    void paint(Image& image, Pixel at, Rgba8 color) const;

private:
    Grid<std::uint8_t> coverage_;
};

}  // namespace rl
