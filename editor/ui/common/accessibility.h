#pragma once

namespace retake {

/// Makes every window from now on fit for a screen reader and the keyboard. A control that is shown without
/// an accessible name takes its label, placeholder or tooltip, or else the title of what it lies in. Tab
/// follows the layout, in whatever order the controls were made.
void installAccessibility();

} // namespace retake
