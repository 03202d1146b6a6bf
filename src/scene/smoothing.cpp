#include "scene/smoothing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>
#include <vector>

#include "core/cancel.hpp"
#include "core/xyz.hpp"

namespace rl {
namespace {

/// The most corners that are smoothed at one position. The work is quadratic in their number, so
/// where more meet, as at the tip of a cone, none is smoothed.
constexpr std::size_t max_smoothed_corners = 256;

/// One corner of one triangle: three times the triangle's index, plus 0, 1 or 2.
using Corner = std::uint32_t;

/// Returns, for each vertex, the index of the first vertex that has the same position.
std::vector<std::uint32_t> first_at_same_position(const std::vector<ModelVertex>& vertices) {
    struct Entry {
        float x;
        float y;
        float z;
        std::uint32_t index;

        bool operator<(const Entry& other) const {
            if (x != other.x) return x < other.x;
            return std::tie(y, z, index) < std::tie(other.y, other.z, other.index);
        }
    };
    std::vector<Entry> sorted;
    sorted.reserve(vertices.size());
    for (const ModelVertex& vertex : vertices) {
        const auto [x, y, z] = vertex.position;
        sorted.push_back({x, y, z, static_cast<std::uint32_t>(sorted.size())});
    }
    std::sort(sorted.begin(), sorted.end());

    std::vector<std::uint32_t> firsts(vertices.size());
    const Entry* first = sorted.data();
    for (const Entry& entry : sorted) {
        if (entry.x != first->x || entry.y != first->y || entry.z != first->z) first = &entry;
        firsts[entry.index] = first->index;
    }
    return firsts;
}

/// All corners of a model, with those at the same position together and in order.
struct CornersByPosition {
    /// This is a counting sort, by the first vertex at each corner's position.
    explicit CornersByPosition(const Model& model)
        : corners(3 * model.triangles.size()), ends(model.vertices.size()) {
        const std::vector<std::uint32_t> firsts = first_at_same_position(model.vertices);
        const auto group_of = [&](Corner corner) {
            return firsts[model.triangles[corner / 3].vertices[corner % 3]];
        };
        for (Corner corner = 0; corner < corners.size(); ++corner) ++ends[group_of(corner)];
        std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
        for (Corner corner = 0; corner < corners.size(); ++corner)
            corners[ends[group_of(corner)]++] = corner;
    }

    std::vector<Corner> corners;
    /// The index in `corners` just past each group. A group may be empty.
    std::vector<std::uint32_t> ends;
};

Xyz<float> normalize_or_zero(const Vec3& v) {
    return glm::length(v) > 0 ? to_xyz(glm::normalize(v)) : Xyz<float>{};
}

/// Returns the sum of the normals that `corner` is smoothed with, given all the corners at its
/// position. The threshold of 0.5 is the cosine of the crease angle, which is 60 degrees.
Xyz<float> sum_of_normals(Corner corner, std::span<const Corner> coincident,
                          const std::vector<Xyz<float>>& face_normals) {
    if (coincident.size() > max_smoothed_corners) return {};
    Xyz<float> sum{};
    for (const Corner other : coincident) {
        const Xyz<float>& normal = face_normals[other / 3];
        if (dot(normal, face_normals[corner / 3]) > 0.5F) sum = sum + normal;
    }
    return sum;
}

/// Puts the vertices in the order in which the triangles first use them, which suits the cache.
void reorder_by_first_use(Model& model, const std::vector<ModelVertex>& vertices) {
    constexpr auto unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> remap(vertices.size(), unused);
    model.vertices.clear();
    model.vertices.reserve(vertices.size());
    for (ModelTriangle& triangle : model.triangles) {
        for (std::uint32_t& id : triangle.vertices) {
            if (remap[id] == unused) {
                remap[id] = static_cast<std::uint32_t>(model.vertices.size());
                model.vertices.push_back(vertices[id]);
            }
            id = remap[id];
        }
    }
    model.vertices.shrink_to_fit();
}

}  // namespace

void smooth_and_weld(Model& model, const Progress& progress) {
    std::vector<Xyz<float>> face_normals;
    face_normals.reserve(model.triangles.size());
    for (const ModelTriangle& triangle : model.triangles) {
        const auto position = [&](int i) {
            return to_vec3(model.vertices[triangle.vertices[i]].position);
        };
        face_normals.push_back(
            normalize_or_zero(glm::cross(position(1) - position(0), position(2) - position(0))));
    }

    // Give each corner its normal, and reuse an equal vertex at the same position if there is one.
    const CornersByPosition groups(model);
    std::vector<ModelVertex> welded;
    welded.reserve(model.vertices.size());
    for (std::uint32_t begin = 0; const std::uint32_t end : groups.ends) {
        throw_if_canceled(progress.stop);
        const auto coincident = std::span(groups.corners).subspan(begin, end - begin);
        begin = end;
        const std::size_t first_at_position = welded.size();
        // Away from a crease, all corners have the same sum, which is then normalized only once.
        Xyz<float> last_sum{};
        Xyz<float> last_normal{};
        for (const Corner corner : coincident) {
            std::uint32_t& id = model.triangles[corner / 3].vertices[corner % 3];
            ModelVertex vertex = model.vertices[id];
            if (vertex.normal == Xyz<float>{}) {
                const Xyz<float> sum = sum_of_normals(corner, coincident, face_normals);
                if (sum != last_sum) last_normal = normalize_or_zero(to_vec3(sum));
                last_sum = sum;
                vertex.normal = last_normal;
            }
            // Search only the latest vertices at this position, which bounds the work. If none is
            // equal, the offset is 0 and the vertex is appended.
            const auto recent = std::span(welded).last(
                std::min(welded.size() - first_at_position, max_smoothed_corners));
            const auto offset_from_end = recent.end() - std::ranges::find(recent, vertex);
            id = static_cast<std::uint32_t>(welded.size() - offset_from_end);
            if (offset_from_end == 0) welded.push_back(vertex);
        }
    }
    reorder_by_first_use(model, welded);
}

}  // namespace rl
