#include "ui/workbench.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "io/system.hpp"
#include "ui/display.hpp"
#include "ui/file_actions.hpp"

namespace rl {

Workbench::Workbench(const Launch& launch)
    : preferences(launch.preferences ? *launch.preferences : preference_folder()),
      screenshot_folder(
          std::filesystem::absolute(launch.screenshot_folder.value_or(pictures_folder()))),
      autosave(preferences / "recovery") {
    if (launch.threads) workers.most_threads = *launch.threads;
    for (int i = 0; i < limits::panes; ++i) work.emplace_back(workers);
    notices.attempt([&] { settings = load_settings(preferences / "settings.json"); });
    show_document(*this, launch.document, launch.file);
    offer_recovery(*this);
}

bool Workbench::run(const Task& task) {
    return notices.attempt([&] { task(*this); });
}

bool Workbench::edit(std::string_view label, const std::function<void(Document&)>& change) {
    return notices.attempt([&] { editor.edit(label, change); });
}

bool Workbench::edit_mesh(std::string_view label, const std::function<void(Mesh&)>& change) {
    return notices.attempt([&] { editor.edit_mesh(label, change); });
}

void Workbench::update_work() {
    workers.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(9);
    workers.inputs_keep_changing = editor.in_gesture() && pointer.drag;
    update_pane_work(work, document(), editor.scene());
}

bool Workbench::busy() const {
    return std::ranges::any_of(work, &PaneWork::busy);
}

void Workbench::save_settings() {
    notices.attempt([&] { rl::save_settings(preferences / "settings.json", settings); });
}

}  // namespace rl
