#include "io/document/lesson_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/document/document_file.hpp"
#include "io/json/json.hpp"
#include "io/rlab/rlab.hpp"
#include "io/rlab/rlab_keys.hpp"
#include "io/rlab/rlab_shapes.hpp"
#include "platform/files.hpp"
#include "scene/orbit_camera.hpp"

namespace rl {
namespace {

constexpr std::size_t max_conditions = 6;
constexpr std::size_t max_hints = 5;

/// The keys that a task's state has in addition to those of a .rlab file.
constexpr auto lesson_state_keys = std::to_array<std::string_view>(
    {"tab", "page", "pinned", "steps", "selected", "motion", "orbit", "dolly"});

/// Reads text that the window will show. It is made printable and trimmed, and may not be empty.
std::string read_display_text(const JsonField& field, std::size_t max_bytes) {
    const std::string text(trim(printable(field.text())));
    if (text.empty()) field.reject("this is empty");
    if (text.size() > max_bytes)
        field.reject(
            fmt::format("this is longer than the {} bytes that there is room for", max_bytes));
    return text;
}

Pixel read_pixel(const JsonField& field, Size canvas) {
    // This call throws an Error unless the list has exactly two items.
    static_cast<void>(field.length(2));
    return {static_cast<int>(field.item(0).integer(0, canvas.width - 1)),
            static_cast<int>(field.item(1).integer(0, canvas.height - 1))};
}

/// Returns the row of `table` whose name the field gives.
template <class Table>
const auto& read_named_row(const JsonField& field, const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& row : table) names.push_back(row.name);
    const std::string name = field.text();
    return table[field.with_context([&] { return index_of_name(name, names); })];
}

Tab read_tab(const JsonField& field) {
    const std::string name = field.text();
    return field.with_context([&] { return parse_enum<Tab>(name, tab_names); });
}

RangeCondition read_range_condition(const JsonField& field, const LessonTask& task) {
    RangeCondition range{&read_named_row(field.member("measure"), lesson_metrics())};
    if (range.metric->scope == LessonMetric::Scope::pixel && !task.pixel)
        field.reject(fmt::format(R"("{}" needs the task to have a "pixel")", range.metric->name));
    if (const auto exact = field.find("is"))
        range.min = range.max = range.metric->kind == LessonMetric::Kind::boolean
                                    ? (exact->boolean() ? 1 : 0)
                                    : exact->number();
    if (const auto min = field.find("at_least")) range.min = min->number();
    if (const auto max = field.find("at_most")) range.max = max->number();
    if (!range.min && !range.max) field.reject(R"(a measure needs "is", "at_least" or "at_most")");
    if (range.max && range.min > range.max) field.reject("no number is in this range");
    return range;
}

Condition read_condition(const JsonField& field, const LessonTask& task) {
    field.allow_only_keys(
        {"pane", "measure", "is", "at_least", "at_most", "uses", "shows", "opens"});
    std::vector<Condition> candidates;
    if (field.find("measure")) candidates.push_back({read_range_condition(field, task)});
    if (const auto shows = field.find("shows"))
        candidates.push_back({read_named_row(*shows, view_modes).value});
    if (const auto opens = field.find("opens")) candidates.push_back({read_tab(*opens)});
    if (const auto uses = field.find("uses")) {
        const SpecCondition condition{uses->text()};
        uses->with_context([&] { check_spec_condition(condition); });
        candidates.push_back({condition});
    }
    if (candidates.size() != 1)
        field.reject(R"(a condition has exactly one of "measure", "uses", "shows" and "opens")");
    if (const auto pane = field.find("pane"))
        candidates[0].pane = static_cast<std::size_t>(pane->integer(0, limits::max_panes - 1));
    return candidates[0];
}

LessonTask::Kind kind_of_task(const JsonField& field) {
    if (const auto predict = field.find("predict"); predict && predict->boolean())
        return LessonTask::Kind::prediction;
    // With any of these keys it is an exercise, so a forgotten "check" is reported.
    for (const char* key : {"check", "answer", "then", "goal", "hints"}) {
        if (field.find(key)) return LessonTask::Kind::exercise;
    }
    return LessonTask::Kind::slide;
}

void read_words(const JsonField& field, LessonTask& task) {
    const auto optional_text = [&](const char* key, std::size_t max_bytes) {
        const auto text = field.find(key);
        return text ? read_display_text(*text, max_bytes) : std::string();
    };
    task.text = task.is_slide() ? optional_text("text", max_lesson_text_bytes)
                                : read_display_text(field.member("text"), max_lesson_text_bytes);
    task.title = optional_text("title", max_lesson_title_bytes);
    task.goal = optional_text("goal", 2 * max_lesson_title_bytes);
    task.then = optional_text("then", max_lesson_text_bytes);
    const auto hints = field.find("hints");
    if (!hints) return;
    if (hints->length() > max_hints)
        hints->reject(fmt::format("expected at most {} hints", max_hints));
    for (std::size_t i = 0; i < hints->length(); ++i)
        task.hints.push_back(read_display_text(hints->item(i), max_lesson_text_bytes));
}

void check_prediction(const JsonField& field, const LessonTask& task) {
    if (field.find("check") || field.find("answer") || task.keeps_panes)
        field.reject(R"(a task to predict has no "check", "answer" or "keep_panes")");
    const Size canvas = task.start.document.scene.canvas;
    if (task.start.document.panes.size() != 1 ||
        std::max(canvas.width, canvas.height) > LessonTask::max_prediction_side) {
        field.reject(
            fmt::format("a task to predict needs one pane, and a canvas of at most {0}x{0}",
                        LessonTask::max_prediction_side));
    }
}

/// A reader of a lesson's tasks, in order. A task's "start" is a JSON merge patch (RFC 7386) that
/// is applied to the previous task's starting state. Its "answer" is a patch that is applied to its
/// own starting state.
class LessonReader {
public:
    LessonReader(std::filesystem::path folder, Progress progress)
        : folder_(std::move(folder)), progress_(std::move(progress)) {}

    LessonTask read_task(const JsonField& field) {
        field.allow_only_keys({"title", "text", "goal", "hints", "then", "start", "inherit",
                               "keep_panes", "pixel", "predict", "check", "answer"});
        LessonTask task{kind_of_task(field)};
        read_words(field, task);
        if (const auto inherit = field.find("inherit"); inherit && !inherit->boolean()) {
            dismantle(merged_starts_.root());
            merged_starts_.root() = empty_state();
        }
        const auto start = field.find("start");
        if (start) apply_patch(merged_starts_.root(), *start);
        task.start = (start ? *start : field).with_context([&] {
            return read_state(merged_starts_.root());
        });
        const Size canvas = task.start.document.scene.canvas;
        if (const auto keep = field.find("keep_panes")) task.keeps_panes = keep->boolean();
        if (const auto pixel = field.find("pixel")) task.pixel = read_pixel(*pixel, canvas);

        if (task.is_prediction()) check_prediction(field, task);
        if (task.kind != LessonTask::Kind::exercise) return task;
        const JsonField check = field.member("check");
        if (check.length() == 0 || check.length() > max_conditions)
            check.reject(fmt::format("expected 1 to {} conditions", max_conditions));
        for (std::size_t i = 0; i < check.length(); ++i)
            task.conditions.push_back(read_condition(check.item(i), task));
        if (const auto answer = field.find("answer")) {
            JsonTree state;
            merge_patch(state.root(), merged_starts_.root());
            apply_patch(state.root(), *answer);
            task.answer = answer->with_context([&] { return read_state(state.root()); });
        }
        return task;
    }

private:
    static nlohmann::json empty_state() {
        return {{"format", "rasterlab"}, {"version", rlab_version}};
    }

    /// Merges a patch into a state. Unlike a .rlab file, a patch may have no unknown keys.
    static void apply_patch(nlohmann::json& state_json, const JsonField& patch) {
        std::vector<std::string_view> keys(top_level_keys().begin(), top_level_keys().end());
        keys.insert(keys.end(), lesson_state_keys.begin(), lesson_state_keys.end());
        patch.allow_only_keys(keys);
        for_each_nested_object(
            patch, [](const JsonField& object, KeyList known) { object.allow_only_keys(known); });
        // Each of these two lists takes the place of the other.
        if (patch.find("shapes")) state_json.erase("triangles");
        if (patch.find("triangles")) state_json.erase("shapes");
        merge_patch(state_json, patch.json());
    }

    /// Reads a merged state, which is a .rlab document with a few extra keys that only lessons
    /// have.
    LessonState read_state(const nlohmann::json& state_json) {
        LessonState state{parse_rlab(state_json.dump())};
        Document& document = state.document;
        document.caption.clear();
        // The only keys that the document does not know are those that are read below.
        document.warnings.clear();
        refuse_texture_files(document, "lesson");
        load_scene_once(document);
        for (const Pane& pane : document.panes) {
            if (const std::string conflict = conflict_in(pane.spec, document.scene);
                !conflict.empty())
                fail("{}", conflict);
        }

        const JsonField root(state_json);
        if (const auto tab = root.find("tab")) state.tab = read_tab(*tab);
        if (const auto page = root.find("page")) {
            const std::string name = page->text();
            state.page =
                page->with_context([&] { return parse_enum<PixelPage>(name, pixel_page_names); });
        }
        if (const auto pinned = root.find("pinned"))
            state.pinned = read_pixel(*pinned, document.scene.canvas);
        if (const auto steps = root.find("steps"))
            state.steps = static_cast<std::size_t>(steps->integer(0, 1'000'000'000));
        if (const auto motion = root.find("motion")) state.motion = motion->boolean();
        Scene& scene = document.scene;
        if (const auto selected = root.find("selected")) {
            if (scene.face_count() == 0) selected->reject("there is no triangle to select");
            state.selected = static_cast<std::size_t>(
                selected->integer(0, static_cast<std::int64_t>(scene.face_count()) - 1));
        }
        // "orbit" is [yaw, pitch] in degrees, and "dolly" multiplies the camera's distance.
        if (const auto orbit = root.find("orbit"); orbit && scene.world && orbit->length(2) > 0) {
            scene.orbit_camera =
                orbited(scene, static_cast<double>(orbit->item(0).integer(-360, 360)),
                        static_cast<double>(orbit->item(1).integer(-360, 360)));
        }
        if (const auto dolly = root.find("dolly"); dolly && scene.world) {
            if (dolly->number() < 0.01 || dolly->number() > 100)
                dolly->reject("expected a number from 0.01 to 100");
            scene.orbit_camera = dollied(scene, dolly->number());
        }
        return state;
    }

    /// Resolves the document's files. All tasks that name the same scene file share one loaded
    /// copy.
    void load_scene_once(Document& document) {
        const std::filesystem::path scene_path = document.source ? document.source->path : "";
        if (scenes_.contains(scene_path) && !document.scene.world) {
            document.source = scenes_.at(scene_path);
            document.scene.world = document.source->stored;
        }
        const bool needs_loading = document.source && !document.scene.world;
        resolve_files(document, folder_, progress_);
        if (needs_loading) scenes_.emplace(scene_path, *document.source);
    }

    std::filesystem::path folder_;
    Progress progress_;
    /// The "start" objects of all tasks so far, merged.
    JsonTree merged_starts_{empty_state()};
    /// The 3D scenes loaded so far, keyed by the path that the lesson gives.
    std::map<std::filesystem::path, SceneSource> scenes_;
};

}  // namespace

Lesson parse_lesson(std::string_view text, const std::filesystem::path& folder,
                    const Progress& progress) {
    if (text.size() > max_lesson_bytes) fail("a lesson may have 1 MiB at most");
    const JsonTree tree(parse_json(text));
    const JsonField root(tree.root());
    check_format(root, "rasterlab-lesson", "lesson", lesson_version);
    root.allow_only_keys({"format", "version", "title", "summary", "tasks"});

    Lesson lesson{read_display_text(root.member("title"), max_lesson_title_bytes)};
    if (const auto summary = root.find("summary"))
        lesson.summary = read_display_text(*summary, max_lesson_text_bytes);
    const JsonField tasks = root.member("tasks");
    if (tasks.length() == 0 || tasks.length() > max_lesson_tasks)
        tasks.reject(fmt::format("expected 1 to {} tasks", max_lesson_tasks));
    LessonReader reader(folder, progress);
    for (std::size_t i = 0; i < tasks.length(); ++i)
        lesson.tasks.push_back(reader.read_task(tasks.item(i)));
    lesson.file_text = text;
    return lesson;
}

Lesson load_lesson(const std::filesystem::path& path, const Progress& progress) {
    const std::string text = read_file(path);
    return with_error_context(name_in_messages(path), [&] {
        return parse_lesson(text, std::filesystem::absolute(path).parent_path(), progress);
    });
}

std::vector<LessonEntry> list_lessons() {
    std::vector<LessonEntry> entries;
    for (const EmbeddedFile& file : lesson_files()) {
        const nlohmann::json json = parse_json(file.bytes);
        const nlohmann::json& tasks = json.at("tasks");
        const bool is_lecture = std::ranges::all_of(tasks, [](const nlohmann::json& task) {
            return kind_of_task(JsonField(task)) == LessonTask::Kind::slide;
        });
        entries.push_back(
            {json.at("title"), json.at("summary"), tasks.size(), is_lecture, file.bytes});
    }
    return entries;
}

}  // namespace rl
