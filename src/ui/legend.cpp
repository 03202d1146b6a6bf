#include "ui/legend.hpp"

#include "ui/widgets.hpp"

namespace rl {

void draw_legend(Gui& gui, const std::string& name, const Rect& where,
                 const std::vector<LegendItem>& items) {
    if (where.empty()) return;
    const FontScope font(gui, Font::small);

    // The symbols are painted as on the canvas, so that they look the very same.
    Image symbols(where.size(), theme::panel);
    const int middle = where.height() / 2;
    std::vector<int> text_starts;
    int x = 0;
    std::string all;
    for (const LegendItem& item : items) {
        const Pixel center{x + gui.px(6), middle};
        const Rgba8 color = with_alpha(item.color, item.dim ? 90 : 255);
        if (item.shape) {
            Stamp(*item.shape, 5.5 * gui.scale()).paint(symbols, center, color);
        } else {
            const Rect swatch = grow({center.x, center.y, center.x, center.y}, gui.px(5));
            paint_rect(symbols, grow(swatch, 1), theme::border);
            paint_rect(symbols, swatch, color);
        }
        text_starts.push_back(x + gui.px(16));
        x = text_starts.back() + static_cast<int>(text_size(item.text).x) + gui.px(10);
        all += (all.empty() ? "" : "\n") + item.text;
    }
    gui.show_image(name, symbols, {where.left, where.top});

    ImGui::PushClipRect(to_vec2(top_left(where)), to_vec2(bottom_right(where)), true);
    for (std::size_t i = 0; i < items.size(); ++i) {
        text_at(top_left(where) + Point(text_starts[i], middle), {0, 0.5}, items[i].text,
                items[i].dim ? theme::dim_text : theme::text);
    }
    ImGui::PopClipRect();

    ImGui::SetCursorScreenPos(to_vec2(top_left(where)));
    ImGui::Dummy(to_vec2(bottom_right(where) - top_left(where)));
    gui.mark_item("Legend");
    if (x - gui.px(10) > where.width()) tooltip(gui, all);
}

}  // namespace rl
