#include "io/document/lecture_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string>
#include <system_error>

#include "core/error.hpp"
#include "io/database/scene_database.hpp"
#include "io/document/document_file.hpp"
#include "io/document/lesson_file.hpp"
#include "io/json/json.hpp"
#include "io/rlab/rlab.hpp"
#include "platform/files.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

/// Returns whether the document's scene is built in, or is in a file of `folder` as it is.
bool scene_travels_with(const std::filesystem::path& folder, const Document& document) {
    if (!document.source) return true;
    const SceneSource& source = *document.source;
    if (source.stored != document.scene.world) return false;
    if (source.kind == SceneSource::Kind::example) return true;
    std::error_code ignored;
    return source.path.parent_path() == folder && std::filesystem::exists(source.path, ignored);
}

/// Returns a name for a scene's database that is not taken, beside the lecture's file.
std::filesystem::path free_scene_path(const std::filesystem::path& lecture) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path path =
            lecture.parent_path() /
            path_from_utf8(fmt::format("{}-scene-{}.db", to_utf8(lecture.stem()), number));
        if (!std::filesystem::exists(path, ignored)) return path;
    }
}

void gather_scenes(const std::filesystem::path& path, Lesson& lecture) {
    const std::filesystem::path folder = path.parent_path();
    for (LessonTask& slide : lecture.tasks) {
        Document& document = slide.start.document;
        if (scene_travels_with(folder, document)) continue;
        const auto twin = std::ranges::find_if(lecture.tasks, [&](const LessonTask& other) {
            return other.start.document.scene.world == document.scene.world &&
                   scene_travels_with(folder, other.start.document);
        });
        document.source =
            twin != lecture.tasks.end()
                ? twin->start.document.source
                : create_scene_database(free_scene_path(path), document.scene.world, {});
    }
}

Json state_to_json(const LessonState& state, const std::filesystem::path& folder) {
    Json json = Json::parse(to_rlab(with_files_relative_to(folder, state.document)));
    for (const char* key : {"format", "version", "caption"}) json.erase(key);
    if (state.tab) json["tab"] = tab_names[static_cast<std::size_t>(*state.tab)];
    if (state.page) json["page"] = pixel_page_names[static_cast<std::size_t>(*state.page)];
    if (state.pinned) json["pinned"] = {state.pinned->x, state.pinned->y};
    if (state.steps > 0) json["steps"] = state.steps;
    if (state.selected) json["selected"] = *state.selected;
    if (state.motion) json["motion"] = true;
    return json;
}

/// Returns a slide with each of its keys on a line, so that the file is easy to edit.
std::string slide_to_text(const LessonTask& slide, const std::filesystem::path& folder) {
    std::string text = "    {\n";
    const auto add = [&](const char* key, const Json& value) {
        text += fmt::format("      \"{}\": {},\n", key, to_json_text(value));
    };
    if (!slide.title.empty()) add("title", slide.title);
    if (!slide.text.empty()) add("text", slide.text);
    if (slide.pixel) add("pixel", {slide.pixel->x, slide.pixel->y});
    if (slide.keeps_panes) add("keep_panes", true);
    add("inherit", false);
    return text + fmt::format("      \"start\": {}\n    }}",
                              to_json_text(state_to_json(slide.start, folder)));
}

}  // namespace

void save_lecture(const std::filesystem::path& path, Lesson& lecture) {
    assert(lecture.is_lecture() && !lecture.tasks.empty());
    if (lecture.tasks.size() > max_lesson_tasks)
        fail("a lecture may have {} slides at most", max_lesson_tasks);
    const std::filesystem::path file = std::filesystem::absolute(path).lexically_normal();
    check_writable(file);
    gather_scenes(file, lecture);

    std::string text = fmt::format(
        "{{\n  \"format\": \"rasterlab-lesson\",\n  \"version\": {},\n  \"title\": {},\n",
        lesson_version, to_json_text(lecture.title));
    if (!lecture.summary.empty())
        text += fmt::format("  \"summary\": {},\n", to_json_text(lecture.summary));
    text += "  \"tasks\": [\n";
    for (const LessonTask& slide : lecture.tasks) {
        text += slide_to_text(slide, file.parent_path());
        text += &slide == &lecture.tasks.back() ? "\n  ]\n}\n" : ",\n";
        if (text.size() > max_lesson_bytes)
            fail(
                "the lecture would be past the limit of 1 MiB, since it has too many 2D triangles");
    }
    write_file(file, text);
    lecture.file_text = text;
}

}  // namespace rl
