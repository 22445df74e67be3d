#include "editor/ui/assets/screen/part_inspector.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/figure.h"
#include "editor/tools/entities/prefab_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"

#include <QPointer>
#include <QPushButton>
#include <QStackedWidget>

namespace retake {
namespace {

const Entity* selectedIn(const Project& project, const LevelFocus& focus) {
    const Level* level = project.find<Level>(focus.levelName());
    return level && !focus.entities().empty() ? level->findEntity(*focus.entities().begin()) : nullptr;
}

FormSource sourceOf(LevelFocus& focus) {
    FormSource source{.schema = &EntityProps::schema(), .focus = &focus};
    source.shows = [](const Field& field) {
        return field.key == "name" || field.key == "prefab" || field.key == "components";
    };
    source.read = [&focus](const Project& project) {
        std::vector<FormSubject> subjects;
        if (const Entity* entity = selectedIn(project, focus)) {
            const Prefab* prefab = project.find<Prefab>(entity->props->prefab);
            subjects.push_back({entity->props.record(), prefab ? prefab->props.record() : Record()});
        }
        return subjects;
    };
    source.write = [&focus](const Project& project, const RecordChange& change) {
        return withEntities(project, focus.levelName(), focus.entities(), [&](const Entity& entity, Vec2) {
            return Props<EntityProps>(change(0, entity.props.record()));
        });
    };
    source.apply = [&focus](const Project& project, const Path& path) {
        return withOverrideApplied(project, focus.levelName(), focus.entities(), path);
    };
    return source;
}

void makePrefab(Workbench& workbench, const QPointer<LevelFocus>& focus) {
    const Entity* entity = selectedIn(workbench.project(), *focus);
    const std::string label = entity ? entityLabel(*entity->props) : "";
    const std::string wanted =
        unusedName(workbench.project(), AssetKind::Prefab, assetNameFault(label).empty() ? label : "prefab");
    const std::optional<QString> name = askText(
        &workbench, tr("Make prefab"), tr("Name of the new prefab"), toQt(wanted), [&](const QString& typed) {
            return translatedMessage(newNameFault(workbench.project(), {AssetKind::Prefab, fromQt(typed)}));
        });
    if (name && focus) {
        workbench.workspace().edit(tr("Make prefab"), [&](const Project& project) {
            return withPrefabFrom(project, focus->levelName(), focus->entities(), fromQt(*name));
        });
    }
}

} // namespace

QWidget* makePartInspector(Workbench& workbench, LevelFocus& focus) {
    auto* form = new Form(workbench, sourceOf(focus));
    auto* prefab = new QPushButton(icon("prefab"), tr("Make a prefab, to use in other levels…"));
    prefab->setFlat(true);
    auto* pages = new QStackedWidget;
    pages->addWidget(makeEmptyState(
        "screen", tr("Click a part of the screen to edit it, or add one from the bar above it.")));
    pages->addWidget(scrolling({form, prefab}));
    QObject::connect(prefab, &QPushButton::clicked, pages,
                     [&workbench, &focus] { makePrefab(workbench, &focus); });
    QObject::connect(&focus, &LevelFocus::entitiesChanged, pages, [=, &focus] {
        form->refresh();
        pages->setCurrentIndex(focus.entities().empty() ? 0 : 1);
    });
    return pages;
}

} // namespace retake
