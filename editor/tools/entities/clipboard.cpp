#include "editor/tools/entities/clipboard.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/picking.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace retake {
namespace {

constexpr const char* mimeType = "application/x-retake-entities";
constexpr const char* sourceName = "clipboard";

/// Entities are on the clipboard as a level's file has them.
const Schema& clipboardSchema() {
    static const Schema schema{
        "the clipboard",
        {{{},
          "entities",
          "",
          Type::List,
          {},
          false,
          share(Field{{.schema = &EntityProps::schema()}, "entities", "", Type::Record})}}};
    return schema;
}

std::vector<LooseEntity> familyOf(const LevelFocus& focus, const EntityIds& entities) {
    return gatherEntities(focus.level(), EntityIndex::of(focus).lineage().family(entities));
}

bool copyEntities(LevelFocus& focus, const EntityIds& entities) {
    try {
        List records;
        for (const LooseEntity& entity : familyOf(focus, entities)) {
            records.emplace_back(entity.props.record());
        }
        const std::string text = writeYaml({{"entities", records}}, clipboardSchema(), sourceName);
        auto* data = new QMimeData;
        data->setData(mimeType, QByteArray::fromStdString(text));
        data->setText(toQt(text));
        QGuiApplication::clipboard()->setMimeData(data);
        return true;
    } catch (const Failure& failure) {
        emit focus.advised(toQt(failure.diagnostic.text()));
        return false;
    }
}

/// Throws a Failure when it holds something that no level could.
std::vector<LooseEntity> readClipboard(Id layer) {
    const std::string text = QGuiApplication::clipboard()->mimeData()->data(mimeType).toStdString();
    Diagnostics reportedByChecks;
    const Record record =
        conform(clipboardSchema(), readYaml(text, sourceName), sourceName, reportedByChecks);
    std::vector<LooseEntity> entities;
    for (const Value& entity : record["entities"].list()) {
        if (!entity.as<Record>()) {
            throw Failure(sourceName, entity.line(), "this is not an entity");
        }
        entities.push_back({Props<EntityProps>(entity.record()), layer});
    }
    return entities;
}

/// Selects the copies if they could be added.
void addCopies(LevelFocus& focus, const QString& label,
               const std::function<std::vector<LooseEntity>()>& originals) {
    EntityIds added;
    const bool done = focus.workspace().edit(label, [&](const Project& project) {
        const std::vector<LooseEntity> copies = freshCopies(project, focus.level(), originals());
        for (const LooseEntity& copy : copies) {
            added.insert(copy.props->id);
        }
        return withEntitiesAdded(project, focus.levelName(), copies);
    });
    if (done) {
        focus.selectEntities(std::move(added));
    }
}

std::vector<LooseEntity> shifted(std::vector<LooseEntity> entities, Vec2 by) {
    for (LooseEntity& entity : entities) {
        entity.props = withOwn(entity.props, "position", entity.props->position + by);
    }
    return entities;
}

void duplicateEntities(LevelFocus& focus, const EntityIds& entities) {
    const Grid& grid = *focus.level().props;
    const Vec2 oneCell =
        grid.cellCenter({grid.isStaggered() && grid.staggerAxis == StaggerAxis::X ? 2 : 1, 0}) -
        grid.cellCenter({});
    addCopies(focus, "Duplicate entities", [&] { return shifted(familyOf(focus, entities), oneCell); });
}

void removeEntities(LevelFocus& focus, const EntityIds& entities, const QString& label) {
    focus.workspace().edit(
        label, [&](const Project& project) { return withoutEntities(project, focus.levelName(), entities); });
}

EntityIds everyUsableEntity(const LevelFocus& focus) {
    EntityIds all;
    for (const ShownLayer& shown : shownEntityLayers(focus)) {
        if (!shown.locked) {
            shown.layer->entities.byId().forEach(
                [&](std::uint64_t bits, const auto&) { all.insert(Id{bits}); });
        }
    }
    return all;
}

} // namespace

bool clipboardHoldsEntities() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(mimeType);
}

void pasteEntities(LevelFocus& focus, Vec2 at) {
    if (!clipboardHoldsEntities()) {
        return;
    }
    addCopies(focus, "Paste entities", [&] {
        const std::optional<ShownLayer> layer = layerForNewEntities(focus);
        std::vector<LooseEntity> entities = readClipboard(layer ? layer->layer->id() : freshId());
        std::optional<Box> all;
        for (const LooseEntity& entity : entities) {
            const Box bounds = Figure(focus.project(), {entity.props}).bounds();
            all = bounds.united(all.value_or(bounds));
        }
        const Snapper snapper(focus, {});
        const Vec2 parallax = layer ? layer->shift - Vec2::of(layer->offset) : Vec2{};
        const Vec2 from = snapper.feetIn(all.value_or(Box{}).center() + parallax);
        return shifted(std::move(entities), snapper.feetIn(at) - from);
    });
}

void performOnEntities(LevelFocus& focus, EditAction action) {
    const bool changesThem =
        action == EditAction::Cut || action == EditAction::Duplicate || action == EditAction::Delete;
    const EntityIds entities = changesThem ? editableEntities(focus) : focus.entities();
    if (entities.empty() && (changesThem || action == EditAction::Copy)) {
        if (!focus.entities().empty()) {
            emit focus.advised("The selected entities are on a locked layer.");
        }
        return;
    }
    switch (action) {
    case EditAction::Cut:
        if (copyEntities(focus, entities)) {
            removeEntities(focus, entities, "Cut entities");
        }
        break;
    case EditAction::Copy:
        copyEntities(focus, entities);
        break;
    case EditAction::Paste:
        pasteEntities(focus, focus.pointer.value_or(focus.viewport.center()));
        break;
    case EditAction::Duplicate:
        duplicateEntities(focus, entities);
        break;
    case EditAction::Delete:
        removeEntities(focus, entities, "Delete entities");
        break;
    case EditAction::SelectAll:
        focus.selectEntities(everyUsableEntity(focus));
        break;
    case EditAction::SelectNone:
        focus.selectEntities({});
        break;
    default:
        break;
    }
}

} // namespace retake
