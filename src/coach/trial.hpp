#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "coach/child_process.hpp"
#include "coach/faults.hpp"
#include "core/grid.hpp"
#include "io/points.hpp"
#include "raster/flat_surface.hpp"

namespace rl {

enum class Rule : std::uint8_t {
    gpu,  // the reference rule, but forgiving floating point
    lab,  // whole-number points, either sample position, and either answer on an edge
};

/// What a fill is held to.
struct Standard {
    Rule rule = Rule::gpu;
    LabPart part = LabPart::colors;

    bool operator==(const Standard&) const = default;
};

enum class Family : std::uint8_t {
    ordinary,
    windings,
    level_edges,
    ties,
    shared_edges,
    slivers,
    zero_area,
    off_canvas,
    large,
    colors
};

/// One triangle to draw. Its coordinates are multiples of 1/16, which a float holds exactly.
struct Case {
    Family family = Family::ordinary;
    Size canvas;
    Triangle triangle{};
    VertexColors colors{white, white, white};
};

struct Breakdown {
    FaultId fault;  // crash, hang or no-image
    std::string detail;
};

Breakdown breakdown_for(const Ending& ending, double seconds_allowed, const ChildProcess& child);

/// A case, and what the student's code did with it.
struct Trial {
    Case asked;
    Image image{};                 // alpha is 0 where nothing was drawn
    std::optional<Pixel> stray{};  // the first write off the canvas
    std::optional<Breakdown> breakdown{};

    [[nodiscard]] bool lit(Pixel pixel) const { return image.at(pixel).a != 0; }
};

/// A student's code, however it is run.
class Subject {
public:
    Subject() = default;
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    virtual Trial attempt(const Case& asked, double seconds, const std::stop_token& stop) = 0;
};

/// The triangle as the lab's points, on one line.
std::string points_of(const Triangle& triangle, const VertexColors& colors);

}  // namespace rl
