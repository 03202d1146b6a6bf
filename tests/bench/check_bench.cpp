#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "benchmarks.hpp"
#include "grading/check/check.hpp"
#include "grading/check/gallery.hpp"
#include "platform/system.hpp"
#include "platform/temp_folder.hpp"
#include "tests/support/process.hpp"

namespace rl::bench {

namespace {

/// Times `rasterlab check` on a class's worth of faulty fills, with one thread and with all.
void measure_class() {
    const TempFolder folder;
    std::vector<std::string> command{own_program_path().replace_filename("rasterlab"), "check"};
    for (std::size_t i = 0, files = 0; files < 60; ++i) {
        const GalleryBug& bug = gallery_bugs()[i % gallery_bugs().size()];
        if (bug.fault == FaultId::hang) continue;
        command.push_back(folder.write(fmt::format("fill-{}.cpp", files++), bug.source()));
    }
    const auto seconds_with = [&](int threads) {
        std::vector<std::string> words = command;
        words.insert(words.end(), {"--threads", std::to_string(threads)});
        return milliseconds_for([&] {
                   const test::ProcessResult outcome = test::Process(words, {"."}).wait();
                   if (outcome.status != 1)
                       throw std::runtime_error("the check did not find faults: " + outcome.err);
               }) /
               1000;
    };
    const double alone = seconds_with(1);
    const double together = seconds_with(usable_core_count());
    fmt::print("Checking 60 files: {:.1f} s on {} threads, which is {:.2f} of the time on one\n",
               together, usable_core_count(), together / alone);
}

}  // namespace

void measure_checks() {
    const TempFolder folder;
    std::vector<double> compile_times;
    std::vector<double> check_times;
    double hang_time = 0;
    for (const GalleryBug& bug : gallery_bugs()) {
        CompiledFill::Build build;
        compile_times.push_back(milliseconds_for(
            [&] { build = CompiledFill::compile(folder.write("fill.cpp", bug.source())); }));
        const double total_time = compile_times.back() + milliseconds_for([&] {
                                      if (check_fill("fill.cpp", build, {}).passed())
                                          throw std::runtime_error("a faulty fill passed");
                                  });
        (bug.fault == FaultId::hang ? hang_time : check_times.emplace_back()) = total_time;
    }
    fmt::print(
        "The gallery's slowest compile: {:.2f} of 1 s; slowest check: {:.2f} of 3 s; the hang: "
        "{:.2f} of 10 s\n",
        quantile(compile_times, 1) / 1000, quantile(check_times, 1) / 3000, hang_time / 10'000);
    measure_class();
}

}  // namespace rl::bench
