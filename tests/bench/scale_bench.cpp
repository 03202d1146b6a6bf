#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "analysis/measure/timing.hpp"
#include "benchmarks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/database/scene_database.hpp"
#include "io/database/sqlite.hpp"
#include "io/document/document_file.hpp"
#include "pipeline/render.hpp"
#include "tests/support/process.hpp"
#include "tests/support/worlds.hpp"
#include "workloads.hpp"

namespace rl::bench {
namespace {

double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

/// Writes a model as a database of the keyless layout, which the program's messages call flat.
void write_keyless_database(const std::filesystem::path& file, const Model& model) {
    Database database(file, Database::Access::create);
    database.run(test::contents_of(test::source_folder() / "tests/data/keyless-scene.sql") +
                 "BEGIN; DELETE FROM brushes; DELETE FROM scene WHERE rowid > 1;");
    Statement insert(database, "INSERT INTO brushes VALUES (7, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const ModelTriangle& triangle : model.triangles) {
        const auto at = [&](int i) { return model.vertices[triangle.vertices[i]].position; };
        insert.bind(at(0).x, at(0).y, at(0).z, at(1).x, at(1).y, at(1).z, at(2).x, at(2).y, at(2).z)
            .step();
    }
    database.run("COMMIT");
}

/// Writes a model as an OBJ that has only positions, so that loading it also computes the normals.
void write_obj(const std::filesystem::path& file, const Model& model) {
    std::ofstream out(file);
    for (const ModelVertex& vertex : model.vertices)
        out << fmt::format("v {} {} {}\n", vertex.position.x, vertex.position.y, vertex.position.z);
    for (const ModelTriangle& triangle : model.triangles) {
        const auto [a, b, c] = triangle.vertices;
        out << fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    }
}

/// Writes a mesh as the points of the classic lab, with three decimals.
void write_points(const std::filesystem::path& file, const Mesh& mesh) {
    std::ofstream out(file);
    for (const Face& face : mesh.faces) {
        for (int i = 0; i < 3; ++i) {
            const Point at = mesh.vertices[face.vertices[i]];
            const auto [r, g, b] = face.colors[i];
            out << fmt::format("{:.3f},{:.3f}:{:.3f},{:.3f},{:.3f}{}", at.x, at.y, r, g, b,
                               i < 2 ? ' ' : '\n');
        }
    }
}

/// Compares a task on a small and a large input. Each runs in a process of its own, so that the
/// peak memory is its alone.
void compare_sizes(const char* this_program, std::string_view what, const char* task,
                   const std::array<std::string, 2>& inputs) {
    std::array<std::array<double, 2>, 2> figures{};
    for (std::size_t i = 0; i < 2; ++i) {
        const test::ProcessResult outcome =
            test::Process({this_program, task, inputs[i]}, {"."}).wait();
        if (!(std::istringstream(outcome.out) >> figures[i][0] >> figures[i][1]))
            fail("{}: {}", what, outcome.err);
    }
    const auto& [tenth, whole] = figures;
    fmt::print("  {:30}{:7.1f} ms, {:4.0f} MB: {:4.1f}x the time, {:4.1f}x the memory\n", what,
               whole[0], whole[1], whole[0] / tenth[0], whole[1] / tenth[1]);
}

}  // namespace

void report_opening(const char* file) {
    std::vector<double> times(3);
    for (double& time : times)
        time =
            milliseconds_for([&] { render(load_document(file).scene, parse_pane_spec("fast")); });
    fmt::print("{} {}\n", quantile(times, 0.5), peak_megabytes());
}

void report_drawing(const char* count) {
    const double time = time_frames(scattered(1, static_cast<int>(parse_number(count)), 4.0),
                                    parse_pane_spec("fast"), 15, 1);
    fmt::print("{} {}\n", time, peak_megabytes());
}

void measure_scaling(const char* this_program) {
    const test::TempFolder folder;
    for (const auto& [name, across] : {std::pair("tenth", 40), {"whole", 400}}) {
        const auto world = std::make_shared<const World>(test::ring_world(1250, across));
        create_scene_database(folder / fmt::format("{}.db", name), world);
        write_keyless_database(folder / fmt::format("flat-{}.db", name), world->model_of(0));
        write_obj(folder / fmt::format("{}.obj", name), world->model_of(0));
        const Scene flat = scattered(1, 2500 * across, 4.0);
        save_document(folder / fmt::format("{}.rlab", name), {flat});
        write_points(folder / fmt::format("{}.tri", name), *flat.mesh);
    }
    fmt::print("A million triangles, against 100,000:\n");
    compare_sizes(this_program, "open a database and draw it", "--open",
                  {folder / "tenth.db", folder / "whole.db"});
    compare_sizes(this_program, "the same in the flat layout", "--open",
                  {folder / "flat-tenth.db", folder / "flat-whole.db"});
    compare_sizes(this_program, "open an OBJ and draw it", "--open",
                  {folder / "tenth.obj", folder / "whole.obj"});
    compare_sizes(this_program, "open a .tri file and draw it", "--open",
                  {folder / "tenth.tri", folder / "whole.tri"});
    compare_sizes(this_program, "open a 2D document and draw it", "--open",
                  {folder / "tenth.rlab", folder / "whole.rlab"});
    compare_sizes(this_program, "draw small 2D ones with fast", "--draw", {"100000", "1000000"});
}

}  // namespace rl::bench
