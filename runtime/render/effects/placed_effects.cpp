#include "runtime/render/effects/placed_effects.h"

#include "runtime/content/diff.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/movement_components.h"

namespace retake {
namespace {

bool isMoving(const Weather* weather) {
    return weather && (weather->rain > 0 || weather->snow > 0 || weather->fog > 0 || weather->lightning > 0);
}

bool isMoving(const Components& has) {
    return has.particles || has.water || (has.light && has.light->flicker > 0) || isMoving(has.weather.get());
}

} // namespace

void PlacedEffects::follow(const Project& project, const Level& level) {
    const auto isSame = [&](AssetKind kind) {
        return project.assetsOf(kind).sharesAllWith(project_.assetsOf(kind));
    };
    if (isSame(AssetKind::Prefab) && isSame(AssetKind::Tileset) && level.layers == level_.layers &&
        level.props == level_.props) {
        return;
    }
    if (!isSame(AssetKind::Prefab)) {
        holders_.clear();
        level_ = {};
    }
    project_ = project;
    for (const LayerChange& change : diff(level_, level).layers) {
        if (!change.before || !change.after) {
            std::erase_if(holders_, [&](const auto& each) { return each.first.first == change.id; });
        }
        if (!change.before) {
            change.after->entities.byId().forEach(
                [&](auto, const Ptr<Entity>& entity) { note(change.id, entity); });
            continue;
        }
        for (const EntityChange& entity : change.entities) {
            holders_.erase({change.id, entity.id});
            if (entity.after) {
                note(change.id, entity.after);
            }
        }
    }
    level_ = level;
    fogMap_.reset();
    listSources();
}

void PlacedEffects::note(Id layer, const Ptr<Entity>& entity) {
    Ptr<Components> has = resolveComponents(project_.get<Prefab>(entity->props->prefab), *entity->props);
    if (has->hasEffects() || followsActions(*has)) {
        holders_[{layer, entity->id()}] = {entity, std::move(has)};
    }
}

void PlacedEffects::listSources() {
    sources_.clear();
    moves_ = isMoving(level_.props->weather.get());
    for (const PlacedLayer& layer : level_.placedLayers()) {
        const Id id = layer.layer->id();
        for (auto each = holders_.lower_bound({id, Id{}});
             layer.visible && each != holders_.end() && each->first.first == id; ++each) {
            Holder& holder = each->second;
            EffectSource& source =
                sources_.emplace_back(EffectSource::placed(*holder.entity->props, *holder.components, layer));
            if (source.has->particles) {
                source.emissions = holder.emissions = source.firstEmissions(true);
            }
            moves_ = moves_ || isMoving(*source.has);
        }
    }
    std::ranges::sort(sources_, comesBefore);
}

const FogMap& PlacedEffects::fogMap() {
    if (!fogMap_) {
        std::vector<Rect> blockers;
        for (const EffectSource& source : sources_) {
            if (source.has->shadow && source.has->shadow->blocksSight) {
                blockers.push_back(Silhouette(project_, source).bounds());
            }
        }
        Scenery scenery(project_, level_, std::move(blockers));
        fogMap_.emplace();
        for (const EffectSource& source : sources_) {
            if (const auto glance = Glance::of(*source.has, source.position, *level_.props,
                                               orDefaults(level_.props->fogOfWar))) {
                scenery.look(*glance, fogMap_->visible);
            }
        }
    }
    return *fogMap_;
}

} // namespace retake
