#pragma once

#include <string>
#include <vector>

#include "ui/dialog.hpp"

namespace rl {

/// A sentence or two, and a button for each answer. Enter gives the first.
class QuestionDialog : public Dialog {
public:
    struct Answer {
        std::string label;
        Task task;
    };

    QuestionDialog(std::string title, std::string text, std::vector<Answer> answers)
        : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

    [[nodiscard]] std::string title() const override { return title_; }
    std::optional<Task> draw(Gui& gui) override;

private:
    std::string title_;
    std::string text_;
    std::vector<Answer> answers_;
};

}  // namespace rl
