#pragma once

namespace rl {

struct Input;
struct Workbench;

/// Acts on this frame's key press, unless a field, a menu or a dialog has the keyboard.
void handle_keyboard(const Input& input, Workbench& bench);

/// While one is held, its nudges run together into one undo step.
bool holds_arrow_key(const Input& input);

}  // namespace rl
