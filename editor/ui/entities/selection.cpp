#include "editor/ui/entities/selection.h"

#include "editor/tools/entities/picking.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"

#include "editor/core/wording.h"
#include <QGuiApplication>

namespace retake {

void editSelection(LevelFocus& focus, const QString& label, const SelectionEdit& edit) {
    const EntityIds entities = editableEntities(focus);
    if (entities.empty()) {
        emit focus.advised(focus.entities().empty() ? tr("Select an entity first.")
                                                    : tr("The selected entities are on a locked layer."));
        return;
    }
    focus.workspace().edit(
        label, [&](const Project& project) { return edit(project, focus.levelName(), entities); });
}

const EntityProps& firstSelected(const LevelFocus& focus) {
    return *focus.level().findEntity(*focus.entities().begin())->props;
}

void revealSelection(LevelFocus& focus) {
    if (const std::optional<Box> bounds =
            boundsOfEntities(focus.project(), focus.level(), focus.entities())) {
        emit focus.revealRequested(*bounds);
    }
}

QString shapeIconName(EntityShape shape) {
    constexpr std::array names{"prefab", "point", "rectangle", "circle", "polygon", "path"};
    return names[std::size_t(shape)];
}

QIcon entityIcon(const Project& project, const EntityProps& entity, int side) {
    const Prefab itself(Props<PrefabProps>(
        Record{{"components", mergedComponents(project.find<Prefab>(entity.prefab), entity)}}));
    const QImage picture = pictureOf(project.with("itself", itself), {AssetKind::Prefab, "itself"});
    if (picture.isNull() && isJoint(entity)) {
        const std::string kind = entity.components["joint"].record()["kind"].text();
        return icon(kind == "rope" || kind == "spring" || kind == "slider"
                        ? "joint-" + QString::fromStdString(kind)
                        : "joint-hinge");
    }
    if (picture.isNull()) {
        return icon(entity.components["note"].isSet() ? "note"
                    : effectKeyOf(entity)             ? effectKeyOf(entity)
                                                      : shapeIconName(entity.shape));
    }
    const QPixmap square = fitted(picture, side, qGuiApp->devicePixelRatio());
    QIcon art(square);
    // Qt would otherwise wash a selected row's art with the highlight colour.
    art.addPixmap(square, QIcon::Selected);
    return art;
}

} // namespace retake
