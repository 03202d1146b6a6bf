// This file implements system.hpp for POSIX systems.
#include "platform/system.hpp"

#include <sched.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>

#include "platform/posix/process_control.hpp"

namespace rl {
namespace {

/// The files that a fatal signal removes. This is global because a signal handler takes no context.
struct PendingRemovals {
    /// Each slot is null or owns a path from `strdup`. The handler cannot take the mutex, so a path
    /// belongs to whoever exchanges it for null.
    std::array<std::atomic<char*>, 64> paths{};
    std::mutex mutex;
    /// The number of RemoveOnSignal objects. The handler is installed only while there are any,
    /// since SDL does not take over a signal that has a handler.
    int owners = 0;
};
constinit PendingRemovals pending_removals;

void remove_files_and_end(int signal) {
    // If this signal's handler returns, the write that caused it fails with EFBIG.
    if (signal == SIGXFSZ) return;
    for (std::atomic<char*>& slot : pending_removals.paths) {
        if (const char* path = slot.exchange(nullptr)) unlink(path);
    }
    // End by the same signal, so that the shell sees what happened.
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

using SignalHandler = void (*)(int);

/// Gives `new_handler` to each signal that can interrupt a write, if it has `old_handler` now.
void replace_signal_handlers(SignalHandler old_handler, SignalHandler new_handler) {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) {
        struct sigaction action{};
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != old_handler) continue;
        action.sa_handler = new_handler;
        // A second signal must not cut the handler short.
        sigfillset(&action.sa_mask);
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace

RemoveOnSignal::RemoveOnSignal(const std::vector<std::filesystem::path>& files) {
    slots_.reserve(files.size());
    auto& [paths, mutex, owners] = pending_removals;
    const std::scoped_lock lock(mutex);
    // A file that finds no free slot is not removed, just as after SIGKILL.
    for (std::size_t slot = 0; slot < paths.size() && slots_.size() < files.size(); ++slot) {
        if (paths[slot] != nullptr) continue;
        paths[slot] = strdup(files[slots_.size()].c_str());
        slots_.push_back(slot);
    }
    if (owners++ == 0) replace_signal_handlers(SIG_DFL, remove_files_and_end);
}

RemoveOnSignal::~RemoveOnSignal() {
    auto& [paths, mutex, owners] = pending_removals;
    const std::scoped_lock lock(mutex);
    for (const std::size_t slot : slots_) std::free(paths[slot].exchange(nullptr));
    if (--owners == 0) replace_signal_handlers(remove_files_and_end, SIG_DFL);
}

File open_file(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

File lock_file(const std::filesystem::path& path) {
    // The "e" closes the file on exec, so that no child process keeps the lock.
    File file = open_file(path, "abe");
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) file.reset();
    return file;
}

void keep_freed_memory() {
#ifdef __GLIBC__
    // NOLINTBEGIN(concurrency-mt-unsafe): the window calls this before it starts any job.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
// NOLINTEND(concurrency-mt-unsafe)
#endif
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

std::filesystem::path standard_input_path() {
    return "/dev/stdin";
}

std::filesystem::path own_program_path() {
#ifdef RASTERLAB_LINUX_EXTENSIONS
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#else
    return {};
#endif
}

int usable_core_count() {
#ifdef RASTERLAB_LINUX_EXTENSIONS
    // A container or `taskset` may allow far fewer cores than the machine has.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing calls setenv
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::string executable_name(std::string_view stem) {
    return std::string(stem);
}

}  // namespace rl
