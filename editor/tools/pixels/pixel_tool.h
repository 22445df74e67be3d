#pragma once

#include "editor/tools/pixels/pixel_focus.h"
#include "editor/tools/tool.h"

namespace retake {

/// One way to use the pointer on an image. Positions are in the easel's pixels.
class PixelTool {
public:
    explicit PixelTool(PixelFocus& focus) : focus_(focus) {}
    virtual ~PixelTool() = default;

    /// Null when the press is all there is to it. It and its drag may throw a Failure.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// The layer's pixels after a click here, for the canvas to show without doing it.
    virtual std::optional<Image> preview(const Pointer&) const { return std::nullopt; }
    /// The pixels to outline under the pointer.
    virtual QRegion tip(const Pointer& pointer) const;
    /// Marks that follow the selection and not the pointer.
    virtual void paint(const Overlay&) const {}
    virtual Qt::CursorShape cursor(const Pointer&) const { return Qt::CrossCursor; }
    virtual QString hint() const = 0;

protected:
    PixelFocus& focus() const { return focus_; }

private:
    PixelFocus& focus_;
};

std::unique_ptr<PixelTool> makePaintingTool(PixelToolKind kind, PixelFocus& focus);
std::unique_ptr<PixelTool> makeSelectingTool(PixelToolKind kind, PixelFocus& focus);

inline std::unique_ptr<PixelTool> makePixelTool(PixelToolKind kind, PixelFocus& focus) {
    return kind < PixelToolKind::Select ? makePaintingTool(kind, focus) : makeSelectingTool(kind, focus);
}

} // namespace retake
