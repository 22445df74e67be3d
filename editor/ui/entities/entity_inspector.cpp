#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/figure.h"
#include "editor/tools/entities/prefab_edits.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/entities/selection.h"
#include "editor/ui/inspector/form.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTimer>
#include <QToolButton>

namespace retake {
namespace {

constexpr int pictureSide = 32;

/// An entity's fields, with those that are mostly edited on the canvas shown too.
const Schema& inspectorSchema() {
    static const Schema schema = [] {
        Schema shown{EntityProps::schema().name, EntityProps::schema().fields};
        for (Field& field : shown.fields) {
            if (field.key == "size" || field.key == "points") {
                field.when = "shape";
                field.is = field.key == "size" ? std::vector<std::string>{"box", "circle"}
                                               : std::vector<std::string>{"polygon", "path"};
            }
            for (const char* key : {"rotation", "scale", "parent", "shape", "size", "points"}) {
                field.hidden = field.hidden && field.key != key;
            }
        }
        return shown;
    }();
    return schema;
}

std::vector<FormSubject> readSubjects(const Project& project, const LevelFocus& focus) {
    std::vector<FormSubject> subjects;
    const auto* level = project.find<Level>(focus.levelName());
    for (const Id id : focus.entities()) {
        if (const Entity* entity = level ? level->findEntity(id) : nullptr) {
            const auto* prefab = project.find<Prefab>(entity->props->prefab);
            subjects.push_back(
                prefab ? FormSubject{entity->props.record(), prefab->props.record(), prefab->props->fields}
                       : FormSubject{entity->props.record()});
        }
    }
    return subjects;
}

/// A line with no points could be neither seen nor dragged, so one that is new gets some.
Props<EntityProps> withStarterPoints(const Props<EntityProps>& props) {
    const Vec2 size = props->size;
    return hasPoints(props->shape) && props->points.empty()
               ? props.with("points", List{Vec2{}, Vec2{size.x, 0}, size})
               : props;
}

/// Children that are not selected follow a typed position, as they follow a drag.
Project writeSubjects(const Project& project, const LevelFocus& focus, const RecordChange& change) {
    const auto& level = require<Level>(project, focus.levelName());
    std::map<Id, Props<EntityProps>> changed;
    std::map<Id, EntityIds> adopted;
    std::vector<std::pair<Id, Vec2>> moved;
    std::size_t subject = 0;
    for (const Id id : focus.entities()) {
        if (const Entity* entity = level.findEntity(id)) {
            Props<EntityProps> props(change(subject++, entity->props.record()));
            if (props->parent && props->parent != entity->props->parent) {
                adopted[props->parent].insert(id);
            }
            if (props->position != entity->props->position) {
                moved.emplace_back(id, props->position - entity->props->position);
            }
            changed.emplace(id, props->shape == entity->props->shape ? props : withStarterPoints(props));
        }
    }
    Project next = project;
    for (const auto& [parent, children] : adopted) {
        next = withParent(next, focus.levelName(), children, parent);
    }
    const Lineage& lineage = EntityIndex::of(focus).lineage();
    while (!moved.empty()) {
        const auto [parent, by] = moved.back();
        moved.pop_back();
        for (const Id id : lineage.childrenOf(parent)) {
            if (const Entity* child = changed.contains(id) ? nullptr : level.findEntity(id)) {
                changed.emplace(id, withOwn(child->props, "position", child->props->position + by));
                moved.emplace_back(id, by);
            }
        }
    }
    EntityIds ids;
    for (const auto& entry : changed) {
        ids.insert(entry.first);
    }
    return withEntities(next, focus.levelName(), ids,
                        [&](const Entity& entity, Vec2) { return changed.at(entity.id()); });
}

FormSource sourceOf(LevelFocus& focus) {
    FormSource source;
    source.schema = &inspectorSchema();
    source.focus = &focus;
    source.read = [&focus](const Project& project) { return readSubjects(project, focus); };
    source.write = [&focus](const Project& project, const RecordChange& change) {
        return writeSubjects(project, focus, change);
    };
    source.apply = [&focus](const Project& project, const Path& path) {
        return withOverrideApplied(project, focus.levelName(), focus.entities(), path);
    };
    return source;
}

class EntityInspector : public QWidget {
public:
    EntityInspector(Workbench& workbench, LevelFocus& focus)
        : focus_(focus), form_(new Form(workbench, sourceOf(focus))), pages_(new QStackedLayout(this)) {
        pages_->addWidget(makeEmptyState(
            "pointer",
            tr("Select an entity to edit it. Press %1 and click one.").arg(keyOf("tool.entities", "S"))));
        pages_->addWidget(scrolling({makeHeader(workbench), form_}));
        connect(&focus, &LevelFocus::entitiesChanged, this, [this] {
            form_->refresh();
            showHeader();
            QTimer::singleShot(0, this, &EntityInspector::startTypingNote);
        });
        connect(&workbench.workspace(), &Workspace::changed, this, &EntityInspector::showHeader);
        showHeader();
    }

protected:
    void showEvent(QShowEvent*) override { showHeader(); }

private:
    QWidget* makeHeader(Workbench& workbench) {
        auto* header = new QWidget;
        picture_->setFixedSize(pictureSide, pictureSide);
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        for (QLabel* label : {title_, subtitle_}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            words->addWidget(label);
        }
        auto* row = new QHBoxLayout(header);
        row->setContentsMargins(10, 8, 6, 2);
        row->setSpacing(2);
        row->addWidget(picture_);
        row->addSpacing(6);
        row->addLayout(words, 1);
        const auto add = [&](const char* iconName, const QString& tip, const char* command) {
            QToolButton* button =
                makeIconButton(iconName, tip, [&workbench, command] { workbench.trigger(command); });
            row->addWidget(button);
            return button;
        };
        revert_ = add("revert", tr("Revert all overrides"), "entity.revert");
        apply_ = add("apply", tr("Apply all overrides to the prefab"), "entity.apply");

        make_ = add("prefab", tr("Make a prefab from this"), "entity.make_prefab");
        return header;
    }

    void showHeader() {
        pages_->setCurrentIndex(focus_.entities().empty() ? 0 : 1);
        const Entity* first =
            focus_.entities().empty() ? nullptr : focus_.level().findEntity(*focus_.entities().begin());
        if (!first || !isVisible()) {
            return;
        }
        const EntityProps& props = *first->props;
        bool onePrefab = !props.prefab.empty();
        bool overridden = false;
        for (const Id id : focus_.entities()) {
            if (const Entity* entity = focus_.level().findEntity(id)) {
                onePrefab = onePrefab && entity->props->prefab == props.prefab;
                overridden = overridden || hasOverrides(focus_.project(), *entity->props);
            }
        }
        const bool single = focus_.entities().size() == 1;
        title_->setText(single ? toQt(entityLabel(props)) : tr("%L1 entities").arg(focus_.entities().size()));
        const QString layer = toQt(focus_.level().layerOfEntity(props.id)->props->name);
        subtitle_->setText(single      ? tr("on %1").arg(layer)
                           : onePrefab ? tr("all of %1").arg(toQt(props.prefab))
                                       : tr("Changes apply to all"));
        picture_->setPixmap(
            entityIcon(focus_.project(), single || onePrefab ? props : EntityProps(), pictureSide)
                .pixmap(pictureSide));
        revert_->setVisible(overridden);
        apply_->setVisible(overridden);

        make_->setVisible(single && !onePrefab);
    }

    /// With the note tool, the words of the note that was just added or clicked are ready to be typed.
    void startTypingNote() {
        auto* field = form_->findChild<QWidget*>("components.note.text");
        if (focus_.choices().tool == ToolKind::Note && field && field->isVisible()) {
            field->setFocus();
            if (auto* area = qobject_cast<QScrollArea*>(pages_->currentWidget())) {
                // Rows that were just made have no place yet.
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                area->ensureWidgetVisible(field);
            }
            if (auto* text = qobject_cast<QPlainTextEdit*>(field)) {
                text->selectAll();
            }
        }
    }

    LevelFocus& focus_;
    Form* form_;
    QStackedLayout* pages_;
    QLabel* picture_ = new QLabel;
    QLabel* title_ = makeLabel({}, "heading");
    QLabel* subtitle_ = makeLabel({}, "faint");
    QToolButton* revert_ = nullptr;
    QToolButton* apply_ = nullptr;

    QToolButton* make_ = nullptr;
};

} // namespace

QWidget* makeEntityInspector(Workbench& workbench, LevelFocus& focus) {
    return new EntityInspector(workbench, focus);
}

} // namespace retake
