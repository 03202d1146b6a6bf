#include "ui/legend.hpp"

#include "ui/widgets.hpp"

namespace rl {

void draw_legend(Gui& gui, const std::string& name, Rect& room,
                 const std::vector<LegendItem>& items) {
    const int line_height = gui.px(19);
    const int most_lines = room.height() / line_height;
    if (room.empty() || most_lines == 0) return;
    const FontScope font(gui, Font::small);
    const auto symbol_width = [&](const LegendItem& item) { return item.shape ? gui.px(16) : 0; };

    // What does not fit runs off the last line, and the tooltip has all of it.
    std::vector<Pixel> starts;
    Pixel pen{0, 0};
    std::string all;
    for (const LegendItem& item : items) {
        const int width = symbol_width(item) + static_cast<int>(text_size(item.text).x);
        if (pen.x > 0 && pen.x + width > room.width() && pen.y / line_height + 1 < most_lines) {
            pen = {0, pen.y + line_height};
        }
        starts.push_back({pen.x, pen.y + line_height / 2});
        pen.x += width + gui.px(11);
        all += (all.empty() ? "" : "\n") + item.text;
    }
    const Rect where = cut_top(room, pen.y + line_height);

    // The symbols are painted as on the canvas, so that they look the very same.
    Image symbols(where.size(), theme::panel);
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const std::optional<Shape> shape = items[i].shape) {
            const Pixel center{starts[i].x + gui.px(6), starts[i].y};
            if (shape == Shape::swatch)
                Stamp(*shape, 5.5 * gui.scale(), 1).paint(symbols, center, theme::border);
            Stamp(*shape, 5.5 * gui.scale()).paint(symbols, center, items[i].color);
        }
    }
    gui.show_image(name, symbols, {where.left, where.top});

    ImGui::PushClipRect(to_vec2(top_left(where)), to_vec2(bottom_right(where)), true);
    for (std::size_t i = 0; i < items.size(); ++i) {
        text_at(top_left(where) + Point(starts[i].x + symbol_width(items[i]), starts[i].y),
                {0, 0.5}, items[i].text, items[i].text_color);
    }
    ImGui::PopClipRect();

    ImGui::SetCursorScreenPos(to_vec2(top_left(where)));
    ImGui::Dummy(to_vec2(bottom_right(where) - top_left(where)));
    for (const LegendItem& item : items) gui.mark(item.text, where);
    if (pen.x - gui.px(11) > where.width()) tooltip(gui, all);
}

}  // namespace rl
