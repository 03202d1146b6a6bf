#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/document.hpp"

namespace rl {

/// The command line of `rasterlab`, as it was typed. Each subcommand reads its own part.
struct Arguments {
    std::string file;
    std::vector<std::string> specs;
    std::optional<std::string> output;
    std::optional<std::string> size;
    std::optional<std::string> background;
    std::optional<std::string> screenshot_folder;
    std::optional<int> threads;
    std::string pixel;
    int triangle = 0;
    int tolerance = 0;
    bool json = false;
    bool no_embed = false;
};

/// Opens the file, and applies -a, --size and --background to it.
Document document_for(const Arguments& arguments);

/// The same, with the one pane that a subcommand draws: that of -a, else the document's active one.
Document single_pane_document_for(const Arguments& arguments);

/// Applies -a, --size and --background.
void apply_arguments(const Arguments& arguments, Document& document);

}  // namespace rl
