#pragma once

namespace retake {

/// From now on, a control that is shown without an accessible name takes the words that sighted people read
/// for it: its label, placeholder or tooltip, or else the title of what it lies in.
void nameControlsWhenShown();

} // namespace retake
