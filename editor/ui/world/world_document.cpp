#include "editor/ui/world/world_document.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/world/level_tray.h"
#include "editor/ui/world/world_view.h"
#include "runtime/world/start.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

constexpr const char* firstWorldName = "overworld";

/// Empty when the project has no level.
std::string startOf(const Project& project) {
    return project.names(AssetKind::Level).empty() ? "" : firstLevelName(project);
}

FormSource sourceOfLevels(const LevelNames& names) {
    return {.schema = &LevelProps::schema(),
            .read =
                [names](const Project& project) {
                    std::vector<FormSubject> subjects;
                    for (const std::string& name : names) {
                        if (const auto* level = project.find<Level>(name)) {
                            subjects.push_back({level->props.record()});
                        }
                    }
                    return subjects;
                },
            .write =
                [names](const Project& project, const RecordChange& change) {
                    Project next = project;
                    std::size_t subject = 0;
                    for (const std::string& name : names) {
                        next = withLevel(next, name, [&](Level& level) {
                            level.props = Props<LevelProps>(change(subject++, level.props.record()));
                        });
                    }
                    return next;
                }};
}

QString whereaboutsOf(const WorldLevel& level, const std::vector<WorldLevel>& all, bool isFirst) {
    QStringList neighbours;
    QStringList lines{tr("At %1, %2 px.").arg(level.position.x).arg(level.position.y)};
    for (const Meeting& meeting : meetingsOf(all)) {
        if (meeting.one == level.name || meeting.other == level.name) {
            const QString other = toQt(meeting.one == level.name ? meeting.other : meeting.one);
            if (meeting.isPassage()) {
                neighbours.append(other);
            } else {
                lines.append(tr("Overlaps %1.").arg(other));
            }
        }
    }
    if (level.endless) {
        lines.append(tr("An endless level has no edges, so it leads nowhere."));
    } else if (!neighbours.empty()) {
        lines.append(tr("Leads to %1.").arg(neighbours.join(", ")));
    } else if (lines.size() == 1) {
        lines.append(tr("Leads nowhere yet: drag it against another level."));
    }
    if (isFirst) {
        lines.append(tr("The game starts here."));
    }
    return lines.join('\n');
}

QToolButton* makeTextButton(QAction* action) {
    QToolButton* button = makeIconButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

WorldDocument::WorldDocument(Workbench& workbench)
    : workbench_(workbench),
      view_(new WorldView(workbench.thumbnails())),
      tray_(new LevelTray(workbench.thumbnails(), *view_)),
      trayBox_(new QWidget),
      worlds_(new QComboBox),
      status_(makeLabel({}, "faint")) {
    trayBox_->setAutoFillBackground(true);
    auto* trayLayout = new QVBoxLayout(trayBox_);
    trayLayout->setContentsMargins(8, 6, 8, 0);
    trayLayout->setSpacing(4);
    trayLayout->addWidget(
        makeLabel(tr("Levels in no world. Drag one into place, or double-click it."), "faint"));
    trayLayout->addWidget(tray_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(view_, 1);
    layout->addWidget(trayBox_);
    setFocusProxy(view_);
    for (const char* id : {"world.open_level", "world.start_here", "world.take_out", "world.new_level"}) {
        view_->addAction(workbench.command(id));
    }
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connectViews();

    const std::vector<std::string> worlds = worldNames(workbench.project());
    showWorld(worlds.empty() ? firstWorldName : worlds.front());
}

QWidget* WorldDocument::makeBar() {
    worlds_->setObjectName("worlds");
    worlds_->setToolTip(tr("The world that is shown"));
    worlds_->setMinimumWidth(130);
    worlds_->setFocusPolicy(Qt::NoFocus);
    status_->setObjectName("worldStatus");
    status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    status_->setMinimumWidth(1);
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    status_->setContentsMargins(8, 0, 8, 0);

    QToolBar* bar = makeToolBar();
    bar->addWidget(worlds_);
    for (const char* id : {"world.new", "world.rename", "world.dissolve"}) {
        bar->addAction(workbench_.command(id));
    }
    bar->addSeparator();
    bar->addWidget(makeTextButton(workbench_.command("world.new_level")));
    bar->addAction(icon("zoom-fit"), tr("Zoom to Fit"), view_, &ZoomView::zoomToFit);
    bar->addWidget(status_);
    return bar;
}

void WorldDocument::connectViews() {
    connect(&workbench_.workspace(), &Workspace::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&workbench_, &Workbench::documentChanged, this, &WorldDocument::showSelection);
    connect(worlds_, &QComboBox::textActivated, this,
            [this](const QString& name) { showWorld(fromQt(name)); });
    connect(view_, &WorldView::selectionChanged, this, &WorldDocument::showSelection);
    connect(view_, &WorldView::moveAsked, this, &WorldDocument::moveSelected);
    connect(view_, &WorldView::openAsked, this, [this](const std::string& name) {
        workbench_.open({AssetKey{AssetKind::Level, name}});
    });
    connect(view_, &WorldView::neighbourAsked, this, [this](Point side) {
        const Rect beside = view_->find(*view_->selection().begin())->area;
        addLevel([&](const WorldLevel& level) { return shiftBeside(level, beside, side); });
    });
    connect(view_, &WorldView::levelAskedAt, this, [this](Vec2 center) {
        addLevel([&](const WorldLevel& level) {
            // A click cannot aim as a drag can, so edges pull from much farther.
            return snappedShift(level, center - Box::of(level.area).center(), view_->levels(),
                                std::max(level.area.width, level.area.height) / 2.0);
        });
    });
    connect(tray_, &LevelTray::dropped, this, &WorldDocument::place);
    connect(tray_, &LevelTray::added, this,
            [this](const WorldLevel& level) { place(level.movedBy(shiftToFreePlace(level))); });
}

QWidget* WorldDocument::makeInspector() {
    title_ = makeLabel({}, "heading");
    whereabouts_ = makeLabel({}, "faint");
    whereabouts_->setObjectName("whereabouts");
    title_->setWordWrap(true);
    whereabouts_->setWordWrap(true);
    form_ = new Form(workbench_);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (const char* id : {"world.open_level", "world.start_here", "world.take_out"}) {
        buttons->addWidget(makeTextButton(workbench_.command(id)));
    }
    buttons->addStretch();
    auto* head = new QWidget;
    auto* layout = new QVBoxLayout(head);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addWidget(title_);
    layout->addWidget(whereabouts_);
    layout->addLayout(buttons);

    inspector_ = new QStackedWidget;
    inspector_->addWidget(
        makeEmptyState("world", tr("Select a level to see its properties. Double-click it to edit it.")));
    inspector_->addWidget(scrolling({head, form_}));
    showSelection();
    return inspector_;
}

void WorldDocument::showEvent(QShowEvent*) {
    refresh();
}

void WorldDocument::showWorld(const std::string& world) {
    const bool other = std::exchange(world_, world) != world;
    refresh();
    if (other) {
        view_->zoomToFit();
    }
}

void WorldDocument::showLevel(const std::string& name) {
    if (const auto* level = workbench_.project().find<Level>(name); level && !level->props->world.empty()) {
        showWorld(level->props->world);
        view_->select({name});
    }
}

void WorldDocument::refresh() {
    const Project& project = workbench_.project();
    view_->showLevels(levelsOfWorld(project, world_), startOf(project));
    tray_->showLevels(levelsOfWorld(project, ""));
    trayBox_->setVisible(tray_->count() > 0);

    const std::vector<std::string> named = worldNames(project);
    std::set<std::string> worlds(named.begin(), named.end());
    worlds.insert(world_);
    worlds_->clear();
    for (const std::string& world : worlds) {
        worlds_->addItem(icon("world"), toQt(world));
    }
    worlds_->setCurrentText(toQt(world_));

    const std::vector<Meeting> meetings = meetingsOf(view_->levels());
    const auto overlap = std::ranges::find_if_not(meetings, &Meeting::isPassage);
    status_->setText(
        overlap != meetings.end()
            ? tr("%1 overlaps %2. Drag them apart.").arg(toQt(overlap->one), toQt(overlap->other))
            : counted(view_->levels().size(), "%n level", "%n levels") + ", " +
                  counted(meetings.size(), "%n passage", "%n passages"));
    status_->setProperty("role", overlap != meetings.end() ? "error" : "faint");
    status_->style()->polish(status_);
    showSelection();
}

void WorldDocument::showSelection() {
    const LevelNames& names = view_->selection();
    const WorldLevel* only = names.size() == 1 ? view_->find(*names.begin()) : nullptr;
    const bool isFirst = only && only->name == startOf(workbench_.project());
    const bool front = workbench_.document() == this;
    workbench_.command("world.open_level")->setEnabled(front && only);
    workbench_.command("world.start_here")->setEnabled(front && only && !isFirst);
    workbench_.command("world.take_out")->setEnabled(front && !names.empty());
    if (!inspector_) {
        return;
    }
    inspector_->setCurrentIndex(names.empty() ? 0 : 1);
    title_->setText(only ? toQt(only->name) : tr("%1 levels").arg(names.size()));
    whereabouts_->setText(only ? whereaboutsOf(*only, view_->levels(), isFirst)
                               : tr("Changes apply to them all."));
    if (std::exchange(inspected_, names) != names) {
        form_->setSource(sourceOfLevels(names));
    }
}

Point WorldDocument::shiftToFreePlace(const WorldLevel& level) const {
    const auto rightmost = std::ranges::max_element(view_->levels(), {},
                                                    [](const WorldLevel& each) { return each.area.right(); });
    return rightmost == view_->levels().end() ? Point() - level.position
                                              : shiftBeside(level, rightmost->area, {1, 0});
}

void WorldDocument::showPlaced(const std::string& name) {
    view_->select({name});
    const WorldLevel* level = view_->find(name);
    if (level && view_->viewport().united(Box::of(level->area)) != view_->viewport()) {
        view_->zoomToFit();
    }
    view_->setFocus();
}

void WorldDocument::place(const WorldLevel& level) {
    workbench_.workspace().edit(tr("Add Level to World"), [&](const Project& project) {
        return withPlacement(project, level.name, world_, level.position);
    });
    showPlaced(level.name);
}

void WorldDocument::addLevel(const Placer& shiftOf) {
    const std::string like = !view_->selection().empty() ? *view_->selection().begin()
                             : !view_->levels().empty()  ? view_->levels().back().name
                                                         : "";
    const std::string name =
        unusedName(workbench_.project(), AssetKind::Level, like.empty() ? "level" : like);
    workbench_.workspace().edit(tr("New Level"), [&](const Project& project) {
        const auto* model = project.find<Level>(like);
        Level level = model ? emptiedLevel(*model) : blankLevel({});
        const Point position = shiftOf(WorldLevel::of(name, level));
        Project next = withPlacement(project.with(name, std::move(level)), name, world_, position);
        // Where no first level is set the names' order decides, and a new one must not take the start away.
        if (const std::string first = startOf(project); !first.empty() && first != startOf(next)) {
            next.settings = next.settings.with("first_level", first);
        }
        return next;
    });
    showPlaced(name);
}

void WorldDocument::newLevel() {
    addLevel([this](const WorldLevel& level) { return shiftToFreePlace(level); });
}

void WorldDocument::moveSelected(Point shift, bool byKey) {
    const LevelNames names = view_->selection();
    QString mergeKey = "world.nudge";
    for (const std::string& name : names) {
        mergeKey += ':' + toQt(name);
    }
    const Edit move = [&](const Project& project) {
        Project next = project;
        for (const std::string& name : names) {
            next =
                withPlacement(next, name, world_, require<Level>(project, name).props->worldPosition + shift);
        }
        return next;
    };
    workbench_.workspace().edit(names.size() == 1 ? tr("Move Level") : tr("Move Levels"), move,
                                byKey ? mergeKey : "");
}

void WorldDocument::openSelected() {
    for (const std::string& name : LevelNames(view_->selection())) {
        workbench_.open({AssetKey{AssetKind::Level, name}});
    }
}

void WorldDocument::startInSelected() {
    workbench_.workspace().edit(tr("Set First Level"), [this](Project project) {
        for (const std::string& name : view_->selection()) {
            project.settings = project.settings.with("first_level", name);
        }
        return project;
    });
}

void WorldDocument::takeOutSelected() {
    workbench_.workspace().edit(tr("Take Out of World"), [this](Project project) {
        for (const std::string& name : view_->selection()) {
            project = withPlacement(project, name, "");
        }
        return project;
    });
}

std::optional<std::string> WorldDocument::askWorldName(const QString& title, const std::string& initial) {
    const std::vector<std::string> taken = worldNames(workbench_.project());
    const std::optional<QString> name =
        askText(this, title, tr("Name"), toQt(initial), [&](const QString& text) {
            return fromQt(text) != initial && std::ranges::binary_search(taken, fromQt(text))
                       ? tr("There is a world of that name already.")
                       : QString();
        });
    return name ? std::optional(fromQt(*name)) : std::nullopt;
}

void WorldDocument::newWorld() {
    if (const std::optional<std::string> name = askWorldName(tr("New World"), "")) {
        showWorld(*name);
    }
}

void WorldDocument::renameWorld() {
    if (const std::optional<std::string> name = askWorldName(tr("Rename World"), world_)) {
        workbench_.workspace().edit(tr("Rename World"), [&](const Project& project) {
            return withWorldRenamed(project, world_, *name);
        });
        showWorld(*name);
    }
}

void WorldDocument::dissolveWorld() {
    workbench_.workspace().edit(tr("Dissolve World"), [this](const Project& project) {
        return withWorldRenamed(project, world_, "");
    });
    const std::vector<std::string> left = worldNames(workbench_.project());
    showWorld(left.empty() ? firstWorldName : left.front());
}

void WorldDocument::reveal(const Change& change) {
    LevelNames changed;
    for (const AssetChange& asset : change.diff.assets) {
        if (asset.key.kind == AssetKind::Level) {
            changed.insert(asset.key.name);
            showLevel(asset.key.name);
        }
    }
    if (!changed.empty()) {
        view_->select(changed);
    }
    if (!view_->selection().empty()) {
        view_->ensureVisible(Box::of(view_->find(*view_->selection().begin())->area));
    }
}

bool WorldDocument::supports(EditAction action) const {
    return action >= EditAction::Delete;
}

void WorldDocument::perform(EditAction action) {
    if (action == EditAction::Delete) {
        takeOutSelected();
    } else if (action == EditAction::SelectAll) {
        const std::vector<std::string> all = workbench_.project().names(AssetKind::Level);
        view_->select({all.begin(), all.end()});
    } else if (action == EditAction::SelectNone) {
        view_->select({});
    } else {
        view_->perform(action);
    }
}

} // namespace retake
