#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "core/progress.hpp"
#include "document/document.hpp"
#include "io/document/examples.hpp"
#include "io/document/lesson_file.hpp"
#include "ui/actions/file_picker.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/notices.hpp"
#include "ui/jobs/autosave.hpp"
#include "ui/jobs/background_task.hpp"
#include "ui/session/document_session.hpp"
#include "ui/session/lesson_runner.hpp"
#include "ui/session/preferences.hpp"

namespace rl {

/// Creates, opens, saves and recovers documents. The functions whose names begin with `ask` open a
/// dialog where they need one, and never drop unsaved work without asking. Any function may throw
/// an Error.
class FileActions {
public:
    FileActions(DocumentSession& session, LessonRunner& lesson_runner, Preferences& preferences,
                BackgroundTask& background_task, Autosave& autosave, FilePicker& file_picker,
                Dialogs& dialogs, Notices& notices)
        : session_(session),
          lesson_runner_(lesson_runner),
          preferences_(preferences),
          background_task_(background_task),
          autosave_(autosave),
          dialogs_(dialogs),
          notices_(notices),
          file_picker_(file_picker) {}

    // These are the built-in examples and lessons, in the order of their menus.
    [[nodiscard]] const std::vector<Example>& examples() const { return examples_; }
    [[nodiscard]] const std::vector<LessonEntry>& lessons() const { return lessons_; }

    /// Replaces the open document, and adds `file`, if there is one, to the recent files.
    void show_document(Document document, const std::filesystem::path& file);

    /// Reads the file from the command line in the background. Then it shows the document, and
    /// offers to restore any work that a crash left unsaved.
    void open_at_startup(const std::filesystem::path& file,
                         const std::function<Document(const Progress&)>& read);

    /// Runs `action` at once, or after the user has said what to do with unsaved work.
    void confirm_unsaved_work(const Action& action);

    void ask_new();
    void ask_open();
    void ask_open_file(const std::filesystem::path& file);
    void ask_open_example(std::size_t index);
    void ask_open_lesson(std::size_t index);

    /// Removes the recovery copy and runs `quit`, unless the user cancels.
    void ask_quit(const Action& quit);

    // These two run `on_saved` only if the document was saved.
    void ask_save(const Action& on_saved = {});
    void ask_save_as(const Action& on_saved = {});

    /// Asks whether to restore unsaved work, if a crash left any behind.
    void offer_recovery();

    /// Restores such work without asking. Returns false if there is none, or it cannot be read.
    bool restore_unsaved_work();

private:
    void restore(RecoveryCopy& recovery_copy);

    /// Marks a document that has no file as saved if only its panes have changed, so that browsing
    /// the examples does not keep asking whether to save.
    void ignore_pane_changes();

    /// Shows a document that was read from `file`, and chooses its panes if the file stores none.
    void show_opened(Document document, const std::filesystem::path& file);

    // These two act at once, without asking the user anything.
    void open_now(const std::filesystem::path& file);
    void save_now(const std::filesystem::path& file, const Action& on_saved);

    /// Takes note that the document is now in `file`, and its 3D scene in `new_source`.
    void finish_saving(const std::filesystem::path& file,
                       const std::optional<SceneSource>& new_source);

    DocumentSession& session_;
    LessonRunner& lesson_runner_;
    Preferences& preferences_;
    BackgroundTask& background_task_;
    Autosave& autosave_;
    Dialogs& dialogs_;
    Notices& notices_;
    FilePicker& file_picker_;
    std::vector<Example> examples_ = load_examples();
    std::vector<LessonEntry> lessons_ = list_lessons();
};

}  // namespace rl
