#pragma once

#include "analysis/explanation.hpp"

namespace rl {

class Gui;

/// The numbers behind what one triangle did about one pixel.
void draw_verdict(Gui& gui, const Verdict& verdict, const PaneSpec& spec);

/// In 3D: each fragment of a pixel, with its depth and why it won or lost.
void draw_fragments(Gui& gui, const Explanation& explanation, const World& world);
/// One vertex of a triangle in each space. The user may choose another `corner`.
void draw_journey(Gui& gui, const Projector& projector, std::size_t face, std::size_t& corner);

}  // namespace rl
