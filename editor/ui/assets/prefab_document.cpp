#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/part_marks.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/zoom_view.h"
#include "runtime/content/art_mask.h"
#include "runtime/content/screen_components.h"
#include "runtime/render/compositor.h"
#include "runtime/render/entity_painter.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>

namespace retake {
namespace {

/// One of the prefab's entities at the origin, drawn as a game draws it, with its collider.
class PrefabView : public ZoomView {
public:
    explicit PrefabView(const Workbench& workbench) : workbench_(workbench) {
        setObjectName("preview");
        connect(&clock_, &QTimer::timeout, this, [this] {
            ticks_ += ticksPerStep;
            if (components_.sprite) {
                update();
            }
        });
    }

    void showComponents(const Components& components) {
        const bool wasEmpty = !showsAnything();
        components_ = components;
        if (components_.collider) {
            components_.collider = share(ArtMasks().fittedCollider(workbench_.project(), components));
        }
        if (components_.text) {
            TextComponent inLevel = *components_.text;
            inLevel.onScreen = false;
            components_.text = share(std::move(inLevel));
        }
        const Box now = contentBounds();
        if (wasEmpty || viewport().united(now) != viewport()) {
            fill();
        }
        update();
    }

protected:
    Box contentBounds() const override {
        Box bounds = Box::of(artBounds()).united(Box::around({}, {8, 8}));
        return components_.collider ? bounds.united(components_.collider->box()) : bounds;
    }
    int fitMargin() const override { return 48; }
    void resizeEvent(QResizeEvent*) override { fill(); }
    void showEvent(QShowEvent*) override { clock_.start(1000 * ticksPerStep / ticksPerSecond); }
    void hideEvent(QHideEvent*) override { clock_.stop(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        if (!showsAnything()) {
            painter.setPen(theme().faint);
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                             components_.sprite ? tr("Choose its sprite in the inspector.")
                                                : tr("Nothing to show yet.\nAdd a sprite, text or collider "
                                                     "component in the inspector."));
            return;
        }
        const Overlay marks = overlay(painter);
        const QPointF feet = toScreen({});
        painter.setPen(theme().line);
        painter.drawLine(QPointF(0, feet.y()), QPointF(width(), feet.y()));
        painter.drawLine(QPointF(feet.x(), 0), QPointF(feet.x(), height()));
        paintArt(marks);
        paintFrameMarks(marks, workbench_.project(), components_, ticks_, [](Vec2 place) { return place; });
        if (components_.collider) {
            paintCollider(marks, *components_.collider);
        }
    }

private:
    static constexpr int ticksPerStep = 3;

    /// Closer than fitting goes, as most prefabs are a few pixels high.
    void fill() {
        const Box bounds = contentBounds();
        const double room = 0.6 * std::min(width() / bounds.size().x, height() / bounds.size().y);
        setView(bounds.center(), room < 1 ? room : std::min(std::floor(room), 16.0));
    }

    EntityLook look() const {
        EntityLook shown = EntityLook::of(components_);
        shown.clipTicks = ticks_;
        return shown;
    }

    Rect artBounds() const { return entityBounds(workbench_.project(), look()); }
    bool showsAnything() const { return components_.collider || !artBounds().empty(); }

    void paintArt(const Overlay& marks) {
        constexpr int longestSide = 4096;
        const Rect area = artBounds().intersected(viewport().covering());
        if (area.empty() || std::max(area.width, area.height) > longestSide) {
            return;
        }
        DrawList list;
        EntityPainter entities;
        entities.begin(workbench_.project(), list, ticks_);
        entities.paint(look(), Point{} - area.topLeft());
        Surface surface(area.size());
        compositor_.draw(list, surface);
        marks.painter.drawImage(marks.toScreen(Box::of(area)), viewOf(surface));
    }

    static void paintCollider(const Overlay& marks, const ColliderComponent& collider) {
        const QRectF box = marks.toScreen(collider.box());
        QPainterPath shape;
        if (collider.shape == ColliderShape::Circle) {
            const double radius = std::min(box.width(), box.height()) / 2;
            shape.addEllipse(box.center(), radius, radius);
        } else {
            shape.addRect(box);
        }
        marks.outline(shape.toFillPolygon(), collider.solid ? theme().accent : theme().success, 0.1);
        marks.label({box.center().x(), box.bottom() + 32},
                    QString("%1, %2 × %3")
                        .arg(collider.solid                            ? tr("Solid collider")
                             : collider.shape == ColliderShape::Pixels ? tr("Touches by its pixels; box")
                                                                       : tr("Collider"))
                        .arg(collider.size.x)
                        .arg(collider.size.y));
    }

    const Workbench& workbench_;
    Components components_;
    Compositor compositor_;
    QTimer clock_;
    std::int64_t ticks_ = 0;
};

class PrefabDocument : public AssetDocument {
public:
    PrefabDocument(Workbench& workbench, const std::string& name)
        : AssetDocument(workbench, {AssetKind::Prefab, name}), view_(new PrefabView(workbench)) {
        QWidget* uses = makeUsesList(workbench, key());
        uses->setFixedHeight(140);
        body().addWidget(view_, 1);
        body().addWidget(uses);
        setZoomed(view_);
    }

protected:
    void refresh() override {
        const Props<PrefabProps> props = project().find<Prefab>(key().name)->props;
        QStringList components;
        for (const Field& field : Components::schema().fields) {
            if (props.record()["components"].record()[field.key].isSet()) {
                components.append(toQt(field.key));
            }
        }
        setSummary({tr("Prefab"), components.isEmpty() ? tr("no components") : components.join(", ")});
        view_->showComponents(props->components);
    }

private:
    PrefabView* view_;
};

} // namespace

Document* makePrefabDocument(Workbench& workbench, const std::string& name) {
    return new PrefabDocument(workbench, name);
}

} // namespace retake
