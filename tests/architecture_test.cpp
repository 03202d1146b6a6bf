// These tests read the product's sources, and hold them to the structure that docs/development.md
// describes.
#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/testing.hpp"

namespace rl::test {
namespace {

namespace fs = std::filesystem;

struct Source {
    /// The folder as an #include names it, such as "io/image".
    std::string folder;
    fs::path path;
    std::string text;
    /// What it includes, with the quotes or the angle brackets.
    std::vector<std::string> includes;
};

std::vector<Source> read_sources() {
    std::vector<Source> sources;
    for (const std::string top : {"src", "shaders_cpu"}) {
        const fs::path base = top == "src" ? source_folder() / top : source_folder();
        for (const auto& entry : fs::recursive_directory_iterator(source_folder() / top)) {
            const fs::path& path = entry.path();
            if (path.extension() != ".hpp" && path.extension() != ".cpp") continue;
            if (std::ranges::count(path, "node_modules") > 0) continue;
            Source source{path.parent_path().lexically_relative(base).generic_string(),
                          path,
                          contents_of(path),
                          {}};
            std::istringstream lines(source.text);
            for (std::string line; std::getline(lines, line);) {
                if (!line.starts_with("#include ")) continue;
                source.includes.push_back(line.substr(9, line.find(' ', 9) - 9));
            }
            sources.push_back(std::move(source));
        }
    }
    EXPECT_GT(sources.size(), 300U);
    return sources;
}

/// Returns, for each folder, all the folders that it may include from.
std::map<std::string, std::set<std::string>> allowed_includes() {
    std::map<std::string, std::set<std::string>> may_use;
    // A folder may also use whatever the folders below it may.
    const auto allow = [&](const std::string& folder, std::initializer_list<const char*> below) {
        may_use[folder] = {folder};
        for (const char* other : below)
            may_use[folder].insert(may_use.at(other).begin(), may_use.at(other).end());
    };
    allow("core", {});
    allow("platform", {"core"});
    allow("platform/posix", {"platform"});
    allow("platform/windows", {"platform"});
    allow("platform/web", {"platform"});
    allow("raster", {"core"});
    allow("raster/shapes", {"raster"});
    allow("algorithms", {"raster/shapes"});
    allow("shaders_cpu", {"raster"});
    allow("scene", {"raster/shapes"});
    allow("projection", {"scene"});
    allow("fast", {"projection", "shaders_cpu", "platform"});
    allow("fast/simd", {"fast"});
    allow("pipeline", {"algorithms", "fast"});

    allow("analysis/steps", {"pipeline"});
    allow("analysis/working", {"scene"});
    allow("analysis/shapes", {"analysis/steps", "analysis/working"});
    allow("analysis/explain", {"analysis/shapes"});
    allow("analysis/views", {"pipeline"});
    allow("analysis/stages", {"analysis/views"});
    allow("analysis/measure", {"analysis/views"});
    allow("document", {"analysis/explain", "analysis/measure", "analysis/stages"});
    allow("document/lesson", {"document"});

    allow("io/json", {"core"});
    allow("io/points", {"platform", "scene"});
    allow("io/image", {"platform", "raster", "scene"});
    allow("io/animation", {"core"});
    allow("io/mesh", {"io/image"});
    allow("io/gltf", {"io/mesh", "io/json"});
    allow("io/model", {"document", "io/gltf"});
    allow("io/database", {"document", "io/image"});
    allow("io/rlab", {"io/database", "io/json"});
    allow("io/document", {"document/lesson", "io/rlab", "io/model", "io/points"});
    allow("io/link", {"io/document"});

    allow("assets/student", {});
    allow("grading/oracle", {"io/document"});
    allow("grading/submission", {"grading/oracle", "assets/student"});
    allow("grading/program", {"grading/submission"});
    allow("grading/diagnosis", {"grading/oracle"});
    allow("grading/check", {"grading/program", "grading/diagnosis"});
    allow("grading/reports", {"grading/check"});
    allow("grading/course", {"grading/reports"});
    allow("figure/surface", {"io/document"});
    allow("figure/diagram", {"figure/surface"});
    allow("figure/pane", {"figure/diagram"});
    allow("figure/export", {"figure/pane", "io/animation"});
    allow("figure/worksheet", {"figure/surface"});

    allow("ui", {"io/link", "grading/reports", "figure/export", "figure/worksheet"});
    allow("ui/backend", {"ui"});
    allow("ui/widgets", {"ui/backend"});
    allow("ui/dialogs", {"ui/widgets"});
    allow("ui/jobs", {"ui/dialogs"});
    allow("ui/session", {"ui/jobs"});
    allow("ui/actions", {"ui/session"});
    allow("ui/commands", {"ui/actions"});
    allow("ui/panes", {"ui/commands"});
    allow("ui/pixel_view", {"ui/widgets"});
    allow("ui/panels", {"ui/pixel_view", "ui/commands"});
    allow("ui/scene_panel", {"ui/commands"});
    allow("ui/steps_panel", {"ui/panels"});
    allow("ui/bars", {"ui/panes"});
    allow("ui/shell", {"ui/bars", "ui/steps_panel", "ui/scene_panel"});
    allow("ui/web", {"ui/shell", "platform/web"});

    // The command line sees only ui/launch.hpp, and none of the window's subfolders.
    allow("cli", {"ui", "grading/course"});
    allow("cli/grading", {"cli"});
    return may_use;
}

TEST(Architecture, IncludesPointOneWay) {
    const auto may_use = allowed_includes();
    for (const Source& source : read_sources()) {
        ASSERT_TRUE(may_use.contains(source.folder)) << source.folder << " is not in the table";
        for (const std::string& header : source.includes) {
            if (!header.starts_with('"')) continue;
            EXPECT_TRUE(may_use.at(source.folder).contains(header.substr(1, header.rfind('/') - 1)))
                << source.path << " includes " << header;
        }
    }
}

TEST(Architecture, OnlyTheWindowSeesSdlOrImgui) {
    for (const Source& source : read_sources()) {
        for (const std::string& header : source.includes) {
            const bool is_of_window = header.starts_with("<SDL") || header.starts_with("<imgui");
            EXPECT_TRUE(source.folder.starts_with("ui/") || !is_of_window)
                << source.path << " includes " << header;
        }
    }
}

TEST(Architecture, OnlyThePlatformLayerKnowsTheOperatingSystem) {
    const std::regex system_header(
        R"(<(sys/.*|(unistd|fcntl|poll|signal|spawn|dlfcn|pthread|windows|io)\.h|csignal|thread|future)>)");
    for (const Source& source : read_sources()) {
        if (source.folder.starts_with("platform")) continue;
        for (const std::string& header : source.includes)
            EXPECT_FALSE(std::regex_match(header, system_header)) << source.path << " " << header;
        for (const char* word :
             {"_WIN32", "__linux__", "__APPLE__", "__EMSCRIPTEN__", "getenv(", "std::thread",
              "std::jthread", "std::async", "fopen(", "::rename(", "last_write_time(", ".string()",
              "->string()", ".generic_string()"}) {
            EXPECT_EQ(source.text.find(word), std::string::npos) << source.path << " has " << word;
        }
    }
}

TEST(Architecture, EachFolderIsSmallAndHasAnOverview) {
    std::map<std::string, int> files;
    std::map<std::string, int> overviews;
    for (const Source& source : read_sources()) {
        ++files[source.folder];
        if (source.text.starts_with("#pragma once\n\n// This folder")) ++overviews[source.folder];
    }
    for (const auto& [folder, count] : files) {
        EXPECT_LE(count, 25) << folder;
        EXPECT_EQ(overviews[folder], 1) << folder;
    }
}

}  // namespace
}  // namespace rl::test
