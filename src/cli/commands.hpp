#pragma once

#include "cli/arguments.hpp"
#include "cli/exit.hpp"

// The subcommands of `rasterlab`. Each prints its result and throws an Error for bad input.
namespace rl {

Exit run_window(const Arguments& arguments);
Exit run_render(const Arguments& arguments);
Exit run_compare(const Arguments& arguments);
Exit run_explain(const Arguments& arguments);
Exit run_trace(const Arguments& arguments);
Exit run_quality(const Arguments& arguments);
Exit run_orbit(const Arguments& arguments);
Exit run_bench(const Arguments& arguments);
Exit run_import(const Arguments& arguments);
Exit run_check(const Arguments& arguments);
Exit run_figure(const Arguments& arguments);
Exit run_worksheet(const Arguments& arguments);
Exit run_lesson(const Arguments& arguments);
Exit run_algorithms(const Arguments& arguments);

struct Figure;

/// The document's panes, with --triangle, --scale, --caption and --dark.
Figure figure_for(const Arguments& arguments, const Document& document);

}  // namespace rl
