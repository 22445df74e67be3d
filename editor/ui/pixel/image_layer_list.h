#pragma once

class QWidget;

namespace retake {

class PixelFocus;
class Workbench;

/// The layers of the focus's image, top first, with their buttons and the chosen one's opacity.
QWidget* makeImageLayerList(Workbench& workbench, PixelFocus& focus);

} // namespace retake
