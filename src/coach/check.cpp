#include "coach/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "coach/diagnosis.hpp"
#include "coach/families.hpp"
#include "coach/habits.hpp"
#include "coach/lab_program.hpp"
#include "coach/shrink.hpp"
#include "core/text.hpp"

namespace rl {
namespace {

/// Runs cases, within a number of runs and a total time lost to hangs.
class Examiner {
public:
    Examiner(Subject& subject, Thoroughness thoroughness, double timeout,
             const std::stop_token& stop)
        : subject_(&subject),
          stop_(&stop),
          timeout_(timeout),
          patience_(timeout + 3),
          least_timeout_(thoroughness == Thoroughness::many ? 0.12 : 0.7),
          runs_left_(thoroughness == Thoroughness::many ? 3000 : 40) {}

    [[nodiscard]] int runs_left() const { return runs_left_; }

    std::optional<Trial> attempt(const Case& asked) {
        // Code that has hung once has failed, and is then given only a little more than it needs.
        const double seconds =
            has_hung_ ? std::min(timeout_, std::max(least_timeout_, 4 * slowest_)) : timeout_;
        if (runs_left_ == 0 || patience_ < seconds ||
            (has_hung_ && asked.family == Family::large && seconds < 0.5))
            return std::nullopt;
        --runs_left_;
        const auto start = std::chrono::steady_clock::now();
        Trial trial = subject_->attempt(asked, seconds, *stop_);
        const double taken =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (trial.breakdown) {
            has_hung_ = has_hung_ || trial.breakdown->fault == FaultId::hang;
            if (has_hung_ || taken > 0.3) patience_ -= taken;
        } else if (asked.family != Family::large) {
            slowest_ = std::max(slowest_, taken);
        }
        return trial;
    }

private:
    Subject* subject_;
    const std::stop_token* stop_;
    double timeout_;
    double patience_;
    double least_timeout_;
    int runs_left_;
    double slowest_ = 0;
    bool has_hung_ = false;
};

std::string art_of(const Trial& trial, Standard standard) {
    if (trial.breakdown) return {};
    const Prediction correct(trial.asked, correct_habits(trial, standard), standard);
    const std::optional<Pixel> mistake = first_mistake(trial, standard);
    const Rect canvas = rect_of(trial.asked.canvas);
    const Pixel focus = mistake.value_or(Pixel{correct.reach().left, correct.reach().top});
    Rect shown = intersect(correct.reach(), grow(rect_of(focus), 11));
    if (!shown.contains(focus)) shown = intersect(grow(rect_of(focus), 4), canvas);
    if (!mistake || shown.empty()) return {};

    const int column = std::max(2 * shown.width(), 9) + 3;
    std::string art = fmt::format("{:5}{:{}}got\n", "", "expected", column);
    for (int y = shown.top; y < shown.bottom; ++y) {
        std::string expected;
        std::string got;
        for (int x = shown.left; x < shown.right; ++x) {
            const Expect expect = correct.at({x, y});
            const bool lit = trial.lit({x, y});
            expected += {".#?"[static_cast<int>(expect)], ' '};
            const char drawn = expect == Expect::dark ? '+' : Pixel{x, y} == focus ? 'c' : '#';
            got += {lit ? drawn : expect == Expect::lit ? 'x' : '.', ' '};
        }
        art += fmt::format("{:3}  {:{}}{}\n", y, expected, column, trim(got));
    }
    return art +
           fmt::format("From column {}. ? either, x missing,\n+ extra, c the first wrong color\n",
                       shown.left);
}

std::string message_for(FaultId fault, const Trial& witness, Standard standard) {
    std::string explanation(words_for(fault).explanation);
    if (witness.breakdown) return explanation + " " + witness.breakdown->detail;
    const std::optional<Pixel> pixel = first_mistake(witness, standard);
    if (witness.stray && (!pixel || fault == FaultId::off_canvas_write)) {
        return fmt::format("{} It wrote pixel {}, {} on a canvas of {}x{}.", explanation,
                           witness.stray->x, witness.stray->y, witness.asked.canvas.width,
                           witness.asked.canvas.height);
    }
    if (!pixel) return explanation;
    const Expect expect =
        Prediction(witness.asked, correct_habits(witness, standard), standard).at(*pixel);
    return fmt::format("{} Pixel {}, {} {}.", explanation, pixel->x, pixel->y,
                       !witness.lit(*pixel) ? "is missing"
                       : expect == Expect::dark
                           ? "should not be drawn"
                           : "has the wrong color: " + to_string(witness.image.at(*pixel)));
}

/// With no subject, nothing is run and no family passes.
Report examine(Report report, Subject* subject, Thoroughness thoroughness,
               const CheckOptions& options, const std::stop_token& stop) {
    const Standard standard = report.standard;
    std::optional<Examiner> examiner;
    if (subject != nullptr)
        examiner.emplace(*subject, thoroughness,
                         options.timeout.value_or(thoroughness == Thoroughness::many ? 3 : 5),
                         stop);

    std::vector<Trial> trials;
    int breakdowns = 0;  // in this family
    for (const Case& asked : make_cases(standard, thoroughness, options.seed)) {
        if (report.families.empty() || report.families.back().family != asked.family) {
            report.families.push_back({asked.family});
            breakdowns = 0;
        }
        FamilyResult& result = report.families.back();
        ++result.cases;
        std::optional<Trial> trial =
            examiner && breakdowns < 3 ? examiner->attempt(asked) : std::nullopt;
        if (!trial) continue;
        breakdowns += trial->breakdown ? 1 : 0;
        ++(passes(*trial, standard) ? result.passed : result.failed);
        trials.push_back(std::move(*trial));
    }

    const std::vector<Finding> findings = diagnose(trials, standard);
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const auto& [fault, shown_by] = findings[i];
        const Trial* simplest = nullptr;
        for (const Trial& trial : trials) {
            if ((simplest == nullptr ||
                 complexity_of(trial.asked) < complexity_of(simplest->asked)) &&
                shown_by(trial))
                simplest = &trial;
        }
        int runs = std::min<int>(simplest->asked.family == Family::large ? 60 : 300,
                                 examiner->runs_left() / static_cast<int>(findings.size() - i));
        Trial witness = shrink(*simplest, standard.rule, shown_by, [&](const Case& asked) {
            return runs-- > 0 ? examiner->attempt(asked) : std::nullopt;
        });
        report.faults.push_back(
            {fault, message_for(fault, witness, standard), witness, art_of(witness, standard)});
    }
    return report;
}

}  // namespace

Report check_fill(const std::string& name, const CompiledFill::Build& build,
                  const CheckOptions& options, const std::stop_token& stop) {
    Report report{name, {options.rule.value_or(Rule::gpu), options.part}};
    std::optional<FillSession> session;
    if (build.fill) {
        session.emplace(*build.fill);
    } else {
        report.faults.push_back(
            {FaultId::compile_error,
             fmt::format("{}\n{}", words_for(FaultId::compile_error).explanation,
                         trim(build.messages))});
    }
    return examine(std::move(report), session ? &*session : nullptr, Thoroughness::many, options,
                   stop);
}

Report check_program(const std::vector<std::string>& command, const CheckOptions& options,
                     const std::stop_token& stop) {
    LabProgram program(command, options.image, options.part);
    const Report report{fmt::format("{}", fmt::join(command, " ")),
                        {options.rule.value_or(Rule::lab), options.part}};
    return examine(report, &program, Thoroughness::few, options, stop);
}

}  // namespace rl
