#pragma once

#include <vector>

#include "document/document.hpp"

namespace rl {

class Gui;

struct PaneLayout {
    Rect whole;
    Rect body;
    Rect picture;  // the body, less the rulers
    Rect footer;   // below the body or beside it
};

/// Arranges the panes so that the canvas shows as large as it can. All get the same size, so that
/// one viewport serves them all.
std::vector<PaneLayout> lay_out_panes(const Gui& gui, const Rect& where, const Document& document);

}  // namespace rl
