#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/progress.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/jobs/async_value.hpp"
#include "ui/jobs/job_scheduler.hpp"

namespace rl {

/// Runs one slow file operation at a time in the background, such as opening or exporting.
class BackgroundTask {
public:
    /// The work may run on another thread, so it must not touch the window's state. It returns an
    /// action that runs on the window's thread, and that may change the state.
    using Work = std::function<Action(const Progress&)>;

    BackgroundTask(JobScheduler& scheduler, Dialogs& dialogs);

    /// Starts the work. Any other that is under way is canceled, or finished if it must be.
    void start(Work work);

    /// A save must finish, since the window would otherwise not know what is on the disk.
    enum class Ending : std::uint8_t { may_be_canceled, must_finish };

    /// Starts the work, and shows a progress bar if it takes more than 100 ms.
    void start_with_progress(std::string title, Work work, Ending ending = Ending::may_be_canceled);
    void cancel();

    /// Waits for work that must finish, and runs its action or throws its Error.
    void finish_required_work();

    /// Once the work is done, runs its action or throws its Error. This is called in every frame.
    void update();
    [[nodiscard]] bool busy() const { return request_.has_value(); }

    /// Returns how much of the work is done, from 0 to 1.
    [[nodiscard]] double fraction() const { return request_ ? request_->fraction->load() : 1; }

private:
    struct Request {
        std::shared_ptr<const Work> work;
        std::shared_ptr<std::atomic<double>> fraction;

        bool operator==(const Request&) const = default;
    };

    JobScheduler& scheduler_;
    Dialogs& dialogs_;
    std::optional<Request> request_;
    Ending ending_ = Ending::may_be_canceled;
    AsyncValue<Request, Action> outcome_;
};

}  // namespace rl
