#include "ui/tutor.hpp"

#include "pipeline/render.hpp"
#include "ui/file_actions.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

Situation situation_on(const Workbench& bench) {
    Situation situation{bench.document()};
    for (Pane& pane : situation.document.panes)
        pane.spec = bench.outside.ready(pane.spec).value_or(pane.spec);
    situation.document.view = {};  // so that zooming checks nothing again
    if (bench.sidebar_shown) situation.tab = bench.tab;
    if (bench.pinned) situation.pinned = bench.inspected;
    if (bench.is_open(Tab::steps)) situation.steps = bench.playback.steps_done();
    return situation;
}

Frame frame_of_guess(const std::vector<Pixel>& guess, const Scene& scene) {
    Frame frame{Framebuffer(scene.canvas, scene.background, 1)};
    for (const Pixel pixel : guess) {
        if (!rect_of(scene.canvas).contains(pixel)) continue;
        frame.buffer.image.at(pixel) = rgb(0x3F8FD6);
        frame.buffer.writes.at(pixel) = 1;
    }
    return frame;
}

}  // namespace

Tutor::Tutor(Workers& workers)
    : checking_(workers, [](const Request& request, const std::stop_token& stop) {
          return read_check(request.lesson->tasks[request.task], request.situation, stop);
      }) {}

void Tutor::begin(Workbench& bench, std::shared_ptr<const Lesson> lesson) {
    lesson_ = std::move(lesson);
    task_ = 0;
    std::size_t task = 0;
    while (bench.settings.has_done(lesson_->title, task)) ++task;
    go_to(bench, task < lesson_->tasks.size() ? task : 0);
}

void Tutor::go_to(Workbench& bench, std::size_t task) {
    Situation start = lesson_->tasks[task].start;
    // Only panes that hold a student's own work are worth keeping.
    if (lesson_->tasks[task].keeps_panes && fill_in_view(bench) && !start.document.scene.world) {
        start.document.panes = bench.document().panes;
        start.document.reference = bench.document().reference;
        start.document.view.active_pane = bench.view().active_pane;
        check_panes(start.document);
    }
    set_up(bench, std::move(start));
    task_ = task;
    stage_ = Stage::working;
}

void Tutor::end() {
    lesson_.reset();
    guess_.clear();
    checking_.want(std::nullopt);
}

void Tutor::show_answer(Workbench& bench) {
    set_up(bench, *task().answer);
    if (stage_ != Stage::done) stage_ = Stage::shown;
}

void Tutor::set_up(Workbench& bench, Situation situation) {
    // Showing any other document ends the lesson.
    const std::shared_ptr<const Lesson> lesson = lesson_;
    show_document(bench, std::move(situation.document), {});
    lesson_ = lesson;

    bench.editor.keep(Editor::Keeps::nothing);
    bench.name = lesson->title;
    bench.motion.reset();
    bench.sidebar_shown = situation.tab.has_value();
    bench.tab = situation.tab.value_or(Tab::scene);
    bench.inspected = situation.pinned;
    bench.pinned = situation.pinned.has_value();
    bench.playback.start_at(situation.steps);
}

void Tutor::update(Workbench& bench) {
    if (!lesson_ || task().is_prediction()) return;
    const Request request{lesson_, task_, situation_on(bench)};
    checking_.want(request);
    checking_.wait();
    const auto& result = checking_.result();
    if (stage_ == Stage::working && result && result->input == request && all_met(result->output))
        finish_task(bench);
}

void Tutor::finish_task(Workbench& bench) {
    stage_ = Stage::done;
    if (bench.settings.tasks_done[lesson_->title].insert(task_).second) bench.save_settings();
}

std::vector<Reading> Tutor::readings() const {
    if (!checking_.error().empty()) return {{checking_.error(), false}};
    return checking_.result() ? checking_.result()->output : std::vector<Reading>();
}

void Tutor::begin_stroke(Point at) {
    pen_ = at;
    erasing_ = std::ranges::count(guess_, pixel_at(at)) > 0;
}

void Tutor::continue_stroke(Point to, Size canvas) {
    // A quick hand skips pixels between one frame and the next.
    const Point from = std::exchange(pen_, to);
    const int stops = static_cast<int>(std::clamp(4 * glm::distance(from, to), 1.0, 1000.0));
    for (int stop = 0; stop <= stops; ++stop) {
        const Pixel pixel = pixel_at(glm::mix(from, to, 1.0 * stop / stops));
        std::erase(guess_, pixel);
        if (!erasing_ && rect_of(canvas).contains(pixel)) guess_.push_back(pixel);
    }
}

void Tutor::reveal(Workbench& bench) {
    finish_task(bench);
    explain_next_miss(bench);
}

std::vector<Pixel> Tutor::misses(const Workbench& bench) const {
    std::vector<Pixel> pixels;
    const std::shared_ptr<const Difference> difference = bench.facts_of(0).difference;
    for (int y = 0; difference && y < difference->marks.height(); ++y) {
        for (int x = 0; x < difference->marks.width(); ++x) {
            if (difference->marks.at({x, y}) != Mark::none) pixels.push_back({x, y});
        }
    }
    return pixels;
}

void Tutor::explain_next_miss(Workbench& bench) const {
    const std::vector<Pixel> all = misses(bench);
    if (all.empty()) return;
    const auto now = std::ranges::find(all, bench.pinned ? bench.inspected : std::nullopt);
    bench.inspected = now == all.end() || now + 1 == all.end() ? all.front() : *(now + 1);
    bench.pinned = true;
    bench.open(Tab::pixel);
}

PaneFacts Tutor::with_guess(PaneFacts facts, const Scene& scene) const {
    if (!lesson_ || !task().is_prediction() || !facts.frame) return facts;
    if (scene.canvas != task().start.document.scene.canvas) return facts;
    Frame guessed = frame_of_guess(guess_, scene);
    if (is_guessing()) {
        facts = {facts.spec, std::make_shared<const Frame>(std::move(guessed))};
        facts.spec.aa = AntiAliasing::off;
    } else if (!facts.replay && facts.frame->image().size() == scene.canvas) {
        constexpr int any_color = 255;
        facts.difference =
            std::make_shared<const Difference>(compare(*facts.frame, guessed, any_color));
    }
    return facts;
}

}  // namespace rl
