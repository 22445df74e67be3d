#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/arranging.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/entities/sprite_placing.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

// In screen points.
constexpr double slack = 4;
constexpr Vec2 noteSize{150, 60};

/// A note made closer than this would be too small to read at an everyday zoom.
constexpr double closestNoteZoom = 2.5;

/// Readies an entity, whose position is where it shows, to go in front of whatever is there.
LooseEntity asNew(const LevelFocus& focus, Props<EntityProps> props, Id id, Id spareLayer) {
    props = props.with("id", id);
    const std::optional<ShownLayer> shown = layerForNewEntities(focus);
    if (!shown) {
        return {props, spareLayer};
    }
    const Box covered = Figure(focus.project(), {props}, -shown->shift).bounds();
    int order = 0;
    for (const EntityIndex::Item* item : EntityIndex::of(focus).itemsIn(shown->layer->id(), covered)) {
        if (!item->marked && item->entity->id() != id) {
            order = std::max(order, item->entity->props->order + 1);
        }
    }
    const bool hasArt = !props->prefab.empty() || props->components["sprite"].isSet();
    const int highest = int(EntityProps::schema().find("order")->max);
    props = withOwn(props, "order", hasArt ? std::min(order, highest) : 0);
    return {withOwn(props, "position", props->position - shown->shift + Vec2::of(shown->offset)),
            shown->layer->id()};
}

/// Adds one entity, and makes it afresh for each place of the pointer.
class CreateDrag : public Drag {
public:
    using Maker = std::function<Props<EntityProps>(const Pointer&)>;

    CreateDrag(LevelFocus& focus, const Pointer& pointer, const QString& label, Maker make)
        : focus_(focus), make_(std::move(make)), gesture_(focus.workspace(), label) {
        show(pointer);
    }

    void move(const Pointer& pointer) override { show(pointer); }

    void release(const Pointer& pointer) override {
        show(pointer);
        gesture_.commit();
        if (focus_.level().findEntity(id_)) {
            focus_.selectEntities({id_});
        }
    }

private:
    void show(const Pointer& pointer) {
        gesture_.replace([&](const Project& project) {
            return withEntitiesAdded(project, focus_.levelName(),
                                     {asNew(focus_, make_(pointer), id_, spareLayer_)});
        });
    }

    LevelFocus& focus_;
    Maker make_;
    Gesture gesture_;
    Id id_ = freshId();
    Id spareLayer_ = freshId();
};

/// Leaves one entity in each cell that the pointer passes, unless the same prefab stands there already.
class TrailDrag : public Drag {
public:
    TrailDrag(LevelFocus& focus, const Pointer& pointer, CreateDrag::Maker make)
        : focus_(focus),
          make_(std::move(make)),
          gesture_(focus.workspace(), tr("Place entities")),
          last_(pointer.position) {
        leaveOne(pointer);
    }

    void move(const Pointer& pointer) override {
        constexpr int mostSteps = 2000;
        const Point cell = focus_.level().props->cellSize;
        const Vec2 way = pointer.position - last_;
        const int steps = std::min(floorToInt(2 * way.length() / std::min(cell.x, cell.y)) + 1, mostSteps);
        for (int step = 1; step <= steps; ++step) {
            leaveOne({last_ + way * (double(step) / steps), pointer.zoom});
        }
        last_ = pointer.position;
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        gesture_.commit();
        std::erase_if(placed_, [&](Id id) { return !focus_.level().findEntity(id); });
        focus_.selectEntities(placed_);
    }

private:
    void leaveOne(Pointer pointer) {
        // A trail always keeps to the grid.
        pointer.modifiers = focus_.choices().snap ? Qt::NoModifier : Qt::ControlModifier;
        gesture_.advance([&](const Project& project) {
            const LooseEntity entity = asNew(focus_, make_(pointer), freshId(), freshId());
            if (isTaken(entity)) {
                return project;
            }
            placed_.insert(entity.props->id);
            return withEntitiesAdded(project, focus_.levelName(), {entity});
        });
    }

    bool isTaken(const LooseEntity& entity) const {
        const std::optional<PlacedLayer> placed = focus_.level().placed(entity.layer);
        const Figure figure(focus_.project(), {entity.props}, -Vec2::of(placed ? placed->offset : Point{}));
        const auto items = EntityIndex::of(focus_).itemsIn(entity.layer, figure.bounds());
        return std::any_of(items.begin(), items.end(), [&](const EntityIndex::Item* item) {
            return item->entity->props->prefab == entity.props->prefab &&
                   item->entity->props->position == figure.origin;
        });
    }

    LevelFocus& focus_;
    CreateDrag::Maker make_;
    Gesture gesture_;
    Vec2 last_;
    EntityIds placed_;
};

class PlaceTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return nullptr;
        }
        if (!hasPrefab()) {
            emit focus().advised(focus().project().assetsOf(AssetKind::Prefab).empty()
                                     ? tr("There is no prefab to place yet. Make one with File > New.")
                                     : tr("Choose a prefab in the palette first."));
            return nullptr;
        }
        if (pointer.holds(Qt::ShiftModifier)) {
            return std::make_unique<TrailDrag>(focus(), pointer, maker());
        }
        return std::make_unique<CreateDrag>(focus(), pointer,
                                            tr("Place %1").arg(toQt(focus().choices().prefab)), maker());
    }

    /// The first click has placed one here already.
    std::unique_ptr<Drag> doubleClick(const Pointer& pointer) override {
        return focus().entities().contains(entityAt(focus(), pointer)) ? nullptr : press(pointer);
    }

    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override {
        const bool used = key == Qt::Key_X && modifiers == Qt::NoModifier;
        mirrored_ = mirrored_ != used;
        return used;
    }

    void leave() override { mirrored_ = false; }

    Edit preview(const Pointer& pointer) const override {
        if (!hasPrefab()) {
            return {};
        }
        return [this, pointer](const Project& project) {
            return withEntitiesAdded(project, focus().levelName(),
                                     {asNew(focus(), maker()(pointer), ghost_, ghost_)});
        };
    }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        if (hover && hasPrefab() && Box{}.grown(limits::coordinate / 2).contains(hover->position)) {
            const Figure figure(focus().project(), {maker()(*hover)});
            overlay.outline(overlay.toScreen(figure.outline()), overlay.accent, figure.art ? 0 : 0.2);
        }
    }

    QString hint() const override {
        return tr("Click to place; Shift-drag leaves one in each cell. X mirrors it, Ctrl inverts snapping.");
    }

private:
    bool hasPrefab() const { return focus().project().find<Prefab>(focus().choices().prefab) != nullptr; }

    CreateDrag::Maker maker() const {
        return [&focus = focus(), prefab = focus().choices().prefab,
                mirrored = mirrored_](const Pointer& pointer) {
            const auto props = Props<EntityProps>()
                                   .with("prefab", prefab)
                                   .with("position", Snapper(focus, pointer).feetIn(pointer.position));
            return mirrored ? flipped(focus.project(), props, Axis::Horizontal) : props;
        };
    }

    bool mirrored_ = false;
    Id ghost_ = freshId();
};

Props<EntityProps> shapeAt(EntityShape shape, Vec2 position) {
    EntityProps props;
    props.shape = shape;
    return Props<EntityProps>::of(props).with("position", position);
}

bool isClick(const Pointer& press, const Pointer& now) {
    return (now.position - press.position).length() * now.zoom < slack;
}

/// A box or a circle from corner to corner, or as large as a cell for a click. Shift makes a box square.
Props<EntityProps> areaBetween(const LevelFocus& focus, EntityShape shape, const Pointer& press,
                               const Pointer& now) {
    const Snapper snapper(focus, now);
    const Vec2 cell = Vec2::of(snapper.grid.cellSize);
    Vec2 from = snapper.nearestCorner(press.position);
    Vec2 way = snapper.nearestCorner(now.position) - from;
    if (isClick(press, now)) {
        const Rect under = snapper.grid.cellRect(snapper.grid.cellAt(press.position - snapper.shift));
        from = snapper.on ? Vec2::of(under.topLeft()) + snapper.shift : from;
        way = cell;
    }
    const Vec2 least = snapper.on ? cell : Vec2{1, 1};
    const Vec2 heading = now.position - press.position;
    way = {way.x == 0 ? std::copysign(least.x, heading.x) : way.x,
           way.y == 0 ? std::copysign(least.y, heading.y) : way.y};
    if (shape == EntityShape::Circle || now.holds(Qt::ShiftModifier)) {
        const double side = std::max(std::abs(way.x), std::abs(way.y));
        way = {std::copysign(side, way.x), std::copysign(side, way.y)};
    }
    const Box box = Box::spanning(from, from + way);
    return shapeAt(shape, box.min).with("size", box.size());
}

/// The trigger tool's shapes come with a trigger that waits for the player.
Props<EntityProps> withToolsTrigger(const LevelFocus& focus, const Props<EntityProps>& shape) {
    const Record trigger{{"when", Record{{"event", "enter"}}}};
    return focus.choices().tool == ToolKind::Trigger
               ? shape.withAt({"components", "triggers", "list"}, List{trigger})
               : shape;
}

class ShapeTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return nullptr;
        }
        if (hasPoints(shape())) {
            addPoint(pointer);
            return nullptr;
        }
        points_.clear();
        return std::make_unique<CreateDrag>(
            focus(), pointer, label(), [&focus = focus(), shape = shape(), pointer](const Pointer& now) {
                return shape > EntityShape::Point
                           ? withToolsTrigger(focus, areaBetween(focus, shape, pointer, now))
                           : shapeAt(shape, Snapper(focus, now).feetIn(now.position));
            });
    }

    std::unique_ptr<Drag> doubleClick(const Pointer& pointer) override {
        if (!points_.empty() && pointAt(pointer) != points_.back()) {
            return press(pointer);
        }
        finish();
        return nullptr;
    }

    bool key(Qt::Key key, Qt::KeyboardModifiers) override {
        if (points_.empty()) {
            return false;
        }
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            finish();
        } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
            points_.pop_back();
        } else if (key == Qt::Key_Escape) {
            points_.clear();
        } else {
            return false;
        }
        return true;
    }

    void leave() override { points_.clear(); }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        std::vector<Vec2> points = hasPoints(shape()) ? points_ : std::vector<Vec2>();
        if (hover) {
            points.push_back(pointAt(*hover));
        }
        const QPolygonF line = overlay.toScreen(points);
        const bool closed = shape() == EntityShape::Polygon;
        overlay.outline(line, overlay.accent, closed ? 0.15 : 0, closed);
        overlay.painter.save();
        overlay.painter.setRenderHint(QPainter::Antialiasing);
        overlay.painter.setPen(QColor(20, 21, 27));
        overlay.painter.setBrush(Qt::white);
        for (const QPointF point : line) {
            overlay.painter.drawEllipse(point, 3.5, 3.5);
        }
        overlay.painter.restore();
    }

    QString hint() const override {
        if (hasPoints(shape())) {
            return tr("Click each point. Enter or a double click finishes, Backspace takes one back, Escape "
                      "cancels.");
        }
        return shape() > EntityShape::Point
                   ? tr("Drag from corner to corner. Shift makes it square, Ctrl inverts snapping.")
                   : tr("Click to mark a point. Ctrl inverts snapping.");
    }

private:
    bool drawsTriggers() const { return focus().choices().tool == ToolKind::Trigger; }
    QString label() const { return drawsTriggers() ? tr("Draw trigger") : tr("Draw shape"); }

    EntityShape shape() const {
        const EntityShape chosen = focus().choices().shape;
        const bool hasRoom = chosen > EntityShape::Point && chosen != EntityShape::Path;
        return drawsTriggers() && !hasRoom ? EntityShape::Box : chosen;
    }

    Vec2 pointAt(const Pointer& pointer) const {
        if (!points_.empty() && isClick({points_.front()}, pointer)) {
            return points_.front();
        }
        const Snapper snapper(focus(), pointer);
        return shape() <= EntityShape::Point ? snapper.feetIn(pointer.position)
                                             : snapper.nearestFor(shape(), pointer.position);
    }

    void addPoint(const Pointer& pointer) {
        const Vec2 point = pointAt(pointer);
        if (shape() == EntityShape::Polygon && points_.size() > 2 && point == points_.front()) {
            finish();
        } else if (points_.empty() || point != points_.back()) {
            points_.push_back(point);
        }
    }

    void finish() {
        if (points_.empty() || !hasPoints(shape())) {
            return;
        }
        if (points_.size() < (shape() == EntityShape::Polygon ? 3U : 2U)) {
            emit focus().advised(shape() == EntityShape::Polygon ? tr("A polygon needs three points.")
                                                                 : tr("A path needs two points."));
            return;
        }
        List relative;
        for (const Vec2 point : points_) {
            relative.emplace_back(point - points_.front());
        }
        const auto make = [&](const Pointer&) {
            return withToolsTrigger(focus(), shapeAt(shape(), points_.front()).with("points", relative));
        };
        CreateDrag(focus(), {}, label(), make).release({});
        points_.clear();
    }

    std::vector<Vec2> points_; ///< Of the polygon or path that is being drawn.
};

class NoteTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return nullptr;
        }
        if (const Id note = noteAt(pointer)) {
            focus().selectEntities({note});
            return nullptr;
        }
        return std::make_unique<CreateDrag>(focus(), pointer, tr("Add note"), [pointer](const Pointer& now) {
            const Box paper = paperBetween(pointer, now);
            return shapeAt(EntityShape::Box, paper.min)
                .with("size", paper.size())
                .withAt({"components", "note"}, Record());
        });
    }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        if (hover && !noteAt(*hover)) {
            overlay.outline(overlay.toScreen(paperBetween(*hover, *hover)), toQt(NoteComponent().color), 0.2);
        }
    }

    QString hint() const override {
        return tr("Click or drag to add a note, then type. The game never shows it.");
    }

private:
    static Box paperBetween(const Pointer& press, const Pointer& now) {
        const Vec2 end = isClick(press, now) ? press.position + noteSize / std::min(now.zoom, closestNoteZoom)
                                             : now.position;
        return Box::of(Box::spanning(press.position, end).covering());
    }

    Id noteAt(const Pointer& pointer) const {
        const Id under = entityAt(focus(), pointer);
        const std::optional<Figure> figure = findFigure(focus().project(), shownEntityLayers(focus()), under);
        return figure && figure->isPaper() ? under : Id{};
    }
};

} // namespace

Record componentsShowing(const Project& project, const std::string& sprite) {
    Record components{{"sprite", Record{{"sprite", sprite}}}};
    std::string box;
    for (const FrameMarks& marks : require<Sprite>(project, sprite).props->marks) {
        for (const HitBox& each : marks.boxes) {
            box = box.empty() || each.name == HitBox().name ? each.name : box;
        }
    }
    return box.empty() ? components : components.with("collider", Record{{"hit_box", box}});
}

std::unique_ptr<Drag> beginPlacingSprite(LevelFocus& focus, const Pointer& pointer,
                                         const std::string& sprite) {
    const auto props = Props<EntityProps>()
                           .with("name", sprite)
                           .with("components", componentsShowing(focus.project(), sprite));
    return std::make_unique<CreateDrag>(
        focus, pointer, tr("Place %1").arg(toQt(sprite)), [&focus, props](const Pointer& now) {
            return props.with("position", Snapper(focus, now).feetIn(now.position));
        });
}

std::unique_ptr<Tool> makePlaceTool(LevelFocus& focus) {
    return std::make_unique<PlaceTool>(focus);
}

std::unique_ptr<Tool> makeShapeTool(LevelFocus& focus) {
    return std::make_unique<ShapeTool>(focus);
}

std::unique_ptr<Tool> makeNoteTool(LevelFocus& focus) {
    return std::make_unique<NoteTool>(focus);
}

} // namespace retake
