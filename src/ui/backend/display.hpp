#pragma once

// This folder is the window's contact with SDL. display.hpp owns the SDL window and its renderer,
// input.hpp turns SDL's events into one `Input` for each frame, and imgui_compat.hpp connects both
// to whichever version of Dear ImGui is installed.

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/geometry.hpp"
#include "core/grid.hpp"

namespace rl {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};

template <class T>
using SdlHandle = std::unique_ptr<T, SdlDeleter>;

/// SDL's video system, the window and its renderer. The whole interface works in real pixels, which
/// on a HiDPI screen are smaller than the units in which SDL measures windows.
class Display {
public:
    static constexpr Size min_size{1024, 640};

    /// Throws an Error if there is no screen to open a window on.
    explicit Display(std::optional<Size> size);

    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

    [[nodiscard]] Size size() const;

    /// Returns the number of real pixels for each of SDL's units of length.
    [[nodiscard]] double pixel_ratio() const;
    [[nodiscard]] bool minimized() const;

    /// Returns the factor by which to enlarge the interface. It is `user_scale` if that is set, or
    /// else a factor that suits the screen, but never more than fits in the window.
    [[nodiscard]] double interface_scale(std::optional<double> user_scale) const;

    /// Gives the window the size of a page's canvas, in real pixels, of which `density` make one
    /// CSS pixel. A page can be of any size, so the interface shrinks if `layout_size` does not
    /// fit.
    void fit_to_page(Size size, double density, Size layout_size);

    void set_title(const std::string& title);
    void set_full_screen(bool full);

    /// Reads back what has been drawn but not yet presented.
    [[nodiscard]] Image read_pixels() const;

private:
    struct VideoSystem {
        VideoSystem();
        VideoSystem(const VideoSystem&) = delete;
        VideoSystem& operator=(const VideoSystem&) = delete;
        ~VideoSystem() { SDL_Quit(); }
    };

    VideoSystem video_;
    SdlHandle<SDL_Window> window_;
    SdlHandle<SDL_Renderer> renderer_;

    /// The real pixels for each CSS pixel. It is empty on the desktop.
    std::optional<double> page_density_;
    /// The size that the interface needs at a scale of 1.
    Size layout_size_ = min_size;

    /// The bounds to restore after full screen. It is empty unless the window is full screen.
    std::optional<SDL_Rect> windowed_bounds_;
};

/// A texture that holds the CPU image that was last uploaded to it.
class StreamingTexture {
public:
    /// The texture's memory, for one upload. It is made and destroyed on the renderer's thread, but
    /// any thread may call `write`.
    class Upload {
    public:
        Upload(StreamingTexture& texture, SDL_Renderer* renderer, Size size);
        Upload(const Upload&) = delete;
        Upload& operator=(const Upload&) = delete;
        ~Upload();

        /// The image must have the size that the constructor was given.
        void write(const Image& image) const;

    private:
        SDL_Texture* texture_ = nullptr;
        /// This is null if the texture could not be made or locked.
        void* pixels_ = nullptr;
        int pitch_ = 0;
    };

    /// Returns null before the first upload.
    [[nodiscard]] SDL_Texture* handle() const { return texture_.get(); }
    [[nodiscard]] Size size() const { return size_; }

private:
    SdlHandle<SDL_Texture> texture_;
    Size size_;
};

/// Returns the folder in which the system keeps this program's settings for this user.
std::filesystem::path preference_folder();

/// Has the desktop open a URL with the program that the user prefers. Returns false if it cannot.
bool open_on_desktop(const std::string& url);

}  // namespace rl
