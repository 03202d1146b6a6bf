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

void Painter::span(int sample, int y, int left, int right) {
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
    for (int x = left; x < right; ++x) count_write({x, y});
}

void Painter::blend(Pixel pixel, double share) {
    Rgba8& stored = frame_.buffer.image.at(pixel);
    const Color under = decode(to_color(stored), spec_.light);
    const Color over = spec_.shader->shade(interpolator_, sample_of(pixel, pixel_center));
    const auto alpha = static_cast<float>(share);
    stored = quantize(encode(over * alpha + under * (1 - alpha), spec_.light));
    ++frame_.counts.shaded;
    count_write(pixel);
}

void Painter::end_triangle() {
    for (const Pixel pixel : masked_) {
        shade_samples(pixel, std::exchange(masks_.at(pixel), 0));
        count_write(pixel);
    }
    masked_.clear();
}

void Painter::shade_samples(Pixel pixel, SampleMask mask) {
    const std::span<Rgba8> samples = frame_.buffer.samples_of(pixel);
    Rgba8 color;
    bool have_color = false;
    for (int i = 0; i < pattern_.count(); ++i) {
        if ((mask >> i & 1) == 0) continue;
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

void Painter::count_write(Pixel pixel) {
    std::uint8_t& writes = frame_.buffer.writes.at(pixel);
    ++frame_.counts.writes;
    if (writes == 0) ++frame_.counts.covered;
    if (writes == 1) ++frame_.counts.overdrawn;
    if (writes < 255) ++writes;
}

Frame Painter::finish() && {
    frame_.buffer.resolve(spec_.light);
    return std::move(frame_);
}

}  // namespace rl
