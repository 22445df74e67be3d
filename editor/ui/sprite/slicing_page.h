#pragma once

#include "editor/art/slicing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace retake {

class SlicesView;

/// Two boxes of pixels, side by side.
class PixelPair : public QWidget {
public:
    /// The boxes are called `name` with ".x" and ".y".
    PixelPair(const QString& name, int least, const std::function<void()>& changed);

    Point value() const;
    void setValue(Point value);

private:
    std::array<QSpinBox*, 2> boxes_{};
};

/// The options for slicing an image, beside a picture of what they find.
class SlicingPage : public QWidget {
    Q_OBJECT

public:
    /// `source` is the row that chooses the image.
    explicit SlicingPage(QWidget* source);

    /// Starts afresh from a guess. It may be null.
    void showImage(Ptr<Image> image);
    Slicing slicing() const;
    const Slices& slices() const { return slices_; }
    /// Why there are no slices, or empty.
    const QString& fault() const { return fault_; }

signals:
    void sliced();

private:
    void slice();
    void setKey(Color key);

    Ptr<Image> image_;
    Color key_;
    Slices slices_;
    QString fault_;
    bool settingUp_ = false;
    SlicesView* view_;
    QFormLayout* rows_;
    QComboBox* by_;
    PixelPair* size_;
    PixelPair* margin_;
    PixelPair* spacing_;
    QCheckBox* skipEmpty_;
    QSpinBox* join_;
    QComboBox* anchor_;
    QCheckBox* keyed_;
    QCheckBox* clipPerRow_;
};

} // namespace retake
