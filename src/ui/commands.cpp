#include "ui/commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/command_table.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

/// Undo and redo say what they would change.
std::string current_label(const Command& command, const Workbench& bench) {
    std::optional<std::string> step;
    if (command.id == Do::undo) step = bench.editor.undo_label();
    if (command.id == Do::redo) step = bench.editor.redo_label();
    return step ? fmt::format("{}: {}", command.label, *step) : std::string(command.label);
}

}  // namespace

std::string_view name_of(Menu menu) {
    constexpr std::array<std::string_view, 7> names{"File",    "Edit",      "View", "Panes",
                                                    "Explain", "Your code", "Help"};
    return names[static_cast<std::size_t>(menu)];
}

std::span<const Command> commands() {
    static const std::vector<Command> table = make_command_table();
    return table;
}

const Command& command_for(Do id) {
    return *std::ranges::find(commands(), id, &Command::id);
}

void run_command(Workbench& bench, Do id) {
    const Command& command = command_for(id);
    if (!command.is_enabled(bench)) return;
    bench.run(command.task);
    bench.editor.end_gesture();
}

std::string to_string(const Chord& chord) {
    constexpr std::array<std::string_view, 4> prefixes{"", "Shift+", "Ctrl+", "Ctrl+Shift+"};
    return fmt::format("{}{}", prefixes[static_cast<std::size_t>(chord.modifiers)],
                       SDL_GetKeyName(chord.key));
}

std::string tip_for(const Workbench& bench, Do id) {
    const Command& command = command_for(id);
    const std::string text = current_label(command, bench);
    return command.chord ? fmt::format("{}  ({})", text, to_string(*command.chord)) : text;
}

void command_menu_item(Gui& gui, Workbench& bench, Do id) {
    const Command& command = command_for(id);
    const std::string keys = command.chord ? to_string(*command.chord) : "";
    const bool chosen =
        ImGui::MenuItem(current_label(command, bench).c_str(), keys.c_str(),
                        command.checked && command.checked(bench), command.is_enabled(bench));
    gui.mark_item(command.label);
    if (chosen) run_command(bench, id);
}

void command_button(Gui& gui, Workbench& bench, Do id, const char* icon) {
    const Command& command = command_for(id);

    const DisabledScope disabled(!command.is_enabled(bench));
    const Look look = chosen_if(command.checked && command.checked(bench), Look::flat);
    if (icon_button(gui, icon, std::string(command.label), look, tip_for(bench, id)))
        run_command(bench, id);
}

}  // namespace rl
