#include "ui/jobs/autosave.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <exception>
#include <stop_token>
#include <utility>

#include "core/error.hpp"
#include "core/exception_message.hpp"

namespace rl {

void Autosave::update(const Editor& editor, const std::filesystem::path& original_file) {
    is_waiting_ = false;
    if (busy()) {
        if (!write_job_.wait_until(Executor::Clock::now())) return;
        ++scheduler_.jobs_collected;
        try {
            write_job_.get();
        } catch (const std::exception& error) {
            fail("Unsaved work is not protected against a crash: {}", message_of(error));
        }
    }
    if (!editor.has_unsaved_work()) {
        if (copied_document_) discard();
    } else if (!editor.in_gesture() &&
               !(copied_document_ && same_content(*copied_document_, editor.document()))) {
        is_waiting_ = Executor::Clock::now() < next_copy_at_;
        if (is_waiting_) return;
        // The pause is a second for every 50,000 shapes, which is many times what writing them
        // takes.
        const std::chrono::seconds pause(std::min<std::size_t>(editor.mesh().size() / 50'000, 30));
        next_copy_at_ = Executor::Clock::now() + pause;
        copied_document_ = editor.document();
        const auto write = [this, document = editor.document(),
                            original_file](const std::stop_token& stop) {
            copy_.save(document, original_file, stop);
        };
        write_job_ = scheduler_.executor.submit(write, Executor::Priority::urgent);
    }
}

void Autosave::adopt(RecoveryCopy copy, const Document& document) {
    discard();
    copy_ = std::move(copy);
    copied_document_ = document;
}

void Autosave::discard() {
    // Dropping the job cancels it, and waits until it has stopped writing.
    write_job_ = {};
    copy_.remove();
    end_pause();
    copied_document_.reset();
}

}  // namespace rl
