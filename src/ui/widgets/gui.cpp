#include "ui/widgets/gui.hpp"

#include <algorithm>
#include <cfloat>
#include <cstdlib>
#include <new>
#include <span>
#include <utility>

#include "ui/widgets/theme.hpp"

namespace rl {
namespace {

/// Makes a context that throws std::bad_alloc when memory runs out. By default, ImGui would go on
/// with a null pointer.
ImGuiContext* create_context() {
    ImGui::SetAllocatorFunctions(
        [](std::size_t bytes, void* /*user_data*/) {
            void* block = std::malloc(std::max<std::size_t>(bytes, 1));
            if (block == nullptr) throw std::bad_alloc();
            return block;
        },
        [](void* block, void* /*user_data*/) { std::free(block); });
    return ImGui::CreateContext();
}

/// The software renderer fills with streaming stores, which are slow in a cache line that they fill
/// only partly. So the columns that make up whole lines, of 16 pixels, are filled separately.
void fill(SDL_Renderer* renderer, const Rect& bounds) {
    const int first = std::min((bounds.left + 15) / 16 * 16, bounds.right);
    const int end = std::max(bounds.right / 16 * 16, first);
    for (const auto& [left, right] :
         {std::pair(bounds.left, first), {first, end}, {end, bounds.right}}) {
        const SDL_Rect rect{left, bounds.top, right - left, bounds.height()};
        if (left < right) SDL_RenderFillRect(renderer, &rect);
    }
}

/// Fills the parts of `bounds` that are in none of the `covers`.
void fill_uncovered(SDL_Renderer* renderer, const Rect& bounds, std::span<const Rect> covers) {
    if (bounds.empty()) return;
    while (!covers.empty() && intersect(bounds, covers.back()).empty())
        covers = covers.first(covers.size() - 1);
    if (covers.empty()) {
        fill(renderer, bounds);
        return;
    }
    const Rect hole = intersect(bounds, covers.back());
    for (const Rect& part : {Rect{bounds.left, bounds.top, bounds.right, hole.top},
                             Rect{bounds.left, hole.bottom, bounds.right, bounds.bottom},
                             Rect{bounds.left, hole.top, hole.left, hole.bottom},
                             Rect{hole.right, hole.top, bounds.right, hole.bottom}})
        fill_uncovered(renderer, part, covers.first(covers.size() - 1));
}

}  // namespace

Gui::Gui(Display& display, const Input& input, double scale, ColorScheme color_scheme)
    : context_(create_context(), ImGui::DestroyContext),
      display_(&display),
      input_(&input),
      scale_(scale) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    fonts_ = load_fonts(scale);  // NOLINT(cppcoreguidelines-prefer-member-initializer)
    theme::apply(scale, color_scheme);
    imgui::start_backends(display.window(), display.renderer());
}

Gui::~Gui() {
    imgui::stop_backends();
}

void Gui::begin_frame() {
    widget_rects_.clear();
    backgrounds_ = {{rect_of(display_->size()), theme::window}};
    image_rects_.clear();
    redraw_delay_.reset();
    if (!std::exchange(item_was_hovered_, false)) hovered_item_ = {};

    imgui::begin_backend_frame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_vec2(bottom_right(rect_of(display_->size())));
    io.DisplayFramebufferScale = {1, 1};
    // ImGui takes a position of -FLT_MAX to mean that there is no pointer.
    imgui::set_pointer(to_vec2(input_->pointer.value_or(Point(-FLT_MAX))), input_->buttons,
                       input_->modifiers);
    // Two fingers scroll a panel too. ImGui scrolls by five lines for each notch.
    const Point pan = input_->events.pinch.value_or(Pinch{}).pan;
    imgui::turn_wheel(to_vec2(input_->events.wheel + Point(0, pan.y / px(5 * 16))));
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    SDL_Renderer* renderer = display_->renderer();
    // Filling is slow in the software renderer, so nothing is filled that will be covered.
    std::vector<Rect> covers = image_rects_;
    for (; !backgrounds_.empty(); backgrounds_.pop_back()) {
        const auto& [bounds, color] = backgrounds_.back();
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255);
        fill_uncovered(renderer, bounds, covers);
        covers.push_back(bounds);
    }
    imgui::render_draw_data(renderer);
}

void Gui::show_image(const std::string& name, const Image& image, Pixel top_left) {
    begin_upload(name, image.size())->write(image);
    show_texture(name, top_left);
}

std::unique_ptr<StreamingTexture::Upload> Gui::begin_upload(const std::string& name, Size size) {
    return std::make_unique<StreamingTexture::Upload>(textures_[name], display_->renderer(), size);
}

void Gui::show_texture(const std::string& name, Pixel top_left) {
    const StreamingTexture& texture = textures_[name];
    if (texture.handle() == nullptr) return;
    const Rect bounds{top_left.x, top_left.y, top_left.x + texture.size().width,
                      top_left.y + texture.size().height};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(imgui::texture_id(texture.handle()), to_vec2(Point(bounds.left, bounds.top)),
                  to_vec2(bottom_right(bounds)));
    // The margin of a pixel allows for how the backend rounds the clip rectangle.
    const Pixel first = pixel_at(to_point(list.GetClipRectMin()));
    const Pixel last = pixel_at(to_point(list.GetClipRectMax()));
    image_rects_.push_back(grow(intersect(bounds, {first.x, first.y, last.x, last.y}), -1));
}

void Gui::redraw_in(double seconds) {
    redraw_delay_ = std::max(0.0, std::min(seconds, redraw_delay_.value_or(seconds)));
}

bool Gui::tooltip_is_due() {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return false;
    item_was_hovered_ = true;
    if (std::exchange(hovered_item_, item_rect()) != item_rect()) hovered_since_ = ImGui::GetTime();
    // After a click, a tooltip would only cover what the click did.
    if (input_->any_button()) hovered_since_.reset();
    if (!hovered_since_) return false;
    // A tooltip appears after half a second.
    const double remaining = *hovered_since_ + 0.5 - ImGui::GetTime();
    if (remaining > 0) redraw_in(remaining);
    return remaining <= 0;
}

void Gui::record_rect(std::string_view name, const Rect& bounds) {
    widget_rects_[scope_ + std::string(name)] = bounds;
}

void Gui::record_item(std::string_view name) {
    if (ImGui::IsItemVisible()) record_rect(name, item_rect());
}

Gui::Scope::Scope(Gui& gui, std::string_view name)
    : gui_(&gui), outer_prefix_length_(gui.scope_.size()) {
    gui.scope_.append(name).append("/");
    ImGui::PushID(gui.scope_.c_str());
}

Gui::Scope::~Scope() {
    if (!imgui::frame_is_abandoned()) ImGui::PopID();
    gui_->scope_.resize(outer_prefix_length_);
}

Rect item_rect() {
    const Pixel first = pixel_at(to_point(ImGui::GetItemRectMin()));
    const Pixel last = pixel_at(to_point(ImGui::GetItemRectMax()));
    return {first.x, first.y, last.x, last.y};
}

}  // namespace rl
