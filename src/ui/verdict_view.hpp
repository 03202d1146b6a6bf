#pragma once

#include "analysis/explanation.hpp"

namespace rl {

class Gui;

/// The numbers behind what one triangle did about one pixel.
void draw_verdict(Gui& gui, const Verdict& verdict, const PaneSpec& spec);

}  // namespace rl
