#include "io/examples.hpp"

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "io/rlab.hpp"

namespace rl {

std::vector<Example> load_examples() {
    std::vector<Example> examples;
    for (const EmbeddedFile& file : example_files()) {
        const std::size_t start = file.name.find('-') + 1;
        std::string title(file.name.substr(start, file.name.rfind('.') - start));
        std::ranges::replace(title, '-', ' ');
        std::ranges::replace(title, '_', '-');
        title.front() = static_cast<char>(std::toupper(title.front()));
        examples.push_back({title, at_place(file.name, [&] { return parse_rlab(file.bytes); })});
    }
    return examples;
}

}  // namespace rl
