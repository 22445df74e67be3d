#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/inspector/rows.h"

#include "editor/core/wording.h"
#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace retake {
namespace {

QIcon iconOf(const std::string& component) {
    static const std::map<std::string, const char*> names{
        {"sprite", "sprite"},      {"text", "font"},
        {"collider", "collision"}, {"platformer", "play-here"},
        {"body", "solid"},         {"camera", "camera"},
        {"pickup", "magnet"},      {"hazard", "hazard"},
        {"goal", "check"},         {"script", "script"},
        {"note", "note"},          {"top_down", "top-down"},
        {"grid_mover", "grid"},    {"screen_wrap", "screen-wrap"},
        {"joint", "joint-hinge"},  {"health", "health"},
        {"damage", "damage"},      {"spawner", "spawner"},
        {"triggers", "trigger"},   {"entrance", "entrance"},
        {"path_follower", "path"}, {"camera_zone", "camera"},
        {"light", "light"},        {"shadow", "shadow"},
        {"sight", "sight"},        {"particles", "particles"},
        {"water", "water"},        {"weather", "weather"}};
    const auto found = names.find(component);
    return icon(found == names.end() ? "prefab" : found->second);
}

/// Components of a kind stand together in the menu: art and sound, effects, behaviour, collision, movement,
/// rules, the view and the screen.
std::size_t groupOf(const std::string& component) {
    static constexpr std::array groups{" sprite text sound ",
                                       " light shadow sight particles water weather ",
                                       " triggers script ",
                                       " collider body joint ",
                                       " platformer top_down grid_mover path_follower screen_wrap ",
                                       " pickup hazard health damage spawner goal entrance ",
                                       " camera camera_zone bar button menu "};
    const auto holds = [&](std::string_view group) {
        return group.find(' ' + component + ' ') != std::string_view::npos;
    };
    return std::size_t(std::ranges::find_if(groups, holds) - groups.begin());
}

bool isIn(const Record& record, const std::string& component) {
    return record["components"].record()[component].isSet();
}

bool has(const FormSubject& subject, const std::string& component) {
    return (isIn(subject.own, component) || isIn(subject.inherited, component)) &&
           std::ranges::count(subject.own["without"].list(), Value(component)) == 0;
}

bool allHave(const FormModel& model, const std::string& component) {
    return std::ranges::all_of(model.subjects, [&](const FormSubject& each) { return has(each, component); });
}

Record withLack(const Record& own, const std::string& component, bool lacks) {
    List without = own["without"].list();
    std::erase(without, Value(component));
    if (lacks) {
        without.emplace_back(component);
    }
    return own.with("without", without.empty() ? Value() : Value(std::move(without)));
}

void addComponent(FormModel& model, const std::string& component) {
    const Path path{"components", component};
    model.collapsed.erase(path);
    model.commit(tr("Add %1").arg(toQt(component)), model.editing([&](const FormSubject& subject) {
        const Record own = withLack(subject.own, component, false);
        return isIn(own, component) || isIn(subject.inherited, component) ? own
                                                                          : withValueAt(own, path, Record{});
    }));
}

void removeComponent(const FormModel& model, const std::string& component) {
    model.commit(tr("Remove %1").arg(toQt(component)), model.editing([&](const FormSubject& subject) {
        return withLack(withoutOverride(subject, {"components", component}), component,
                        isIn(subject.inherited, component));
    }));
}

/// Whether a subject that inherits has this component as an extra, or overrides any of it.
bool differsFromInherited(const BoundField& bound) {
    return bound.model().source.apply &&
           std::ranges::any_of(bound.model().subjects, [&](const FormSubject& subject) {
               return !subject.inherited.empty() && isIn(subject.own, bound.field().key);
           });
}

void fillComponentMenu(QMenu& menu, const BoundField& bound) {
    if (bound.isOverridden()) {
        menu.addAction(icon("revert"), tr("Revert overrides"), [bound] { bound.revert(); });
    }
    if (differsFromInherited(bound) && bound.model().subjects.size() == 1) {
        menu.addAction(icon("apply"), tr("Apply to prefab"), [bound] { bound.model().apply(bound.path()); });
    }
    menu.addAction(icon("trash"), tr("Remove component"),
                   [bound] { removeComponent(bound.model(), bound.field().key); });
}

/// Rows of When, If and Do need the width of their own panel.
FormPart makeTriggersButton(const BoundField& bound) {
    auto* button = new QPushButton(icon("trigger"), {});
    QObject::connect(button, &QPushButton::clicked, button,
                     [bound] { bound.model().workbench.trigger("trigger.edit"); });
    return {button, [button, list = bound.inner(*bound.field().schema->find("list"))] {
                const std::size_t count = list.common().list().size();
                button->setText(count == 0   ? tr("Add a trigger…")
                                : count == 1 ? tr("Edit 1 trigger…")
                                             : tr("Edit %1 triggers…").arg(count));
            }};
}

FormPart makeComponentSection(const BoundField& bound) {
    auto* section = new Section(bound.model(), bound.path());
    SectionHeader* header = &section->header();
    header->setObjectName(bound.name());
    header->setIcon(iconOf(bound.field().key));
    header->setToolTip(plainTip(translated(bound.field().help)));
    setContextMenu(header, [bound](QMenu& menu) { fillComponentMenu(menu, bound); });
    QToolButton* more = makeSmallButton("more", tr("Revert, apply or remove"), {});
    more->setObjectName(bound.name() + ":more");
    QObject::connect(more, &QToolButton::clicked, more, [bound, more] {
        QMenu* menu = makePopup(more);
        fillComponentMenu(*menu, bound);
        popUnder(menu, more);
    });
    header->addButton(more);
    if (bound.field().key == "particles") {
        section->body().add([bound] { return makeParticlesPreview(bound); });
    }
    addRows(section->body(), bound);
    if (bound.field().key == "triggers") {
        section->body().add([bound] { return makeTriggersButton(bound); });
    }
    return {section, [bound, section] {
                section->header().setTitle(bound.label(), differsFromInherited(bound));
                section->sync();
            }};
}

FormPart makeAddButton(FormModel& model) {
    auto* button = new QPushButton(icon("add"), tr("Add component"));
    button->setObjectName("components:add");
    QObject::connect(button, &QPushButton::clicked, button, [&model, button] {
        QMenu* menu = makePopup(button);
        menu->setMinimumWidth(button->width());
        std::vector<const Field*> offered;
        for (const Field& field : Components::schema().fields) {
            if (!allHave(model, field.key)) {
                offered.push_back(&field);
            }
        }
        std::ranges::stable_sort(offered, {}, [](const Field* field) { return groupOf(field->key); });
        for (std::size_t index = 0; index < offered.size(); ++index) {
            const Field& field = *offered[index];
            if (index > 0 && groupOf(field.key) != groupOf(offered[index - 1]->key)) {
                menu->addSeparator();
            }
            menu->addAction(iconOf(field.key), translated(field.label()),
                            [&model, &field] { addComponent(model, field.key); })
                ->setToolTip(translated(field.help));
        }
        popUnder(menu, button);
    });
    QWidget* row = sideBySide({button});
    row->layout()->setContentsMargins(0, 4, 0, 0);
    return {row, [&model, button] {
                button->setEnabled(std::ranges::any_of(Components::schema().fields, [&](const Field& field) {
                    return !allHave(model, field.key);
                }));
            }};
}

} // namespace

FormPart makeComponentRows(FormModel& model) {
    auto* column = new Column;
    for (const Field& field : Components::schema().fields) {
        column->add(
            [&model, &field] {
                return makeComponentSection({model, field, {"components", field.key}});
            },
            [&model, &field] { return allHave(model, field.key); });
    }
    column->add([&model] { return makeAddButton(model); });
    return column->part();
}

} // namespace retake
