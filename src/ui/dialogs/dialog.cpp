#include "ui/dialogs/dialog.hpp"

#include "ui/backend/imgui_compat.hpp"
#include "ui/widgets/gui.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {

void Dialogs::draw(Gui& gui, Notices& notices) {
    if (!current_) return;
    Dialog& dialog = *current_;
    if (!ImGui::IsPopupOpen("Dialog")) ImGui::OpenPopup("Dialog");

    // ImGui dims the rest of the window over a sixth of a second, and needs frames to do so.
    const double opened_at = dialog.opened_at.value_or(ImGui::GetTime());
    if (ImGui::GetTime() < opened_at + 0.25) gui.redraw_in(0);
    // A field takes its first key only three frames later, however long those take.
    if (dialog.frames_drawn++ < 3) gui.redraw_in(0);

    ImGui::SetNextWindowPos(to_vec2(to_point(ImGui::GetIO().DisplaySize) / 2.0), ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSize({gui.pxf(dialog.width()), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.pxf(20), gui.pxf(16)});
    const bool showing = ImGui::BeginPopupModal(
        "Dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!showing) return;

    std::optional<Action> next_action;
    {
        const Gui::Scope scope(gui, "Dialog");
        heading(gui, dialog.title());
        next_action = dialog.draw(gui);
    }
    dialog.opened_at = opened_at;
    if (gui.input().pressed(SDLK_ESCAPE) && dialog.can_be_dismissed()) {
        dialog.dismissed();
        next_action = Action();
    }
    if (next_action) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();

    if (!next_action) return;
    current_.reset();
    if (*next_action) notices.attempt(*next_action);
}

}  // namespace rl
