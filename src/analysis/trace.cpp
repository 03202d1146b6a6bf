#include "analysis/trace.hpp"

#include <algorithm>
#include <exception>
#include <random>

#include "core/cancel.hpp"
#include "pipeline/render.hpp"

namespace rl {

class Trace::Recorder : public Observer {
public:
    /// Thrown through the algorithm, to end it.
    class Full : public std::exception {};

    Recorder(Trace& trace, const std::stop_token& stop, std::size_t most_bytes)
        : trace_(&trace), stop_(&stop), most_bytes_(most_bytes) {}

    void on_step(const StepView& step) override {
        throw_if_canceled(*stop_);
        if (trace_->bytes() + sizeof(Entry) + step.values.size() * sizeof(Number) > most_bytes_)
            throw Full();
        trace_->entries_.push_back({step.where, static_cast<std::uint32_t>(trace_->numbers_.size()),
                                    site_of(step), piece, step.action,
                                    static_cast<std::uint8_t>(step.sample)});
        for (const Value& value : step.values) trace_->numbers_.push_back(value.number);
    }

    std::uint8_t piece = 0;

private:
    std::uint8_t site_of(const StepView& step) {
        std::vector<Site>& sites = trace_->sites_;
        auto site = std::ranges::find_if(sites, [&](const Site& known) {
            return known.source.line() == step.source.line() &&
                   known.source.file_name() == step.source.file_name();
        });
        if (site == sites.end())
            site = sites.insert(site, {step.source, {step.values.begin(), step.values.end()}});
        return static_cast<std::uint8_t>(site - sites.begin());
    }

    Trace* trace_;
    const std::stop_token* stop_;
    std::size_t most_bytes_;
};

Trace Trace::record(const Stage& stage, std::size_t face, const std::stop_token& stop,
                    std::size_t most_bytes) {
    // Most algorithms take under two steps and three numbers for each sample of the box.
    Trace trace;
    const std::vector<Piece> pieces = stage.pieces_of(face);
    std::size_t samples = 0;
    for (const Piece& piece : pieces) {
        const Rect box = intersect(bounding_box(piece.at), rect_of(stage.scene().canvas));
        samples += static_cast<std::size_t>(box.size().area() * stage.spec().pattern().count());
    }
    trace.entries_.reserve(std::min(2 * samples, most_bytes / sizeof(Entry)));
    trace.numbers_.reserve(std::min(3 * samples + 1, most_bytes / sizeof(Number)));
    try {
        Recorder recorder(trace, stop, most_bytes);
        for (const Piece& piece : pieces) {
            recorder.piece = static_cast<std::uint8_t>(piece.number);
            observe(stage, piece, recorder, stop);
        }
    } catch (const Recorder::Full&) {
        trace.cut_ = true;
    }
    return trace;
}

Step Trace::step(std::size_t index) const {
    const Entry& entry = entries_[index];
    const Site& site = sites_[entry.site];
    Step step({entry.action, entry.where, entry.sample, site.values, site.source});
    for (std::size_t i = 0; i < step.values.size(); ++i)
        step.values[i].number = numbers_[entry.first_number + i];
    return step;
}

std::optional<double> Trace::share_of(const Entry& write) const {
    if (sites_[write.site].values.size() != 1) return std::nullopt;
    return std::get<double>(numbers_[write.first_number]);
}

std::optional<Color> Trace::color_of(const Entry& write) const {
    if (sites_[write.site].values.size() != 3) return std::nullopt;
    const auto channel = [&](std::uint32_t i) {
        return std::get<float>(numbers_[write.first_number + i]);
    };
    return Color{channel(0), channel(1), channel(2)};
}

void Trace::shuffle() {
    const auto is_preparation = [](const Entry& e) {
        return e.action == Action::setup || e.action == Action::box;
    };
    std::mt19937 random(1);
    std::vector<Entry> shuffled;
    shuffled.reserve(entries_.size());

    // Each run of the algorithm prepares, and then visits its pixels.
    for (auto at = entries_.begin(); at != entries_.end();) {
        for (; at != entries_.end() && is_preparation(*at); ++at) shuffled.push_back(*at);
        std::vector<std::span<const Entry>> pixels;
        while (at != entries_.end() && !is_preparation(*at)) {
            const auto end = std::find_if(at, entries_.end(), [&](const Entry& e) {
                return e.where != at->where || is_preparation(e);
            });
            pixels.emplace_back(at, end);
            at = end;
        }
        std::ranges::shuffle(pixels, random);
        for (const auto steps : pixels) shuffled.insert(shuffled.end(), steps.begin(), steps.end());
    }
    entries_ = std::move(shuffled);
}

std::optional<std::size_t> Trace::find(Pixel pixel, std::size_t from) const {
    for (std::size_t ahead = 0; ahead < size(); ++ahead) {
        const std::size_t index = (std::min(from, size()) + ahead) % size();
        const Entry& entry = entries_[index];
        const bool only_surveys = entry.action == Action::box || entry.action == Action::split ||
                                  entry.action == Action::sweep_row;
        if (!only_surveys && entry.where.contains(pixel)) return index;
    }
    return std::nullopt;
}

}  // namespace rl
