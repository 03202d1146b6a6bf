#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "disk.hpp"

namespace rl::test {

struct Outcome {
    int status = 0;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;
};

struct Setting {
    std::filesystem::path folder;            // to run in
    std::vector<std::string> environment{};  // NAME=VALUE, beside PATH; nothing else is passed on
    std::filesystem::path input = "/dev/null";
};

/// A child process. One that still runs when this goes is ended.
class Process {
public:
    Process(const std::vector<std::string>& command, const Setting& setting);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] std::string output_so_far() const { return contents_of(streams_ / "out"); }
    Outcome wait();
    void kill(int signal);

private:
    TempFolder streams_;
    pid_t id_ = 0;
};

/// Runs one of our programs in `folder`, with no display.
Outcome run(const TempFolder& folder, std::vector<std::string> command,
            const std::string& input = "");

/// Polls until `done`. False if that takes a minute.
bool eventually(const std::function<bool()>& done);

}  // namespace rl::test
