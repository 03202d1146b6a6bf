#include "ui/commands.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {
namespace {

struct Page {
    Tab tab;
    Do command;
    const char* name;
    int width;  // at scale 1
    void (*draw)(Gui&, Workbench&);
};

constexpr std::array<Page, 6> pages{{
    {Tab::scene, Do::scene_tab, "Scene", 290, draw_scene_panel},
    {Tab::pixel, Do::pixel_tab, "Pixel", 350, draw_pixel_panel},
    {Tab::steps, Do::steps_tab, "Steps", 590, draw_steps_panel},
    {Tab::quality, Do::quality_tab, "Quality", 350, draw_quality_panel},
    {Tab::race, Do::race_tab, "Race", 350, draw_race_panel},
    {Tab::check, Do::check_tab, "Check", 400, draw_check_panel},
}};

}  // namespace

void draw_tabs(Gui& gui, Workbench& bench) {
    // They keep to the toolbar's right end, so that they stay put while the pages' widths differ.
    const float width = gui.pxf(58);
    align_right(width * pages.size() + gui.pxf(2) * (pages.size() - 1));
    for (const Page& page : pages) {
        if (page.tab != pages.front().tab) ImGui::SameLine(0, gui.pxf(2));
        if (button(gui, page.name, chosen_if(bench.is_open(page.tab)), width))
            run_command(bench, page.command);
        tooltip(gui, tip_for(bench, page.command));
    }
}

void draw_sidebar(Gui& gui, Workbench& bench, Rect& room) {
    const Page& page = pages[static_cast<std::size_t>(bench.tab)];
    const int width = bench.in_3d() ? std::max(page.width, 350) : page.width;
    Rect where = cut_right(room, std::min(gui.px(width), room.width() * 47 / 100));
    cut_top(where, gui.px(1));
    const Region region(gui, page.name, where, theme::panel, {gui.pxf(12), gui.pxf(10)},
                        Region::Scroll::yes);
    const Gui::Scope scope(gui, page.name);
    page.draw(gui, bench);
}

}  // namespace rl
