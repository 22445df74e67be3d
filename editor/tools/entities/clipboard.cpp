#include "editor/tools/entities/clipboard.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/picking.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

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

/// What this editor last copied. After a cut it also knows what that did to the level.
struct Copied : QMimeData {
    std::string cutFrom;
    Ptr<Level> beforeCut;
    Ptr<Level> afterCut;
};

/// `level` with the links and joints that the cut took away from others, where those are still as it left
/// them.
Level withLinksRestored(Level level, const Copied& cut, const EntityIds& pasted) {
    if (level.props == cut.afterCut->props) {
        level.props = cut.beforeCut->props;
    }
    for (const LayerChange& change : diff(*cut.beforeCut, *cut.afterCut).layers) {
        const Layer* found = level.findLayer(change.id);
        if (!found) {
            continue;
        }
        Layer layer = *found;
        layer.props = layer.props == change.after->props ? change.before->props : layer.props;
        for (const EntityChange& entity : change.entities) {
            const Entity* now = layer.entities.find(entity.id);
            const bool untouched =
                entity.after ? now && now->props == entity.after->props : !level.findEntity(entity.id);
            if (untouched && !pasted.contains(entity.id)) {
                layer.entities = layer.entities.with(*entity.before);
            }
        }
        level = level.withLayer(std::move(layer));
    }
    return level;
}

std::vector<LooseEntity> familyOf(const LevelFocus& focus, const EntityIds& entities) {
    return gatherEntities(focus.level(), EntityIndex::of(focus).lineage().family(entities));
}

/// Null when they cannot be copied. The clipboard owns it.
Copied* copyEntities(LevelFocus& focus, const EntityIds& entities) {
    try {
        List records;
        for (const LooseEntity& entity : familyOf(focus, entities)) {
            records.emplace_back(entity.props.record());
        }
        const std::string text = writeYaml({{"entities", records}}, clipboardSchema(), sourceName);
        auto* data = new Copied;
        data->setData(mimeType, QByteArray::fromStdString(text));
        data->setText(toQt(text));
        QGuiApplication::clipboard()->setMimeData(data);
        return data;
    } catch (const Failure& failure) {
        emit focus.advised(translatedMessage(failure.diagnostic));
        return nullptr;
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
            throw Failure(sourceName, entity.line(), fromQt(tr("this is not an entity")));
        }
        entities.push_back({Props<EntityProps>(entity.record()), layer});
    }
    return entities;
}

/// Selects the copies if they could be added. Those that were `cut` from this level come back as themselves.
void addCopies(LevelFocus& focus, const QString& label,
               const std::function<std::vector<LooseEntity>()>& originals, const Copied* cut = nullptr) {
    EntityIds added;
    const bool done = focus.workspace().edit(label, [&](const Project& project) {
        std::vector<LooseEntity> copies = originals();
        const bool comeBack = cut && std::ranges::none_of(copies, [&](const LooseEntity& entity) {
                                  return focus.level().findEntity(entity.props->id) != nullptr;
                              });
        if (!comeBack) {
            copies = freshCopies(project, focus.level(), std::move(copies));
        }
        for (const LooseEntity& copy : copies) {
            added.insert(copy.props->id);
        }
        return withLevel(
            withEntitiesAdded(project, focus.levelName(), copies), focus.levelName(),
            [&](Level& level) { level = comeBack ? withLinksRestored(level, *cut, added) : level; });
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
    addCopies(focus, tr("Duplicate entities"), [&] { return shifted(familyOf(focus, entities), oneCell); });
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
    const auto* copied = dynamic_cast<const Copied*>(QGuiApplication::clipboard()->mimeData());
    const bool wereCutHere = copied && copied->cutFrom == focus.levelName();
    const auto placed = [&] {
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
    };
    addCopies(focus, tr("Paste entities"), placed, wereCutHere ? copied : nullptr);
}

void performOnEntities(LevelFocus& focus, EditAction action) {
    const bool changesThem =
        action == EditAction::Cut || action == EditAction::Duplicate || action == EditAction::Delete;
    const EntityIds entities = changesThem ? editableEntities(focus) : focus.entities();
    if (entities.empty() && (changesThem || action == EditAction::Copy)) {
        if (!focus.entities().empty()) {
            emit focus.advised(tr("The selected entities are on a locked layer."));
        }
        return;
    }
    switch (action) {
    case EditAction::Cut:
        if (const QPointer copied = copyEntities(focus, entities)) {
            const Ptr<Level> before = focus.project().get<Level>(focus.levelName());
            removeEntities(focus, entities, tr("Cut entities"));
            if (copied) {
                copied->cutFrom = focus.levelName();
                copied->beforeCut = before;
                copied->afterCut = focus.project().get<Level>(focus.levelName());
            }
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
        removeEntities(focus, entities, tr("Delete entities"));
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
