#include "io/document/examples.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>

#include "core/error.hpp"
#include "io/json/json.hpp"
#include "io/rlab/rlab.hpp"

namespace rl {

Document Example::document() const {
    return with_error_context(file.name, [&] { return parse_rlab(file.bytes); });
}

std::vector<Example> load_examples() {
    std::vector<Example> examples;
    for (const EmbeddedFile& file : example_files()) {
        const std::size_t start = file.name.find('-') + 1;
        std::string title(file.name.substr(start, file.name.rfind('.') - start));
        std::ranges::replace(title, '-', ' ');
        std::ranges::replace(title, '_', '-');
        title.front() = static_cast<char>(std::toupper(title.front()));
        const auto json = parse_json(file.bytes);
        examples.push_back(
            {title, json.value("caption", ""),
             json.value("topic", json.contains("scene") ? "3D scenes" : "More triangles"), file});
    }
    return examples;
}

std::vector<ExampleTopic> group_by_topic(std::span<const Example> examples) {
    std::vector<ExampleTopic> topics;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        auto topic = std::ranges::find(topics, examples[i].topic, &ExampleTopic::title);
        if (topic == topics.end()) topic = topics.insert(topic, {examples[i].topic, {}});
        topic->examples.push_back(i);
    }
    return topics;
}

Document start_document() {
    Document document = load_examples().front().document();
    set_panes(document, {PaneSpec{}});
    document.caption =
        "Drag a corner of the triangle. A pixel lights up when the dot at its center is inside.";
    return document;
}

}  // namespace rl
