#pragma once

#include <QLayout>

namespace retake {

/// Sets widgets as words are set: from left to right, in as many lines as they need. One that expands takes
/// the rest of its line.
class WordFlow : public QLayout {
public:
    explicit WordFlow(QWidget* parent);
    ~WordFlow() override;

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return int(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override;
    void setGeometry(const QRect& area) override;

private:
    /// Returns the height that it takes.
    int arrange(QRect area, bool places) const;

    QList<QLayoutItem*> items_;
};

} // namespace retake
