#include "ui/panes/canvas_pointer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>
#include <string_view>

#include "analysis/steps/trace.hpp"
#include "analysis/views/view_mode.hpp"
#include "core/limits.hpp"
#include "document/document.hpp"
#include "document/mesh_edits.hpp"
#include "document/tab.hpp"
#include "pipeline/algorithm_table.hpp"
#include "scene/orbit_camera.hpp"
#include "scene/scene.hpp"
#include "ui/actions/edit_actions.hpp"
#include "ui/backend/imgui_compat.hpp"
#include "ui/panes/world_pointer.hpp"
#include "ui/widgets/widgets.hpp"

namespace rl {
namespace {

constexpr int left_button = 0;
constexpr int right_button = 1;

/// Returns the undo label of a drag. Consecutive edits with the same label merge into one undo
/// step, so the weld that ends a drag uses this label too.
std::string undo_label_for(Selection::Part part, ShapeKind kind = ShapeKind::triangle) {
    if (part == Selection::Part::whole) return fmt::format("Move {}", noun_of(kind));
    return part == Selection::Part::vertex ? "Move vertex" : "Move edge";
}

/// Returns how near the pointer must be to a vertex to pick it, in pixels of the canvas.
double pick_radius(const Viewport& viewport) {
    return 11 * viewport.scale() / viewport.zoom();
}

/// Rounds a canvas position to the fewest decimals that still distinguish neighboring screen pixels
/// at this zoom.
Point to_pointer_precision(Point point, const Viewport& viewport) {
    const double steps_per_pixel =
        std::pow(10, std::max(0.0, std::ceil(std::log10(viewport.zoom()))));
    return glm::round(point * steps_per_pixel) / steps_per_pixel;
}

}  // namespace

void CanvasPointer::begin_drag(const Input& input, std::size_t pane, int button,
                               Point pointer_position, const Viewport& viewport) {
    session_.editor.end_gesture();
    Drag drag{button, pane, pointer_position, viewport};
    const std::optional<Selection>& hovered = state_.hovered;
    if (prediction_.is_guessing()) {
        if (button == left_button) drag.mode = Drag::Mode::paint_guess;
        prediction_.begin_stroke(viewport.to_canvas(pointer_position));
    } else if (session_.is_3d()) {
        begin_world_drag(input, session_, state_, drag);
    } else if (hovered && button == left_button) {
        const Mesh& mesh = session_.editor.mesh();
        drag.grabbed = hovered;
        session_.editor.select(hovered);
        for (const VertexId id : vertices_of(mesh, *hovered))
            drag.origins.emplace_back(id, mesh.vertices[id]);
    }
    state_.drag = std::move(drag);
}

void CanvasPointer::move_grabbed(Drag& drag, Selection::Part part, const Viewport& viewport,
                                 Point pointer_position, bool may_weld) {
    // The first vertex is snapped, and the others keep their distance from it.
    const auto [first_vertex, origin] = drag.origins.front();

    const Point unsnapped =
        origin + viewport.to_canvas(pointer_position) - drag.viewport.to_canvas(drag.start);
    Point target = session_.view().snap == Snap::none ? to_pointer_precision(unsnapped, viewport)
                                                      : apply_snap(session_.view().snap, unsnapped);
    drag.weld_target.reset();
    if (part == Selection::Part::vertex && may_weld) {
        drag.weld_target = weld_target(session_.editor.mesh(), first_vertex, unsnapped,
                                       pick_radius(viewport) * 0.8);
    }
    if (drag.weld_target) target = session_.editor.mesh().vertices[*drag.weld_target];

    session_.edit_mesh(undo_label_for(part, selected_kind(session_).value_or(ShapeKind::triangle)),
                       [&, offset = target - origin](Mesh& mesh) {
                           for (const auto& [id, start_position] : drag.origins) {
                               set_vertex_position(
                                   mesh, id,
                                   glm::clamp(remove_rounding_noise(start_position + offset),
                                              -limits::max_coordinate, limits::max_coordinate));
                           }
                       });
}

void CanvasPointer::run_to_pixel(std::size_t pane, Pixel pixel) {
    const RecordedSteps& recorded = pane_jobs_[pane].recording.result();
    if (!recorded || recorded->output.face != session_.editor.selected_face()) return;
    const Trace& trace = recorded->output.trace;
    if (const std::optional<std::size_t> index = trace.find(pixel, inspector_.playback.steps())) {
        inspector_.playback.go_to(*index + 1);
    } else if (!trace.is_partial()) {
        notices_.add(
            Notices::Kind::info,
            fmt::format(
                "For this {}, {} {} pixel {}, {}.", noun_of(*selected_kind(session_)),
                algorithm_for(*selected_kind(session_), *recorded->input.draw.spec.algorithm).name,
                trace.is_truncated() ? "was cut off before" : "never visits", pixel.x, pixel.y));
    }
}

void CanvasPointer::pick_in_world(const Drag& drag) {
    const Pane& pane = session_.document().panes[drag.pane];
    if (!session_.is_3d() || drag.grabbed || is_diagram(pane.view_mode)) return;

    // While the Steps tab steps through one triangle, a click keeps that selection. While it steps
    // through the scene, the position is saved so that stepping can return there.
    if (inspector_.sidebar.is_open(Tab::steps) && !session_.steps_through_scene()) return;
    if (inspector_.sidebar.is_open(Tab::steps))
        inspector_.playback.scene_position = inspector_.playback.steps();
    session_.editor.select(
        pick_3d(session_.shown_scene(), pane.spec, drag.viewport.to_canvas(drag.start)));
}

void CanvasPointer::click_pixel(std::size_t pane, Pixel pixel) {
    if (inspector_.sidebar.is_open(Tab::steps)) run_to_pixel(pane, pixel);
    if (inspector_.sidebar.is_open(Tab::pixel)) {
        inspector_.inspection.pinned =
            !inspector_.inspection.pinned || inspector_.inspection.pixel != pixel;
        inspector_.inspection.pixel = pixel;
    }
}

void CanvasPointer::finish_drag(const Drag& drag) {
    if (const auto target = drag.weld_target) {
        const auto weld_to_target = [&](Mesh& mesh) {
            weld(mesh, drag.origins.front().first, *target);
        };
        if (session_.edit_mesh(undo_label_for(Selection::Part::vertex), weld_to_target)) {
            notices_.add(Notices::Kind::info, "Merged: the shapes now share that vertex.");
        }
    }
    if (drag.moved || prediction_.is_guessing()) return;
    pick_in_world(drag);
    if (drag.button == left_button && state_.pixel) click_pixel(drag.pane, *state_.pixel);
    if (drag.button == right_button) {
        if (state_.hovered) session_.editor.select(state_.hovered);
        menu_position_ = drag.viewport.to_canvas(drag.start);
        ImGui::OpenPopup("Context menu");
    }
}

bool CanvasPointer::continue_drag(const Input& input, Drag& drag, Point pointer_position,
                                  const Viewport& viewport) {
    if (drag.mode == Drag::Mode::paint_guess) {
        prediction_.continue_stroke(viewport.to_canvas(pointer_position),
                                    session_.editor.scene().canvas);
        return input.buttons[drag.button];
    }
    if (input.pressed(SDLK_ESCAPE)) {
        session_.editor.cancel_gesture();
        if (drag.mode != Drag::Mode::standard)
            session_.editor.set_orbit_camera(drag.scene.orbit_camera);
        return false;
    }
    if (!input.buttons[drag.button]) {
        finish_drag(drag);
        return false;
    }

    // A press counts as a click until the pointer has moved 3 pixels at an interface scale of 1.
    drag.moved = drag.moved || glm::distance(pointer_position, drag.start) >= 3 * viewport.scale();
    if (drag.moved && drag.mode != Drag::Mode::standard) {
        continue_world_drag(session_, drag, pointer_position);
    } else if (drag.moved && drag.grabbed) {
        move_grabbed(drag, drag.grabbed->part, viewport, pointer_position,
                     (input.modifiers & KMOD_SHIFT) == 0 && !session_.motion.running());
    } else if (drag.moved) {
        session_.view().pan_zoom = drag.viewport.panned(pointer_position - drag.start);
    }
    return true;
}

void CanvasPointer::draw_context_menu(Gui& gui, const Viewport& viewport) {
    if (!begin_popup(gui, "Context menu")) return;
    const Pixel pixel = pixel_at(menu_position_);
    if (ImGui::MenuItem("Why this pixel?", nullptr, false,
                        rect_of(session_.editor.scene().canvas).contains(pixel))) {
        inspector_.sidebar.open(Tab::pixel);
        inspector_.inspection.pin(pixel);
    }
    gui.record_item("Why this pixel?");
    if (ImGui::MenuItem("Add triangle here", nullptr, false, !session_.is_3d()))
        add_shape_in_view(session_, ShapeKind::triangle, viewport, menu_position_);
    gui.record_item("Add triangle here");
    ImGui::Separator();
    for (const CommandId id : {CommandId::add_corner, CommandId::add_hole}) {
        if (commands_[id].is_enabled()) command_menu_item(gui, commands_, id);
    }
    for (const CommandId id : {CommandId::add_neighbor, CommandId::unweld, CommandId::duplicate,
                               CommandId::reverse, CommandId::remove}) {
        command_menu_item(gui, commands_, id);
    }
    ImGui::EndPopup();
}

void CanvasPointer::handle_wheel(const Input& input, Point pointer_position,
                                 const Viewport& viewport) {
    const std::optional<Pinch>& pinch = input.events.pinch;
    const double wheel = std::clamp(pinch ? pinch->notches : input.events.wheel.y, -10.0, 10.0);
    const std::optional<Drag>& drag = state_.drag;
    if ((wheel == 0 && !pinch) || (drag && (!drag->grabbed || session_.is_3d()))) return;
    if (session_.is_3d() && (input.modifiers & KMOD_CTRL) == 0) {
        // Each notch of the wheel moves the camera 12% closer to its pivot.
        session_.editor.set_orbit_camera(dollied(session_.editor.scene(), std::pow(0.88, wheel)));
    } else if (pinch) {
        // The point that was between the fingers stays between them.
        PanZoom pan_zoom = viewport.zoomed(wheel, pointer_position - pinch->pan);
        pan_zoom.center -= pinch->pan / (pan_zoom.zoom * viewport.scale());
        session_.view().pan_zoom = pan_zoom;
    } else {
        session_.view().pan_zoom = viewport.zoomed(wheel, pointer_position);
    }
}

void CanvasPointer::handle_pane(Gui& gui, std::size_t pane, const Rect& picture,
                                const Viewport& viewport) {
    ImGui::SetCursorScreenPos(to_vec2(top_left(picture)));
    ImGui::InvisibleButton("Canvas", to_vec2(bottom_right(picture) - top_left(picture)),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    gui.record_item("Canvas");

    // The pointer is taken to be at the center of the screen pixel that it is on.
    const Input& input = gui.input();
    const bool dragging_here = state_.drag && state_.drag->pane == pane;
    const Point pointer_position =
        input.pointer ? *input.pointer + 0.5 - top_left(picture) : Point(0);
    if (input.pointer && (dragging_here || (!state_.drag && ImGui::IsItemHovered()))) {
        const Point position = viewport.to_canvas(pointer_position);
        state_.pane = pane;
        if (!session_.document().shows_diagram(pane) &&
            rect_of(session_.editor.scene().canvas).contains(pixel_at(position)))
            state_.pixel = pixel_at(position);
        if ((!state_.drag || !state_.drag->moved) && !prediction_.is_guessing()) {
            state_.hovered = session_.is_3d()
                                 ? handle_at(session_, pane, position, pick_radius(viewport))
                                 : pick(*session_.shown_scene().mesh, position,
                                        pick_radius(viewport), session_.editor.selected_face());
        }
        for (int button = 0; button < 3 && !state_.drag; ++button) {
            if (ImGui::IsMouseClicked(button))
                begin_drag(input, pane, button, pointer_position, viewport);
        }
        handle_wheel(input, pointer_position, viewport);
        if ((state_.hovered || state_.drag) && !prediction_.is_guessing()) {
            const bool on_vertex =
                state_.hovered && state_.hovered->part == Selection::Part::vertex;
            ImGui::SetMouseCursor(on_vertex ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeAll);
        }
    }
    if (dragging_here && state_.drag &&
        !continue_drag(input, *state_.drag, pointer_position, viewport)) {
        state_.drag.reset();
    }
    draw_context_menu(gui, viewport);
}

}  // namespace rl
