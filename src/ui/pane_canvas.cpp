#include "ui/pane_canvas.hpp"

#include "ui/paint.hpp"
#include "ui/theme.hpp"

namespace rl {

void paint_focus(PaneCanvas& canvas, const Rect& pixels, Rgba8 color) {
    const int width = static_cast<int>(2 * canvas.viewport.scale());
    const Rect frame =
        grow(canvas.viewport.to_local(pixels), canvas.viewport.pixels_reach(6) ? width : 2 * width);
    paint_frame(canvas.picture, grow(frame, 1), width + 2, theme::shadow);
    paint_frame(canvas.picture, frame, width, color);
}

}  // namespace rl
