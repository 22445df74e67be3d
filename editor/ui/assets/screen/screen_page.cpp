#include "editor/ui/assets/screen/screen_page.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/ui/assets/screen/part_inspector.h"
#include "editor/ui/assets/screen/screen_view.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "editor/core/main_level.h"
#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

Id idOf(const QListWidgetItem* item) {
    return {item->data(Qt::UserRole).toULongLong()};
}

} // namespace

ScreenPage::ScreenPage(Workbench& workbench)
    : workbench_(workbench), levels_(new QComboBox), list_(new QListWidget), body_(new QHBoxLayout) {
    levels_->setObjectName("screenLevel");
    levels_->setToolTip(tr("The level whose screen this is"));
    levels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list_->setObjectName("screenParts");
    list_->setFixedWidth(132);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body_->addWidget(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addLayout(body_, 1);
    QLabel* hint = makeLabel(
        tr("Drag to place; Ctrl turns snapping off. Make a prefab of a part to use it in other levels."),
        "faint");
    hint->setContentsMargins(8, 4, 8, 4);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(hint);

    connect(levels_, &QComboBox::textActivated, this,
            [this](const QString& name) { showLevel(fromQt(name)); });
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        const QList<QListWidgetItem*> items = list_->selectedItems();
        focus_->selectEntities(items.isEmpty() ? std::set<Id>() : std::set{idOf(items.front())});
    });
    connect(&workbench.workspace(), &Workspace::changed, this, &ScreenPage::refresh, Qt::QueuedConnection);
    showLevel(mainLevelName(workbench.project()));
}

ScreenPage::~ScreenPage() {
    list_->disconnect(this);
    delete view_;
}

QToolBar* ScreenPage::makeBar() {
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(levels_);
    bar->addSeparator();
    const auto offer = [this](QWidget* home, const char* iconName, const QString& text, NewPart kind) {
        QAction* action = home->addAction(icon(iconName), text, this, [this, kind] { add(kind); });
        action->setObjectName("screen.add:" + text);
        action->setToolTip(tr("Add %1 to the screen").arg(text.toLower()));
    };
    offer(bar, "font", tr("Text"), NewPart::Text);
    offer(bar, "bar", tr("Bar"), NewPart::Bar);
    offer(bar, "button", tr("Button"), NewPart::Button);
    auto* menus = new QMenu(bar);
    offer(menus, "pause", tr("Pause Menu"), NewPart::PauseMenu);
    offer(menus, "play", tr("Title Menu"), NewPart::TitleMenu);
    offer(menus, "settings", tr("Controls Menu"), NewPart::ControlsMenu);
    offer(menus, "menu", tr("Empty Menu"), NewPart::EmptyMenu);
    QAction* menu = bar->addAction(icon("menu"), tr("Menu"));
    menu->setToolTip(tr("Add a menu to the screen"));
    connect(menu, &QAction::triggered, this, [=] {
        const QWidget* button = bar->widgetForAction(menu);
        menus->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return bar;
}

void ScreenPage::showLevel(const std::string& name) {
    if (focus_ && focus_->levelName() == name) {
        return;
    }
    delete inspector_;
    delete view_;
    focus_ = std::make_unique<LevelFocus>(workbench_.workspace(), workbench_.toolbox(), name);
    setProperty("level", toQt(name));
    view_ = new ScreenView(*focus_);
    body_->addWidget(view_, 1);
    setFocusProxy(view_);
    connect(focus_.get(), &LevelFocus::entitiesChanged, this, [this] {
        const QSignalBlocker quiet(list_);
        for (int row = 0; row < list_->count(); ++row) {
            list_->item(row)->setSelected(focus_->entities().contains(idOf(list_->item(row))));
        }
    });
    fillInspector();
    refresh();
}

void ScreenPage::showEvent(QShowEvent*) {
    refresh();
}

void ScreenPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<std::string> names = workbench_.project().names(AssetKind::Level);
    if (!names.empty() && std::ranges::count(names, focus_->levelName()) == 0) {
        showLevel(names.front());
        return;
    }
    levels_->clear();
    for (const std::string& name : names) {
        levels_->addItem(icon("level"), toQt(name));
    }
    levels_->setCurrentText(toQt(focus_->levelName()));
    fillList();
}

void ScreenPage::fillList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const ScreenEntity& entity : screenEntitiesOf(workbench_.project(), focus_->level())) {
        auto* item = new QListWidgetItem(icon(entity.iconName), toQt(entity.label), list_);
        item->setData(Qt::UserRole, qulonglong(entity.id.bits));
        item->setSelected(focus_->entities().contains(entity.id));
    }
}

QWidget* ScreenPage::makeInspector() {
    inspectorHost_ = new QWidget;
    (new QVBoxLayout(inspectorHost_))->setContentsMargins({});
    fillInspector();
    return inspectorHost_;
}

void ScreenPage::fillInspector() {
    if (inspectorHost_) {
        inspector_ = makePartInspector(workbench_, *focus_);
        inspectorHost_->layout()->addWidget(inspector_);
    }
}

void ScreenPage::add(NewPart kind) {
    const Id id = freshId();
    // In a row along the bottom of what the level first shows, where they are easy to find on the canvas.
    const Rect shown = view_->levelArea();
    const Vec2 position = Vec2::of({shown.x + 16 + 24 * list_->count(), shown.bottom() - 8});
    const std::vector<ScreenPart> taken = view_->parts();
    if (workbench_.workspace().edit(tr("Add to screen"), [&](const Project& project) {
            return withNewPart(project, focus_->levelName(), kind, id, position, taken);
        })) {
        focus_->selectEntities({id});
        view_->setFocus();
    }
}

void ScreenPage::reveal(const Change& change) {
    for (const AssetChange& asset : change.diff.assets) {
        if (asset.key.kind == AssetKind::Level && asset.after &&
            !change.diff.find({AssetKind::Level, focus_->levelName()})) {
            showLevel(asset.key.name);
        }
    }
}

void ScreenPage::perform(EditAction action) {
    const std::optional<ScreenPart> part = view_->selectedPart();
    const std::string& level = focus_->levelName();
    if (action == EditAction::Delete) {
        workbench_.workspace().edit(tr("Delete"), [&](const Project& project) {
            return withoutEntities(project, level, focus_->entities());
        });
    } else if (action == EditAction::Duplicate && part) {
        const Id id = freshId();
        if (workbench_.workspace().edit(tr("Duplicate"), [&](const Project& project) {
                return withPartCopied(project, level, *part, id);
            })) {
            focus_->selectEntities({id});
        }
    } else if (action == EditAction::SelectNone) {
        focus_->selectEntities({});
    } else {
        view_->perform(action);
    }
}

bool ScreenPage::supports(EditAction action) const {
    return action == EditAction::Delete || action == EditAction::Duplicate ||
           action == EditAction::SelectNone || ZoomView::supports(action);
}

} // namespace retake
