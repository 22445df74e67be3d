#include "editor/ui/rules/rule_pictures.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "runtime/tiling/grid_steps.h"

#include <QPainter>

#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

/// How many values there are to choose from while no layer says which exist.
constexpr int valuesWithoutLegend = 3;

const LegendEntry* findEntry(const std::vector<LegendEntry>& legend, int value) {
    const auto found = std::ranges::find(legend, value, &LegendEntry::value);
    return found == legend.end() ? nullptr : &*found;
}

bool takeFromLevel(RuleContext& context, const Project& project, const std::string& name,
                   const std::string& ruleSet) {
    const auto* level = project.find<Level>(name);
    for (const PlacedLayer& placed : level ? level->placedLayers() : std::vector<PlacedLayer>()) {
        const LayerProps& props = *placed.layer->props;
        if (props.kind == LayerKind::Rules && props.rules == ruleSet) {
            const Layer* source = level->findLayer(props.source);
            context = {placed.grid, source ? source->props->legend : std::vector<LegendEntry>(), name};
            return true;
        }
    }
    return false;
}

std::set<int> valuesNamedBy(const RuleSetProps& rules) {
    std::set<int> values;
    for (const RuleGroup& group : rules.groups) {
        for (const Rule& rule : group.rules) {
            for (const std::vector<int>& row : rule.pattern) {
                for (const int entry : row) {
                    values.insert(std::abs(entry));
                }
            }
        }
    }
    std::erase_if(values, [](int value) { return value < 1 || value > highestCellValue; });
    return values;
}

} // namespace

RuleContext RuleContext::of(const Project& project, const std::string& ruleSet,
                            const std::string& preferredLevel) {
    RuleContext context;
    const auto* rules = project.find<RuleSet>(ruleSet);
    if (const auto* tileset = rules ? project.find<Tileset>(rules->props->tileset) : nullptr) {
        context.grid.cellSize = tileset->props->tileSize;
    }
    std::vector<std::string> levels = project.names(AssetKind::Level);
    levels.insert(levels.begin(), preferredLevel);
    for (const std::string& level : levels) {
        if (takeFromLevel(context, project, level, ruleSet)) {
            break;
        }
    }

    std::set<int> values = rules ? valuesNamedBy(*rules->props) : std::set<int>();
    for (int value = 1; context.legend.empty() && value <= valuesWithoutLegend; ++value) {
        values.insert(value);
    }
    for (const int value : values) {
        if (!findEntry(context.legend, value)) {
            context.legend.push_back(unnamedValue(value));
        }
    }
    return context;
}

QColor RuleContext::colorOf(int value) const {
    if (value == pattern::anyValue) {
        return theme().text;
    }
    const LegendEntry* entry = findEntry(legend, value);
    return QColor::fromRgb((entry ? entry->color : unnamedValue(value).color).argb);
}

QString RuleContext::nameOf(int value) const {
    if (value == pattern::anyValue) {
        return tr("Any value");
    }
    const LegendEntry* entry = findEntry(legend, value);
    return entry && !entry->name.empty() ? toQt(entry->name) : tr("Value %1").arg(value);
}

LegendEntry unnamedValue(int value) {
    // The golden angle keeps values that follow each other far apart in hue.
    return {.value = value, .color = fromQt(QColor::fromHsv((73 + value * 137) % 360, 120, 205))};
}

QIcon swatch(const QColor& color) {
    QPixmap square(12, 12);
    square.fill(color);
    QIcon plain(square);
    plain.addPixmap(square, QIcon::Selected);
    return plain;
}

int subjectOf(const Rule& rule) {
    const int side = sideOf(rule.pattern);
    const Pattern square = resized(rule.pattern, side);
    const auto isValue = [](int entry) { return entry > 0 && entry <= highestCellValue; };
    if (isValue(square[side / 2][side / 2])) {
        return square[side / 2][side / 2];
    }
    for (const std::vector<int>& row : square) {
        if (const auto found = std::ranges::find_if(row, isValue); found != row.end()) {
            return *found;
        }
    }
    return 0;
}

std::vector<PatternCell> layOutPattern(const Grid& grid, int side, const QRectF& area) {
    std::vector<PatternCell> cells;
    QRectF bounds;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            QPolygonF outline;
            for (const Vec2 corner : grid.cellOutline(stepFrom(grid, {}, {x - side / 2, y - side / 2}))) {
                outline.append(toQt(corner));
            }
            bounds |= outline.boundingRect();
            cells.push_back({{x, y}, outline});
        }
    }
    const double scale = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    const double gap = area.width() > 64 ? 3 : 1;
    for (PatternCell& cell : cells) {
        const QRectF box = cell.outline.boundingRect();
        const double inner = std::max(scale - gap / std::min(box.width(), box.height()), scale / 2);
        for (QPointF& corner : cell.outline) {
            corner =
                area.center() + (box.center() - bounds.center()) * scale + (corner - box.center()) * inner;
        }
    }
    return cells;
}

void paintPatternCell(QPainter& painter, const QPolygonF& outline, int entry, const RuleContext& context) {
    const QRectF box = outline.boundingRect();
    const double reach = std::min(box.width(), box.height()) * 0.22;
    const QColor color = entry == pattern::ignored ? theme().raised : context.colorOf(std::abs(entry));
    QColor fill = color;
    fill.setAlphaF(entry < 0 ? 0.2F : 1.0F);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(reach < 4 ? QPen(Qt::NoPen) : QPen(entry < 0 ? color : theme().line, 1));
    painter.setBrush(fill);
    painter.drawPolygon(outline);
    if (entry < 0) {
        painter.setPen(QPen(theme().error, std::clamp(reach / 3, 1.0, 3.5), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(box.center() - QPointF(reach, reach), box.center() + QPointF(reach, reach));
        painter.drawLine(box.center() - QPointF(reach, -reach), box.center() + QPointF(reach, -reach));
    } else if (entry > 0 && reach >= 3.5) {
        // The number tells apart values whose colours are alike.
        QFont font = painter.font();
        font.setPixelSize(std::clamp(int(reach * 2), 9, 18));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(qGray(color.rgb()) > 130 ? Qt::black : Qt::white);
        painter.drawText(box, Qt::AlignCenter, entry == pattern::anyValue ? "?" : QString::number(entry));
    }
    painter.restore();
}

void paintPattern(QPainter& painter, const QRectF& area, const Pattern& pattern, const RuleContext& context) {
    // Rings that ask for nothing are left out, but a lone cell keeps its neighbours or it would be a swatch.
    const Pattern whole = resized(pattern, pattern::largestSide);
    int side = 3;
    while (resized(resized(whole, side), pattern::largestSide) != whole) {
        side += 2;
    }
    const Pattern square = resized(pattern, side);
    for (const PatternCell& cell : layOutPattern(context.grid, side, area)) {
        paintPatternCell(painter, cell.outline, square[cell.at.y][cell.at.x], context);
    }
}

void paintOutput(QPainter& painter, const QRectF& area, const Project& project, const std::string& tileset,
                 const RuleOutput& output) {
    const auto* tiles = project.find<Tileset>(tileset);
    const Art first = tiles ? tileArt(project, *tiles, output.tile) : Art();
    if (!first.image || first.rect.empty()) {
        icon("warning", theme().warning).paint(&painter, area.toRect().adjusted(6, 6, -6, -6));
        return;
    }
    const QSizeF whole(first.rect.width * output.size.x, first.rect.height * output.size.y);
    const double room = std::min(area.width() / whole.width(), area.height() / whole.height());
    const double scale = room >= 1 ? std::floor(room) : room;
    const QSizeF step = QSizeF(first.rect.width, first.rect.height) * scale;
    const QPoint corner = (area.center() - QPointF(whole.width(), whole.height()) * scale / 2).toPoint();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    for (int y = 0; y < output.size.y; ++y) {
        for (int x = 0; x < output.size.x; ++x) {
            painter.drawImage(QRectF(corner + QPointF(x * step.width(), y * step.height()), step),
                              toQImage(tileArt(project, *tiles, output.tile + Point{x, y})));
        }
    }
    painter.restore();
}

} // namespace retake
