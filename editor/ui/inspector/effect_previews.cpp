#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/inspector/rows.h"
#include "runtime/base/turning.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/compositor.h"
#include "runtime/render/effects/covers.h"
#include "runtime/render/level_renderer.h"
#include "runtime/world/first_view.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace retake {
namespace {

constexpr int ticksPerStep = 2;
constexpr int previewHeight = 120;

template <class T>
T valueOf(const BoundField& bound) {
    Record record;
    for (const Field& field : T::schema().fields) {
        record.set(field.key, bound.inner(field).common());
    }
    return T::schema().decode(record);
}

/// Repaints itself while it shows.
class MovingPicture : public QWidget {
public:
    explicit MovingPicture(BoundField bound) : bound_(std::move(bound)) {
        setObjectName(bound_.name() + ":preview");
        setFixedHeight(previewHeight);
        clock_.callOnTimeout(this, [this] {
            tick_ += ticksPerStep;
            update();
        });
    }

protected:
    void showEvent(QShowEvent*) override { clock_.start(1000 * ticksPerStep / ticksPerSecond); }
    void hideEvent(QHideEvent*) override { clock_.stop(); }

    BoundField bound_;
    std::int64_t tick_ = 0;

private:
    QTimer clock_;
};

/// Around the ways that particles take.
Box flightsOf(const ParticlesComponent& particles) {
    constexpr int steps = 8;
    Box all = Box::around({}, {24, 24});
    for (int way = 0; way <= steps; ++way) {
        const Vec2 heading =
            turnedBy({1, 0}, particles.direction + particles.spread * (double(way) / steps - 0.5));
        double distance = 0;
        for (int step = 1; step <= steps; ++step) {
            const double time = particles.lifetime * step / steps;
            distance += particles.speed * curveAt(particles.speedCurve, (step - 0.5) / steps) *
                        particles.lifetime / steps;
            all = all.united(
                Box::around(heading * distance + particles.gravity * (time * time / 2), particles.area)
                    .grown(particles.size / 2));
        }
    }
    return all;
}

class ParticlesPreview : public MovingPicture {
public:
    using MovingPicture::MovingPicture;

    void sync() {
        auto particles = valueOf<ParticlesComponent>(bound_);
        particles.active = true;
        particles.offset = {};
        // A burst that comes once in the game comes again and again here.
        if (particles.burstOn != ParticlesComponent::BurstOn::Timer) {
            particles.burstOn = ParticlesComponent::BurstOn::Timer;
            particles.interval = particles.lifetime + 0.5;
        }
        flights_ = flightsOf(particles);
        Layer layer{Props<LayerProps>::of({.id = Id{1}, .kind = LayerKind::Entities})};
        layer.entities = layer.entities.with({Props<EntityProps>::of(
            {.id = Id{2}, .components = {{"particles", ParticlesComponent::schema().encode(particles)}}})});
        level_ = Level().withLayer(std::move(layer));
    }

private:
    void paintEvent(QPaintEvent*) override {
        const double fit = std::min(width() / flights_.size().x, height() / flights_.size().y);
        const double zoom = fit < 1 ? std::max(fit, 0.25) : std::min(std::floor(fit), 4.0);
        const Rect area =
            Box::around(flights_.center(), fromQt(QPointF(width(), height())) / zoom).covering();
        RenderOptions options;
        options.tick = tick_;
        options.effects = true;
        options.backdrop = Color{0xff161923};
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
        painter.drawImage(QRectF(0, 0, area.width * zoom, area.height * zoom),
                          viewOf(renderer_.render(bound_.model().project(), level_, area, options)));
    }

    Level level_;
    Box flights_;
    LevelRenderer renderer_;
};

/// Leaves the emitter where it is, and sets no more than differs from what it inherits.
void applyPreset(const BoundField& component, const ParticlePreset& preset) {
    const Record wanted = ParticlesComponent::schema().encode(preset.particles);
    component.model().commit(
        tr("Use %1 preset").arg(toQt(preset.name)),
        component.model().editing([&](const FormSubject& subject) {
            Record own = valueAt(subject.own, component.path()).record();
            const Record& inherited = valueAt(subject.inherited, component.path()).record();
            for (const Field& field : ParticlesComponent::schema().fields) {
                if (field.key != "offset" && field.key != "active") {
                    own.set(field.key, wanted[field.key].isSet() || !inherited[field.key].isSet()
                                           ? wanted[field.key]
                                           : field.defaultValue);
                }
            }
            return withValueAt(subject.own, component.path(), own);
        }));
}

class TransitionPreview : public MovingPicture {
public:
    using MovingPicture::MovingPicture;

    void sync() {
        if (const auto transition = valueOf<Transition>(bound_);
            Transition::schema().encode(transition) !=
            Transition::schema().encode(std::exchange(transition_, transition))) {
            tick_ = 0;
        }
    }

private:
    void paintEvent(QPaintEvent*) override {
        const LevelFocus* focus = bound_.model().focus;
        if (!focus) {
            return;
        }
        const int ticks = std::max(roundToInt(transition_.seconds * ticksPerSecond), 1);
        const std::int64_t age = tick_ % ((ticks + ticksPerSecond) / ticksPerStep * ticksPerStep);
        if (age == 0 || view_.empty()) {
            view_ = firstView(focus->project(), focus->level());
        }
        RenderOptions options;
        options.camera = view_.topLeft();
        options.effects = true;
        options.backdrop = focus->level().props->background;
        Surface screen = renderer_.render(focus->project(), focus->level(), view_, options);
        DrawList list;
        addWipe(list, screen.rect(), transition_.wipe, transition_.color, 1 - double(age) / ticks,
                {view_.width / 2, view_.height / 2}, true);
        Compositor().draw(list, screen);

        QRect shown({}, toQt(view_).size().scaled(size(), Qt::KeepAspectRatio));
        shown.moveCenter(rect().center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(shown, viewOf(screen));
    }

    Transition transition_;
    Rect view_;
    LevelRenderer renderer_;
};

} // namespace

FormPart makeParticlesPreview(const BoundField& component) {
    auto* preview = new ParticlesPreview(component);
    auto* presets = new QGridLayout;
    presets->setSpacing(2);
    for (const ParticlePreset& preset : particlePresets()) {
        auto* button = new QPushButton(icon(toQt(preset.name)), translated(labelOf(preset.name)));
        button->setObjectName(component.name() + ':' + toQt(preset.name));

        button->setToolTip(tr("Replace these settings with the %1 preset").arg(toQt(preset.name)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(button, &QPushButton::clicked, button,
                         [component, &preset] { applyPreset(component, preset); });
        presets->addWidget(button, presets->count() / 2, presets->count() % 2);
    }
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(preview);
    layout->addLayout(presets);
    return {both, [preview] { preview->sync(); }};
}

FormPart makeTransitionPreview(const BoundField& transition) {
    auto* preview = new TransitionPreview(transition);
    return {preview, [preview] { preview->sync(); }};
}

} // namespace retake
