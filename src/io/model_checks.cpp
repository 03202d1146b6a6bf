#include "io/model_checks.hpp"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <cstring>
#include <span>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/json.hpp"

namespace rl {
namespace {

/// Calls `visit(words, line)` for each line that has any. An Error gets the line's number.
template <class Visit>
void for_each_statement(std::string_view text, Visit visit) {
    std::vector<std::string_view> words;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trim(text.substr(0, end));
        text.remove_prefix(
            std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        words.clear();
        for (std::string_view rest = line; !rest.empty() && rest.front() != '#';
             rest = trim(rest.substr(words.back().size()))) {
            words.push_back(rest.substr(0, rest.find_first_of(" \t")));
        }
        try {
            if (!words.empty()) visit(std::span(words), line);
        } catch (const Error& error) {
            fail("line {}: {}", number, error.what());
        }
    }
}

/// Assimp skips a line that is indented, a number that begins with a dot and a vertex that it
/// cannot read, and each of those shifts every later index.
std::string prepared_obj(std::string_view text) {
    require_plain_text(text);
    std::string clean;
    clean.reserve(text.size() + 1);
    for_each_statement(text, [&](std::span<const std::string_view> words, std::string_view line) {
        const std::string_view kind = words.front();
        const bool numeric = kind == "v" || kind == "vt" || kind == "vn" || kind == "Kd";
        if (!numeric || line.ends_with('\\')) {
            clean.append(kind == "f" ? line.substr(0, line.find('#')) : line).push_back('\n');
            return;
        }
        const std::size_t count = words.size() - 1;
        if (kind == "v" && count != 3 && count != 4 && count != 6 && count != 7)
            fail("a vertex is x y z, or x y z r g b");
        clean.append(kind);
        for (std::size_t i = 1; i <= std::min<std::size_t>(count, 6); ++i) {
            const double value = parse_number(words[i]);
            limits::check_world_coordinate(value);
            if (kind == "v" && i > 3 && count > 4) limits::check_channel(value);
            fmt::format_to(std::back_inserter(clean), " {}", value);
        }
        clean.append(kind == "vt" && count == 1 ? " 0\n" : "\n");
    });
    return clean;
}

/// Assimp believes the header's counts, and fills up a file that is too short with its last line.
std::string prepared_ply(std::string bytes) {
    const std::size_t end = bytes.find("end_header");
    if (end == std::string::npos) fail("this PLY file has no end_header");
    const std::string_view body = std::string_view(bytes).substr(end + std::strlen("end_header"));
    bool binary = false;
    double promised = 0;
    double least_bytes = 0;
    double count = 0;
    for_each_statement(
        std::string_view(bytes).substr(0, end),
        [&](std::span<const std::string_view> words, std::string_view) {
            if (words.size() < 3) return;
            if (words[0] == "format") binary = words[1] != "ascii";
            if (words[0] == "element") {
                count = std::abs(parse_number(words[2]));
                promised += count;
                if (words[1] == "face")
                    limits::check_triangles(static_cast<std::int64_t>(std::min(count, 1e15)));
            }
            if (words[0] == "property")
                least_bytes +=
                    count * (words[1].starts_with("float") || words[1] == "list" ? 4 : 1);
        });
    std::string rows;
    double found = 0;
    if (!binary) {
        for_each_statement(body, [&](std::span<const std::string_view>, std::string_view line) {
            rows.append(line).push_back('\n');
            ++found;
        });
    }
    if (binary ? static_cast<double>(body.size()) < std::max(least_bytes, promised)
               : found < promised) {
        fail("it ends before the {} vertices and faces that its header promises", promised);
    }
    if (binary) return bytes;
    std::string header;
    for_each_statement(std::string_view(bytes).substr(0, end),
                       [&](auto, std::string_view line) { header.append(line).push_back('\n'); });
    return header + "end_header\n" + rows;
}

}  // namespace

std::string prepared_model(std::string_view extension, std::string bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (extension == ".obj" || extension == ".mtl") return prepared_obj(bytes);
    if (extension == ".ply") return prepared_ply(std::move(bytes));

    // Parsing checks the depth of the nesting. A GLB's JSON is its first chunk.
    if (extension == ".gltf") parse_json(bytes);
    if (extension == ".glb" && bytes.size() > 20) {
        std::uint32_t length = 0;
        std::memcpy(&length, &bytes[12], sizeof length);
        parse_json(std::string_view(bytes).substr(20, length));
    }
    if (extension == ".stl" && bytes.find('\0') == std::string::npos &&
        bytes.find("endsolid") == std::string::npos) {
        fail("this STL file has no endsolid: it may have been cut short");
    }
    return bytes;
}

void check_finite(const aiScene& scene) {
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiVector3D& v : std::span(mesh->mVertices, mesh->mNumVertices)) {
            for (const float value : {v.x, v.y, v.z}) limits::check_world_coordinate(value);
        }
    }
}

}  // namespace rl
