#include <utility>

#include "cli/commands.hpp"
#include "core/error.hpp"

#include "io/document_file.hpp"
#include "io/examples.hpp"
#include "io/lesson_file.hpp"
#include "ui/launch.hpp"

namespace rl {
namespace {

Document opening_document(const Arguments& arguments) {
    const Document example = load_examples().front().document();
    Document document = example;
    apply_arguments(arguments, document);
    if (!arguments.specs.empty())
        document.caption = "Drag a corner, an edge or the whole triangle.";

    // The triangle grows with --size.
    const Size canvas = std::exchange(document.scene.canvas, example.scene.canvas);
    stretch_to(document.scene, canvas);
    return document;
}

}  // namespace

Exit run_window(const Arguments& arguments) {
    if (arguments.json) fail("--json needs a subcommand, such as render");
    std::filesystem::path file = arguments.file;
    Launch launch;
    if (file_kind_of(file) == FileKind::lesson) {
        if (!arguments.specs.empty() || arguments.size || arguments.background)
            fail("a lesson sets its own panes and canvas: leave out -a, --size and --background");
        launch.lesson = std::make_shared<const Lesson>(load_lesson(std::exchange(file, {})));
    }
    launch.document = file.empty() ? opening_document(arguments) : document_for(arguments);
    check_panes(launch.document);
    for (const Pane& pane : launch.document.panes) {
        if (const std::string conflict = conflict_in(pane.spec, launch.document.scene.space());
            !conflict.empty())
            fail("{}", conflict);
    }
    if (arguments.specs.empty() && file_kind_of(file) != FileKind::rlab)
        speed_up_if_large(launch.document);
    launch.file = file;
    launch.screenshot_folder = arguments.screenshot_folder;
    launch.threads = arguments.threads;
    launch.user_chose_panes = !arguments.specs.empty();
    open_window(launch);
    return Exit::fine;
}

}  // namespace rl
