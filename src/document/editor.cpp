#include "document/editor.hpp"

#include <utility>

namespace rl {

bool same_content(const Document& a, const Document& b) {
    Document b_as_a_is_viewed = b;
    b_as_a_is_viewed.view = a.view;
    return a == b_as_a_is_viewed;
}

Editor::Editor(Document document) : now_{std::move(document), {}}, saved_(now_.document) {
    select(Selection{});
}

std::optional<std::size_t> Editor::selected_face() const {
    return now_.selection ? std::optional(now_.selection->face) : std::nullopt;
}

void Editor::select(std::optional<Selection> selection) {
    now_.selection = selection && selection->face < mesh().faces.size() ? selection : std::nullopt;
}

void Editor::edit(std::string_view label, const std::function<void(Document&)>& change) {
    Document changed = document();
    change(changed);
    check_panes(changed);

    if (gesture_ && gesture_->label != label) end_gesture();
    if (!gesture_) gesture_ = HistoryStep{std::string(label), now_};
    now_.document = std::move(changed);
    select(now_.selection);
}

void Editor::edit_mesh(std::string_view label, const std::function<void(Mesh&)>& change) {
    edit(label, [&](Document& changed) {
        Mesh copy = mesh();
        change(copy);
        if (copy != mesh()) changed.scene.set_mesh(std::move(copy));
    });
}

void Editor::end_gesture() {
    if (!gesture_) return;

    // A drag that ends where it began leaves an equal mesh at another address.
    const Document& before = gesture_->state.document;
    if (before.scene.mesh != scene().mesh && *before.scene.mesh == mesh()) {
        now_.document.scene.mesh = before.scene.mesh;
    }
    if (!same_content(before, document())) {
        undo_.push_back(std::move(*gesture_));
        redo_.clear();
        forget_oldest_steps();
    }
    gesture_.reset();
}

void Editor::cancel_gesture() {
    if (gesture_) restore(std::move(gesture_->state));
    gesture_.reset();
}

std::optional<std::string> Editor::undo_label() const {
    if (gesture_) return gesture_->label;
    return undo_.empty() ? std::nullopt : std::optional(undo_.back().label);
}

std::optional<std::string> Editor::redo_label() const {
    return redo_.empty() ? std::nullopt : std::optional(redo_.back().label);
}

void Editor::undo() {
    travel(undo_, redo_);
}

void Editor::redo() {
    travel(redo_, undo_);
}

bool Editor::has_unsaved_work() const {
    return !saved_ || !same_content(*saved_, document());
}

bool Editor::has_unsaved_drawing() const {
    return !saved_ || saved_->scene != scene() || saved_->caption != document().caption;
}

void Editor::restore(State state) {
    state.document.view = view();
    now_ = std::move(state);
    view().active_pane = std::min(view().active_pane, document().panes.size() - 1);
}

void Editor::travel(std::deque<HistoryStep>& from, std::deque<HistoryStep>& to) {
    end_gesture();
    if (from.empty()) return;
    to.push_back({from.back().label, now_});
    restore(std::move(from.back().state));
    from.pop_back();
}

void Editor::forget_oldest_steps() {
    // Steps that left the mesh alone share it, so count each mesh once.
    std::size_t bytes = 0;
    std::size_t kept = 0;
    const Mesh* counted = &mesh();
    for (auto step = undo_.rbegin(); step != undo_.rend() && kept < most_undo_steps; ++step) {
        const Mesh* held = step->state.document.scene.mesh.get();
        if (std::exchange(counted, held) != held) {
            bytes += held->vertices.size() * sizeof(Point) + held->faces.size() * sizeof(Face);
        }
        if (kept > 0 && bytes > most_undo_bytes) break;
        ++kept;
    }
    undo_.erase(undo_.begin(), undo_.end() - static_cast<std::ptrdiff_t>(kept));
}

}  // namespace rl
