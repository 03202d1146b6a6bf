#include "pipeline/fragment_stage.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/time_slice.hpp"
#include "pipeline/algorithm_table.hpp"
#include "raster/blending.hpp"
#include "raster/depth_test.hpp"

namespace rl {

FragmentStage::FragmentStage(DrawCall draw_call, Size canvas, SamplePattern pattern)
    : draw_call_(std::move(draw_call)),
      pattern_(std::move(pattern)),
      frame_{Framebuffer(canvas, draw_call_.scene().background, pattern_.count()), {}},
      scissor_(rect_of(canvas)),
      coverage_masks_(pattern_.count() > 1 ? canvas : Size{}) {
    frame_.space = draw_call_.scene().space();
    if (draw_call_.tests_depth()) frame_.buffer.add_depths();
}

FragmentStage::FragmentStage(DrawCall draw_call, Frame frame, SamplePattern pattern)
    : draw_call_(std::move(draw_call)),
      pattern_(std::move(pattern)),
      frame_(std::move(frame)),
      scissor_(canvas()),
      coverage_masks_(pattern_.count() > 1 ? canvas().size() : Size{}) {}

FragmentStage FragmentStage::for_one_pixel(const DrawCall& draw_call, Pixel pixel) {
    FragmentStage stage(draw_call, Size{1, 1}, draw_call.spec().pattern());
    stage.origin_ = pixel;
    return stage;
}

void FragmentStage::begin_triangle(const ScreenTriangle& triangle) {
    triangle_ = triangle;
    triangle_shader_.reset();
    if (draw_call_.is_plain()) return;
    alpha_mode_ = draw_call_.alpha_mode_of(triangle.face);
    scissor_ = draw_call_.scissor_for(triangle.kind);
}

const TriangleShader& FragmentStage::triangle_shader() {
    return triangle_shader_ ? *triangle_shader_ : triangle_shader_.emplace(draw_call_, triangle_);
}

bool FragmentStage::passes_tests(Pixel pixel, int sample) {
    if (alpha_mode_ == AlphaMode::mask &&
        triangle_shader().discards(position_of(pixel, pattern_.shaded_at(sample))))
        return false;
    if (frame_.buffer.depths.empty()) return true;
    const float depth = triangle_shader().depth_at(position_of(pixel, pattern_.offsets[sample]));
    float& stored_depth = frame_.buffer.depths.at({pixel.x * pattern_.count() + sample, pixel.y});
    return draw_call_.writes_depth(alpha_mode_) ? depth_test(depth, stored_depth)
                                                : depth < stored_depth;
}

Rgba8 FragmentStage::blend_onto(Rgba8 stored, const Color& source, float alpha) const {
    const ColorSpace color_space = draw_call_.spec().color_space;
    return quantize(
        encode(over(source, alpha, decode(to_color(stored), color_space)), color_space));
}

void FragmentStage::flush_pending() {
    const auto [sample, y, left, right] = std::exchange(pending_, {});
    note_work(right - left);
    // With several samples to a pixel, only gather the coverage masks here. `end_triangle` shades
    // each pixel once its mask is complete.
    if (pattern_.count() > 1) {
        for (int x = left; x < right; ++x) {
            if (!passes_tests({x, y}, sample)) continue;
            SampleMask& mask = coverage_masks_.at({x, y});
            if (mask == 0) covered_pixels_.push_back({x, y});
            mask |= static_cast<SampleMask>(1 << sample);
        }
        return;
    }

    // A pixel that fails the depth test splits the span in two.
    int start = left;
    const bool can_fail = draw_call_.tests_depth() || alpha_mode_ == AlphaMode::mask;
    for (int x = left; x < right && can_fail; ++x) {
        if (!passes_tests({x, y}, 0)) shade_span(y, std::exchange(start, x + 1), x);
    }
    shade_span(y, start, right);
}

void FragmentStage::shade_span(int y, int left, int right) {
    if (left == right) return;
    const TriangleShader& shader = triangle_shader();
    const std::span<Rgba8> colors = frame_.buffer.image.row(y).subspan(left, right - left);
    FixedPoint sample = position_of({left, y}, pattern_.shaded_at(0));
    if (alpha_mode_ == AlphaMode::blend) {
        for (Rgba8& stored : colors) {
            stored = blend_onto(stored, shader.color_at(sample), shader.alpha_at(sample));
            sample.x += fixed_one;
        }
    } else {
        shader.shade_row(sample, colors);
    }
    frame_.counts.shaded += right - left;
    count_writes(y, left, right);
}

void FragmentStage::blend(Pixel pixel, double coverage) {
    flush_pending();
    if (!passes_tests(pixel, 0)) return;
    const FixedPoint center = position_of(pixel, pixel_center);
    const float alpha = alpha_mode_ == AlphaMode::blend ? triangle_shader().alpha_at(center) : 1;
    Rgba8& stored = frame_.buffer.image.at(pixel);
    stored = blend_onto(stored, triangle_shader().color_at(center),
                        alpha * static_cast<float>(coverage));
    ++frame_.counts.shaded;
    count_writes(pixel.y, pixel.x, pixel.x + 1);
}

void FragmentStage::write_color(Pixel pixel, const Color& color) {
    Rgba8& stored = frame_.buffer.image.at(pixel);
    if (alpha_mode_ == AlphaMode::blend && draw_call_.spec().algorithm->runs_student_code()) {
        stored = blend_onto(stored, to_color(quantize(color)),
                            triangle_shader().surface_alpha_at(position_of(pixel, pixel_center)));
    } else {
        stored = quantize(color);
    }
    count_writes(pixel.y, pixel.x, pixel.x + 1);
}

void FragmentStage::draw_external(std::size_t first, std::size_t count,
                                  const std::stop_token& stop) {
    const auto write = [this](Pixel pixel, const Color& color) {
        if (scissor_.contains(pixel)) write_color(pixel, color);
    };
    auto problem =
        draw_call_.spec().external_renderer->draw(draw_call_.scene(), first, count, write, stop);
    if (problem && (!frame_.problem || problem->spoils_picture))
        frame_.problem = std::move(problem);
}

void FragmentStage::end_triangle() {
    flush_pending();
    for (const Pixel pixel : covered_pixels_) {
        note_work(pattern_.count());
        shade_samples(pixel, std::exchange(coverage_masks_.at(pixel), 0));
        count_writes(pixel.y, pixel.x, pixel.x + 1);
    }
    covered_pixels_.clear();
}

void FragmentStage::shade_samples(Pixel pixel, SampleMask mask) {
    const std::span<Rgba8> samples = frame_.buffer.samples_of(pixel);
    const TriangleShader& shader = triangle_shader();
    const bool blends = alpha_mode_ == AlphaMode::blend;
    Color color;
    Rgba8 stored_color;
    float alpha = 1;
    bool have_color = false;
    for (int i = 0; i < pattern_.count(); ++i) {
        if (!has_sample(mask, i)) continue;
        if (!have_color || pattern_.shading == SamplePattern::ShadingRate::at_each_sample) {
            const FixedPoint position = position_of(pixel, pattern_.shaded_at(i));
            color = shader.color_at(position);
            stored_color = quantize(encode(color, draw_call_.spec().color_space));
            if (blends) alpha = shader.alpha_at(position);
            ++frame_.counts.shaded;
            have_color = true;
        }
        samples[i] = blends ? blend_onto(samples[i], color, alpha) : stored_color;
    }
    frame_.buffer.covered_samples.at(pixel) |= mask;
}

void FragmentStage::count_writes(int y, int left, int right) {
    const std::span<std::uint8_t> row = frame_.buffer.writes.row(y).subspan(left, right - left);
    int first_writes = 0;
    int second_writes = 0;
    for (const std::uint8_t writes : row) {
        first_writes += static_cast<int>(writes == 0);
        second_writes += static_cast<int>(writes == 1);
    }
    for (std::uint8_t& writes : row)
        writes = static_cast<std::uint8_t>(writes + static_cast<int>(writes < 255));
    frame_.counts.writes += right - left;
    frame_.counts.covered += first_writes;
    frame_.counts.overdrawn += second_writes;
    if (Grid<std::int32_t>& owners = frame_.buffer.owners; !owners.empty()) {
        std::ranges::fill(owners.row(y).subspan(left, right - left),
                          static_cast<std::int32_t>(triangle_.face));
    }
}

void FragmentStage::note_work(int pixels) {
    // A short span may have taken a long search to find, so each call counts for some pixels more.
    work_since_yield_ += pixels + 32;
    if (work_since_yield_ < 16'384) return;
    work_since_yield_ = 0;
    yield_if_slice_is_over();
}

Frame FragmentStage::finish() && {
    frame_.buffer.resolve(draw_call_.spec().color_space);
    return std::move(frame_);
}

}  // namespace rl
