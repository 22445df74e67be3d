#pragma once

#include "editor/ui/inspector/bound_field.h"

namespace retake {

/// Whether it is the palette of a sprite component, a layer or a level.
bool holdsSwap(const BoundField& bound);
/// Every swap, or for a sprite those that recolour it. What the field names now is among them if it exists.
std::vector<std::string> swapChoices(const BoundField& bound);
/// Whether the command "palette.swap" would fill this field.
bool canMakeSwap(const BoundField& bound);

} // namespace retake
