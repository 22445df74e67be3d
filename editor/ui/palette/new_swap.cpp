#include "editor/ui/palette/new_swap.h"

#include "editor/art/palette_art.h"
#include "editor/art/palette_family.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"

#include <QFileInfo>

namespace retake {
namespace {

const Path swapField{"components", "sprite", "palette"};

struct SwapPlan {
    std::string image;   ///< Empty for a swap of a palette itself.
    std::string palette; ///< Whose colours it starts with, if that is of the image's family.
    /// Gives the swap to whatever should wear it. May be empty.
    std::function<Project(const Project&, const std::string& swap)> give;
};

std::string imageOf(const Project& project, const Ptr<SpriteComponent>& shown) {
    const auto* sprite = shown ? project.find<Sprite>(shown->sprite) : nullptr;
    return sprite ? sprite->props->image : "";
}

SwapPlan planForEntities(const LevelFocus& focus) {
    const Project& project = focus.project();
    SwapPlan plan;
    EntityIds wearers;
    for (const Id id : focus.entities()) {
        const EntityProps& props = *focus.level().findEntity(id)->props;
        const Ptr<SpriteComponent> shown =
            resolveComponents(project.get<Prefab>(props.prefab), props)->sprite;
        const std::string image = imageOf(project, shown);
        if (image.empty()) {
            continue;
        }
        if (plan.image.empty()) {
            plan = {image, shown->palette};
        } else if (image != plan.image) {
            const std::string palette = paletteOfImage(project, image);
            if (palette.empty() || palette != paletteOfImage(project, plan.image)) {
                throw Failure(
                    "", 0, fromQt(tr("these entities do not share a palette; select those of one sprite")));
            }
        }
        wearers.insert(id);
    }
    if (wearers.empty()) {
        throw Failure("", 0, fromQt(tr("select an entity that shows a sprite first")));
    }
    plan.give = [wearers, level = focus.levelName()](const Project& old, const std::string& swap) {
        return withEntities(old, level, wearers,
                            [&](const Entity& entity, Vec2) { return entity.props.withAt(swapField, swap); });
    };
    return plan;
}

SwapPlan planFor(const Workbench& workbench) {
    const std::optional<AssetKey> front = workbench.tabs().frontKey();
    if (const LevelFocus* focus = workbench.levelFocus()) {
        return planForEntities(*focus);
    }
    if (front && front->kind == AssetKind::Palette) {
        return {"", front->name};
    }
    SwapPlan plan{imageInFront(workbench)};
    if (front && front->kind == AssetKind::Prefab) {
        const auto& shown = require<Prefab>(workbench.project(), front->name).props->components.sprite;
        plan = {imageOf(workbench.project(), shown), orDefaults(shown).palette,
                [key = *front](const Project& old, const std::string& swap) {
                    return withField(old, key, swapField, swap);
                }};
    }
    if (plan.image.empty()) {
        throw Failure("", 0, fromQt(tr("there is no image here to give other colours")));
    }
    return plan;
}

} // namespace

std::string imageInFront(const Workbench& workbench) {
    const AssetKey front = workbench.tabs().frontKey().value_or(AssetKey{AssetKind::Level, ""});
    const Project& project = workbench.project();
    const auto* sprite = front.kind == AssetKind::Sprite ? project.find<Sprite>(front.name) : nullptr;
    const auto* tileset = front.kind == AssetKind::Tileset ? project.find<Tileset>(front.name) : nullptr;
    return sprite                           ? sprite->props->image
           : tileset                        ? tileset->props->image
           : front.kind == AssetKind::Image ? front.name
                                            : "";
}

void askForNewSwap(Workbench& workbench) {
    const SwapPlan plan = planFor(workbench);
    const auto prepared = [&plan](const Project& old) {
        return plan.image.empty() ? old : withPaletteFor(old, plan.image);
    };
    const Project start = workbench.project();
    const Project ready = prepared(start);
    const std::string base =
        baseOf(ready, plan.image.empty() ? plan.palette : paletteOfImage(ready, plan.image));
    const std::string from = baseOf(ready, plan.palette) == base ? plan.palette : base;

    QString label = tr("Name");
    if (const auto* image = start.find<Image>(plan.image); image && !image->isIndexed()) {
        const bool exact = extractPalette({image}, 2 * mostPaletteColors).size() <= mostPaletteColors;
        label.prepend((exact ? tr("%1 becomes indexed, and looks the same.")
                             : tr("%1 becomes indexed, and is reduced to 256 colours."))
                          .arg(QFileInfo(toQt(plan.image)).fileName()) +
                      "\n\n");
    }
    const auto name =
        askText(&workbench, tr("New Palette Swap"), label,
                toQt(unusedName(ready, AssetKind::Palette, base + "-swap")), [&ready](const QString& text) {
                    return translatedMessage(newNameFault(ready, {AssetKind::Palette, fromQt(text)}));
                });
    if (name && workbench.workspace().edit(tr("New palette swap"), [&](const Project& old) {
            const Project next =
                withNewSwap(diff(start, old).empty() ? ready : prepared(old), from, fromQt(*name));
            return plan.give ? plan.give(next, fromQt(*name)) : next;
        })) {
        workbench.open({AssetKey{AssetKind::Palette, fromQt(*name)}});
    }
}

} // namespace retake
