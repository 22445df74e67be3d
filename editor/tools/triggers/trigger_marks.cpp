#include "editor/tools/triggers/trigger_marks.h"

#include "editor/core/qt_types.h"
#include "editor/tools/entities/picking.h"
#include "runtime/content/trigger_words.h"

#include "editor/core/wording.h"
#include <QDeadlineTimer>
#include <QPainter>
#include <QPainterPath>

namespace retake {
namespace {

constexpr const char* keeperName = "trigger index";
constexpr int flashMilliseconds = 700;
/// Past this many, only the selection's marks are drawn.
constexpr std::size_t mostOwners = 500;
constexpr std::size_t mostArrows = 300;

constexpr QRgb triggerColor = 0xffffb454;
constexpr QRgb firedColor = 0xfffff2a8;
constexpr QRgb refusedColor = 0xffff6b6b;

struct TriggerIndex : QObject {
    struct Flash {
        QDeadlineTimer end;
        bool fired = false;
    };

    Project::Slots prefabs;
    std::map<Id, EntitySet::ById> layers;
    std::set<Id> owners;
    std::map<Id, Flash> flashes;
};

List triggersOf(const Project& project, const EntityProps& entity) {
    const auto* prefab = project.find<Prefab>(entity.prefab);
    const bool may = entity.components["triggers"].isSet() || (prefab && prefab->props->components.triggers);
    return may ? triggersIn(mergedComponents(prefab, entity)) : List();
}

void follow(TriggerIndex& index, const Project& project, const Level& level) {
    if (!index.prefabs.sharesAllWith(project.assetsOf(AssetKind::Prefab))) {
        index.prefabs = project.assetsOf(AssetKind::Prefab);
        index.layers.clear();
        index.owners.clear();
    }
    std::map<Id, EntitySet::ById> now;
    for (const Ptr<Layer>& layer : level.layers) {
        now[layer->id()] = layer->entities.byId();
        index.layers.try_emplace(layer->id());
    }
    for (const auto& [layer, before] : index.layers) {
        const auto after = now.find(layer);
        EntitySet::ById::forEachDifference(before, after == now.end() ? EntitySet::ById() : after->second,
                                           [&](std::uint64_t id, const auto&, const auto&) {
                                               const Entity* entity = level.findEntity(Id{id});
                                               if (entity && !triggersOf(project, *entity->props).empty()) {
                                                   index.owners.insert(Id{id});
                                               } else {
                                                   index.owners.erase(Id{id});
                                               }
                                           });
    }
    index.layers = std::move(now);
}

TriggerIndex& indexOf(const LevelFocus& focus) {
    auto* index =
        static_cast<TriggerIndex*>(focus.findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly));
    if (!index) {
        index = new TriggerIndex;
        index->setObjectName(keeperName);
        // A cache, which changes nothing that the focus says.
        index->setParent(const_cast<LevelFocus*>(&focus));
    }
    follow(*index, focus.project(), focus.level());
    return *index;
}

/// A field that links to an entity has an arrow already.
void addArrowsOfRow(Id owner, const Schema& row, const Record& record, std::vector<TriggerArrow>& arrows) {
    const bool acts = row.fields.front().key == "step";
    const QString verb = acts ? translated(labelOf(kindOf(row, record).key)).toLower() : tr("watches");
    for (const Field& field : row.fields) {
        if (const Id* target = record[field.key].as<Id>(); target && rowReads(row, record, field)) {
            arrows.push_back({owner, *target, field.key == "path" ? "along" : verb});
        }
    }
}

void paintBadge(const Overlay& overlay, QPointF middle, const QColor& color) {
    QPainter& painter = overlay.painter;
    painter.setPen(QPen(QColor(20, 21, 27), 1.5));
    painter.setBrush(color);
    painter.drawEllipse(middle, 7, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 21, 27));
    painter.drawPolygon(QPolygonF({{1.4, -5}, {-3.2, 0.9}, {-0.3, 0.9}, {-1.4, 5}, {3.2, -0.9}, {0.3, -0.9}})
                            .translated(middle));
}

/// Bowed, so that it does not lie along the floor, and two that run both ways stay apart.
void paintArrow(const Overlay& overlay, QPointF from, QPointF to, const TriggerArrow& arrow, bool selected) {
    const Vec2 way = fromQt(to - from);
    if (way.length() < 12 || way.length() > 20000) {
        return;
    }
    const QPointF bend =
        (from + to) / 2 + toQt(rotated(way, way.x >= 0 ? -90 : 90) * std::min(0.22, 60 / way.length()));
    QPainterPath path(from);
    path.quadTo(bend, to);
    QColor color(triggerColor);
    color.setAlpha(selected ? 255 : 170);
    QPainter& painter = overlay.painter;
    painter.strokePath(path, QPen(QColor(0, 0, 0, selected ? 120 : 70), 3.5));
    painter.strokePath(path, QPen(color, selected ? 2 : 1.5, arrow.isSignal ? Qt::DashLine : Qt::SolidLine));
    const Vec2 back = fromQt(bend - to) * (9 / fromQt(bend - to).length());
    overlay.outline({{to, to + toQt(rotated(back, 24)), to + toQt(rotated(back, -24))}}, color, 1);
    if (selected && way.length() > 60) {
        overlay.label(path.pointAtPercent(0.5) - QPointF(0, 3), arrow.verb, color);
    }
}

QPointF badgeOf(const Overlay& overlay, const Figure& figure) {
    const QRectF box = overlay.toScreen(figure.bounds());
    return figure.hasOutline() && box.width() > 28 && box.height() > 28 ? box.topLeft() + QPointF(12, 12)
                                                                        : box.topRight();
}

QPointF tipOf(const Overlay& overlay, const Figure& figure) {
    const Box box = figure.bounds();
    return overlay.toScreen(figure.props->shape == EntityShape::Path ? figure.outline().front()
                                                                     : Vec2{box.center().x, box.min.y});
}

} // namespace

const std::set<Id>& triggerOwners(const LevelFocus& focus) {
    return indexOf(focus).owners;
}

std::vector<TriggerArrow> triggerArrows(const LevelFocus& focus, const std::set<Id>& owners) {
    std::vector<TriggerArrow> arrows;
    std::multimap<std::string, Id> senders;
    std::multimap<std::string, Id> listeners;
    for (const Id owner : owners) {
        const Entity* entity = focus.level().findEntity(owner);
        for (const Value& trigger : entity ? triggersOf(focus.project(), *entity->props)
                                           : focus.level().props.record()["triggers"].list()) {
            forEachRow(trigger, [&](const Schema& row, const Value& value) {
                addArrowsOfRow(owner, row, value.record(), arrows);
                if (std::string_view(kindOf(row, value.record()).key) == "signal") {
                    (&row == &TriggerEvent::schema() ? listeners : senders)
                        .emplace(value.record()["signal"].text(), owner);
                }
            });
        }
    }
    for (const auto& [signal, sender] : senders) {
        for (auto [each, end] = listeners.equal_range(signal); each != end && arrows.size() < mostArrows;
             ++each) {
            arrows.push_back({sender, each->second, toQt(signal), true});
        }
    }

    // One arrow for each pair, with all its verbs.
    std::vector<TriggerArrow> joined;
    for (const TriggerArrow& arrow : arrows) {
        const auto same = std::ranges::find_if(
            joined, [&](const TriggerArrow& each) { return each.from == arrow.from && each.to == arrow.to; });
        if (same != joined.end()) {
            same->verb += same->verb.split(", ").contains(arrow.verb) ? "" : ", " + arrow.verb;
        } else if (arrow.to && arrow.from != arrow.to && joined.size() < mostArrows) {
            joined.push_back(arrow);
        }
    }
    return joined;
}

void flashTrigger(const LevelFocus& focus, Id owner, bool fired) {
    TriggerIndex::Flash& flash = indexOf(focus).flashes[owner];
    if (fired || !flash.fired || flash.end.hasExpired()) {
        flash = {QDeadlineTimer(flashMilliseconds), fired};
    }
}

bool isAnyTriggerLit(const LevelFocus& focus) {
    auto& flashes = indexOf(focus).flashes;
    std::erase_if(flashes, [](const auto& entry) { return entry.second.end.hasExpired(); });
    return !flashes.empty();
}

void paintTriggerMarks(const Overlay& overlay, const LevelFocus& focus) {
    const TriggerIndex& index = indexOf(focus);
    std::set<Id> owners{Id{}};
    for (const Id id : index.owners.size() > mostOwners ? focus.entities() : index.owners) {
        if (index.owners.contains(id) && owners.size() <= mostOwners) {
            owners.insert(id);
        }
    }
    const std::vector<ShownLayer> layers = shownEntityLayers(focus);
    const auto figureOf = [&](Id id) { return findFigure(focus.project(), layers, id); };
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [id, flash] : index.flashes) {
        if (const std::optional<Figure> figure = flash.end.hasExpired() ? std::nullopt : figureOf(id)) {
            const double left = double(flash.end.remainingTime()) / flashMilliseconds;
            overlay.painter.setOpacity(std::min(1.0, 2 * left));
            overlay.outline(overlay.toScreen(figure->outline()),
                            QColor(flash.fired ? firedColor : refusedColor), 0.6 * left);
        }
    }
    overlay.painter.setOpacity(1);
    for (const TriggerArrow& arrow : triggerArrows(focus, owners)) {
        const std::optional<Figure> from = figureOf(arrow.from);
        const std::optional<Figure> to = figureOf(arrow.to);
        if (from && to) {
            paintArrow(overlay, badgeOf(overlay, *from), tipOf(overlay, *to), arrow,
                       focus.entities().contains(arrow.from) || focus.entities().contains(arrow.to));
        } else if (to && !arrow.from && overlay.zoom >= 0.5) {
            overlay.label(tipOf(overlay, *to) - QPointF(0, 4), tr("level: %1").arg(arrow.verb),
                          QColor(triggerColor));
        }
    }
    for (const Id id : owners) {
        if (const std::optional<Figure> figure = overlay.zoom >= 0.5 ? figureOf(id) : std::nullopt) {
            paintBadge(overlay, badgeOf(overlay, *figure), QColor(triggerColor));
        }
    }
    overlay.painter.restore();
}

} // namespace retake
