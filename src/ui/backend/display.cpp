#include "ui/backend/display.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "platform/system.hpp"
#include "platform/utf8_path.hpp"

namespace rl {
namespace {

bool video_driver_is(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

/// Chooses SDL's software renderer if there is no graphics card. X11 would otherwise emulate
/// OpenGL, at a quarter of the software renderer's speed.
void avoid_emulated_opengl() {
    if (!video_driver_is("x11") && !video_driver_is("offscreen")) return;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    std::error_code ignored;
    // Linux lists its graphics cards in /dev/dri.
    if (!std::filesystem::exists("/dev/dri", ignored))
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
}

/// Returns the screen's size relative to 1920 by 1080, rounded down to a quarter and at least 1.
/// Where SDL's units are real pixels (X11), the size is the only sign of a HiDPI screen.
double scale_for_screen(int display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    return std::max(1.0, std::floor(std::min(bounds.h / 1080.0, bounds.w / 1920.0) * 4) / 4);
}

Size default_window_size() {
    SDL_Rect usable{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &usable);
    const auto side = [scale = scale_for_screen(0)](int preferred, int minimum, int available) {
        return std::max(minimum, std::min(static_cast<int>(preferred * scale), available * 9 / 10));
    };
    return {side(1360, Display::min_size.width, usable.w),
            side(820, Display::min_size.height, usable.h)};
}

}  // namespace

Display::VideoSystem::VideoSystem() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    // From SDL 2.24 on, this makes Windows' scale setting the pixel ratio, as it is on macOS.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;

    // With no screen, SDL falls back to a window that nobody can see.
    const bool invisible = started && !environment_variable("SDL_VIDEODRIVER") &&
                           (video_driver_is("offscreen") || video_driver_is("dummy"));
    if (started && !invisible) return;
    const std::string cause = started ? "there is no display" : SDL_GetError();
    SDL_Quit();
    fail("cannot open the window: {}. `rasterlab render` draws without one", cause);
}

Display::Display(std::optional<Size> size) {
    avoid_emulated_opengl();
    const auto [width, height] = size.value_or(default_window_size());
    window_.reset(SDL_CreateWindow("Rasterlab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window_) renderer_.reset(SDL_CreateRenderer(window(), -1, 0));
    if (!renderer_) fail("cannot open the window: {}", SDL_GetError());
    SDL_SetWindowMinimumSize(window(), min_size.width, min_size.height);

    // The software renderer only simulates vsync with a timer, so its frames are paced by the main
    // loop instead.
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    if ((info.flags & SDL_RENDERER_ACCELERATED) != 0) SDL_RenderSetVSync(renderer(), 1);
}

Size Display::size() const {
    Size pixels;
    SDL_GetRendererOutputSize(renderer(), &pixels.width, &pixels.height);
    return pixels;
}

double Display::pixel_ratio() const {
    int width = 0;
    SDL_GetWindowSize(window(), &width, nullptr);
    return width > 0 ? static_cast<double>(size().width) / width : 1;
}

bool Display::minimized() const {
    return (SDL_GetWindowFlags(window()) & SDL_WINDOW_MINIMIZED) != 0;
}

double Display::interface_scale(std::optional<double> user_scale) const {
    const Size pixels = size();
    const double max_scale = std::min(static_cast<double>(pixels.width) / layout_size_.width,
                                      static_cast<double>(pixels.height) / layout_size_.height);
    const double density = page_density_.value_or(pixel_ratio());
    const double screen_scale = page_density_ || density > 1
                                    ? density
                                    : scale_for_screen(SDL_GetWindowDisplayIndex(window()));
    const double scale = std::min(user_scale ? *user_scale * density : screen_scale, max_scale);
    // Small type is better than controls that overlap, up to a point.
    if (page_density_ && max_scale < 1) return std::max(0.75, std::floor(max_scale * 8) / 8);
    // Round down to a quarter. The 0.01 keeps a rounding error from losing a whole quarter.
    return std::max(1.0, std::floor(scale * 4 + 0.01) / 4);
}

void Display::fit_to_page(Size size, double density, Size layout_size) {
    page_density_ = density;
    layout_size_ = layout_size;
    SDL_SetWindowMinimumSize(window(), 1, 1);
    SDL_SetWindowSize(window(), size.width, size.height);
}

void Display::set_full_screen(bool full) {
    if (full == windowed_bounds_.has_value()) return;

    // On X11, full screen is only a request to the window manager. There may be no window manager,
    // so the window is also moved and resized directly.
    const auto move_window = [&](const SDL_Rect& rect) {
        if (!video_driver_is("x11")) return;
        SDL_SetWindowPosition(window(), rect.x, rect.y);
        SDL_SetWindowSize(window(), rect.w, rect.h);
    };
    if (full) {
        SDL_Rect& windowed = windowed_bounds_.emplace();
        SDL_GetWindowPosition(window(), &windowed.x, &windowed.y);
        SDL_GetWindowSize(window(), &windowed.w, &windowed.h);
        SDL_Rect screen = windowed;
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window()), &screen);
        move_window(screen);
        SDL_SetWindowFullscreen(window(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else {
        SDL_SetWindowFullscreen(window(), 0);
        move_window(*std::exchange(windowed_bounds_, std::nullopt));
    }
}

void Display::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

Image Display::read_pixels() const {
    Image image(size());
    if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.cells().data(),
                             image.width() * 4) != 0) {
        fail("cannot read the window's pixels: {}", SDL_GetError());
    }
    return image;
}

StreamingTexture::Upload::Upload(StreamingTexture& texture, SDL_Renderer* renderer, Size size) {
    // The texture has the format of nearly every screen, so the software renderer shows it with a
    // plain copy.
    if (!texture.texture_ || texture.size_ != size) {
        texture.size_ = size;
        texture.texture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, size.width,
                                                 size.height));
    }
    texture_ = texture.handle();
    if (SDL_LockTexture(texture_, nullptr, &pixels_, &pitch_) != 0) pixels_ = nullptr;
}

StreamingTexture::Upload::~Upload() {
    if (pixels_ != nullptr) SDL_UnlockTexture(texture_);
}

void StreamingTexture::Upload::write(const Image& image) const {
    if (pixels_ == nullptr) return;
    for (int y = 0; y < image.height(); ++y) {
        auto* row = static_cast<std::uint32_t*>(pixels_) + std::ptrdiff_t{y} * pitch_ / 4;
        std::ranges::transform(image.row(y), row, [](const Rgba8& color) {
            // Swap red and blue, which turns 0xAABBGGRR into 0x00RRGGBB.
            const std::uint32_t red_and_blue = load_abgr(color) & 0xFF00FF;
            return red_and_blue << 16 | (load_abgr(color) & 0xFF00) | red_and_blue >> 16;
        });
    }
}

std::filesystem::path preference_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "rasterlab"),
                                                            SDL_free);
    return folder ? path_from_utf8(folder.get())
                  : std::filesystem::temp_directory_path() / "rasterlab";
}

bool open_on_desktop(const std::string& url) {
    return SDL_OpenURL(url.c_str()) == 0;
}

}  // namespace rl
