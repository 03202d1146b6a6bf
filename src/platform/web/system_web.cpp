// This file implements system.hpp for a web page, which has one thread and no signals, and shares
// its files with no other process.
#include <cstdlib>

#include "platform/system.hpp"

namespace rl {

File open_file(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0;
}

File lock_file(const std::filesystem::path& path) {
    // Emscripten has no locks, so a lock file is locked while this page has it open for writing.
    namespace fs = std::filesystem;
    std::error_code error;
    for (const fs::directory_entry& descriptor : fs::directory_iterator("/proc/self/fd", error)) {
        if (fs::read_symlink(descriptor, error) == fs::absolute(path)) return nullptr;
    }
    return open_file(path, "ab");
}

RemoveOnSignal::RemoveOnSignal(const std::vector<std::filesystem::path>& /*files*/) {}
RemoveOnSignal::~RemoveOnSignal() = default;

void keep_freed_memory() {
    // A page never gives memory back.
}

bool is_terminal(std::FILE* /*file*/) {
    return false;
}

std::filesystem::path standard_input_path() {
    return {};
}

std::filesystem::path own_program_path() {
    return {};
}

int usable_core_count() {
    return 1;
}

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::string executable_name(std::string_view stem) {
    return std::string(stem);
}

}  // namespace rl
