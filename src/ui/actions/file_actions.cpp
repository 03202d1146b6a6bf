#include "ui/actions/file_actions.hpp"

#include <fmt/core.h>

#include <cassert>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "document/lesson/lesson.hpp"
#include "document/mesh_edits.hpp"
#include "document/scene_source.hpp"
#include "io/document/document_file.hpp"
#include "io/document/recovery.hpp"
#include "io/model/model_presentation.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/utf8_path.hpp"
#include "scene/scene.hpp"
#include "ui/dialogs/question_dialog.hpp"

namespace rl {
namespace {

using Answers = std::vector<QuestionDialog::Answer>;

}  // namespace

void FileActions::ignore_pane_changes() {
    if (session_.path.empty() && !session_.editor.has_unsaved_drawing())
        session_.editor.mark_saved();
}

void FileActions::show_opened(Document document, const std::filesystem::path& file) {
    if (file_kind_of(file) != FileKind::rlab && file_kind_of(file) != FileKind::png) {
        // Only .rlab and PNG files store panes. For any other file, keep the current panes, unless
        // the scene changes between 2D and 3D.
        if (document.scene.space() == session_.editor.scene().space()) {
            document.panes = session_.document().panes;
            document.reference = session_.document().reference;
        }
        use_fast_for_large_scene(document);
        present_model(document);
    }
    show_document(std::move(document), file);
}

void FileActions::open_now(const std::filesystem::path& file) {
    // `load` runs in the background, and the Action that it returns runs on the main thread.
    const auto load = [this, file](const Progress& progress) -> Action {
        if (file_kind_of(file) != FileKind::lesson) {
            Document document = load_document(file, progress);
            if (file_kind_of(file) == FileKind::model) adopt_texture_beside_model(document);
            return [this, file, document] { show_opened(document, file); };
        }
        return [this, file, lesson = std::make_shared<const Lesson>(load_lesson(file, progress))] {
            preferences_.add_recent_file(file);
            lesson_runner_.begin(lesson);
        };
    };
    background_task_.start_with_progress("Opening " + printable(to_utf8(file.filename())), load);
}

void FileActions::save_now(const std::filesystem::path& file, const Action& on_saved) {
    // Saving under a new name writes an edited 3D scene to a new database, so that the original
    // database stays unchanged.
    const SceneDestination destination = file == session_.path
                                             ? SceneDestination::to_its_database
                                             : SceneDestination::to_a_new_database;
    const auto save = [this, file, on_saved, destination,
                       document = session_.document()](const Progress& progress) -> Action {
        return
            [this, file, on_saved, source = save_document(file, document, progress, destination)] {
                finish_saving(file, source);
                if (on_saved) on_saved();
            };
    };
    // A smaller scene is saved before a progress bar could appear.
    constexpr std::size_t many_faces = 50'000;
    if (session_.editor.scene().face_count() < many_faces) {
        save({})();
    } else {
        background_task_.start_with_progress("Saving " + printable(to_utf8(file.filename())), save,
                                             BackgroundTask::Ending::must_finish);
    }
}

void FileActions::finish_saving(const std::filesystem::path& file,
                                const std::optional<SceneSource>& new_source) {
    const std::optional<SceneSource> old_source = session_.document().source;
    session_.editor.set_source(new_source);
    session_.editor.mark_saved();
    session_.set_file(file);
    preferences_.add_recent_file(file);

    std::string message = "Saved " + to_utf8(session_.path);
    if (new_source && file_kind_of(file) == FileKind::database) {
        message += ", the scene alone. To keep the panes and the canvas too, save as .rlab.";
    } else if (new_source && new_source != old_source) {
        message += ", and the scene in " + to_utf8(new_source->path.filename());
    }
    notices_.add(Notices::Kind::info, message);
}

void FileActions::confirm_unsaved_work(const Action& action) {
    background_task_.finish_required_work();
    if (!session_.editor.has_unsaved_work()) {
        action();
        return;
    }
    dialogs_.open(std::make_unique<QuestionDialog>(
        "Save your changes?",
        fmt::format("\u201C{}\u201D has changes that are not saved.", session_.name),
        Answers{{"Save", [this, action] { ask_save(action); }},
                {"Don't save", action},
                {"Cancel", {}}}));
}

void FileActions::show_document(Document document, const std::filesystem::path& file) {
    session_.replace(std::move(document), file);
    if (names_a_file(file)) preferences_.add_recent_file(file);
}

void FileActions::open_at_startup(const std::filesystem::path& file,
                                  const std::function<Document(const Progress&)>& read) {
    const auto load = [this, file, read](const Progress& progress) -> Action {
        return [this, file, document = read(progress)] {
            show_document(document, file);
            offer_recovery();
        };
    };
    background_task_.start_with_progress("Opening " + printable(to_utf8(file.filename())), load);
}

void FileActions::ask_new() {
    confirm_unsaved_work([this] {
        Document document;
        document.scene.canvas = {32, 32};
        Mesh mesh;
        add_shape(mesh, ShapeKind::triangle, {16, 17}, 12, Snap::none);
        document.scene.set_mesh(std::move(mesh));
        show_document(std::move(document), {});
    });
}

void FileActions::ask_open() {
    file_picker_.ask_to_open("Open", openable_extensions(),
                             [this](const std::filesystem::path& file) { ask_open_file(file); });
}

void FileActions::ask_open_file(const std::filesystem::path& file) {
    confirm_unsaved_work([this, file] { open_now(file); });
}

void FileActions::ask_open_example(std::size_t index) {
    ignore_pane_changes();
    confirm_unsaved_work([this, index] {
        assert(index < examples_.size());
        show_document(examples_[index].document(), {});
        session_.name = examples_[index].title;
    });
}

void FileActions::ask_open_lesson(std::size_t index) {
    ignore_pane_changes();
    confirm_unsaved_work([this, index] {
        lesson_runner_.begin(std::make_shared<const Lesson>(parse_lesson(lessons_[index].text)));
    });
}

void FileActions::ask_quit(const Action& quit) {
    confirm_unsaved_work([this, quit] {
        autosave_.discard();
        quit();
    });
}

void FileActions::ask_save(const Action& on_saved) {
    if (session_.path.empty()) {
        ask_save_as(on_saved);
    } else {
        save_now(session_.path, on_saved);
    }
}

void FileActions::ask_save_as(const Action& on_saved) {
    std::vector<std::string> extensions{".rlab"};

    // The first extension is the default. For a 3D scene it is .db, unless the document is already
    // an .rlab file.
    if (session_.is_3d())
        extensions.insert(
            extension_of(session_.path) == ".rlab" ? extensions.end() : extensions.begin(), ".db");
    file_picker_.ask_to_save(
        session_.is_3d() ? "Save as: .db for the scene, or .rlab with the panes too" : "Save as",
        extensions, session_.name + extensions.front(),
        [this, on_saved](const std::filesystem::path& file) { save_now(file, on_saved); });
}

void FileActions::restore(RecoveryCopy& recovery_copy) {
    Document document = recovery_copy.document();
    // The document opens with no file if its file has been saved since, or if its 3D scene came
    // from the recovery copy. Save then asks for a name instead of overwriting anything.
    const bool scene_is_a_copy = document.source && !document.source->stored;
    show_document(std::move(document),
                  recovery_copy.is_outdated() || scene_is_a_copy ? "" : recovery_copy.origin());
    session_.editor.mark_unsaved();
    autosave_.adopt(std::move(recovery_copy), session_.document());
}

bool FileActions::restore_unsaved_work() {
    std::optional<RecoveryCopy> abandoned =
        RecoveryCopy::find_abandoned(preferences_.recovery_folder());
    return abandoned && notices_.attempt([&] { restore(*abandoned); });
}

void FileActions::offer_recovery() {
    std::optional<RecoveryCopy> abandoned =
        RecoveryCopy::find_abandoned(preferences_.recovery_folder());
    if (!abandoned) return;
    const auto recovery_copy = std::make_shared<RecoveryCopy>(std::move(*abandoned));
    dialogs_.open(std::make_unique<QuestionDialog>(
        "Restore unsaved work?",
        fmt::format("Rasterlab {}, and kept a copy of the unsaved changes to {}.{}",
                    is_web_page() ? "was closed" : "did not close properly",
                    recovery_copy->origin().empty() ? "a document with no file"
                                                    : printable(to_utf8(recovery_copy->origin())),
                    recovery_copy->is_outdated()
                        ? " That file has been saved since, so the copy opens as a new document."
                        : ""),
        Answers{{"Restore", [this, recovery_copy] { restore(*recovery_copy); }},
                {"Discard", [recovery_copy] { recovery_copy->remove(); }},
                {"Later", {}}}));
}

}  // namespace rl
