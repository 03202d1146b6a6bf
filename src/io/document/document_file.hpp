#pragma once

// This folder reads and writes the user's work. document_file.hpp opens and saves a file of any
// kind, and hands it to the right format: one of the folders io/rlab, io/points, io/image,
// io/database and io/model. lesson_file.hpp reads lessons, lecture_writer.hpp writes those of
// slides, and examples.hpp lists the built-in documents. settings.hpp stores the window's
// preferences, and recovery.hpp keeps a copy of unsaved work in case of a crash.
// document_inputs.hpp lists the files that an open document reads.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/progress.hpp"
#include "document/document.hpp"

namespace rl {

/// The kinds of file that Rasterlab opens. `points` is the triangle lab's text format (io/points).
enum class FileKind : std::uint8_t { points, rlab, png, database, model, lesson };

/// Returns every extension that the window opens.
std::vector<std::string> openable_extensions();

/// Returns the kind that the extension names, or nothing if the extension is unknown. A name
/// without an extension, such as "-" for standard input, is taken to be a file of points.
std::optional<FileKind> file_kind_of(const std::filesystem::path& path);

/// Loads the 3D scene that a parsed document names, and makes the paths of its panes' files
/// absolute. `folder` is where the document lies. Paths in a document are relative to that folder,
/// so that the folder can be moved or shared as a whole.
void resolve_files(Document& document, const std::filesystem::path& folder,
                   const Progress& progress);

/// Makes the document's paths relative to `folder`. A pane's file gets forward slashes, or keeps
/// its absolute path if it lies outside the folder.
Document with_files_relative_to(const std::filesystem::path& folder, Document document);

/// Opens any kind of file but a lesson. It never changes the file.
Document load_document(const std::filesystem::path& path, const Progress& progress = {});

/// The database that receives an edited 3D scene when its document is saved.
enum class SceneDestination : std::uint8_t {
    /// The scene goes to its own database or, if it has none, to a new one beside the document.
    to_its_database,
    /// The scene goes to a new database beside the document, under a name that is not taken.
    to_a_new_database,
    /// The scene goes to a database with the document's name, and replaces any that is there.
    to_a_copy,
};

/// Saves a .rlab file or, if the path names a database, only the 3D scene. Returns the source that
/// holds the scene afterward, or nothing for a 2D scene.
std::optional<SceneSource> save_document(
    const std::filesystem::path& path, Document document, const Progress& progress = {},
    SceneDestination destination = SceneDestination::to_its_database);

/// Returns the text to embed in a PNG of this document. It is empty for a 3D scene, and when the
/// text would be too long or would not open again.
std::string text_to_embed(const Document& document);

}  // namespace rl
