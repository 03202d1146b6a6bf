#include "io/model/obj.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <optional>
#include <span>
#include <streambuf>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/model/mtl.hpp"
#include "io/model/statement_reader.hpp"

namespace rl {
namespace {

/// Throws an Error unless the word is a face's corner: "v", "v/vt", "v//vn" or "v/vt/vn".
void check_corner_syntax(std::string_view word) {
    int slashes = 0;
    int digits = 0;
    bool is_valid = !word.starts_with('/');
    for (const char c : word) {
        const bool is_digit = c >= '0' && c <= '9';
        is_valid &= is_digit || c == '/' || ((c == '-' || c == '+') && digits == 0);
        slashes += c == '/' ? 1 : 0;
        digits = is_digit ? digits + 1 : 0;
        // Nine digits always fit an int.
        if (digits > 9) fail("{} names a vertex past the limit", in_quotes(word));
    }
    if (!is_valid || slashes > 2)
        fail("{} is not the corner of a face, such as 1, 1/2, 1//3 or 1/2/3", in_quotes(word));
}

/// A stream buffer that asks a function for each line, until that returns an empty one.
class LineBuffer : public std::streambuf {
public:
    explicit LineBuffer(std::function<void(std::string&)> append_line)
        : append_line_(std::move(append_line)) {}

protected:
    int_type underflow() override {
        line_.clear();
        append_line_(line_);
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return line_.empty() ? traits_type::eof() : traits_type::to_int_type(line_.front());
    }

private:
    std::function<void(std::string&)> append_line_;
    std::string line_;
};

/// The reader of one OBJ file. tinyobjloader parses the geometry and calls back with it. The
/// library neither counts lines nor rejects a malformed number, so it is fed one statement at a
/// time, and only geometry that has been checked.
class ObjReader {
public:
    ObjReader(std::string_view text, WorldBuilder& builder)
        : statement_(text, StatementReader::Backslash::joins_lines, builder.progress()),
          ends_in_mid_line_(!text.ends_with('\n') && !text.ends_with('\r')),
          folder_(&builder.folder()),
          library_(builder) {}

    PolygonMesh read() && {
        tinyobj::callback_t callbacks;
        // The fourth number of a position is a weight that only curves use.
        callbacks.vertex_cb = [](void* self, double x, double y, double z, double /*weight*/) {
            static_cast<ObjReader*>(self)->mesh_.positions.emplace_back(x, y, z);
        };
        callbacks.normal_cb = [](void* self, double x, double y, double z) {
            static_cast<ObjReader*>(self)->mesh_.normals.emplace_back(x, y, z);
        };
        callbacks.texcoord_cb = [](void* self, double u, double v, double /*w*/) {
            static_cast<ObjReader*>(self)->mesh_.uvs.emplace_back(u, v);
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<ObjReader*>(self)->add_face({corners, static_cast<std::size_t>(count)});
        };
        LineBuffer lines([this](std::string& line) { append_next_geometry(line); });
        std::istream stream(&lines);
        // Without this, the stream would swallow the exceptions of its buffer.
        stream.exceptions(std::ios::badbit);
        statement_.with_line_context(
            [&] { tinyobj::LoadObjWithCallback(stream, callbacks, this); });

        check_largest_indices();
        // A material file may be named after its materials are, so they are looked up last.
        // An OBJ that names a library of one material, and never a material, means that one.
        if (material_names_ == std::vector<std::string>{""})
            material_names_ = {library_.only_name()};
        for (const std::string& name : material_names_)
            mesh_.materials.push_back(library_.load(name));
        return std::move(mesh_);
    }

private:
    /// The largest index that a face has given for one attribute, counted from 1, and its line.
    struct LargestIndex {
        std::int64_t index = 0;
        std::int64_t line = 0;
    };

    /// Appends the next statement of geometry, or nothing at the end of the file.
    void append_next_geometry(std::string& line) {
        while (statement_.next()) {
            if (!accept_statement()) continue;
            // The library knows fewer kinds of space between words than the statement may have.
            line = statement_.text();
            for (char& c : line) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
            line += '\n';
            return;
        }
    }

    /// Checks the current statement and returns true if it is geometry. Otherwise it carries the
    /// statement out, or skips it if the keyword is unknown.
    bool accept_statement() {
        const std::string_view keyword = statement_.words().front();
        const std::span<const std::string_view> arguments = statement_.words().subspan(1);
        if (keyword == "f") return accept_face(arguments);
        if (keyword == "v") {
            accept_position(arguments);
        } else if (keyword == "vt") {
            if (arguments.empty()) fail("texture coordinates are u v");
            for (const std::string_view word : arguments) read_coordinate(word);
        } else if (keyword == "vn") {
            if (arguments.size() < 3) fail("a normal is x y z");
            double sum = 0;
            for (const std::string_view word : arguments) sum += parse_number_or_nan(word);
            if (!std::isfinite(sum)) mesh_.normals.emplace_back(0);
            return std::isfinite(sum);
        } else {
            read_other_statement(keyword);
            return false;
        }
        return true;
    }

    static double read_coordinate(std::string_view word) {
        const double value = parse_number(word);
        limits::check_world_coordinate(value);
        return value;
    }

    void accept_position(std::span<const std::string_view> numbers) {
        // A vertex may also have a fourth number (w) or a seventh (alpha).
        if (numbers.size() < 3 || numbers.size() == 5 || numbers.size() > 7)
            fail("a vertex is x y z, or x y z r g b");
        for (const std::string_view word : numbers) read_coordinate(word);
        if (numbers.size() < 6) return;
        // tinyobjloader's callbacks leave out the colors of vertices.
        const Vec3 color{parse_number(numbers[3]), parse_number(numbers[4]),
                         parse_number(numbers[5])};
        // Rounding leaves some channels a little out of range, and those are clamped.
        for (const double channel : {color.x, color.y, color.z}) {
            if (channel < -0.01 || channel > 1.01) limits::check_channel(channel);
        }
        mesh_.colors.resize(mesh_.positions.size(), white);
        mesh_.colors.push_back(clamped_color(color));
    }

    bool accept_face(std::span<const std::string_view> corners) {
        const auto slashes = [](std::string_view word) { return std::ranges::count(word, '/'); };
        if (ends_in_mid_line_ && statement_.unread().empty() &&
            (corners.size() < 3 || slashes(corners.back()) < slashes(corners.front()) ||
             corners.back().ends_with('/') != corners.front().ends_with('/')))
            fail("the file ends in the middle of a face: it may have been cut short");
        for (const std::string_view word : corners) check_corner_syntax(word);
        if (corners.size() < 3) folder_->leave_out("points and lines");
        return corners.size() >= 3;
    }

    void read_other_statement(std::string_view keyword) {
        const std::string name(statement_.line_after(1));
        if (keyword == "mtllib") {
            library_.add_files(statement_);
        } else if (keyword == "usemtl") {
            material_name_ = name;
            material_.reset();
        } else if (keyword == "o") {
            const auto [object, is_new] = objects_.try_emplace(name);
            if (is_new) object->second = mesh_.begin_object(object->first);
            mesh_.resume_object(object->second);
        } else if (keyword == "g") {
            if (std::exchange(group_name_, name) != name) mesh_.begin_object(group_name_);
        } else if (keyword == "p" || keyword == "l") {
            folder_->leave_out("points and lines");
        } else if (keyword == "curv" || keyword == "curv2" || keyword == "surf") {
            folder_->leave_out("free-form curves and surfaces");
        }
    }

    /// Converts an index to one that counts from 0. In the file, 0 means none, and a negative index
    /// counts back from the `count` items read so far.
    std::uint32_t resolve(int index, std::size_t count, LargestIndex& largest) const {
        if (index == 0) return PolygonCorner::none;
        if (index > largest.index) largest = {index, statement_.line_number()};
        const std::int64_t resolved =
            index > 0 ? index - 1 : static_cast<std::int64_t>(count) + index;
        return resolved < 0 ? PolygonCorner::none : static_cast<std::uint32_t>(resolved);
    }

    void add_face(std::span<const tinyobj::index_t> indices) {
        corners_.clear();
        for (const tinyobj::index_t& index : indices) {
            if (index.vertex_index == 0)
                fail("vertices are numbered from 1, and this face names vertex 0");
            const std::uint32_t position =
                resolve(index.vertex_index, mesh_.positions.size(), largest_position_);
            if (position == PolygonCorner::none)
                fail("this face counts back past the first vertex");
            corners_.push_back(
                {position, resolve(index.texcoord_index, mesh_.uvs.size(), largest_uv_),
                 resolve(index.normal_index, mesh_.normals.size(), largest_normal_), position});
        }
        if (!material_) {
            const auto [entry, is_new] =
                material_indices_.emplace(material_name_, material_names_.size());
            if (is_new) material_names_.push_back(material_name_);
            material_ = entry->second;
        }
        mesh_.add_polygon(corners_, *material_);
    }

    /// A face may name a vertex that comes later, so the indices are checked at the end.
    void check_largest_indices() const {
        const auto problem = [](const LargestIndex& largest, const char* noun, std::size_t count) {
            return fmt::format("line {}: this face names {} {}, and there are {}", largest.line,
                               noun, largest.index, count);
        };
        if (largest_position_.index > std::ssize(mesh_.positions))
            fail("{}", problem(largest_position_, "vertex", mesh_.positions.size()));
        if (largest_uv_.index > std::ssize(mesh_.uvs))
            folder_->warn(problem(largest_uv_, "texture coordinate", mesh_.uvs.size()));
        if (largest_normal_.index > std::ssize(mesh_.normals))
            folder_->warn(problem(largest_normal_, "normal", mesh_.normals.size()));
    }

    StatementReader statement_;
    bool ends_in_mid_line_;
    ModelFolder* folder_;
    MaterialLibrary library_;
    PolygonMesh mesh_;
    /// The corners of the face that is being read.
    std::vector<PolygonCorner> corners_;

    LargestIndex largest_position_;
    LargestIndex largest_uv_;
    LargestIndex largest_normal_;

    std::string group_name_;
    std::map<std::string, std::size_t> objects_;
    /// The name that `usemtl` last gave, and that material's index once a face has used it.
    std::string material_name_;
    std::optional<std::uint32_t> material_;
    /// The materials that faces use, in the order of their indices.
    std::vector<std::string> material_names_;
    std::map<std::string, std::uint32_t> material_indices_;
};

}  // namespace

PolygonMesh read_obj(std::string_view text, WorldBuilder& builder) {
    require_plain_text(text);
    return ObjReader(text, builder).read();
}

}  // namespace rl
