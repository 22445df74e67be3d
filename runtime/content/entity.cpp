#include "runtime/content/entity.h"

namespace retake {
namespace {

constexpr int placeSide = 256;
constexpr std::uint64_t anywhere = 0;

Point placeOf(Vec2 position) {
    const auto axis = [](double at) {
        return floorDiv(floorToInt(std::clamp(at, -limits::coordinate, limits::coordinate)), placeSide) +
               (1 << 19);
    };
    return {axis(position.x), axis(position.y)};
}

std::uint64_t keyOf(Point place) {
    return std::uint64_t(place.y) << 20 | std::uint64_t(place.x);
}

std::uint64_t keyOf(const EntityProps& entity) {
    const bool reachesFar = entity.shape > EntityShape::Point || std::abs(entity.scale.x) > 1 ||
                            std::abs(entity.scale.y) > 1 || entity.components["text"].isSet() ||
                            entity.components["note"].isSet() || entity.components["collider"].isSet();
    return reachesFar ? anywhere : keyOf(placeOf(entity.position));
}

std::vector<const Entity*> sorted(std::vector<const Entity*> entities) {
    std::sort(entities.begin(), entities.end(), [](auto* a, auto* b) { return drawnBefore(*a, *b); });
    return entities;
}

std::vector<std::string> componentNames() {
    std::vector<std::string> names;
    for (const Field& field : Components::schema().fields) {
        names.push_back(field.key);
    }
    return names;
}

} // namespace

const Binding<PrefabProps>& PrefabProps::schema() {
    using T = PrefabProps;
    static const auto binding = withCustomFields(
        Binding<T>("a prefab")
            .add("tags", &T::tags, "Words that scripts can find its entities by.", {.word = true})
            .add("components", &T::components, "What its entities are made of.", {.hidden = true}));
    return binding;
}

const Binding<EntityProps>& EntityProps::schema() {
    using T = EntityProps;
    static const auto binding = withCustomFields(
        Binding<T>("an entity")
            .add("id", &T::id, "Names it in references. Never changes.", {.hidden = true})
            .add("prefab", &T::prefab, "Where its components come from.", {.asset = AssetKind::Prefab})
            .add("name", &T::name, "For you and for scripts to find it by.")
            .add("position", &T::position, "Where its feet are.", {.unit = "px"})
            .add("rotation", &T::rotation, "Clockwise, about its position.",
                 {.unit = "°", .min = -360, .max = 360, .hidden = true})
            .add("scale", &T::scale, "Stretches it from its position.",
                 {.min = 0.01, .max = 64, .hidden = true})
            .add("order", &T::order, "Higher is drawn in front, within its layer.",
                 {.min = -1000000, .max = 1000000})
            .add("parent", &T::parent, "The entity that it moves with.", {.hidden = true})
            .add("shape", &T::shape, "An area or a line that it marks.",
                 {.choices = {"none", "point", "box", "circle", "polygon", "path"}, .hidden = true})
            .add("size", &T::size, "Of a box or circle, whose top left corner is the position.",
                 {.unit = "px", .min = 0, .hidden = true})
            .add("points", &T::points, "Of a polygon or path, relative to the position.",
                 {.unit = "px", .hidden = true})
            .add("without", &T::without, "Components of the prefab that it lacks.",
                 {.choices = componentNames(), .hidden = true})
            .add("components", &T::components, "Overrides of the prefab's fields, and extra components.",
                 {.schema = &Components::schema(), .hidden = true}));
    return binding;
}

Record mergedComponents(const Prefab* prefab, const EntityProps& entity) {
    Record merged =
        prefab ? prefab->props.record()["components"].record().merged(entity.components) : entity.components;
    for (const std::string& name : entity.without) {
        merged.set(name, {});
    }
    return merged;
}

Ptr<Components> resolveComponents(const Ptr<Prefab>& prefab, const EntityProps& entity) {
    if (prefab && entity.components.empty() && entity.without.empty()) {
        return {prefab, &prefab->props->components};
    }
    return share(Components::schema().decode(mergedComponents(prefab.get(), entity)));
}

std::vector<CustomField> declaredFields(const Prefab* prefab, const EntityProps& entity) {
    std::vector<CustomField> declared = prefab ? prefab->props->fields : std::vector<CustomField>();
    declared.insert(declared.end(), entity.fields.begin(), entity.fields.end());
    return declared;
}

Record resolveValues(const Prefab* prefab, const EntityProps& entity) {
    return customValues(declaredFields(prefab, entity),
                        prefab ? prefab->props->values.merged(entity.values) : entity.values);
}

bool drawnBefore(const Entity& a, const Entity& b) {
    return std::pair(a.props->order, a.id()) < std::pair(b.props->order, b.id());
}

EntitySet EntitySet::with(Entity entity) const {
    EntitySet next = without(entity.id());
    const Ptr<Entity> shared = share(std::move(entity));
    const std::uint64_t key = keyOf(*shared->props);
    const ById* place = next.byPlace_.find(key);
    next.byId_ = next.byId_.with(shared->id().bits, shared);
    next.byPlace_ = next.byPlace_.with(key, share((place ? *place : ById()).with(shared->id().bits, shared)));
    return next;
}

EntitySet EntitySet::without(Id id) const {
    const Entity* entity = find(id);
    if (!entity) {
        return *this;
    }
    const std::uint64_t key = keyOf(*entity->props);
    ById place = byPlace_.find(key)->with(id.bits, nullptr);
    EntitySet next;
    next.byId_ = byId_.with(id.bits, nullptr);
    next.byPlace_ = byPlace_.with(key, place.empty() ? nullptr : share(std::move(place)));
    return next;
}

std::vector<const Entity*> EntitySet::all() const {
    std::vector<const Entity*> found;
    found.reserve(size());
    byId_.forEach([&](auto, const Ptr<Entity>& entity) { found.push_back(entity.get()); });
    return sorted(std::move(found));
}

std::vector<const Entity*> EntitySet::near(Box area) const {
    std::vector<const Entity*> found;
    const auto collect = [&](std::uint64_t key, const ById* place) {
        if (place) {
            place->forEach([&](auto, const Ptr<Entity>& entity) {
                if (key == anywhere || area.contains(entity->props->position)) {
                    found.push_back(entity.get());
                }
            });
        }
    };
    const Rect places = Rect::spanning(placeOf(area.min), placeOf(area.max));
    if (std::int64_t(places.width) * places.height > std::int64_t(byPlace_.size()) + 64) {
        byPlace_.forEach([&](std::uint64_t key, const Ptr<ById>& place) { collect(key, place.get()); });
    } else {
        collect(anywhere, byPlace_.find(anywhere));
        for (int y = places.y; y < places.bottom(); ++y) {
            for (int x = places.x; x < places.right(); ++x) {
                collect(keyOf(Point{x, y}), byPlace_.find(keyOf(Point{x, y})));
            }
        }
    }
    return sorted(std::move(found));
}

} // namespace retake
