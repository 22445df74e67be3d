#pragma once

#include "editor/core/workspace.h"
#include "editor/tools/pixels/floating.h"

namespace retake {

enum class PixelToolKind {
    Pencil,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Ellipse,
    Picker,
    Select,
    Lasso,
    Wand,
    Move
};

struct PixelChoices {
    static constexpr int largestBrush = 64;

    PixelToolKind tool = PixelToolKind::Pencil;
    int size = 1;
    bool round = true;
    bool pixelPerfect = false;
    bool filled = false;
    bool contiguous = true;
    bool shades = false;   ///< Moves pixels along the ramp, in place of colouring them.
    bool replaces = false; ///< Paints only over the colour that a stroke begins on.
    bool dithers = false;
    int pattern = 2; ///< One of `ditherPatterns`.
    bool mirrorX = false;
    bool mirrorY = false;
    bool wraps = false;
    bool pixelGrid = false;
    bool tileGrid = true;
    bool cycles = true;
};

/// The colours in hand, which whoever shows them supplies.
struct PixelHand {
    std::function<Texel(bool secondary)> color;
    std::function<void(Texel, bool secondary)> pick;
    std::function<std::vector<Texel>()> ramp;
};

/// Where the artist is in one image, and what they paint with. None of it is saved.
class PixelFocus : public QObject {
    Q_OBJECT

public:
    struct Selection {
        QRegion region;
        std::optional<Floating> floating;
    };

    PixelFocus(Workspace& workspace, PixelHand hand);

    Workspace& workspace() const { return workspace_; }
    const PixelHand& hand() const { return hand_; }

    /// An empty area is the whole image.
    void show(const std::string& name, Rect area, Color colorKey);
    /// Its image is null when there is nothing to paint on; tools may be used only while there is.
    const Easel& easel() const { return easel_; }
    /// Throws a Failure when the layer is locked or hidden.
    void requirePaintable() const;
    /// With a texel to erase to. It may throw a Failure.
    Project readyToErase(const Project& project) const;
    void setLayer(std::size_t layer);

    const PixelChoices& choices() const { return choices_; }
    void choose(const std::function<void(PixelChoices&)>& change);

    /// It leaves a floating piece where it lies.
    void select(const QRegion& region) { setSelection({region}); }
    Selection selection() const { return {easel_.selection, floating_}; }
    void setSelection(Selection selection);
    /// Null unless a piece floats over this layer and area.
    const Floating* floating() const;
    /// Makes undo and redo of the step that led here from `image` bring their selections back.
    void noteStep(Ptr<Image> image, Selection selection);

    /// Where the last stroke ended, for a line from there.
    std::optional<Point> lastPoint;

signals:
    /// The image, the area or the layer.
    void changed();
    void selectionChanged();
    void choicesChanged();

private:
    struct Moment {
        Ptr<Image> image;
        Selection selection;
    };

    void follow();
    void retrace(const Ptr<Image>& from);

    Workspace& workspace_;
    PixelHand hand_;
    Rect wanted_;
    Easel easel_;
    PixelChoices choices_;
    std::optional<Floating> floating_;
    std::deque<std::pair<Moment, Moment>> steps_;
};

} // namespace retake
