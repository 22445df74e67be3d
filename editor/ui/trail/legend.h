#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace retake {

class Workbench;

/// A card in the top left corner of the level in front, below any earlier ones, that says what marks mean.
class Legend : public QFrame {
public:
    /// A small picture of a mark, with a text after it.
    class Row : public QWidget {
    public:
        /// `paint` draws in the area that it is given. Without it the row is only text.
        explicit Row(std::function<void(QPainter&, QRectF)> paint = {});

        /// An empty text hides the row.
        void setText(const QString& text);
        QLabel& label() const { return *label_; }

    private:
        void paintEvent(QPaintEvent* event) override;

        std::function<void(QPainter&, QRectF)> paint_;
        QLabel* label_;
    };

    /// Its cross turns `toggle` off. It belongs to the workbench.
    Legend(Workbench& workbench, const QString& name, QWidget* title, QAction* toggle);

    void add(QWidget* row);
    /// Call it also after its contents have changed.
    void setWanted(bool wanted);

private:
    void mousePressEvent(QMouseEvent* event) override;
    void followFront();
    void arrangeAll() const;

    Workbench& workbench_;
    QBoxLayout* rows_;
    bool wanted_ = false;
};

} // namespace retake
