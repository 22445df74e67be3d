#pragma once

#include "editor/ui/rules/rule_pictures.h"

#include <QListWidget>

#include <set>

namespace retake {

/// A rule set's groups and rules, each rule with small pictures of its pattern and its tiles. It only asks
/// for changes, and shows what it is given.
class RuleList : public QListWidget {
    Q_OBJECT

public:
    RuleList();

    /// Unfolds the group of a selected rule.
    void showRules(const Project& project, const std::string& ruleSet, const RuleContext& context,
                   RuleAddress selected);
    /// In the viewport; empty when it has no row.
    QRect rectOf(RuleAddress at) const;

signals:
    void chosen(retake::RuleAddress at);
    void enabledToggled(retake::RuleAddress at, bool enabled);
    /// `to` is its address once it has moved.
    void dragged(retake::RuleAddress from, retake::RuleAddress to);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Rows;

    struct Drop {
        RuleAddress before; ///< Counted while the dragged row is still in its place.
        int y = 0;
    };

    void layOutRows();
    void toggleFolded(int group);
    bool isEnabledAt(RuleAddress at) const;
    Drop dropAt(QPoint position) const;
    void paintGroup(QPainter& painter, const QRect& row, int group) const;
    void paintRule(QPainter& painter, const QRect& row, RuleAddress at) const;

    Project project_;
    Props<RuleSetProps> rules_;
    RuleContext context_;
    std::vector<RuleAddress> rows_;
    std::set<int> folded_;
    RuleAddress selected_;
    std::optional<QPoint> pressedAt_;
    std::optional<Drop> drop_;
    bool showing_ = false;
};

} // namespace retake
