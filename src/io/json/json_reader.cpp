#include "io/json/json_reader.hpp"

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "io/json/json.hpp"
#include "io/json/syntax_error.hpp"

namespace rl {
namespace {

/// An iterator that counts the bytes that the parser takes, because SAX events have no position. It
/// can be compared only with the end.
struct CountingIterator : std::iterator_traits<std::istreambuf_iterator<char>> {
    JsonInput* input = nullptr;
    std::size_t* count = nullptr;

    char operator*() const { return (*input)[*count]; }
    bool operator==(const CountingIterator& /*end*/) const { return !input->has_byte(*count); }
    CountingIterator& operator++() {
        ++*count;
        return *this;
    }
};

/// A SAX handler that builds a tree. It writes over the lists and the objects that are already
/// there, so streaming many items of one shape allocates only for the first.
class TreeBuilder {
public:
    TreeBuilder(JsonInput& input, nlohmann::json& root, const MemberPlanner& planner,
                const Progress& progress)
        : input_(input), planner_(planner), progress_(progress), member_(&root) {}

    void parse() {
        const CountingIterator bytes{{}, &input_, &bytes_read_};
        nlohmann::json::sax_parse(bytes, bytes, this, nlohmann::json::input_format_t::json,
                                  /*strict=*/true,
                                  /*ignore_comments=*/true);
    }

    // These are the SAX events. The parser finds the end of a number by reading one byte past it.
    bool null() { return add(nullptr, bytes_read_); }
    bool boolean(bool value) { return add(value, bytes_read_); }
    bool number_integer(std::int64_t value) { return add(value, bytes_read_ - 1); }
    bool number_unsigned(std::uint64_t value) { return add(value, bytes_read_ - 1); }
    bool number_float(double value, const std::string& /*digits*/) {
        return add(value, bytes_read_ - 1);
    }
    bool string(const std::string& value) { return add(value, bytes_read_); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open(nlohmann::json::value_t::array); }
    bool start_object(std::size_t /*size*/) { return open(nlohmann::json::value_t::object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool key(const std::string& name) {
        accept(bytes_read_, Expected::colon);
        if (depth_ == 1 && planner_) plan_ = planner_(name);
        Level& level = innermost();
        member_ = nullptr;
        if (level.value == nullptr || plan_.skip) return true;
        auto& members = level.value->get_ref<nlohmann::json::object_t&>();
        auto old = level.old_members.extract(name);
        member_ = old ? &members.insert(std::move(old)).position->second : &members[name];
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*last_token*/,
                     const std::exception& error) {
        fail_for_syntax({input_.whole_text(), accepted_end_, expected_,
                         depth_ == 0 ? std::nullopt : std::optional(innermost().bracket),
                         bytes_read - 1, error.what()});
    }

private:
    /// A list or an object that is open.
    struct Level {
        /// The place in the tree, which is null if the contents are skipped.
        nlohmann::json* value = nullptr;
        /// The position of the opening bracket.
        std::size_t bracket = 0;
        /// The number of items that a list has had so far.
        std::size_t length = 0;
        bool is_streamed = false;
        /// The members of the object that is written over, until their keys come again.
        nlohmann::json::object_t old_members;

        ~Level() { drop_old_members(); }
        void drop_old_members() noexcept {
            for (auto& [key, member] : old_members) dismantle(member);
            old_members.clear();
        }
    };

    Level& innermost() { return levels_[depth_ - 1]; }

    /// Records where the last good token ends and what may follow it, in case of an error.
    void accept(std::size_t end, Expected next) {
        accepted_end_ = end;
        expected_ = next;
    }

    /// Returns the place for the next value, or null if that value is skipped.
    nlohmann::json* next_place() {
        if (depth_ == 0) return member_;
        Level& level = innermost();
        if (level.value == nullptr) return nullptr;
        if (level.is_streamed) return &item_.root();
        if (level.value->is_object()) return member_;
        auto& items = level.value->get_ref<nlohmann::json::array_t&>();
        if (level.length == items.size()) items.emplace_back();
        return &items[level.length++];
    }

    template <class Scalar>
    bool add(const Scalar& value, std::size_t end) {
        if (nlohmann::json* place = next_place()) {
            if (place->is_structured()) dismantle(*place);
            *place = value;
        }
        return finish_value(end);
    }

    bool open(nlohmann::json::value_t type) {
        if (depth_ == levels_.size()) {
            fail_at(input_.whole_text(), bytes_read_ - 1,
                    fmt::format("JSON may be nested {} deep at most", limits::max_json_depth));
        }
        nlohmann::json* place = next_place();
        if (place != nullptr && place->type() != type) {
            dismantle(*place);
            *place = nlohmann::json(type);
        }
        const bool is_list = type == nlohmann::json::value_t::array;
        Level& level = levels_[depth_];
        level.value = is_list && depth_ == 0 && planner_ ? nullptr : place;
        level.bracket = bytes_read_ - 1;
        level.length = 0;
        level.is_streamed = is_list && depth_ == 1 && place != nullptr && plan_.stream;
        if (place != nullptr && !is_list)
            level.old_members.swap(place->get_ref<nlohmann::json::object_t&>());
        ++depth_;
        accept(bytes_read_, is_list ? Expected::value : Expected::key);
        return true;
    }

    /// Removes what is left of the value that was written over.
    bool close() {
        Level& level = levels_[--depth_];
        level.drop_old_members();
        if (level.value != nullptr && level.value->is_array()) {
            auto& items = level.value->get_ref<nlohmann::json::array_t&>();
            for (; items.size() > level.length; items.pop_back()) dismantle(items.back());
        }
        return finish_value(bytes_read_);
    }

    bool finish_value(std::size_t end) {
        accept(end, depth_ == 0 ? Expected::end : Expected::comma);
        if (depth_ == 0 || !innermost().is_streamed) return true;
        plan_.stream(item_.root());
        // After a number, the parser has read one byte more, so no line may be emptied.
        constexpr std::size_t max_lines_at_once = 256;
        if (plan_.take_text && end == bytes_read_)
            input_.take_lines(end, max_lines_at_once, plan_.take_text);
        if (++items_streamed_ % 64 == 0) progress_.report(input_.fraction_before(end));
        return true;
    }

    JsonInput& input_;
    const MemberPlanner& planner_;
    const Progress& progress_;
    std::size_t bytes_read_ = 0;
    std::size_t accepted_end_ = 0;
    Expected expected_ = Expected::value;

    std::array<Level, limits::max_json_depth> levels_;
    std::size_t depth_ = 0;
    /// The place for the value of the last key, or for the root before any key.
    nlohmann::json* member_;
    /// The plan for the current member of the outermost object.
    MemberPlan plan_;
    JsonTree item_;
    std::size_t items_streamed_ = 0;
};

}  // namespace

void read_json(JsonInput& input, nlohmann::json& root, const MemberPlanner& planner,
               const Progress& progress) {
    TreeBuilder(input, root, planner, progress).parse();
}

}  // namespace rl
