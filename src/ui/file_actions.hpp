#pragma once

#include <filesystem>

#include "document/document.hpp"
#include "ui/dialog.hpp"

// New, open, save and recover. Those that begin with `ask` put up a dialog where they need one, and
// never drop unsaved work without asking. Any of them may throw an Error.
namespace rl {

/// Replaces what is open. `file` is where the document came from, if anywhere.
void show_document(Workbench& bench, Document document, const std::filesystem::path& file);

/// Runs `task` at once, or after the user has said what to do with unsaved work.
void unless_work_would_be_lost(Workbench& bench, const Task& task);

/// Where a file dialog starts.
std::filesystem::path folder_to_browse(const Workbench& bench);

void ask_new(Workbench& bench);
void ask_open(Workbench& bench);
void ask_open_file(Workbench& bench, const std::filesystem::path& file);
void ask_open_example(Workbench& bench, std::size_t index);
void ask_open_lesson(Workbench& bench, std::size_t index);
/// Its canvas stays, as a document like any other.
void leave_lesson(Workbench& bench);
void ask_quit(Workbench& bench);

/// `then` runs only if the document was saved.
void ask_save(Workbench& bench, const Task& then = {});
void ask_save_as(Workbench& bench, const Task& then = {});

/// The active pane's frame, in any of the image formats.
void ask_export_image(Workbench& bench);

/// If a crash left unsaved work behind, asks whether to restore it.
void offer_recovery(Workbench& bench);

}  // namespace rl
