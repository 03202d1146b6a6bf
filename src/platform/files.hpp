#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "platform/system.hpp"

// These functions read and write files. Each throws an Error that names the file and the cause, if
// it fails.
namespace rl {

/// Returns the extension in lowercase, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// Returns the path as a message should print it. The path "-" is called "standard input".
std::string name_in_messages(const std::filesystem::path& path);

/// Reads a file a piece at a time. The path "-" reads standard input. Its Errors give the cause,
/// but not the file's name.
class FileReader {
public:
    explicit FileReader(const std::filesystem::path& path);

    /// Returns the file's size in bytes, or 0 if that is not known, as for a pipe.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Returns the next piece, which is valid until the next call, and empty at the file's end.
    std::string_view next();

private:
    /// This is null for standard input.
    File file_;
    std::size_t size_ = 0;
    std::uintmax_t bytes_read_ = 0;
    std::string piece_;
};

/// Returns the bytes of a file. The path "-" reads standard input.
std::string read_file(const std::filesystem::path& path);

/// Returns the absolute path of the file that a write to `path` would change. Every symbolic link
/// is followed, even one to a file that does not exist yet. If that fails, as it does for a loop of
/// links, the path is returned as far as it was resolved.
std::filesystem::path resolve_links(const std::filesystem::path& path);

/// Throws the Error that `write_file` would, unless only a full disk could stop it. It changes no
/// file.
void check_writable(const std::filesystem::path& path);

/// Writes a file atomically. The bytes go to a temporary file in the same folder, which is then
/// renamed, so the file is always either all old or all new. See temp_file.hpp for interruptions.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Replaces a file atomically, as `write_file` does. `create` must make the new file at the
/// temporary path that it is given.
void replace_file(const std::filesystem::path& path,
                  const std::function<void(const std::filesystem::path&)>& create);

/// Writes a file without overwriting any: if "name.png" is taken, it writes "name-2.png", and so
/// on. It creates the folder if necessary, and returns the path that it used.
std::filesystem::path write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and any parents that it lacks. The folder may exist already.
void make_folder(const std::filesystem::path& folder);

/// Returns sixteen random hex digits, as a file name that no other process will choose.
std::string unique_name();

}  // namespace rl
