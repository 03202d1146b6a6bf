#pragma once

#include <filesystem>
#include <optional>

#include "document/document.hpp"
#include "document/editor.hpp"
#include "io/document/recovery.hpp"
#include "platform/executor.hpp"
#include "ui/jobs/job_scheduler.hpp"

namespace rl {

/// Keeps a recovery copy of unsaved work, which it writes in the background after each gesture. The
/// copy of a huge 2D mesh takes long to write, so there it pauses between two copies.
class Autosave {
public:
    Autosave(JobScheduler& scheduler, const std::filesystem::path& folder)
        : scheduler_(scheduler), copy_(RecoveryCopy::create(folder)) {}
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Lets a copy that is being written finish.
    ~Autosave() { write_job_.wait(); }

    /// Starts writing a new copy if the document has changed, and is called in every frame. Throws
    /// an Error if the last copy could not be written. `original_file` is the document's own file.
    void update(const Editor& editor, const std::filesystem::path& original_file);
    [[nodiscard]] bool busy() const { return write_job_.valid(); }
    /// Returns whether a change to a huge document is waiting for its copy.
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }
    /// Lets the next `update` write that copy.
    void end_pause() { next_copy_at_ = {}; }

    /// Takes over the copy from which `document` was just restored, so that the work is never
    /// without a recovery copy.
    void adopt(RecoveryCopy copy, const Document& document);

    /// Removes the copy, because the work was saved or discarded.
    void discard();

private:
    JobScheduler& scheduler_;
    RecoveryCopy copy_;
    std::optional<Document> copied_document_;
    Executor::Clock::time_point next_copy_at_;
    bool is_waiting_ = false;
    Job write_job_;
};

}  // namespace rl
