#pragma once

#include <optional>

#include "document/selection.hpp"
#include "ui/pane_canvas.hpp"

namespace rl {

/// What the pointer is on, and what is selected.
struct Highlights {
    std::optional<Selection> selected;
    std::optional<Selection> hovered;
    std::optional<VertexId> weld_target;
};

/// The triangles' true edges. In a large mesh, only those of the selected one.
void paint_outlines(PaneCanvas& canvas, const Mesh& mesh);

/// The vertices that can be dragged, the selection, and its vertices' names.
void paint_handles(PaneCanvas& canvas, const Mesh& mesh, const Highlights& highlights,
                   bool with_edges);

}  // namespace rl
