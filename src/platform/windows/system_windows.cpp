// This file implements system.hpp for Windows.
#include "platform/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <thread>

#include "platform/utf8_path.hpp"
#include "platform/windows/handle.hpp"

namespace rl {
namespace {

/// Returns the text that `get(buffer, size)` writes, or an empty string if it fails. No path or
/// environment variable is longer than this buffer.
template <class Get>
std::wstring text_from(Get get) {
    constexpr DWORD size = 1 << 15;
    std::wstring text(size, L'\0');
    const DWORD length = get(text.data(), size);
    text.resize(length < size ? length : 0);
    return text;
}

/// Opens a file for "r", "w", "wx" or "a". Windows' own `fopen` does not know the "x".
File open_shared(const std::filesystem::path& path, std::string_view mode, int sharing) {
    const auto has = [&](char letter) { return mode.find(letter) != std::string_view::npos; };
    const int access = has('r')   ? _O_RDONLY
                       : has('a') ? _O_WRONLY | _O_CREAT | _O_APPEND
                                  : _O_WRONLY | _O_CREAT | (has('x') ? _O_EXCL : _O_TRUNC);
    const int descriptor =
        _wsopen(path.c_str(), access | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) {
        // Windows reports a folder as a file that is forbidden.
        const int cause = errno;
        std::error_code ignored;
        errno = cause == EACCES && std::filesystem::is_directory(path, ignored) ? EISDIR : cause;
        return nullptr;
    }
    File file(_fdopen(descriptor, has('r') ? "rb" : has('a') ? "ab" : "wb"));
    if (!file) _close(descriptor);
    return file;
}

}  // namespace

File open_file(const std::filesystem::path& path, const char* mode) {
    return open_shared(path, mode, _SH_DENYNO);
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

File lock_file(const std::filesystem::path& path) {
    // _SH_DENYWR keeps anyone else from opening the file for writing, which serves as the lock.
    return open_shared(path, "ab", _SH_DENYWR);
}

// Windows cannot remove a file that is open, so the next write into its folder does that.
RemoveOnSignal::RemoveOnSignal(const std::vector<std::filesystem::path>& /*files*/) {}
RemoveOnSignal::~RemoveOnSignal() = default;

void keep_freed_memory() {
    // Windows has no such setting.
}

bool is_terminal(std::FILE* file) {
    // `_isatty` would also accept NUL.
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns the handle as an integer
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), &mode) != 0;
}

std::filesystem::path standard_input_path() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (GetFileType(input) != FILE_TYPE_DISK) return {};
    const std::wstring path = text_from([&](wchar_t* buffer, DWORD size) {
        return GetFinalPathNameByHandleW(input, buffer, size, 0);
    });
    // The C runtime does not understand the prefixes of long paths.
    constexpr std::wstring_view network_prefix = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive_prefix = LR"(\\?\)";
    if (path.starts_with(network_prefix)) return LR"(\\)" + path.substr(network_prefix.size());
    return path.starts_with(drive_prefix) ? path.substr(drive_prefix.size()) : path;
}

std::filesystem::path own_program_path() {
    return text_from(
        [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
}

int usable_core_count() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

std::optional<std::string> environment_variable(const char* name) {
    // On Windows a path holds UTF-16, so the path functions convert any text to and from UTF-8.
    const std::wstring value = text_from([&](wchar_t* buffer, DWORD size) {
        return GetEnvironmentVariableW(path_from_utf8(name).c_str(), buffer, size);
    });
    if (value.empty()) return std::nullopt;
    return to_utf8(value);
}

std::string executable_name(std::string_view stem) {
    return std::string(stem) + ".exe";
}

}  // namespace rl
