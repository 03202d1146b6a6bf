#include "ui/jobs/background_task.hpp"

#include <fmt/core.h>

#include <chrono>
#include <stop_token>
#include <utility>

#include "core/error.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/widgets/gui.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {
namespace {

class ProgressDialog : public Dialog {
public:
    ProgressDialog(BackgroundTask& background_task, std::string title,
                   BackgroundTask::Ending ending)
        : task_(&background_task),
          title_(std::move(title)),
          can_cancel_(ending == BackgroundTask::Ending::may_be_canceled) {}

    [[nodiscard]] std::string title() const override { return title_; }
    [[nodiscard]] bool can_be_dismissed() const override { return can_cancel_; }
    void dismissed() override { task_->cancel(); }

    std::optional<Action> draw(Gui& gui) override {
        double fraction = task_->fraction();
        {
            const DisabledScope read_only(true);
            slider(gui, "Progress", fraction,
                   ImGui::GetContentRegionAvail().x - gui.pxf(can_cancel_ ? 86 : 0),
                   fmt::format("{:.0f}%", 100 * fraction));
        }
        if (can_cancel_) {
            ImGui::SameLine();
            if (button(gui, "Cancel", ButtonStyle::normal, gui.pxf(80))) task_->cancel();
        }
        gui.redraw_in(0.1);
        return task_->busy() ? std::nullopt : std::optional(Action());
    }

private:
    BackgroundTask* task_;
    std::string title_;
    bool can_cancel_;
};

}  // namespace

BackgroundTask::BackgroundTask(JobScheduler& scheduler, Dialogs& dialogs)
    : scheduler_(scheduler),
      dialogs_(dialogs),
      outcome_(scheduler, [](const Request& request, const std::stop_token& stop) {
          return (*request.work)({stop, request.fraction});
      }) {}

void BackgroundTask::start(Work work) {
    finish_required_work();
    cancel();
    request_ = {std::make_shared<const Work>(std::move(work)),
                std::make_shared<std::atomic<double>>(0)};
}

void BackgroundTask::start_with_progress(std::string title, Work work, Ending ending) {
    start(std::move(work));
    ending_ = ending;
    scheduler_.wait_at_most(std::chrono::milliseconds(100));
    update();
    if (busy()) dialogs_.open(std::make_unique<ProgressDialog>(*this, std::move(title), ending));
}

void BackgroundTask::finish_required_work() {
    while (ending_ == Ending::must_finish) {
        scheduler_.wait_at_most(std::chrono::milliseconds(100));
        update();
    }
}

void BackgroundTask::cancel() {
    ending_ = Ending::may_be_canceled;
    request_.reset();
    outcome_.request(std::nullopt);
}

void BackgroundTask::update() {
    outcome_.request(request_);
    if (!request_) return;
    outcome_.wait();
    if (outcome_.busy()) return;
    const std::string error = outcome_.error();
    const auto result = outcome_.result();
    cancel();
    if (!error.empty()) fail("{}", error);
    // The work's output is the action to run.
    result->output();
}

}  // namespace rl
