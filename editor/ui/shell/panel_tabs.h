#pragma once

class QMainWindow;

namespace retake {

/// Has a tab stand in for its panel's title bar, which is then left out: it names the panel, and drags it
/// away. Call it once every panel is added.
void installPanelTabs(QMainWindow& window);

} // namespace retake
