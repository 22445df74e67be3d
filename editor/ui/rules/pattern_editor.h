#pragma once

#include "editor/ui/rules/rule_pictures.h"

#include <QWidget>

namespace retake {

/// A rule's pattern, large enough to paint. It changes nothing itself: it shows what it is given.
class PatternEditor : public QWidget {
    Q_OBJECT

public:
    PatternEditor();

    void showPattern(const Pattern& pattern, const RuleContext& context);
    /// The value that clicks ask for or forbid.
    void setValue(int value) { value_ = value; }
    /// Where that column and row of the pattern is on the widget.
    QPoint centerOf(Point at) const;

signals:
    /// The pattern as it is so far in a stroke.
    void painted(const retake::Pattern& pattern);
    /// `kept` is false after Escape.
    void strokeEnded(bool kept);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::vector<PatternCell> cells() const;
    std::optional<Point> cellAt(QPointF position) const;
    void paintAt(Point at);
    void endStroke(bool kept);

    Pattern pattern_{{pattern::ignored}};
    RuleContext context_;
    int value_ = 1;
    std::optional<int> ink_; ///< Set during a stroke.
    std::optional<Point> hovered_;
};

} // namespace retake
