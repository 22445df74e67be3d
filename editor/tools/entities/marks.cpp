#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/effects.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/joints.h"
#include "editor/tools/entities/part_marks.h"
#include "editor/tools/entities/picking.h"

#include <QPainter>

namespace retake {
namespace {

// Past these counts in view, marks become dots, and then a sample of dots.
constexpr std::size_t mostMarks = 400;
constexpr std::size_t mostDots = 4000;
constexpr std::size_t mostLabels = 60;
constexpr std::size_t mostEntitiesWithLinks = 3000;
constexpr std::size_t mostLinks = 300;
constexpr std::size_t mostPartMarks = 8;

// Marks lie on the level's art, not on the interface, so their colours are the same in both themes.
constexpr QRgb referenceColor = 0xff62b6ff;
constexpr QRgb parentColor = 0xffc9d1e0;
constexpr QRgb jointColor = 0xffffc46b;
constexpr QRgb missingColor = 0xffff6b6b;
constexpr std::array<QRgb, 6> shapeColors{0xffb9a5ff, 0xff6fe0c8, 0xff6fe0c8,
                                          0xff6fe0c8, 0xff6fe0c8, 0xffff9ad5};

struct Seen {
    const EntityIndex::Item* item;
    Vec2 shift;
};

/// The part of a line that lies near the view, as dashes cost as much as the whole line is long.
std::optional<QLineF> inView(const Overlay& overlay, const QLineF& line) {
    const QRectF view = overlay.toScreen(overlay.viewport).adjusted(-8, -8, 8, 8);
    double first = 0;
    double last = 1;
    for (const auto& [start, way, low, high] :
         {std::array{line.x1(), line.dx(), view.left(), view.right()},
          std::array{line.y1(), line.dy(), view.top(), view.bottom()}}) {
        if (way != 0) {
            first = std::max(first, std::min((low - start) / way, (high - start) / way));
            last = std::min(last, std::max((low - start) / way, (high - start) / way));
        }
    }
    return first < last ? std::optional(QLineF(line.pointAt(first), line.pointAt(last))) : std::nullopt;
}

/// Upright boxes are most of what is marked, and filling strips is sharper and far quicker than stroking
/// them.
void paintFigure(const Overlay& overlay, const Figure& figure, const QColor& color, double fill) {
    const EntityShape shape = figure.props->shape;
    if (hasPoints(shape) || shape == EntityShape::Circle || std::fmod(figure.props->rotation, 90) != 0) {
        overlay.outline(overlay.toScreen(figure.outline()), color, fill, shape != EntityShape::Path);
        return;
    }
    const QRectF whole = overlay.toScreen(figure.outline()).boundingRect();
    const QRect box = (whole & overlay.toScreen(overlay.viewport).adjusted(-8, -8, 8, 8)).toRect();
    const auto frame = [&](int outset, int width, const QColor& ink) {
        const QRect outer = box.adjusted(-outset, -outset, outset, outset);
        const int height = outer.height() - 2 * width;
        overlay.painter.fillRect(outer.x(), outer.y(), outer.width(), width, ink);
        overlay.painter.fillRect(outer.x(), outer.y() + width + height, outer.width(), width, ink);
        overlay.painter.fillRect(outer.x(), outer.y() + width, width, height, ink);
        overlay.painter.fillRect(outer.x() + outer.width() - width, outer.y() + width, width, height, ink);
    };
    if (!box.isNull()) {
        QColor inside = color;
        inside.setAlphaF(float(fill));
        overlay.painter.fillRect(box, inside);
        frame(2, 1, QColor(0, 0, 0, 110));
        frame(1, 2, color);
    }
}

void paintArrowHead(const Overlay& overlay, const QLineF& line, const QColor& color) {
    const Vec2 back = fromQt(line.p1() - line.p2()) * (8 / std::max(line.length(), 1.0));
    overlay.outline({{line.p2(), line.p2() + toQt(rotated(back, 24)), line.p2() + toQt(rotated(back, -24))}},
                    color, 1);
}

void paintPaper(const Overlay& overlay, const Figure& figure) {
    QPainter& painter = overlay.painter;
    const QRectF paper = overlay.toScreen(figure.bounds());
    QColor color = toQt(figure.note->color);
    color.setAlpha(235);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 70));
    painter.drawRoundedRect(paper.translated(1, 2), 3, 3);
    painter.setBrush(color);
    painter.drawRoundedRect(paper, 3, 3);
    if (paper.width() > 30 && paper.height() > painter.fontMetrics().height()) {
        painter.setPen(qGray(color.rgb()) > 130 ? QColor(30, 28, 20) : QColor(Qt::white));
        painter.drawText(paper.adjusted(6, 4, -6, -2), Qt::TextWordWrap, toQt(figure.note->text).left(2000));
    }
}

/// `labels` holds the places that are taken; with none, there is no label.
void paintMark(const Overlay& overlay, const Project& project, const Figure& figure,
               std::vector<QRectF>* labels) {
    if (figure.isPaper()) {
        paintPaper(overlay, figure);
        return;
    }
    const EntityProps& props = *figure.props;
    const Ptr<Prefab> prefab = project.get<Prefab>(props.prefab);
    const bool lacksArt = !figure.art && !orDefaults(resolveComponents(prefab, props)->sprite).sprite.empty();
    const bool isMissing = !props.prefab.empty() && !prefab;
    const QColor color(isMissing || lacksArt ? missingColor : shapeColors[std::size_t(props.shape)]);
    const QPolygonF outline = overlay.toScreen(figure.outline());
    if (props.shape == EntityShape::Path) {
        overlay.outline(outline, color, 0, false);
        if (outline.size() > 1) {
            paintArrowHead(overlay, {outline[outline.size() - 2], outline.back()}, color);
        }
    } else if (props.shape == EntityShape::Point && !isJoint(props)) {
        const QPolygonF diamond({{0, -5}, {5, 0}, {0, 5}, {-5, 0}});
        if (!paintEffectSign(overlay, figure)) {
            overlay.outline(diamond.translated(overlay.toScreen(figure.origin)), color, 0.7);
        }
    } else if (figure.hasOutline() || (!figure.art && !isJoint(props))) {
        // Rooms cover the whole level, which would be tinted throughout, and effects should show as they are.
        const bool isRoom = props.components["camera_zone"].isSet() || effectKeyOf(props);
        paintFigure(overlay, figure, color, isRoom ? 0 : figure.hasOutline() ? 0.12 : 0.3);
    }

    if (lacksArt) {
        const QRectF box = outline.boundingRect();
        overlay.outline({{box.topLeft(), box.bottomRight(), box.center(), box.topRight(), box.bottomLeft()}},
                        color, 0, false);
    }

    const bool named = !figure.art && !lacksArt && (!props.name.empty() || !props.prefab.empty());
    if (labels && (figure.note || named)) {
        const QString text = toQt(figure.note ? figure.note->text : entityLabel(props)).section('\n', 0, 0);
        const QRectF box = outline.boundingRect();
        const QFontMetrics metrics = overlay.painter.fontMetrics();
        const QString shown =
            metrics.elidedText(text, Qt::ElideRight, 160) + (isMissing ? tr(" (missing)") : "");
        const QPointF foot(box.center().x(), box.top() - 4);
        const QRectF place = overlay.labelPlace(foot, shown);
        if (std::ranges::none_of(*labels, [&](const QRectF& other) { return other.intersects(place); })) {
            labels->push_back(place);
            overlay.label(foot, shown, figure.note ? toQt(figure.note->color) : color);
        }
    }
}

void paintDots(const Overlay& overlay, const std::vector<Seen>& seen, const QColor& color) {
    const std::size_t stride = seen.size() / mostDots + 1;
    for (std::size_t index = 0; index < seen.size(); index += stride) {
        const QPoint at = overlay.toScreen(seen[index].item->bounds.center() + seen[index].shift).toPoint();
        overlay.painter.fillRect(at.x() - 1, at.y() - 1, 3, 3, color);
    }
}

/// From the edge of one figure to the edge of the other. Nothing while they overlap.
std::optional<QLineF> lineBetween(const Overlay& overlay, const Figure& from, const Figure& to) {
    // The middle of a path's bounds may be nowhere near it.
    const auto boxOf = [&](const Figure& figure) {
        const Vec2 start = figure.outline().front();
        return (figure.props->shape == EntityShape::Path ? Box{start, start} : figure.bounds())
            .grown(3 / overlay.zoom);
    };
    const Box first = boxOf(from);
    const Box second = boxOf(to);
    if (first.overlaps(second)) {
        return std::nullopt;
    }
    const Vec2 way = second.center() - first.center();
    const auto inside = [&](Box box) {
        return way / (2 * std::max(std::abs(way.x) / box.size().x, std::abs(way.y) / box.size().y));
    };
    return QLineF(overlay.toScreen(first.center() + inside(first)),
                  overlay.toScreen(second.center() - inside(second)));
}

void paintParentLink(const Overlay& overlay, const Figure& child, const Figure& parent) {
    const QLineF whole(overlay.toScreen(child.bounds().center()), overlay.toScreen(parent.bounds().center()));
    if (const std::optional<QLineF> line = inView(overlay, whole)) {
        overlay.painter.setPen(QPen(QColor(0, 0, 0, 90), 3));
        overlay.painter.drawLine(*line);
        overlay.painter.setPen(QPen(QColor(parentColor), 1.25, Qt::DotLine));
        overlay.painter.drawLine(*line);
        overlay.painter.setPen(QColor(0, 0, 0, 140));
        overlay.painter.setBrush(QColor(parentColor));
        overlay.painter.drawEllipse(whole.p2(), 2.5, 2.5);
    }
}

/// Draws the links that begin or end at any of `ends`.
void paintLinks(const Overlay& overlay, const LevelFocus& focus, const EntityIndex& index,
                const std::vector<ShownLayer>& layers, const std::vector<Seen>& ends) {
    std::set<Id> sources;
    for (const Seen& end : ends) {
        const EntityProps& props = *end.item->entity->props;
        if (props.parent || !props.values.empty() || props.components["joint"].isSet() ||
            props.components["path_follower"].isSet()) {
            sources.insert(props.id);
        }
        for (const std::vector<Id>& others :
             {index.referrersTo(props.id), index.lineage().childrenOf(props.id)}) {
            sources.insert(others.begin(), others.end());
        }
    }
    const Project& project = focus.project();
    std::size_t drawn = 0;
    for (auto id = sources.begin(); id != sources.end() && drawn < mostLinks; ++id) {
        const std::optional<Figure> source = findFigure(project, layers, *id);
        if (!source) {
            continue;
        }
        if (const std::optional<JointFigure> joint = JointFigure::of(project, layers, *source)) {
            joint->paint(overlay, focus.entities().contains(*id) ? overlay.accent : QColor(jointColor));
            ++drawn;
            if (!source->art) {
                continue;
            }
        }
        if (const std::optional<Figure> parent = findFigure(project, layers, source->props->parent)) {
            paintParentLink(overlay, *source, *parent);
            ++drawn;
        }
        for (const EntityReference& reference : referencesOf(project, *source->props)) {
            const std::optional<Figure> target = findFigure(project, layers, reference.target);
            const std::optional<QLineF> line = target ? lineBetween(overlay, *source, *target) : std::nullopt;
            if (line && ++drawn <= mostLinks) {
                overlay.outline({{line->p1(), line->p2()}}, QColor(referenceColor), 0, false);
                paintArrowHead(overlay, *line, QColor(referenceColor));
                if (focus.entities().contains(*id) && line->length() > 80) {
                    overlay.label(line->center() - QPointF(0, 3), toQt(reference.field),
                                  QColor(referenceColor));
                }
            }
        }
    }
}

} // namespace

void paintEntityMarks(const Overlay& overlay, const LevelFocus& focus) {
    const EntityIndex& index = EntityIndex::of(focus);
    const std::vector<ShownLayer> layers = shownEntityLayers(focus);
    // Labels reach past what they name.
    const Box area = overlay.viewport.grown(40 / overlay.zoom);
    std::vector<Seen> all;
    std::vector<Seen> marked;
    std::vector<Seen> selected;
    for (const ShownLayer& shown : layers) {
        for (const EntityIndex::Item* item :
             index.itemsIn(shown.layer->id(), area.translated(-shown.shift))) {
            all.push_back({item, shown.shift});
            if (item->marked) {
                marked.push_back(all.back());
            }
            if (!focus.entities().empty() && focus.entities().contains(item->entity->id())) {
                selected.push_back(all.back());
            }
        }
    }

    const auto figureOf = [&](const Seen& seen) {
        return Figure(focus.project(), *seen.item->entity, seen.shift);
    };
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    if (marked.size() > mostMarks) {
        paintDots(overlay, marked, QColor(shapeColors[1]));
    } else {
        std::stable_sort(marked.begin(), marked.end(), [](const Seen& a, const Seen& b) {
            return drawnBefore(*a.item->entity, *b.item->entity);
        });
        std::vector<QRectF> labels;
        for (const Seen& seen : marked) {
            paintMark(overlay, focus.project(), figureOf(seen),
                      marked.size() <= mostLabels && overlay.zoom >= 0.5 ? &labels : nullptr);
        }
    }
    if (const std::vector<Seen>& ends = all.size() > mostEntitiesWithLinks ? selected : all;
        ends.size() <= mostEntitiesWithLinks) {
        paintLinks(overlay, focus, index, layers, ends);
    }
    if (selected.size() > mostMarks) {
        paintDots(overlay, selected, overlay.accent);
    } else {
        for (const Seen& seen : selected) {
            const Figure figure = figureOf(seen);
            if (selected.size() <= mostPartMarks) {
                paintPartMarks(overlay, focus.project(), figure);
                paintEffectMarks(overlay, focus.project(), figure);
                paintAttachment(overlay, focus.project(), focus.level(), figure);
            }
            if (!isJoint(*figure.props)) {
                paintFigure(overlay, figure, overlay.accent, 0);
            }
        }
    }
    overlay.painter.restore();
}

} // namespace retake
