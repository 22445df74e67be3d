#pragma once

#include "editor/art/reshape.h"
#include "editor/ui/common/workbench.h"

namespace retake {

class ColorBar;
class PixelCanvas;
class PixelFocus;

/// What a pixel editor works on. Its positions count from the top left corner of `area`.
struct PixelTarget {
    std::string image;
    Rect area;      ///< A frame or a tile. Empty for the whole image.
    Color colorKey; ///< Shown as clear. Clear for none.

    friend bool operator==(const PixelTarget&, const PixelTarget&) = default;
};

/// Another area of the image, shown faintly behind the target.
struct OnionSkin {
    Rect area;
    Color tint; ///< Its alpha is the opacity.
};

/// A tool that a document adds to the strip, for things other than pixels.
class MarkTool {
public:
    virtual ~MarkTool() = default;

    /// Null when the press is all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// Called for every tool of this kind, whether or not it is the `chosen` one.
    virtual void paint(const Overlay& overlay, bool chosen, const std::optional<Pointer>& hover) const = 0;
    virtual Qt::CursorShape cursor(const Pointer&) const { return Qt::CrossCursor; }
    /// While it is chosen, it is offered the Edit menu first. Returns whether it acted.
    virtual bool perform(EditAction) { return false; }
    virtual QString hint() const = 0;
};

/// The canvas with its tools, options and colours. The commands of the Art menu act on the one in the
/// document that is in front.
class PixelEditor : public QWidget {
    Q_OBJECT

public:
    explicit PixelEditor(Workbench& workbench);
    ~PixelEditor() override;

    /// Null when the document in front has none, or it has nothing to show.
    static PixelEditor* inFront(const Workbench& workbench);
    PixelFocus& focus() const;
    PixelCanvas& canvas() const;
    ColorBar& colorBar() const;

    /// It follows the image's changes by itself, and keeps the view while the area's size stays.
    void showTarget(const PixelTarget& target);
    const PixelTarget& target() const;
    void setOnionSkins(std::vector<OnionSkin> skins);

    /// `command` is the id of a checkable command, which gives the tool its icon and key.
    void addTool(const QString& command, std::unique_ptr<MarkTool> tool);
    void chooseTool(const QString& command);
    /// Repaints the marks of added tools.
    void updateMarks();
    /// Puts a command of the document's at the end of the bar of options.
    void addOption(QAction* action);

    /// The list of the image's layers, for a document's inspector. The caller owns it.
    QWidget* makeLayerList();

    /// What resizing, scaling, turning or flipping the whole picture does to the project. By default it
    /// changes the image; a sprite's document changes each frame, and its marks.
    using Reshaper = std::function<Project(const Project&, const Reshape&)>;
    void setReshaper(Reshaper reshaper);
    /// The areas that trimming keeps in view, each of the target's size. By default the whole image.
    void setTrimAreas(std::vector<Rect> areas);
    /// Of what is reshaped: the image, or with a reshaper the target.
    Point pictureSize() const;
    /// Asks first if that would upset a tileset or a sprite. These three may throw a Failure.
    void reshape(const QString& label, const Reshape& reshape);
    void cropToSelection();
    void trim();

    void perform(EditAction action);
    bool supports(EditAction action) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace retake
