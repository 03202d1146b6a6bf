#include "pipeline/painter.hpp"

#include <utility>

#include "pipeline/shader_table.hpp"

namespace rl {

Interpolator interpolator_for(const Mesh& mesh, std::size_t face, const PaneSpec& spec) {
    return {snap(mesh.triangle(face), spec.fill.subpixel), mesh.faces[face].colors, spec.light};
}

Painter::Painter(const Scene& scene, const PaneSpec& spec) : Painter(scene, spec, spec.pattern()) {}

Painter::Painter(const Scene& scene, const PaneSpec& spec, SamplePattern pattern)
    : scene_(scene),
      spec_(spec),
      pattern_(std::move(pattern)),
      frame_{Framebuffer(scene.canvas, scene.background, pattern_.count()), {}},
      masks_(pattern_.count() > 1 ? scene.canvas : Size{}) {}

void Painter::begin_triangle(std::size_t face) {
    interpolator_ = interpolator_for(*scene_.mesh, face, spec_);
}

void Painter::paint_run() {
    const auto [sample, y, left, right] = std::exchange(run_, {});
    if (left == right) return;
    if (pattern_.count() > 1) {
        for (int x = left; x < right; ++x) {
            SampleMask& mask = masks_.at({x, y});
            if (mask == 0) masked_.push_back({x, y});
            mask |= static_cast<SampleMask>(1 << sample);
        }
        return;
    }
    spec_.shader->shade_row(interpolator_, sample_of({left, y}, pattern_.shaded_at(0)), spec_.light,
                            frame_.buffer.image.row(y).subspan(left, right - left));
    frame_.counts.shaded += right - left;
    count_writes(y, left, right);
}

void Painter::blend(Pixel pixel, double share) {
    paint_run();
    Rgba8& stored = frame_.buffer.image.at(pixel);
    const Color under = decode(to_color(stored), spec_.light);
    const Color over = spec_.shader->shade(interpolator_, sample_of(pixel, pixel_center));
    const auto alpha = static_cast<float>(share);
    stored = quantize(encode(over * alpha + under * (1 - alpha), spec_.light));
    ++frame_.counts.shaded;
    count_writes(pixel.y, pixel.x, pixel.x + 1);
}

void Painter::put(Pixel pixel, const Color& color) {
    frame_.buffer.image.at(pixel) = quantize(color);
    count_writes(pixel.y, pixel.x, pixel.x + 1);
}

void Painter::let_outsider_draw(std::size_t count, const std::stop_token& stop) {
    frame_.problem = spec_.outsider->draw(
        scene_, 0, count, [this](Pixel pixel, const Color& color) { put(pixel, color); }, stop);
}

void Painter::end_triangle() {
    paint_run();
    for (const Pixel pixel : masked_) {
        shade_samples(pixel, std::exchange(masks_.at(pixel), 0));
        count_writes(pixel.y, pixel.x, pixel.x + 1);
    }
    masked_.clear();
}

void Painter::shade_samples(Pixel pixel, SampleMask mask) {
    const std::span<Rgba8> samples = frame_.buffer.samples_of(pixel);
    Rgba8 color;
    bool have_color = false;
    for (int i = 0; i < pattern_.count(); ++i) {
        if (!has_sample(mask, i)) continue;
        if (!have_color || pattern_.shading == SamplePattern::Shading::at_each_sample) {
            spec_.shader->shade_row(interpolator_, sample_of(pixel, pattern_.shaded_at(i)),
                                    spec_.light, {&color, 1});
            ++frame_.counts.shaded;
            have_color = true;
        }
        samples[i] = color;
    }
    frame_.buffer.covered_samples.at(pixel) |= mask;
}

void Painter::count_writes(int y, int left, int right) {
    int first_writes = 0;
    int second_writes = 0;
    for (std::uint8_t& writes : frame_.buffer.writes.row(y).subspan(left, right - left)) {
        first_writes += writes == 0 ? 1 : 0;
        second_writes += writes == 1 ? 1 : 0;
        writes = static_cast<std::uint8_t>(std::min(writes + 1, 255));
    }
    frame_.counts.writes += right - left;
    frame_.counts.covered += first_writes;
    frame_.counts.overdrawn += second_writes;
}

Frame Painter::finish() && {
    frame_.buffer.resolve(spec_.light);
    return std::move(frame_);
}

}  // namespace rl
