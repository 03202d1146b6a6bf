#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "document/gauges.hpp"

// A lesson is a few small tasks on the live canvas. docs/teaching.md gives its file.
namespace rl {

/// A number that must lie in a range.
struct InRange {
    const Gauge* gauge = nullptr;
    std::optional<double> least{};
    std::optional<double> most{};
};

/// An algorithm, or a key with its value, as a pane spec writes it.
struct Uses {
    std::string words;
};

/// Something that must be so of one pane. A Lens is shown, and a Tab is open.
struct Condition {
    std::variant<InRange, Uses, Lens, Tab> what;
    std::size_t pane = 0;
};

struct LessonTask {
    /// So that a guess can be painted, a pixel at a time.
    static constexpr int longest_side_to_predict = 32;

    std::string text;
    std::string then;  // said once it is done
    Situation start;
    bool keeps_panes = false;      // those of the task before, not those of `start`
    std::optional<Pixel> pixel{};  // marked on the canvas

    /// With none, the task is to predict which pixels its one pane covers.
    std::vector<Condition> check{};
    std::optional<Situation> answer{};

    [[nodiscard]] bool is_prediction() const { return check.empty(); }
};

struct Lesson {
    std::string title;
    std::string summary;
    std::vector<LessonTask> tasks;
};

/// How things stand with one condition: "covered: 12 (need 0)".
struct Reading {
    std::string text;
    bool met = false;
};

/// A reading for each of the task's conditions.
std::vector<Reading> read_check(const LessonTask& task, const Situation& situation,
                                const std::stop_token& stop = {});
bool all_met(const std::vector<Reading>& readings);

/// Throws an Error unless it names an algorithm, or a key and one of its values.
void check_uses(const Uses& uses);

}  // namespace rl
