#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/inspector/rows.h"
#include "runtime/content/particles_component.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr double reach = 8;
constexpr std::size_t mostKnots = 16;

/// Knots along a particle's life. A click adds one, a drag moves it, and a right click takes it away.
class LifeGraph : public QWidget {
public:
    LifeGraph(BoundField bound, int height) : bound_(std::move(bound)) {
        setObjectName(bound_.name());
        setAccessibleName(bound_.label());
        setFixedHeight(height);
        setCursor(Qt::CrossCursor);
        setContextMenuPolicy(Qt::PreventContextMenu);
        setToolTip(plainTip(tr("%1\nClick to add a point, drag to move it, right-click to remove it.")
                                .arg(translated(bound_.field().help))));
    }

    int chosen() const { return chosen_; }
    int count() const { return int(knots_.size()); }

    void sync() {
        knots_ = bound_.common().list();
        chosen_ = std::clamp(chosen_, 0, std::max(count() - 1, 0));
        update();
    }

protected:
    /// Both from 0 to 1.
    virtual Vec2 placeOf(const Value& knot) const = 0;
    /// `old` is unset for a new one.
    virtual Value knotAt(Vec2 place, const Value& old) const = 0;

    const List& knots() const { return knots_; }
    QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }
    QPointF toScreen(Vec2 place) const {
        return plot().bottomLeft() + QPointF(place.x * plot().width(), -place.y * plot().height());
    }

    void paintKnot(QPainter& painter, int index, const QColor& fill) const {
        painter.setPen(QPen(index == chosen_ ? theme().accent : theme().text, 1.5));
        painter.setBrush(fill);
        painter.drawEllipse(toScreen(placeOf(knots_[index])), 4.5, 4.5);
    }

    void mousePressEvent(QMouseEvent* event) override {
        bound_.model().update();
        const auto distance = [&](const Value& knot) {
            return QLineF(toScreen(placeOf(knot)), event->position()).length();
        };
        const auto nearest = std::ranges::min_element(knots_, {}, distance);
        const bool hits = nearest != knots_.end() && distance(*nearest) <= reach;
        dragged_ = knots_;
        if (event->button() == Qt::RightButton && hits && count() > 1) {
            dragged_.erase(dragged_.begin() + (nearest - knots_.begin()));
            bound_.set(dragged_);
        }
        if (event->button() != Qt::LeftButton || (!hits && knots_.size() >= mostKnots)) {
            return;
        }
        gesture_.emplace(bound_.model().workbench.workspace(), tr("Change %1").arg(bound_.label().toLower()));
        if (hits) {
            chosen_ = int(nearest - knots_.begin());
        } else {
            const Vec2 place = placeUnder(*event);
            const auto after =
                std::ranges::find_if(dragged_, [&](const Value& knot) { return placeOf(knot).x > place.x; });
            chosen_ = int(after - dragged_.begin());
            dragged_.insert(after, knotAt(place, {}));
            showDragged();
        }
        bound_.model().update();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (gesture_ && chosen_ < std::ssize(dragged_)) {
            Vec2 place = placeUnder(*event);
            place.x =
                std::min(place.x, chosen_ + 1 < std::ssize(dragged_) ? placeOf(dragged_[chosen_ + 1]).x : 1);
            place.x = std::max(place.x, chosen_ > 0 ? placeOf(dragged_[chosen_ - 1]).x : 0);
            dragged_[chosen_] = knotAt(place, dragged_[chosen_]);
            showDragged();
        }
    }

    void mouseReleaseEvent(QMouseEvent*) override {
        if (gesture_) {
            gesture_->commit();
            gesture_.reset();
        }
    }

private:
    Vec2 placeUnder(const QMouseEvent& event) const {
        const auto share = [](double part, double whole) {
            return std::round(std::clamp(part / whole, 0.0, 1.0) * 100) / 100;
        };
        return {share(event.position().x() - plot().left(), plot().width()),
                share(plot().bottom() - event.position().y(), plot().height())};
    }

    void showDragged() {
        gesture_->replace(bound_.editing([this](const Value&) { return Value(dragged_); }));
    }

    BoundField bound_;
    List knots_;
    int chosen_ = 0;
    List dragged_;
    std::optional<Gesture> gesture_;
};

class CurveGraph : public LifeGraph {
public:
    explicit CurveGraph(const BoundField& bound) : LifeGraph(bound, 64) {}

private:
    Vec2 placeOf(const Value& knot) const override { return knot.as<Vec2>() ? *knot.as<Vec2>() : Vec2{}; }
    Value knotAt(Vec2 place, const Value&) const override { return place; }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().line);
        painter.setBrush(theme().field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.drawLine(toScreen({0, 0.5}), toScreen({1, 0.5}));
        std::vector<Vec2> curve;
        std::ranges::transform(knots(), std::back_inserter(curve),
                               [this](const Value& knot) { return placeOf(knot); });
        QPolygonF line;
        for (int step = 0; step <= 100; ++step) {
            line << toScreen({step / 100.0, curveAt(curve, step / 100.0)});
        }
        QColor beneath = theme().accent;
        beneath.setAlpha(40);
        painter.setPen(Qt::NoPen);
        painter.setBrush(beneath);
        painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
        painter.setPen(QPen(theme().accent, 1.5));
        painter.drawPolyline(line);
        for (int index = 0; index < count(); ++index) {
            paintKnot(painter, index, theme().panel);
        }
    }
};

class GradientStrip : public LifeGraph {
public:
    explicit GradientStrip(const BoundField& bound) : LifeGraph(bound, 30) {}

private:
    std::vector<ColorStop> stops() const {
        std::vector<ColorStop> all;
        std::ranges::transform(knots(), std::back_inserter(all),
                               [](const Value& knot) { return ColorStop::schema().decode(knot.record()); });
        return all;
    }

    Vec2 placeOf(const Value& knot) const override {
        return {ColorStop::schema().decode(knot.record()).at, 0.5};
    }
    Value knotAt(Vec2 place, const Value& old) const override {
        return (old.isSet() ? old.record() : Record{{"color", gradientAt(stops(), place.x)}})
            .with("at", place.x);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRect strip = plot().adjusted(0, -4, 0, 4).toRect();
        const std::vector<ColorStop> all = stops();
        paintChecker(painter, strip);
        for (int x = 0; x < strip.width(); ++x) {
            painter.fillRect(strip.x() + x, strip.y(), 1, strip.height(),
                             toQt(gradientAt(all, (x + 0.5) / strip.width())));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        for (int index = 0; index < count(); ++index) {
            painter.setPen(QPen(QColor(0, 0, 0, 150), 4));
            painter.drawEllipse(toScreen(placeOf(knots()[index])), 4.5, 4.5);
            paintKnot(painter, index, QColor::fromRgb(all[index].color.argb));
        }
    }
};

} // namespace

FormPart makeOverLifeRow(const BoundField& bound) {
    const Schema* stop = bound.field().element->schema;
    LifeGraph* graph = stop ? static_cast<LifeGraph*>(new GradientStrip(bound)) : new CurveGraph(bound);
    auto* label = new FieldLabel(bound.label());
    auto* chosen = new Column;
    auto* row = new QWidget;
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{label, graph, chosen}) {
        layout->addWidget(part);
    }
    return {row, [=] {
                label->setOverridden(bound.isOverridden());
                graph->sync();
                for (int index = chosen->count(); stop && index < graph->count(); ++index) {
                    chosen->add([=] { return makeRow(bound.element(index).inner(*stop->find("color"))); },
                                [=] { return graph->chosen() == index && index < graph->count(); });
                }
                chosen->sync();
            }};
}

} // namespace retake
