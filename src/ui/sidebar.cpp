#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "ui/workbench.hpp"

namespace rl {

void draw_sidebar(Gui& gui, Workbench& bench, Rect& room) {
    cut_top(room, gui.px(1));
    const Region region("Sidebar", cut_right(room, gui.px(290)), theme::panel,
                        {gui.pxf(12), gui.pxf(10)}, Region::Scroll::yes);
    const Gui::Scope scope(gui, "Scene");
    draw_scene_panel(gui, bench);
}

}  // namespace rl
