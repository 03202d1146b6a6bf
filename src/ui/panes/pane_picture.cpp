#include "ui/panes/pane_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <memory>
#include <string>
#include <utility>

#include "figure/surface/image_surface.hpp"
#include "platform/parallel_for.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {
namespace {

void draw_labels(const Gui& gui, const std::vector<OverlayLabel>& labels, const Rect& picture) {
    for (const OverlayLabel& entry : labels) {
        const Point position = top_left(picture) + entry.local;
        const FontScope font(gui,
                             entry.style == OverlayLabel::Style::tag ? Font::bold : Font::small);
        if (entry.style == OverlayLabel::Style::tag) {
            const Point half_size = text_size(entry.text) / 2.0 + Point(gui.px(4), 0);
            tag_at(gui,
                   top_left(picture) + nudge_label_inside(entry.local, half_size, picture.size()),
                   {0.5, 0.5}, entry.text, entry.color);
        } else {
            text_at(position, Point(entry.style == OverlayLabel::Style::centered ? 0.5 : 0),
                    entry.text, entry.color);
        }
    }
}

/// Draws a tag in the top right corner if the pane shows the reference, has failed, or is still
/// drawing.
void draw_status_tag(Gui& gui, const PaneJobs& jobs, bool flipped, const Rect& picture) {
    const auto show_tag = [&](const std::string& text, Rgba8 color) {
        tag_at(gui, {picture.right - gui.px(8), picture.top + gui.px(8)}, {1, 0}, text, color);
        gui.record_rect(text, picture);
    };

    // A job gets a tag only after 0.2 seconds, so that quick jobs do not make the tag flicker.
    const auto is_slow = [](const auto& async_value) {
        return async_value.busy() && async_value.seconds_stale() > 0.2;
    };
    if (flipped) {
        show_tag("Showing the reference", theme::gold.dark);
    } else if (const std::string error = jobs.error(); !error.empty()) {
        show_tag("Cannot draw: " + error, theme::bad.dark);
    } else if (is_slow(jobs.drawing) || is_slow(jobs.recording) || is_slow(jobs.view_image)) {
        show_tag("Drawing\u2026", theme::accent.dark);
    } else if (jobs.busy()) {
        gui.redraw_in(0.2);
    }
}

std::string texture_name(std::size_t pane) {
    return fmt::format("Pane {}", pane);
}

}  // namespace

void PanePictures::paint(Gui& gui, const std::map<std::size_t, Subject>& subjects, int threads) {
    std::erase_if(paintings_, [&](const auto& entry) {
        const auto subject = subjects.find(entry.first);
        return subject == subjects.end() || subject->second != entry.second.subject ||
               !gui.has_texture(texture_name(entry.first));
    });
    struct Task {
        std::size_t pane;
        Painting painting;
        std::unique_ptr<StreamingTexture::Upload> upload;
    };
    std::vector<Task> tasks;
    for (const auto& [pane, subject] : subjects) {
        if (!paintings_.contains(pane))
            tasks.push_back({pane,
                             {subject, {}},
                             gui.begin_upload(texture_name(pane), subject.viewport.size())});
    }

    images_.resize(threads);
    parallel_for(std::clamp(static_cast<int>(tasks.size()), 1, threads), tasks.size(), {},
                 [&](std::size_t i, int thread) {
                     const auto& [viewport, content] = tasks[i].painting.subject;
                     Image& image = images_[thread];
                     if (image.size() != viewport.size()) image = Image(viewport.size());
                     ImageSurface surface(image);
                     tasks[i].painting.labels = paint_pane(surface, viewport, content);
                     tasks[i].upload->write(image);
                 });
    for (Task& task : tasks) paintings_.emplace(task.pane, std::move(task.painting));
}

void PanePictures::draw(Gui& gui, std::size_t pane, const Rect& picture) const {
    gui.show_texture(texture_name(pane), {picture.left, picture.top});
    ImGui::PushClipRect(to_vec2(top_left(picture)), to_vec2(bottom_right(picture)), true);
    draw_labels(gui, paintings_.at(pane).labels, picture);
    ImGui::PopClipRect();
}

void draw_picture_tags(Gui& gui, const Rect& picture, const PaneJobs& jobs, bool flipped) {
    ImGui::PushClipRect(to_vec2(top_left(picture)), to_vec2(bottom_right(picture)), true);
    draw_status_tag(gui, jobs, flipped, picture);
    ImGui::PopClipRect();
}

}  // namespace rl
