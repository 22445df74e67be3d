#include "editor/analysis/take_check.h"
#include "editor/core/names.h"
#include "editor/ui/assets/action_list.h"
#include "editor/ui/assets/collision_matrix.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>

namespace retake {
namespace {

/// The project's own fields are the game's variables. The uses of one that is renamed follow.
Project withSettings(Project project, const Props<Settings>& settings) {
    const Project before = project;
    const Props<Settings> old = std::exchange(project.settings, settings);
    for (std::size_t index = 0; old->fields.size() == settings->fields.size() && index < old->fields.size();
         ++index) {
        if (const std::string& key = old->fields[index].key;
            std::ranges::count(settings->fields, key, &CustomField::key) == 0) {
            project = withStatesFollowingRename(
                before, withUsesRenamed(project, "variable", key, settings->fields[index].key));
        }
    }
    return project;
}

Form* makeSettingsForm(Workbench& workbench, std::function<bool(const Field&)> shows) {
    FormSource source;
    source.schema = &Settings::schema();
    source.read = [](const Project& project) {
        return std::vector<FormSubject>{{project.settings.record()}};
    };
    source.write = [](const Project& project, const RecordChange& change) {
        return withSettings(project, Props<Settings>(change(0, project.settings.record())));
    };
    source.shows = std::move(shows);
    return new Form(workbench, std::move(source));
}

QLabel* makeCaption(const QString& text, const char* role, int above) {
    QLabel* label = makeLabel(text, role);
    label->setContentsMargins(10, above, 0, 2);
    label->setWordWrap(true);
    return label;
}

} // namespace

Document* makeSettingsPage(Workbench& workbench) {
    const auto isCustom = [](const Field& field) { return field.key == "fields" || field.key == "values"; };
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(680);
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(0);
    column->addWidget(makeCaption(tr("Project settings"), "title", 8));
    column->addWidget(makeSettingsForm(workbench, [=](const Field& field) {
        return field.key != "actions" && field.key != "input" && !isCustom(field);
    }));
    column->addWidget(makeCaption(tr("Input actions"), "heading", 14));
    column->addWidget(
        makeCaption(tr("Components and scripts ask for an action by name, and any of its keys or "
                       "buttons holds it. A running game takes up changes when it restarts."),
                    "faint", 0));
    column->addWidget(makeActionList(workbench));
    column->addSpacing(8);
    column->addWidget(makeSettingsForm(workbench, [](const Field& field) { return field.key == "input"; }));
    column->addWidget(makeCaption(tr("Collision layers"), "heading", 14));
    column->addWidget(
        makeCaption(tr("Each collider is on one layer. Two layers touch and block each other only "
                       "where their box is ticked."),
                    "faint", 0));
    column->addWidget(makeCollisionMatrix(workbench));
    column->addSpacing(8);
    column->addWidget(makeSettingsForm(workbench, isCustom));

    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->addStretch();
    row->addWidget(sheet, 1);
    row->addStretch();
    auto* page = new Document;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(scrolling({centred}));
    return page;
}

} // namespace retake
