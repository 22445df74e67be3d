#include "runtime/render/effects/atmosphere.h"

#include "runtime/base/turning.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/entity_painter.h"

namespace retake {

EffectSource EffectSource::placed(const EntityProps& entity, const Components& components,
                                  const PlacedLayer& layer) {
    return {
        &entity,         &components, entity.id, layer.layer->id(), entity.position + Vec2::of(layer.offset),
        entity.rotation, entity.scale};
}

Vec2 EffectSource::placeOf(Vec2 offset) const {
    return Vec2::of(position.rounded()) +
           turnedBy({offset.x * scale.x * (isMirrored() ? -1 : 1), offset.y * scale.y}, rotation);
}

double EffectSource::directionOf(double degrees) const {
    return rotation + (isMirrored() ? 180 - degrees : degrees);
}

Emission EffectSource::emissionAt(std::int64_t tick) const {
    const ParticlesComponent& particles = *has->particles;
    Emission emission{.from = tick,
                      .place = placeOf(particles.offset).rounded(),
                      .direction = directionOf(particles.direction)};
    if (particles.active) {
        emission.rate = std::min(particles.rate, limits::particlesPerEmitter / particles.lifetime);
        emission.timedBurst = particles.burstOn == ParticlesComponent::BurstOn::Timer ? particles.burst : 0;
    }
    return emission;
}

std::vector<Emission> EffectSource::firstEmissions(bool isPlaced) const {
    const ParticlesComponent& particles = *has->particles;
    std::vector<Emission> first;
    if (isPlaced) {
        first.push_back(emissionAt(began - limits::particleSeconds * ticksPerSecond));
    }
    first.push_back(emissionAt(began));
    first.back().burst =
        particles.active && particles.burstOn == ParticlesComponent::BurstOn::Start ? particles.burst : 0;
    return first;
}

Silhouette::Silhouette(const Project& project, const EffectSource& source)
    : source_(source), right_(turnedBy({1, 0}, source.rotation)) {
    const EntityProps& props = *source.props;
    const bool isBoxed = props.shape == EntityShape::Box || props.shape == EntityShape::Circle;
    corners_ = isBoxed ? 4 : props.shape == EntityShape::Polygon ? props.points.size() : 0;
    if (corners_ > 0) {
        Box box{corner(0), corner(0)};
        for (std::size_t index = 1; index < corners_; ++index) {
            box = box.united({corner(index), corner(index)});
        }
        round_ = props.shape == EntityShape::Circle;
        if (round_) {
            box = Box::around(box.center(), {std::abs(props.size.x * source.scale.x),
                                             std::abs(props.size.y * source.scale.y)});
        }
        bounds_ = Rect::at(box.min.rounded(), box.max.rounded() - box.min.rounded());
        // Each row tests every side, so a polygon of very many counts as its box.
        constexpr std::size_t mostCorners = 256;
        corners_ = round_ || (isBoxed && source.rotation == 0) || corners_ > mostCorners ? 0 : corners_;
        return;
    }
    const ColliderComponent* collider = source.has->collider.get();
    if (!collider || collider->fitArt || !collider->hitBox.empty()) {
        bounds_ =
            entityBounds(project, {source.position, source.rotation, source.scale, source.has->sprite.get()});
    }
    if (bounds_.empty()) {
        const Box box = collider ? collider->box() : Box{{-8, -16}, {8, 0}};
        const auto scaled = [&](Vec2 point) {
            return Vec2{point.x * source.scale.x, point.y * source.scale.y};
        };
        bounds_ =
            Box::spanning(scaled(box.min), scaled(box.max)).covering().translated(source.position.rounded());
        round_ = collider && collider->shape == ColliderShape::Circle;
    }
}

Vec2 Silhouette::corner(std::size_t index) const {
    const EntityProps& props = *source_.props;
    const Vec2 own = props.shape == EntityShape::Polygon
                         ? props.points[index]
                         : Vec2{index == 1 || index == 2 ? props.size.x : 0, index >= 2 ? props.size.y : 0};
    return source_.position + turnedTo({own.x * source_.scale.x, own.y * source_.scale.y}, right_);
}

Rect Silhouette::row(int y) const {
    const Box box = Box::of(bounds_);
    const double middle = y + 0.5;
    double left = corners_ > 0 ? box.max.x : box.min.x;
    double right = corners_ > 0 ? box.min.x : box.max.x;
    if (round_) {
        const double height = 2 * (middle - box.center().y) / bounds_.height;
        const double half = std::sqrt(std::max(1 - height * height, 0.0)) * bounds_.width / 2;
        left = box.center().x - half;
        right = box.center().x + half;
    }
    for (std::size_t index = 0; index < corners_; ++index) {
        const Vec2 from = corner(index);
        const Vec2 to = corner((index + 1) % corners_);
        if ((from.y > middle) != (to.y > middle)) {
            const double x = from.x + (middle - from.y) / (to.y - from.y) * (to.x - from.x);
            left = std::min(left, x);
            right = std::max(right, x);
        }
    }
    return Rect::fromEdges(roundToInt(left), y, roundToInt(right), y + 1).intersected(bounds_);
}

} // namespace retake
