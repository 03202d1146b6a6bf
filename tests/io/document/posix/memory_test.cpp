// These tests cap the address space of a child process. The sanitizers reserve terabytes of it, and
// end the program when an allocation fails, so the tests are skipped under them.
#include <sys/resource.h>
#include <unistd.h>

#include <cstddef>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <string>

#include "core/exception_message.hpp"
#include "io/document/document_file.hpp"
#include "io/document/lesson_file.hpp"
#include "io/json/json.hpp"
#include "io/rlab/rlab.hpp"
#include "tests/support/testing.hpp"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define RASTERLAB_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define RASTERLAB_SANITIZED
#endif
#endif

namespace rl::test {
namespace {

class LittleMemory : public testing::Test {
protected:
    void SetUp() override {
#ifdef RASTERLAB_SANITIZED
        GTEST_SKIP();
#endif
        SKIP_WITHOUT(own_processor);
        if (!std::filesystem::exists("/proc/self/statm")) GTEST_SKIP() << "There is no /proc.";
        // The child starts afresh, without the threads and the free memory of earlier tests.
        testing::GTEST_FLAG(death_test_style) = "threadsafe";
    }
};

/// Runs `action` with only so much more memory. Prints "done" or the error, and ends the process.
[[noreturn]] void run_with_spare_mib(std::size_t mib, const std::function<void()>& action) {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t bytes = pages * sysconf(_SC_PAGESIZE) + (mib << 20);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_AS, &limit);
    try {
        action();
        fmt::print(stderr, "done");
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}", message_of(error));
    }
    std::_Exit(0);
}

std::string list_of(std::size_t count, const std::string& item) {
    std::string text;
    text.reserve(count * (item.size() + 1) + 1);
    for (std::size_t i = 0; i < count; ++i) text.append(i == 0 ? "[" : ",").append(item);
    text += ']';
    return text;
}

std::string document_with(const std::string& key, const std::string& value) {
    return fmt::format(R"({{"format": "rasterlab", "version": 1, "triangles": [],
                           "vertices": [[0, 0], [1, 0], [0, 1]], "{}": {}}})",
                       key, value);
}

TEST_F(LittleMemory, ADocumentNeedsLittleMoreThanItsMesh) {
    // The mesh takes 1.4 MB, and a tree of these triangles would take 20 MB.
    const std::string text = document_with(
        "triangles",
        list_of(30'000, R"({"vertices": [0, 1, 2], "colors": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]})"));
    EXPECT_EXIT(run_with_spare_mib(2, [&] { parse_rlab(text); }), testing::ExitedWithCode(0),
                "done");
}

TEST_F(LittleMemory, AFileAsRasterlabWritesItIsNotKeptInMemory) {
    // The file has 11 MB, and the mesh takes 3 MB.
    const auto open_long_file = [] {
        const TempFolder folder;
        const auto file = folder / "long.rlab";
        std::ofstream out(file);
        out << R"({"format": "rasterlab", "version": 1, "vertices": [[0, 0], [1, 0], [0, 1]], "triangles": [)";
        for (int i = 0; i < 65'000; ++i) {
            out << (i == 0 ? "\n" : ",\n") << std::string(100, ' ')
                << R"({"vertices": [0, 1, 2], "colors": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]})";
        }
        out << "]}";
        out.close();
        load_document(file);
    };
    EXPECT_EXIT(run_with_spare_mib(8, open_long_file), testing::ExitedWithCode(0), "done");
}

TEST_F(LittleMemory, AnUnknownKeyNeedsNone) {
    const std::string text = document_with("notes", list_of(300'000, "0"));
    EXPECT_EXIT(run_with_spare_mib(1, [&] { parse_rlab(text); }), testing::ExitedWithCode(0),
                "done");
}

TEST_F(LittleMemory, JsonThatDoesNotFitIsAnError) {
    const std::string text = list_of(100'000, R"({"a": [1]})");
    EXPECT_EXIT(run_with_spare_mib(6, [&] { parse_json(text); }), testing::ExitedWithCode(0),
                "not enough memory");
}

TEST_F(LittleMemory, ALessonMayRunOutAtAnyStage) {
    const std::string text = fmt::format(
        R"({{"format": "rasterlab-lesson", "version": 1, "title": "T", "tasks": [{{"text": "Look.",
             "start": {{"triangles": [], "vertices": {}}}, "check": [{{"shows": "box"}}],
             "answer": {{"vertices": []}}}}]}})",
        list_of(20'000, "[0, 0]"));
    for (std::size_t mib = 1; mib <= 6; ++mib) {
        EXPECT_EXIT(run_with_spare_mib(mib, [&] { parse_lesson(text); }),
                    testing::ExitedWithCode(0), "done|not enough memory");
    }
}

TEST_F(LittleMemory, ATreeIsFreedWithoutAny) {
    auto tree = std::make_unique<JsonTree>();
    tree->root()["list"] = nlohmann::json::array_t(500'000);
    EXPECT_EXIT(run_with_spare_mib(1, [&] { tree.reset(); }), testing::ExitedWithCode(0), "done");
}

TEST_F(LittleMemory, AFileThatDoesNotFitIsNamed) {
    const auto open_large_file = [] {
        const TempFolder folder;
        const auto file = folder / "large.rlab";
        std::ofstream out(file);
        for (int i = 0; i < 16'000; ++i) out << std::string(1000, ' ');
        out.close();
        load_document(file);
    };
    EXPECT_EXIT(run_with_spare_mib(2, open_large_file), testing::ExitedWithCode(0),
                "large.rlab: there is not enough memory");
}

}  // namespace
}  // namespace rl::test
