#pragma once

#include <source_location>

#include "pipeline/painter.hpp"
#include "pipeline/step.hpp"
#include "raster/probe.hpp"

// The two probes of raster/probe.hpp. Each serves one run of an algorithm, for one sample position.
namespace rl {

class DrawingProbe {
public:
    DrawingProbe(Painter& painter, int sample)
        : painter_(&painter), sample_(sample), offset_(painter.pattern().offsets[sample]) {}

    [[nodiscard]] Rect canvas() const { return painter_->canvas(); }
    [[nodiscard]] FixedPoint sample() const { return offset_; }
    [[nodiscard]] std::int64_t tests() const { return tests_; }

    static void step(Action /*action*/, const Rect& /*where*/, Values /*values*/) {}
    void test(Action /*action*/, Pixel /*where*/, Values /*values*/) { ++tests_; }

    void pixel(Pixel pixel) { span(pixel.y, pixel.x, pixel.x + 1); }
    void span(int y, int left, int right) { painter_->span(sample_, y, left, right); }
    void blend(Pixel pixel, double share) { painter_->blend(pixel, share); }

private:
    Painter* painter_;
    int sample_;
    FixedPoint offset_;
    std::int64_t tests_ = 0;
};

class ObservingProbe {
public:
    using Source = std::source_location;

    ObservingProbe(Observer& observer, Rect canvas, int sample, FixedPoint offset)
        : observer_(&observer), canvas_(canvas), sample_(sample), offset_(offset) {}

    [[nodiscard]] Rect canvas() const { return canvas_; }
    [[nodiscard]] FixedPoint sample() const { return offset_; }

    void step(Action action, const Rect& where, Values values, Source source = Source::current()) {
        observer_->on_step({action, where, sample_, values, source});
    }
    void test(Action action, Pixel where, Values values, Source source = Source::current()) {
        step(action, rect_of(where), values, source);
    }

    void pixel(Pixel pixel, Source source = Source::current()) {
        step(Action::write, rect_of(pixel), {}, source);
    }
    void span(int y, int left, int right, Source source = Source::current()) {
        step(Action::write, {left, y, right, y + 1}, {}, source);
    }
    void blend(Pixel pixel, double share, Source source = Source::current()) {
        step(Action::write, rect_of(pixel), {{"share", share}}, source);
    }

private:
    Observer* observer_;
    Rect canvas_;
    int sample_;
    FixedPoint offset_;
};

static_assert(Probe<DrawingProbe> && Probe<ObservingProbe>);

}  // namespace rl
