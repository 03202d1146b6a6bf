#include "ui/opening.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/document_file.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

class ProgressDialog : public Dialog {
public:
    ProgressDialog(Opening& opening, std::string name)
        : opening_(&opening), name_(std::move(name)) {}

    [[nodiscard]] std::string title() const override { return "Opening " + name_; }
    void dismissed() override { opening_->cancel(); }

    std::optional<Task> draw(Gui& gui) override {
        double share = opening_->share();
        {
            const DisabledScope only_shows(true);
            slider(gui, "Progress", share, ImGui::GetContentRegionAvail().x - gui.pxf(86),
                   fmt::format("{:.0f}%", 100 * share));
        }
        ImGui::SameLine();
        if (button(gui, "Cancel", Look::plain, gui.pxf(80))) opening_->cancel();
        gui.redraw_in(0.1);
        return opening_->busy() ? std::nullopt : std::optional(Task());
    }

private:
    Opening* opening_;
    std::string name_;
};

}  // namespace

Opening::Opening(Workers& workers)
    : reading_(workers, [](const Request& request, const std::stop_token& stop) {
          return load_document(request.file, {stop, request.share});
      }) {}

void Opening::start(const std::filesystem::path& file, Use use) {
    cancel();
    request_ = {file, std::make_shared<std::atomic<double>>(0)};
    use_ = std::move(use);
}

void Opening::cancel() {
    request_.reset();
    reading_.want(std::nullopt);
}

void Opening::update(Workbench& bench) {
    reading_.want(request_);
    if (!request_) return;
    reading_.wait();
    if (reading_.busy()) return;

    const std::string error = reading_.error();
    const auto result = reading_.result();
    cancel();
    if (!error.empty()) fail("{}", error);
    std::exchange(use_, {})(bench, result->output);
}

void open_with_progress(Workbench& bench, const std::filesystem::path& file, Opening::Use use) {
    bench.opening.start(file, std::move(use));
    bench.workers.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    bench.opening.update(bench);
    if (bench.opening.busy())
        bench.dialog =
            std::make_unique<ProgressDialog>(bench.opening, printable(file.filename().string()));
}

}  // namespace rl
