#pragma once

#include "editor/ui/common/zoom_view.h"
#include "editor/ui/rules/rule_pictures.h"
#include "runtime/render/level_renderer.h"

namespace retake {

/// A small map to try rules on. It is evaluated and drawn as a level is, but is no part of the project.
class ScratchMap : public ZoomView {
    Q_OBJECT

public:
    static constexpr Point mapSize{28, 12};

    ScratchMap();

    /// Marks where the rule or group at `marked` applies.
    void showRules(const Project& project, const Props<RuleSetProps>& rules, const RuleContext& context,
                   RuleAddress marked = {});
    /// The value that it paints with, and that its sample is made of until it has been painted on.
    void setValue(int value);
    /// Back to the sample, or to no values at all.
    void reset(bool toSample);

    /// The cells where the marked rule's pattern matched.
    const std::set<Point>& markedCells() const { return markedCells_; }
    QPoint centerOf(Point cell) const;

signals:
    void evaluated();
    /// A tile was clicked with Alt or Ctrl.
    void ruleChosen(retake::RuleAddress at);

protected:
    Box contentBounds() const override;
    int fitMargin() const override { return 6; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void evaluate();
    void findMarkedCells();
    void paintLine(Vec2 from, Vec2 to);
    std::optional<RuleAddress> ruleAt(Point cell);

    Project project_; ///< With the rules that are being tried.
    Props<RuleSetProps> rules_;
    RuleContext context_;
    RuleAddress marked_;
    int value_ = 1;
    std::optional<CellMap> painted_;
    Level level_;
    RuleCache cache_;
    LevelRenderer renderer_;
    QImage picture_;
    std::set<Point> markedCells_;
    std::optional<Cell> ink_; ///< Set during a stroke.
    std::optional<Vec2> pointer_;
};

} // namespace retake
