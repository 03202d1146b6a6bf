#pragma once

// This folder is the toolkit that the window is drawn with, and knows nothing of documents. `Gui`
// owns Dear ImGui's context, which gets its appearance from theme.hpp, fonts.hpp and icons.hpp.
// widgets.hpp has the basic controls, form.hpp arranges them in rows and lists, and plot.hpp and
// legend.hpp draw charts and legends. glossary.hpp explains terms, from glossary_entries.hpp.

#include <cmath>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "figure/surface/palette.hpp"
#include "ui/backend/display.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/backend/input.hpp"
#include "ui/widgets/fonts.hpp"

namespace rl {

/// Dear ImGui's context at one scale, and what every widget needs to know. To change the scale, or
/// after the renderer has lost its textures, make a new one.
class Gui {
public:
    Gui(Display& display, const Input& input, double scale, ColorScheme color_scheme);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void begin_frame();

    /// Draws the frame into the renderer, ready to present.
    void end_frame();

    [[nodiscard]] const Input& input() const { return *input_; }
    [[nodiscard]] ImFont* font(Font which) const { return fonts_[static_cast<std::size_t>(which)]; }
    [[nodiscard]] Size window_size() const { return display_->size(); }
    [[nodiscard]] double scale() const { return scale_; }

    /// Converts a length at an interface scale of 1 to whole pixels of the window.
    [[nodiscard]] int px(double length) const {
        return static_cast<int>(std::lround(length * scale_));
    }
    [[nodiscard]] float pxf(double length) const { return static_cast<float>(px(length)); }

    /// Fills an opaque rectangle under everything that ImGui draws. ImGui's own rectangles are
    /// blended, which on the software renderer would take a third of each frame.
    void fill_behind(const Rect& bounds, Rgba8 color) { backgrounds_.emplace_back(bounds, color); }

    /// Copies `image` into the texture called `name`, and shows it without scaling.
    void show_image(const std::string& name, const Image& image, Pixel top_left);
    /// Starts an upload to the texture called `name`, for `show_texture` to show once it has ended.
    [[nodiscard]] std::unique_ptr<StreamingTexture::Upload> begin_upload(const std::string& name,
                                                                         Size size);
    [[nodiscard]] bool has_texture(const std::string& name) const {
        return textures_.contains(name);
    }
    void show_texture(const std::string& name, Pixel top_left);

    /// Asks for another frame. An idle window draws nothing, so whatever changes by itself must
    /// call this.
    void redraw_in(double seconds);
    [[nodiscard]] std::optional<double> redraw_delay() const { return redraw_delay_; }

    /// Returns true once the pointer has rested on the last item for long enough to show a tooltip.
    bool tooltip_is_due();

    /// These record where each widget was drawn in this frame, by name. ImGui keeps no such record,
    /// and the tests need one to find what to click. `record_item` takes the rectangle of ImGui's
    /// last item.
    void record_rect(std::string_view name, const Rect& bounds);
    void record_item(std::string_view name);
    [[nodiscard]] const std::map<std::string, Rect>& widget_rects() const { return widget_rects_; }

    /// While a Scope exists, its name is a prefix of every recorded widget name and every ImGui id.
    class Scope {
    public:
        Scope(Gui& gui, std::string_view name);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Gui* gui_;
        std::size_t outer_prefix_length_;
    };

    /// Returns the text that is being typed into the field that has the keyboard focus.
    std::string& typed_text() { return typed_text_; }

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    Display* display_;
    const Input* input_;
    double scale_;
    Fonts fonts_{};
    std::map<std::string, StreamingTexture> textures_;
    std::vector<std::pair<Rect, Rgba8>> backgrounds_;
    /// The parts of the window that this frame's images cover.
    std::vector<Rect> image_rects_;
    std::optional<double> redraw_delay_;
    Rect hovered_item_;
    std::optional<double> hovered_since_;
    bool item_was_hovered_ = false;
    std::string scope_;
    std::map<std::string, Rect> widget_rects_;
    std::string typed_text_;
};

inline ImU32 to_u32(Rgba8 c) {
    return IM_COL32(c.r, c.g, c.b, c.a);
}

inline ImVec4 to_vec4(Rgba8 color) {
    return ImGui::ColorConvertU32ToFloat4(to_u32(color));
}

inline ImVec2 to_vec2(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Point to_point(ImVec2 vec) {
    return {vec.x, vec.y};
}

inline Point top_left(const Rect& rect) {
    return {rect.left, rect.top};
}

inline Point bottom_right(const Rect& rect) {
    return {rect.right, rect.bottom};
}

/// Returns the rectangle of the item that ImGui drew last.
Rect item_rect();

}  // namespace rl
