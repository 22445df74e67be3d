#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/effects.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/entities/place_picker.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/movement_components.h"
#include "runtime/content/particles_component.h"

namespace retake {
namespace {

constexpr Color dusk{0xff4a5078};

bool isSeenFromTheSide(const Project& project) {
    return std::ranges::any_of(project.names(AssetKind::Prefab), [&](const std::string& name) {
        const auto* prefab = project.find<Prefab>(name);
        return prefab && prefab->props->components.platformer && followsActions(prefab->props->components);
    });
}

/// Its position is where it shows.
Props<EntityProps> entityFor(const LevelFocus& focus, const EffectRecipe& recipe, const Pointer& pointer) {
    Props<EntityProps> props = Props<EntityProps>().with("components", recipe.components);
    if (recipe.components["weather"].isSet() && isSeenFromTheSide(focus.project())) {
        props = props.withAt({"components", "weather", "stops_at_solids"}, true);
    }
    if (recipe.size == Vec2{}) {
        return withOwn(props.with("shape", "point"), "position", Vec2::of(pointer.position.rounded()));
    }
    return withOwn(props.with("shape", "box").with("size", recipe.size), "position",
                   Snapper(focus, pointer).nearestCorner(pointer.position - recipe.size / 2));
}

void place(LevelFocus& focus, const EffectRecipe& recipe, const Pointer& pointer) {
    const Id id = freshId();
    const std::optional<ShownLayer> layer = layerForNewEntities(focus);
    const Vec2 parallax = layer ? layer->shift - Vec2::of(layer->offset) : Vec2{};
    const bool darkens =
        recipe.components["light"].isSet() && !orDefaults(focus.level().props->lighting).isDark();
    const bool added = focus.workspace().edit(tr("Add %1").arg(recipe.name), [&](const Project& project) {
        const Props<EntityProps> props = entityFor(focus, recipe, pointer).with("id", id);
        return withEntitiesAdded(
            darkens ? withField(project, {AssetKind::Level, focus.levelName()}, {"lighting", "ambient"}, dusk)
                    : project,
            focus.levelName(),
            {{withOwn(props, "position", props->position - parallax),
              layer ? layer->layer->id() : freshId()}});
    });
    if (!added) {
        return;
    }
    focus.toolbox().choose([](ToolChoices& choices) { choices.tool = ToolKind::Entities; });
    focus.selectEntities({id});
    LevelViewOptions view = focus.view();
    view.effects = true;
    focus.setView(view);
    if (darkens) {
        emit focus.advised(tr("The level is now dusky, so that lights show. Its ambient colour is in the "
                              "inspector, under Level."));
    }
}

} // namespace

const std::vector<EffectRecipe>& effectRecipes() {
    static const std::vector<EffectRecipe> recipes = [] {
        const auto of = [](const char* component, const Record& fields) {
            return Record{{component, fields}};
        };
        std::vector<EffectRecipe> all{
            {"light", tr("Point Light"), "light", 0, of("light", {})},
            {"cone", tr("Cone Light"), "light-cone", 0,
             of("light", {{"shape", "cone"}, {"direction", 90.0}, {"radius", 128.0}})},
            {"area",
             tr("Area Light"),
             "light-area",
             0,
             of("light", {{"shape", "area"}, {"radius", 24.0}}),
             {96, 64}}};
        for (const auto& [name, particles] : particlePresets()) {
            all.push_back({toQt(name), translated(labelOf(name)), toQt(name), 1,
                           of("particles", ParticlesComponent::schema().encode(particles))});
        }
        all.insert(
            all.end(),
            {{"water", tr("Water"), "water", 2, of("water", {}), {128, 48}},
             {"pool",
              tr("Pool Seen from Above"),
              "pool",
              2,
              of("water", {{"reflects", "standing"}}),
              {96, 64}},
             {"mirror",
              tr("Mirror"),
              "mirror",
              2,
              of("water", {{"reflects", "left"},
                           {"reflection", 0.85},
                           {"ripple", 0.0},
                           {"glints", 0.0},
                           {"color", Color{0x28c8e4ff}}}),
              {48, 64}},
             {"rain", tr("Rain"), "weather", 3, of("weather", {{"rain", 0.6}, {"wind", 50.0}}), {192, 128}},
             {"snow", tr("Snow"), "snow", 3, of("weather", {{"snow", 0.6}, {"wind", 16.0}}), {192, 128}},
             {"fog", tr("Drifting Fog"), "fog", 3, of("weather", {{"fog", 0.6}}), {192, 128}}});
        return all;
    }();
    return recipes;
}

void beginEffect(LevelFocus& focus, const EffectRecipe& recipe) {
    const auto preview = [&focus, &recipe](const Overlay& overlay, const Pointer& pointer) {
        if (Box{}.grown(limits::coordinate / 2).contains(pointer.position)) {
            const Figure figure(focus.project(), {entityFor(focus, recipe, pointer)});
            paintEffectMarks(overlay, focus.project(), figure);
            overlay.outline(overlay.toScreen(figure.outline()), overlay.accent);
        }
    };
    focus.pickEntity(PlacePicker{tr("Click where the %1 goes").arg(recipe.name.toLower()),
                                 [&focus, &recipe](const Pointer& pointer) { place(focus, recipe, pointer); },
                                 preview});
}

} // namespace retake
