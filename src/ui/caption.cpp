#include "core/text.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {

void draw_caption(Gui& gui, Workbench& bench, Rect& room) {
    const std::string text = printable(bench.document().caption);
    if (text.empty() || bench.caption_closed) return;

    const float wrap = static_cast<float>(room.width()) - gui.pxf(84);
    const float text_height = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y;
    const int height = static_cast<int>(std::min(text_height, 4 * ImGui::GetTextLineHeight()));
    cut_top(room, gui.px(6));
    Rect where = cut_top(room, height + gui.px(16));
    cut_left(where, gui.px(6));
    cut_right(where, gui.px(6));

    const Region region(gui, "Caption", where, theme::banner, {gui.pxf(10), gui.pxf(4)});
    const Gui::Scope scope(gui, "Caption");
    row_label(icon::hint, theme::gold);
    ImGui::SameLine(gui.pxf(28));
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + wrap);
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::SetCursorScreenPos(to_vec2({where.right - gui.px(34), where.top + gui.px(4)}));
    if (icon_button(gui, icon::close, "Hide", Look::flat, {}, theme::dim_text))
        bench.caption_closed = true;
}

}  // namespace rl
