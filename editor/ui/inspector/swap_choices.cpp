#include "editor/ui/inspector/swap_choices.h"

#include "editor/art/palette_family.h"

namespace retake {
namespace {

bool isOfSprite(const BoundField& bound) {
    return bound.path() == Path{"components", "sprite", "palette"};
}

} // namespace

bool holdsSwap(const BoundField& bound) {
    const Schema* schema = bound.model().source.schema;
    return isOfSprite(bound) || (bound.path() == Path{"palette"} &&
                                 (schema == &LayerProps::schema() || schema == &LevelProps::schema()));
}

std::vector<std::string> swapChoices(const BoundField& bound) {
    const Project& project = bound.model().project();
    const Sprite* sprite = nullptr;
    if (isOfSprite(bound)) {
        const BoundField shown(bound.model(), *SpriteComponent::schema().find("sprite"),
                               {"components", "sprite", "sprite"});
        sprite = project.find<Sprite>(shown.common().text());
    }
    const std::string family = sprite ? paletteOfImage(project, sprite->props->image) : "";
    const std::string current = bound.common().text();
    std::vector<std::string> names = project.names(AssetKind::Palette);
    std::erase_if(names, [&](const std::string& name) {
        const std::string base = baseOf(project, name);
        // Its base keeps a sprite in its own colours on a layer that has a swap.
        return name != current && (sprite ? base != family : base == name);
    });
    return names;
}

bool canMakeSwap(const BoundField& bound) {
    const FormModel& model = bound.model();
    return isOfSprite(bound) && model.workbench.command("palette.swap") &&
           (model.focus || model.source.schema == &PrefabProps::schema());
}

} // namespace retake
