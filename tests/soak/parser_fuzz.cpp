#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/document/lesson_file.hpp"
#include "io/link/bundle.hpp"
#include "io/link/link.hpp"
#include "io/points/points.hpp"
#include "io/rlab/rlab.hpp"
#include "pipeline/algorithm_table.hpp"
#include "pipeline/render.hpp"
#include "tests/soak/fuzzer.hpp"
#include "tests/soak/soak.hpp"
#include "tests/support/disk.hpp"

namespace rl::soak {
namespace {

void try_points(const std::string& text) {
    Scene scene{small_canvas};
    scene.set_mesh(parse_points(text, "points"));
    require(render(scene, parse_pane_spec("fast")).image() ==
                render(scene, parse_pane_spec("edge")).image(),
            "fast differs from edge");
}

void try_pane_spec(const std::string& text) {
    const PaneSpec spec = parse_pane_spec(text);
    require_no_error(
        [&] { require(parse_pane_spec(to_string(spec)) == spec, "it changes when it is saved"); });
}

void try_document(const std::string& text) {
    Document document = parse_rlab(text);
    require_no_error([&] {
        const std::string saved = to_rlab(document);
        require(to_rlab(parse_rlab(saved)) == saved, "it changes when it is saved");
    });
    // A scene in a file of its own is not loaded here, so there is nothing to draw.
    if (document.source && !document.source->stored) return;
    document.scene.canvas = small_canvas;
    for (const Pane& pane : document.panes) {
        if (!pane.spec.algorithm->is_external()) render(document.scene, pane.spec);
    }
}

void try_lesson(const std::string& text) {
    const test::TempFolder empty;
    for (const LessonTask& task : parse_lesson(text, empty.path()).tasks) {
        if (task.start.document.scene.canvas.area() <= 64L * 64) evaluate_task(task, task.start);
    }
}

void try_link(const std::string& text) {
    const test::TempFolder folder;
    open_link(text, folder.path());
}

/// Damages either the address or, since a checksum catches most of that, what is packed in it.
void damage_link(std::string& link, test::Random& random) {
    const std::size_t start = link.find("#v1=");
    if (start != std::string::npos && random.integer(0, 2) > 0) {
        try {
            Bundle bundle = decode_bundle(trim(std::string_view(link).substr(start + 4)));
            mutate(random.integer(0, 4) == 0 ? bundle.name : bundle.text, random);
            link = "#v1=" + encode_bundle(bundle);
            return;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
            // Earlier damage has left nothing to unpack.
        }
    }
    mutate(link, random);
}

std::vector<std::string> read_samples(const std::filesystem::path& folder) {
    std::vector<std::string> texts;
    for (const std::string& name : test::names_in(folder)) {
        std::string text = test::contents_of(folder / name);
        // Building the torus scene takes longer than a thousand other inputs.
        if (text.find("example:torus") == std::string::npos) texts.push_back(std::move(text));
    }
    return texts;
}

}  // namespace

void fuzz_parsers(int count, std::uint32_t seed) {
    const std::filesystem::path assets = test::source_folder() / "assets";
    std::vector<std::string> documents = read_samples(assets / "examples");
    for (const char* name : {"version-1-3d.rlab", "version-2.rlab"})
        documents.push_back(test::contents_of(assets / "../tests/data" / name));
    std::vector<std::string> specs = test::own_key_specs();
    specs.insert(specs.end(), {R"(fill:file="a,b.cpp")", "fast:aa=msaa4,light=linear,cull=back",
                               "edge:visibility=painter,shader=depth,filter=nearest"});
    std::vector<std::string> links{"<https://example.edu/%23example=shared-edge&amp;embed>."};
    for (const char* name : {"version-1.txt", "version-1-3d.txt", "version-1-lesson.txt"})
        links.push_back(test::contents_of(assets / "../tests/data/links" / name));
    const std::array<FuzzTarget, 5> parsers{
        {{"points",
          30,
          try_points,
          {"5,5:1,0,0 20.5,2:0,1,0 # a\r\n3 , 19 : 0,0,1\n", "1,1 9,1 1,9"}},
         {"pane specs", 30, try_pane_spec, specs},
         {"documents", 30, try_document, documents},
         {"lessons", 10, try_lesson, read_samples(assets / "lessons")},
         {"links", 10, try_link, links, damage_link}}};

    for (const FuzzTarget& parser : parsers) fuzz(parser, count, seed);
}

}  // namespace rl::soak
