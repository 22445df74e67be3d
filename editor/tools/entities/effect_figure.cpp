#include "editor/core/qt_types.h"
#include "editor/tools/entities/effects.h"
#include "runtime/base/turning.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/effects/atmosphere.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

using Shape = LightComponent::Shape;

constexpr QRgb lightColor = 0xffffdf8a;
constexpr QRgb particleColor = 0xffff9d6b;
constexpr QRgb windColor = 0xff9fe8ff;
/// An emitter's arrow is this long at no speed, and longer by half a second's way.
constexpr double shortestArrow = 12;
constexpr double arrowTime = 0.5;

/// The effects of one entity, where the canvas shows it.
struct EffectFigure {
    Figure figure;
    Ptr<Components> has;
    EffectSource source;
    Box box;

    EffectFigure(const Project& project, const Figure& own)
        : figure(own),
          has(resolveComponents(project.get<Prefab>(own.props->prefab), *own.props)),
          source{&*figure.props, has.get(), {}, {}, own.origin, own.props->rotation, own.props->scale},
          box(Box::of(Silhouette(project, source).bounds())) {}

    Vec2 lightPlace() const {
        return has->light->shape == Shape::Area ? Vec2{box.max.x, box.center().y}
                                                : source.placeOf(has->light->offset);
    }
    double lightDirection() const {
        return has->light->shape == Shape::Cone ? source.directionOf(has->light->direction) : 0;
    }
    Vec2 emitterPlace() const { return source.placeOf(has->particles->offset); }
    double arrowLength() const { return shortestArrow + has->particles->speed * arrowTime; }
    Vec2 windTip() const { return box.center() + Vec2{has->weather->wind * arrowTime, 0}; }
};

std::vector<Vec2> fan(Vec2 middle, double radius, double direction, double spread) {
    constexpr int sides = 64;
    std::vector<Vec2> points;
    for (int side = 0; side <= sides; ++side) {
        points.push_back(middle + rotated({radius, 0}, direction + spread * (double(side) / sides - 0.5)));
    }
    if (spread < 360) {
        points.push_back(middle);
    }
    return points;
}

class KnobMaker {
public:
    explicit KnobMaker(EffectFigure own) : own_(share(std::move(own))) {}

    std::vector<EffectKnob> make() && {
        const Components& has = *own_->has;
        if (has.light) {
            addLight(*has.light);
        }
        if (has.particles) {
            addEmitter(*has.particles);
        }
        if (has.weather) {
            add("weather", own_->windTip(), [middle = own_->box.center()](Vec2 place) {
                return Record{{"wind", (place.x - middle.x) / arrowTime}};
            });
        }
        return std::move(knobs_);
    }

private:
    /// `fields` gives numbers and points, which are rounded and held within their limits.
    void add(const char* component, Vec2 at, const std::function<Record(Vec2)>& fields) {
        knobs_.push_back({at, [own = own_, component, fields](Vec2 place, QString& reading) {
                              Props<EntityProps> props = own->figure.props;
                              QStringList readings;
                              for (const auto& [key, value] : fields(place)) {
                                  const Field& field =
                                      *Components::schema().find(component)->schema->find(key);
                                  const auto held = [&](double number) {
                                      return std::clamp(std::round(number), field.min, field.max) + 0.0;
                                  };
                                  const Vec2* point = value.as<Vec2>();
                                  const Vec2 both = point ? Vec2{held(point->x), held(point->y)}
                                                          : Vec2{held(*value.as<double>()), 0};
                                  props = props.withAt({"components", component, key},
                                                       point ? Value(both) : Value(int(both.x)));
                                  readings << translated(field.label()) + QString(" %1").arg(both.x) +
                                                  (point ? QString(", %1").arg(both.y) : "") +
                                                  (field.unit == "°" ? "" : " ") + toQt(field.unit);
                              }
                              reading = readings.join(" · ");
                              return props;
                          }});
    }

    /// The field's value for a direction in the level.
    static double ownDirection(const EffectFigure& own, Vec2 way) {
        const double turned = degreesOf(way) - own.source.rotation;
        return std::remainder(own.source.isMirrored() ? 180 - turned : turned, 360);
    }

    /// A bare point is moved by dragging it, which a handle on top of it would stop.
    void addOffset(const char* component, Vec2 offset) {
        if (own_->figure.art || offset != Vec2{}) {
            add(component, own_->source.placeOf(offset), [own = own_](Vec2 place) {
                const Vec2 local = own->figure.toLocal(place);
                return Record{{"offset", Vec2{own->source.isMirrored() ? -local.x : local.x, local.y}}};
            });
        }
    }

    void addSpread(const char* component, Vec2 middle, double radius, double direction, double spread) {
        add(component, middle + rotated({radius, 0}, direction + spread / 2), [=](Vec2 place) {
            return Record{
                {"spread", 2 * std::abs(std::remainder(degreesOf(place - middle) - direction, 360))}};
        });
    }

    void addLight(const LightComponent& light) {
        const Vec2 middle = own_->lightPlace();
        if (light.shape != Shape::Area) {
            addOffset("light", light.offset);
        }
        if (light.shape == Shape::Cone) {
            addSpread("light", middle, 0.7 * light.radius, own_->lightDirection(), light.spread);
        }
        add("light", middle + rotated({light.radius, 0}, own_->lightDirection()),
            [own = own_, middle](Vec2 place) {
                const Record radius{{"radius", (place - middle).length()}};
                return own->has->light->shape == Shape::Cone
                           ? radius.with("direction", ownDirection(*own, place - middle))
                           : radius;
            });
    }

    void addEmitter(const ParticlesComponent& particles) {
        const Vec2 middle = own_->emitterPlace();
        const double direction = own_->source.directionOf(particles.direction);
        // It stands off the corner, so that an area of no size can be grown.
        const Vec2 standOff{5, 5};
        addOffset("particles", particles.offset);
        add("particles", middle + particles.area / 2 + standOff, [=](Vec2 place) {
            return Record{{"area", (place - standOff - middle) * 2}};
        });
        addSpread("particles", middle, 0.7 * own_->arrowLength(), direction, particles.spread);
        add("particles", middle + rotated({own_->arrowLength(), 0}, direction),
            [own = own_, middle](Vec2 place) {
                return Record{{"speed", ((place - middle).length() - shortestArrow) / arrowTime},
                              {"direction", ownDirection(*own, place - middle)}};
            });
    }

    Ptr<EffectFigure> own_;
    std::vector<EffectKnob> knobs_;
};

} // namespace

std::vector<EffectKnob> effectKnobs(const Project& project, const Figure& figure) {
    return KnobMaker({project, figure}).make();
}

void paintEffectMarks(const Overlay& overlay, const Project& project, const Figure& figure) {
    const EffectFigure own(project, figure);
    const auto line = [&](Vec2 from, Vec2 to, QRgb color) {
        overlay.outline({{overlay.toScreen(from), overlay.toScreen(to)}}, QColor(color), 0, false);
    };
    if (const LightComponent* light = own.has->light.get(); light && light->shape == Shape::Area) {
        overlay.outline(overlay.toScreen(own.box.grown(light->radius)), QColor(lightColor));
    } else if (light) {
        overlay.outline(overlay.toScreen(fan(own.lightPlace(), light->radius, own.lightDirection(),
                                             light->shape == Shape::Cone ? light->spread : 360)),
                        QColor(lightColor));
    }
    if (const ParticlesComponent* particles = own.has->particles.get()) {
        const Vec2 middle = own.emitterPlace();
        const double direction = own.source.directionOf(particles->direction);
        overlay.outline(overlay.toScreen(Box::around(middle, particles->area)), QColor(particleColor));
        overlay.outline(overlay.toScreen(fan(middle, 0.7 * own.arrowLength(), direction, particles->spread)),
                        QColor(particleColor));
        line(middle, middle + rotated({own.arrowLength(), 0}, direction), particleColor);
    }
    if (own.has->weather) {
        line(own.box.center(), own.windTip(), windColor);
        overlay.label(overlay.toScreen(own.windTip()) - QPointF(0, 8), tr("wind"), QColor(windColor));
    }
    if (own.has->shadow && (own.has->shadow->blocksLight || own.has->shadow->blocksSight)) {
        overlay.outline(overlay.toScreen(own.box), QColor(lightColor), 0.1);
    }
}

bool paintEffectSign(const Overlay& overlay, const Figure& figure) {
    const Record& components = figure.props->components;
    const bool isEmitter = components["particles"].isSet();
    if (figure.art || (!isEmitter && !components["light"].isSet())) {
        return false;
    }
    const QPointF middle = overlay.toScreen(figure.origin);
    const QColor color(isEmitter ? particleColor : lightColor);
    for (int ray = 0; ray < (isEmitter ? 3 : 8); ++ray) {
        const Vec2 way = rotated({0, -1}, isEmitter ? 50 * ray - 50 : 45 * ray);
        overlay.outline({{middle + toQt(way * 6), middle + toQt(way * 8.5)}}, color, 0, false);
    }
    overlay.painter.setPen(QColor(0, 0, 0, 160));
    overlay.painter.setBrush(color);
    overlay.painter.drawEllipse(middle, 3.5, 3.5);
    return true;
}

} // namespace retake
