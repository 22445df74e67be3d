#pragma once

#include "editor/ui/rules/rule_edits.h"

#include <QIcon>
#include <QPolygonF>

class QPainter;

namespace retake {

/// What a rule set's numbers mean and how its cells lie. A rule set does not say; the layers that use it do.
struct RuleContext {
    Grid grid;
    std::vector<LegendEntry> legend; ///< `of` adds every value that a pattern names.
    std::string level;               ///< Where both come from; empty when no layer uses the rule set.

    /// Loads levels until it finds one that uses the rule set, beginning with `preferredLevel`.
    static RuleContext of(const Project& project, const std::string& ruleSet,
                          const std::string& preferredLevel = {});

    /// Both take `pattern::anyValue` too.
    QColor colorOf(int value) const;
    QString nameOf(int value) const;
};

/// An entry for a value that no legend has, in a colour of its own.
LegendEntry unnamedValue(int value);
/// A square of colour for a list of values.
QIcon swatch(const QColor& color);
/// The value that a rule draws: its pattern's middle, or else one that it asks for. 0 when there is none.
int subjectOf(const Rule& rule);

struct PatternCell {
    Point at; ///< Column and row of the pattern.
    QPolygonF outline;
};

/// The cells of a pattern as they lie on that grid, fitted into `area`, with gaps between them.
std::vector<PatternCell> layOutPattern(const Grid& grid, int side, const QRectF& area);
/// One cell: filled when the value must be there, crossed when it must not.
void paintPatternCell(QPainter& painter, const QPolygonF& outline, int entry, const RuleContext& context);
void paintPattern(QPainter& painter, const QRectF& area, const Pattern& pattern, const RuleContext& context);

/// A tile or a stamp in the middle of `area`. A tile that the tileset lacks shows as a warning.
void paintOutput(QPainter& painter, const QRectF& area, const Project& project, const std::string& tileset,
                 const RuleOutput& output);

} // namespace retake
