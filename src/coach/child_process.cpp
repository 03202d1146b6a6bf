#include "coach/child_process.hpp"

#include <array>
#include <chrono>
#include <cstring>
#include <system_error>

#include "coach/supervisor.hpp"
#include "core/cancel.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace rl {

std::string ChildProcess::last_line() const {
    const std::string_view text = trim(last_printed_);
    return printable(text.substr(text.find_last_of('\n') + 1).substr(0, 200));
}

#ifdef __linux__

std::string describe(const Ending& ending, double seconds_allowed) {
    switch (ending.kind) {
        case Ending::Kind::exited: return fmt::format("exited with status {}", ending.code);
        case Ending::Kind::signaled: {
            const char* name = sigdescr_np(ending.code);
            return fmt::format("was ended by signal {} ({})", ending.code,
                               name != nullptr ? name : "unknown");
        }
        case Ending::Kind::timed_out:
            return fmt::format("was still running after {} s", rounded(seconds_allowed, 1));
        case Ending::Kind::flooded:
            return fmt::format("printed more than {} MiB", ChildProcess::most_printed >> 20);
        case Ending::Kind::out_of_memory: break;
    }
    return fmt::format("used more than {} MiB of memory", ChildProcess::most_resident >> 20);
}

ChildProcess::Descriptor::~Descriptor() {
    if (number >= 0) close(number);
}

ChildProcess::ChildProcess(const std::vector<std::string>& command,
                           const std::filesystem::path& folder, const std::filesystem::path& input)
    : name_(printable(command.front())) {
    const auto check = [&](int result) {
        if (result < 0) fail("cannot start {}: {}", name_, std::generic_category().message(errno));
        return result;
    };
    std::array<Descriptor, 4> theirs;
    const auto connect = [&](Descriptor& ours, Descriptor& other, bool as_socket) {
        std::array<int, 2> ends{};
        check(as_socket ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                        : pipe2(ends.data(), O_CLOEXEC));
        ours.number = ends[0];
        other.number = ends[1];
    };
    theirs[0].number = check(open(input.c_str(), O_RDONLY | O_CLOEXEC));
    connect(output_, theirs[1], false);
    connect(socket_, theirs[2], true);
    connect(status_, theirs[3], false);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    supervisor_ = check(start_supervisor({arguments.data(),
                                          folder.c_str(),
                                          {theirs[0].number, theirs[1].number, theirs[1].number,
                                           theirs[2].number, theirs[3].number}}));
}

ChildProcess::~ChildProcess() {
    kill(supervisor_, SIGTERM);
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void ChildProcess::send(std::string_view bytes) const {
    ::send(socket_.number, bytes.data(), bytes.size(), MSG_NOSIGNAL);  // `wait` tells if it is gone
}

void ChildProcess::keep_printed(std::string_view text) {
    constexpr std::size_t most_first = 8000;
    constexpr std::size_t most_last = 1000;
    first_printed_ += text.substr(0, most_first - first_printed_.size());
    last_printed_ += text.substr(text.size() - std::min(text.size(), most_last));
    last_printed_.erase(0, last_printed_.size() - std::min(last_printed_.size(), most_last));
}

Ending ChildProcess::read_ending() const {
    int status = 0;
    if (read(status_.number, &status, sizeof status) != sizeof status)
        return {Ending::Kind::signaled, SIGKILL};
    if (status < 0) fail("cannot start {}: {}", name_, std::generic_category().message(-status));
    return WIFSIGNALED(status) ? Ending{Ending::Kind::signaled, WTERMSIG(status)}
                               : Ending{Ending::Kind::exited, WEXITSTATUS(status)};
}

std::optional<Ending> ChildProcess::wait(double seconds, const std::stop_token& stop,
                                         const std::function<bool(std::string_view)>& receive) {
    const auto start = std::chrono::steady_clock::now();
    double memory_checked_at = 0;
    std::size_t printed = 0;
    first_printed_.clear();
    last_printed_.clear();
    std::array<pollfd, 3> watched{
        {{output_.number, POLLIN, 0}, {socket_.number, POLLIN, 0}, {status_.number, POLLIN, 0}}};
    std::vector<char> buffer(1 << 16);
    const auto read_from = [&](pollfd& source) {
        const ssize_t count =
            source.revents != 0 ? read(source.fd, buffer.data(), buffer.size()) : 0;
        if (source.revents != 0 && count <= 0) source.fd = -1;
        return std::string_view(buffer.data(), std::max<ssize_t>(count, 0));
    };

    while (true) {
        throw_if_canceled(stop);
        if (poll(watched.data(), watched.size(), 20) < 0) continue;
        const std::string_view text = read_from(watched[0]);
        printed += text.size();
        keep_printed(text);
        const std::string_view message = read_from(watched[1]);
        if (!message.empty() && receive && receive(message)) return std::nullopt;
        if (watched[2].revents != 0 && text.empty() && message.empty()) return read_ending();

        const double elapsed =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (printed > most_printed) return Ending{Ending::Kind::flooded};
        if (elapsed > seconds) return Ending{Ending::Kind::timed_out};
        if (elapsed < memory_checked_at + 0.02) continue;
        memory_checked_at = elapsed;
        if (resident_bytes_below(supervisor_) > most_resident)
            return Ending{Ending::Kind::out_of_memory};
    }
}

#else

ChildProcess::ChildProcess(const std::vector<std::string>&, const std::filesystem::path&,
                           const std::filesystem::path&) {
    fail("running a student's code needs Linux");
}
ChildProcess::~ChildProcess() = default;
ChildProcess::Descriptor::~Descriptor() = default;
void ChildProcess::send(std::string_view) const {}
std::optional<Ending> ChildProcess::wait(double, const std::stop_token&,
                                         const std::function<bool(std::string_view)>&) {
    return {};
}
std::string describe(const Ending&, double) {
    return {};
}

#endif

}  // namespace rl
