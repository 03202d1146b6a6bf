#include "ui/magnifier.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>
#include <vector>

#include "ui/theme.hpp"

namespace rl {
namespace {

/// For each of the picture's pixels along one axis, the source pixel at `offset` into it.
std::vector<int> source_pixels(const Viewport& viewport, int axis, int first, int past,
                               double offset, int source_count) {
    std::vector<int> pixels;
    pixels.reserve(past - first);
    for (int i = first; i < past; ++i) {
        const double at = viewport.to_canvas(Point(i + offset))[axis];
        pixels.push_back(static_cast<int>(std::clamp(at, 0.0, source_count - 1.0)));
    }
    return pixels;
}

void enlarge(Image& picture, const Image& source, const Viewport& viewport, const Rect& area) {
    const auto columns = source_pixels(viewport, 0, area.left, area.right, 0.5, source.width());
    const auto rows = source_pixels(viewport, 1, area.top, area.bottom, 0.5, source.height());
    const auto target = [&](std::size_t j) {
        return picture.row(area.top + static_cast<int>(j)).subspan(area.left, columns.size());
    };
    for (std::size_t j = 0; j < rows.size(); ++j) {
        if (j > 0 && rows[j] == rows[j - 1]) {
            std::ranges::copy(target(j - 1), target(j).begin());
        } else {
            std::ranges::transform(columns, target(j).begin(),
                                   [row = source.row(rows[j])](int x) { return row[x]; });
        }
    }
}

/// Averages Taps x Taps source pixels, so that thin lines and holes fade instead of vanishing.
template <int Taps>
void shrink(Image& picture, const Image& source, const Viewport& viewport, const Rect& area) {
    std::array<std::vector<int>, Taps> columns;
    std::array<std::vector<int>, Taps> rows;
    for (int tap = 0; tap < Taps; ++tap) {
        const double offset = (tap + 0.5) / Taps;
        columns[tap] = source_pixels(viewport, 0, area.left, area.right, offset, source.width());
        rows[tap] = source_pixels(viewport, 1, area.top, area.bottom, offset, source.height());
    }

    // Add up the rows first, each channel in 16 bits. A pixel's four sums then add as one word.
    const int first = columns.front().front();
    const int count = columns.back().back() - first + 1;
    std::vector<std::uint16_t> sums(4 * std::size_t(count));
    std::vector<std::uint16_t> totals(4 * std::size_t(area.width()));
    for (int j = 0; j < area.height(); ++j) {
        std::ranges::fill(sums, 0);
        for (const std::vector<int>& tap : rows) {
            const auto levels = std::as_bytes(source.row(tap[j]).subspan(first, count));
            std::transform(sums.begin(), sums.end(), levels.begin(), sums.begin(),
                           [](int sum, std::byte level) {
                               return static_cast<std::uint16_t>(sum + static_cast<int>(level));
                           });
        }
        for (std::size_t i = 0; i < columns.front().size(); ++i) {
            std::uint64_t total = 0;
            for (const std::vector<int>& tap : columns) {
                std::uint64_t word = 0;
                std::memcpy(&word, &sums[4 * std::size_t(tap[i] - first)], sizeof word);
                total += word;
            }
            std::memcpy(&totals[4 * i], &total, sizeof total);
        }
        const auto target = std::as_writable_bytes(picture.row(area.top + j).subspan(area.left));
        std::ranges::transform(totals, target.begin(), [](std::uint16_t total) {
            return static_cast<std::byte>(total / (Taps * Taps));
        });
    }
}

Pixel nearest_corner(const Viewport& viewport, Point canvas) {
    return pixel_at(viewport.to_local(canvas) + 0.5);
}

/// Each kind of mark, with a dark border.
class MarkStamps {
public:
    MarkStamps(double radius, double scale) {
        for (const Mark mark : {Mark::recolored, Mark::twice, Mark::extra, Mark::missing}) {
            stamps_.emplace_back(Stamp(shape_of(mark), radius, scale),
                                 Stamp(shape_of(mark), radius));
        }
    }

    void paint(Image& picture, Pixel at, Mark mark) const {
        const auto& [border, shape] = stamps_[static_cast<std::size_t>(mark) - 1];
        border.paint(picture, at, rgb(0x000000, 215));
        shape.paint(picture, at, color_of(mark));
    }

private:
    std::vector<std::pair<Stamp, Stamp>> stamps_;
};

bool has_marks(std::span<const Mark> marks) {
    std::uint8_t any = 0;  // with no early exit, this is a few vector instructions
    for (const Mark mark : marks) any |= static_cast<std::uint8_t>(mark);
    return any != 0;
}

/// Colors the marked pixels of `part`, and returns the worst of them.
std::pair<Pixel, Mark> tint_marks(Image& picture, const Grid<Mark>& marks, const Viewport& viewport,
                                  const Rect& part, Mark least) {
    std::pair<Pixel, Mark> worst{};
    for (int y = part.top; y < part.bottom; ++y) {
        const auto row = marks.row(y);
        if (!has_marks(row.subspan(part.left, part.width()))) continue;
        for (int x = part.left; x < part.right; ++x) {
            if (row[x] < least) continue;
            if (row[x] > worst.second) worst = {{x, y}, row[x]};
            if (row[x] == Mark::recolored) continue;  // its color is what there is to see
            Rect cell = viewport.to_local(rect_of(Pixel{x, y}));
            cell.right = std::max(cell.right, cell.left + 1);
            cell.bottom = std::max(cell.bottom, cell.top + 1);
            paint_rect(picture, cell, with_alpha(color_of(row[x]), 170));
        }
    }
    return worst;
}

/// Where pixels are too small for a shape each: color them, and give one in each patch its shape.
void paint_small_marks(Image& picture, const Grid<Mark>& marks, const Viewport& viewport,
                       Mark least) {
    const Rect visible = viewport.visible(marks.size());
    const int patch = static_cast<int>(std::ceil(26 * viewport.scale() / viewport.zoom()));
    std::vector<std::pair<Pixel, Mark>> shapes;
    for (int top = visible.top / patch * patch; top < visible.bottom; top += patch) {
        for (int left = visible.left / patch * patch; left < visible.right; left += patch) {
            const Rect part = intersect({left, top, left + patch, top + patch}, visible);
            const std::pair<Pixel, Mark> worst = tint_marks(picture, marks, viewport, part, least);
            if (worst.second != Mark::none) shapes.push_back(worst);
        }
    }
    const MarkStamps stamps(4 * viewport.scale(), viewport.scale());
    for (const auto& [pixel, mark] : shapes) {
        stamps.paint(picture, nearest_corner(viewport, center_of(pixel)), mark);
    }
}

}  // namespace

void magnify(Image& picture, const Image& source, const Viewport& viewport) {
    if (picture.size() != viewport.size()) picture = Image(viewport.size());
    const Rect area = intersect(viewport.to_local(rect_of(source.size())), rect_of(picture.size()));
    paint_around(picture, rect_of(picture.size()), area, theme::backdrop);
    if (area.empty()) return;
    if (viewport.zoom() >= 1) {
        enlarge(picture, source, viewport, area);
    } else if (viewport.zoom() >= 0.4) {
        shrink<2>(picture, source, viewport, area);
    } else {
        shrink<4>(picture, source, viewport, area);
    }
}

void paint_grid(Image& picture, Size canvas, const Viewport& viewport, int spacing, Rgba8 color) {
    if (!viewport.pixels_reach(5.0 / spacing)) return;
    const Rect visible = viewport.visible(canvas);
    const Rect area = viewport.to_local(visible);
    const int width = static_cast<int>(viewport.scale());
    for (int x = (visible.left / spacing + 1) * spacing; x < visible.right; x += spacing) {
        const int at = viewport.to_local(rect_of(Pixel{x, 0})).left;
        paint_rect(picture, {at, area.top, at + width, area.bottom}, color);
    }
    for (int y = (visible.top / spacing + 1) * spacing; y < visible.bottom; y += spacing) {
        const int at = viewport.to_local(rect_of(Pixel{0, y})).top;
        paint_rect(picture, {area.left, at, area.right, at + width}, color);
    }
}

void paint_samples(Image& picture, const Frame& frame, const SamplePattern& pattern,
                   const Viewport& viewport) {
    const bool several = pattern.count() > 1;
    const double spacing = 1 / std::sqrt(pattern.count());
    if (!viewport.pixels_reach((several ? 8 : 10) / spacing)) return;

    const double scale = viewport.scale();
    const double radius = std::clamp(viewport.zoom() * spacing * (several ? 0.16 : 0.07),
                                     1.2 * scale, (several ? 7 : 3.5) * scale);
    const Stamp dot(Shape::dot, radius);
    const Stamp rim(Shape::dot, radius, scale);
    const Stamp core(Shape::dot, radius * 0.4);
    const Stamp ring(Shape::ring, radius);
    const Rect visible = viewport.visible(frame.image().size());
    for (int y = visible.top; y < visible.bottom; ++y) {
        for (int x = visible.left; x < visible.right; ++x) {
            const Rgba8 ink = contrast_to(frame.image().at({x, y}));
            for (int i = 0; i < pattern.count(); ++i) {
                const Pixel at =
                    nearest_corner(viewport, to_point(sample_of({x, y}, pattern.offsets[i])));
                if (!several) {
                    dot.paint(picture, at, with_alpha(ink, frame.covers({x, y}) ? 215 : 80));
                } else if (has_sample(frame.buffer.covered_samples.at({x, y}), i)) {
                    rim.paint(picture, at, with_alpha(ink, 200));
                    dot.paint(picture, at, frame.buffer.samples_of({x, y})[i]);
                    core.paint(picture, at, contrast_to(frame.buffer.samples_of({x, y})[i]));
                } else {
                    ring.paint(picture, at, with_alpha(ink, 70));
                }
            }
        }
    }
}

void paint_marks(Image& picture, const Grid<Mark>& marks, const Viewport& viewport, Mark least) {
    if (!viewport.pixels_reach(7)) {
        paint_small_marks(picture, marks, viewport, least);
        return;
    }
    const double radius =
        std::clamp(viewport.zoom() * 0.3, 3 * viewport.scale(), 14 * viewport.scale());
    const MarkStamps stamps(radius, viewport.scale());
    const Rect visible = viewport.visible(marks.size());
    for (int y = visible.top; y < visible.bottom; ++y) {
        for (int x = visible.left; x < visible.right; ++x) {
            const Mark mark = marks.at({x, y});
            if (mark >= least)
                stamps.paint(picture, nearest_corner(viewport, center_of({x, y})), mark);
        }
    }
}

Shape shape_of(Mark mark) {
    switch (mark) {
        case Mark::missing: return Shape::cross;
        case Mark::extra: return Shape::plus;
        case Mark::twice: return Shape::diamond;
        case Mark::recolored:
        case Mark::none: break;
    }
    return Shape::square;
}

}  // namespace rl
