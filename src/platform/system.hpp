#pragma once

// This folder is the only code that knows the operating system. Its headers use only standard C++
// types, so a port to another system adds .cpp files and changes no caller.
//
//   system.hpp         Environment variables, the user's folders, signals, and locking files.
//   system_fonts.hpp   The font files that are installed.
//   console.hpp        The arguments and the standard streams of a `main` function.
//   utf8_path.hpp      The conversions between paths and UTF-8 text.
//   files.hpp          Reading whole files, and replacing them atomically.
//   output_guard.hpp   Refusing an output that would destroy an input, or cannot be written.
//   file_stamp.hpp     Noticing that a file has changed.
//   temp_file.hpp      A temporary file that is removed however its write ends.
//   temp_folder.hpp    A temporary folder that removes itself.
//   child_process.hpp  Running another program under limits on its time, output and memory.
//   parallel_for.hpp   Spreading one loop over several threads.
//   executor.hpp       The Executor, which runs all background work, on threads or with none.
//   fiber.hpp          A function that can be suspended, on which a job runs without threads.
//
// The subfolders posix, windows and web implement these headers for one kind of system each, and a
// build compiles only one of them.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

/// The systems differ in how a program is linked, and in which programs they can run.
enum class SystemKind : std::uint8_t { gnu_linux, windows, other };

/// Returns the system that this build is for. With RASTERLAB_PORTABLE_POSIX, Linux is `other` too.
SystemKind system_kind();

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// A C stream that closes itself.
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Opens a file as `fopen` does. On failure it returns null, with the cause in errno.
File open_file(const std::filesystem::path& path, const char* mode);

/// Waits until what was written is on the disk. On failure it returns false, with the cause in
/// errno.
bool flush_to_disk(std::FILE* file);

/// Opens or creates a file, and locks it until it is closed or the process dies. Returns null if
/// the file is locked already.
File lock_file(const std::filesystem::path& path);

/// While this exists, a signal that ends the process, such as Ctrl+C, first removes these files. A
/// signal that the program handles or ignores is left alone. Passing the limit on a file's size
/// makes the write fail, instead of ending the process.
class RemoveOnSignal {
public:
    explicit RemoveOnSignal(const std::vector<std::filesystem::path>& files);
    RemoveOnSignal(const RemoveOnSignal&) = delete;
    RemoveOnSignal& operator=(const RemoveOnSignal&) = delete;
    ~RemoveOnSignal();

private:
    /// The indices of these files in the table that the signal handler reads.
    std::vector<std::size_t> slots_;
};

/// Returns whether the program runs in a web page, where it has no threads, processes or disk.
constexpr bool is_web_page() {
#ifdef __EMSCRIPTEN__
    return true;
#else
    return false;
#endif
}

/// Asks the C library to keep some freed memory for reuse. The window allocates large images for
/// each frame, and the system is slow to hand out fresh memory.
void keep_freed_memory();

bool is_terminal(std::FILE* file);

/// Returns the number of hardware threads that this process may run on, which is at least 1.
int usable_core_count();

/// Returns a path that leads to the file behind standard input, or an empty path if the system has
/// no such name.
std::filesystem::path standard_input_path();

/// Returns the path of the running program, or an empty path if the system does not tell it.
std::filesystem::path own_program_path();

/// Returns the value of an environment variable in UTF-8, or nothing if it is unset or empty.
std::optional<std::string> environment_variable(const char* name);

/// Returns the file name of a program called `stem`. Windows adds ".exe".
std::string executable_name(std::string_view stem);

/// Returns the command that runs the user's C++ compiler: $CXX, or else `c++`.
std::string cxx_compiler();

/// Returns the user's home folder, or the working folder if the environment names none.
std::filesystem::path home_folder();

/// Returns the folder where the user's desktop keeps pictures. It may not exist.
std::filesystem::path pictures_folder();

}  // namespace rl
