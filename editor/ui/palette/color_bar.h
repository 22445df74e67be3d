#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The colours beside the pixel editor: the two in hand, the swatches to choose from, and an editor for
/// them. Everything is given as texels of the image that it shows.
class ColorBar : public QWidget {
    Q_OBJECT

public:
    explicit ColorBar(Workbench& workbench);
    ~ColorBar() override;

    /// It follows the image's changes by itself.
    void showImage(const std::string& name);

    /// For the left button, or with `secondary` for the right.
    Texel inHand(bool secondary = false) const;
    void pick(Texel texel, bool secondary = false);
    void swapColors();
    /// Takes up a neighbouring swatch.
    void step(int by);
    /// What shading moves along: the selected swatches, or else the range or run of the colour in hand.
    std::vector<Texel> ramp() const;

signals:
    void changed();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace retake
