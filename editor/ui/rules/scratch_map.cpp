#include "editor/ui/rules/scratch_map.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr const char* triedRules = "scratch";
constexpr Id valueLayer{1};
constexpr Id ruleLayer{2};
constexpr int longestPictureSide = 2048;

/// Has floors, walls, ceilings, inner corners, thin parts, junctions and a lone cell.
constexpr std::array<std::string_view, ScratchMap::mapSize.y> sample{
    "............................", //
    "..#####......#....#....###..", //
    ".########........###..#####.", //
    ".###..###..####...#...##.##.", //
    "..##..####............#####.", //
    "...######.......#......###..", //
    "................#...#.......", //
    "..........###...#####...#...", //
    "###......#####..#...#...#..#", //
    "#####...#########...#..#####", //
    "#################..#########", //
    "############################", //
};

CellMap sampleOf(int value) {
    ChunkWriter<Cell> cells({});
    for (int y = 0; y < ScratchMap::mapSize.y; ++y) {
        for (int x = 0; x < ScratchMap::mapSize.x; ++x) {
            cells.set({x, y}, {sample[y][x] == '#' ? std::uint32_t(value) : 0});
        }
    }
    return std::move(cells).finish();
}

} // namespace

ScratchMap::ScratchMap() {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 110);
    setAccessibleName(tr("Preview"));
}

void ScratchMap::showRules(const Project& project, const Props<RuleSetProps>& rules,
                           const RuleContext& context, RuleAddress marked) {
    const bool sameGrid = context.grid == context_.grid;
    project_ = project.with(triedRules, RuleSet(rules));
    rules_ = rules;
    context_ = context;
    marked_ = marked;
    evaluate();
    if (!sameGrid) {
        zoomToFit();
    }
}

void ScratchMap::setValue(int value) {
    if (value != pattern::anyValue && std::exchange(value_, value) != value && !painted_) {
        evaluate();
    }
}

void ScratchMap::reset(bool toSample) {
    painted_ = toSample ? std::nullopt : std::optional(CellMap());
    evaluate();
}

QPoint ScratchMap::centerOf(Point cell) const {
    return toScreen(context_.grid.cellCenter(cell)).toPoint();
}

Box ScratchMap::contentBounds() const {
    return Box::of(context_.grid.pixelsOf(Rect::at({}, mapSize)));
}

void ScratchMap::evaluate() {
    LevelProps props;
    static_cast<Grid&>(props) = context_.grid;
    props.size = mapSize;
    Level level;
    level.props = Props<LevelProps>::of(props);
    level = level
                .withLayer({.props = Props<LayerProps>::of({.id = valueLayer, .kind = LayerKind::Values}),
                            .cells = painted_ ? *painted_ : sampleOf(value_)})
                .withLayer({Props<LayerProps>::of(
                    {.id = ruleLayer, .kind = LayerKind::Rules, .source = valueLayer, .rules = triedRules})});
    level_ = evaluateRuleLayers(project_, level, cache_);

    RenderOptions options;
    const Rect bounds = level_.bounds();
    while (std::max(bounds.width, bounds.height) >> options.shrink > longestPictureSide) {
        ++options.shrink;
    }
    picture_ = viewOf(renderer_.render(project_, level_, shrunkArea(bounds, options.shrink), options)).copy();
    findMarkedCells();
    update();
    emit evaluated();
}

void ScratchMap::findMarkedCells() {
    markedCells_.clear();
    const Rule* rule = findRule(*rules_, marked_);
    if (marked_.group < 0) {
        return;
    }
    // A rule that places nothing leaves no trace to explain, so it is lent a tile.
    const Project project =
        rule && rule->tiles.empty()
            ? withRule(project_, triedRules, marked_, [](Rule& bare) { bare.tiles.emplace_back(); })
            : project_;
    for (int y = 0; y < mapSize.y; ++y) {
        for (int x = 0; x < mapSize.x; ++x) {
            for (const RulePlacement& placed : explain(project, level_, ruleLayer, {x, y}, cache_)) {
                if (placed.group == marked_.group && (!rule || placed.rule == marked_.rule)) {
                    markedCells_.insert(placed.origin);
                }
            }
        }
    }
}

std::optional<RuleAddress> ScratchMap::ruleAt(Point cell) {
    const std::vector<RulePlacement> placed = explain(project_, level_, ruleLayer, cell, cache_);
    return placed.empty() ? std::nullopt
                          : std::optional(RuleAddress{placed.back().group, placed.back().rule});
}

void ScratchMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    const Layer* values = level_.findLayer(valueLayer);
    if (!values) {
        return;
    }
    const Overlay marks = overlay(painter);
    const auto outlineOf = [&](Point cell) { return marks.toScreen(context_.grid.cellOutline(cell)); };
    for (int y = 0; y < mapSize.y; ++y) {
        for (int x = 0; x < mapSize.x; ++x) {
            // A value shows only where no tile stands for it, or it would fill the tiles' clear corners.
            const int value = int(values->cells.at({x, y}).bits);
            const bool bare = value != 0 && level_.findLayer(ruleLayer)->stacks.at({x, y}).tiles.empty();
            painter.setPen(QPen(theme().raised, 0));
            painter.setBrush(bare ? context_.colorOf(value) : theme().panel);
            painter.drawPolygon(outlineOf({x, y}));
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.drawImage(marks.toScreen(contentBounds()), picture_);

    // A whole group would cover the picture with marks.
    for (const Point cell : marked_.isRule() ? markedCells_ : std::set<Point>()) {
        marks.outline(outlineOf(cell), theme().accent, 0.2);
    }
    const Point hovered = pointer_ ? context_.grid.cellAt(*pointer_) : Point{-1, -1};
    if (Rect::at({}, mapSize).contains(hovered)) {
        marks.outline(outlineOf(hovered), theme().text);
        if (const std::optional<RuleAddress> at =
                ink_ || marked_.group < 0 ? std::nullopt : ruleAt(hovered)) {
            const QString name = toQt(findRule(*rules_, *at)->name);
            const QRectF box = outlineOf(hovered).boundingRect();
            marks.label({box.center().x(), box.top() > 28 ? box.top() - 4 : box.bottom() + 24},
                        name.isEmpty() ? tr("Rule %1").arg(at->rule + 1) : name);
        }
    }
}

void ScratchMap::mousePressEvent(QMouseEvent* event) {
    pointer_ = toPlane(event->position());
    if (!event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier)) {
        ink_ = Cell{event->button() == Qt::LeftButton ? std::uint32_t(value_) : 0};
        paintLine(*pointer_, *pointer_);
    } else if (const std::optional<RuleAddress> at = ruleAt(context_.grid.cellAt(*pointer_))) {
        emit ruleChosen(*at);
    }
}

void ScratchMap::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 now = toPlane(event->position());
    const Vec2 last = std::exchange(pointer_, now).value_or(now);
    if (ink_) {
        paintLine(last, now);
    }
    update();
}

void ScratchMap::mouseReleaseEvent(QMouseEvent*) {
    ink_.reset();
    update();
}

void ScratchMap::leaveEvent(QEvent*) {
    pointer_.reset();
    update();
}

void ScratchMap::paintLine(Vec2 from, Vec2 to) {
    const Layer* values = level_.findLayer(valueLayer);
    if (!values) {
        return;
    }
    ChunkWriter<Cell> cells(values->cells);
    const int steps = 1 + int((to - from).length() * zoom() / 2);
    for (int step = 0; step <= steps; ++step) {
        const Point cell = context_.grid.cellAt(from + (to - from) * step / steps);
        if (Rect::at({}, mapSize).contains(cell)) {
            cells.set(cell, *ink_);
        }
    }
    if (CellMap next = std::move(cells).finish(); !next.sharesAllWith(values->cells)) {
        painted_ = std::move(next);
        evaluate();
    }
}

} // namespace retake
