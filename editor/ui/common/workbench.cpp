#include "editor/ui/common/workbench.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/toast.h"

#include <QDockWidget>
#include <QLayout>
#include <QMenuBar>
#include <QPointer>
#include <QSplitter>
#include <QStatusBar>

namespace retake {
namespace {

constexpr const char* sectionProperty = "section";
constexpr std::array menuTitles{QT_TR_NOOP("File"),  QT_TR_NOOP("Edit"),  QT_TR_NOOP("View"),
                                QT_TR_NOOP("Level"), QT_TR_NOOP("Tools"), QT_TR_NOOP("Entity"),
                                QT_TR_NOOP("Art"),   QT_TR_NOOP("Play"),  QT_TR_NOOP("Help")};

/// Puts the action at the end of its section, and a line between sections.
void insertInSection(QMenu& menu, QAction* action, int section) {
    action->setProperty(sectionProperty, section);
    QAction* next = nullptr;
    bool sectionExists = false;
    for (QAction* other : menu.actions()) {
        const int otherSection = other->property(sectionProperty).toInt();
        sectionExists = sectionExists || otherSection == section;
        if (!next && otherSection > section) {
            next = other;
        }
    }
    if (!sectionExists) {
        menu.insertSeparator(next)->setProperty(sectionProperty, section);
    }
    menu.insertAction(next, action);
}

} // namespace

Workbench::Workbench(std::unique_ptr<Workspace> workspace)
    : workspace_(std::move(workspace)),
      thumbnails_(std::make_unique<Thumbnails>(*workspace_)),
      middle_(new QSplitter),
      tabs_(new DocumentTabs(*workspace_)),
      toast_(new Toast(this)) {
    middle_->addWidget(tabs_);
    middle_->setChildrenCollapsible(false);
    setCentralWidget(middle_);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    statusBar()->setSizeGripEnabled(false);
    for (const char* title : menuTitles) {
        menus_[title] = menuBar()->addMenu(tr(title));
    }

    connect(tabs_, &DocumentTabs::frontChanged, this, [this] {
        applyScopes();
        emit documentChanged();
    });
    connect(workspace_.get(), &Workspace::refused, this, qOverload<const Diagnostic&>(&Workbench::notify));
    // The documents take the change up first.
    connect(workspace_.get(), &Workspace::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Undo || change.cause == Change::Cause::Redo) {
            QMetaObject::invokeMethod(
                this, [this, change] { reveal(change); }, Qt::QueuedConnection);
        }
    });
}

Workbench::~Workbench() {
    tabs_->closeAll();
    disconnect(tabs_, nullptr, this, nullptr);
    workspace_->blockSignals(true);
    hide();
    // Features hold references to the members, which die before QObject deletes its children.
    const QList<QObject*> all = children();
    const QList<QPointer<QObject>> owned(all.rbegin(), all.rend());
    for (const QPointer<QObject>& child : owned) {
        if (child && child != layout() && !child->inherits("QTabBar") && !child->inherits("QRubberBand") &&
            !child->objectName().startsWith("qt_")) {
            delete child;
        }
    }
}

QMenu* Workbench::menuAt(const QString& path, int section) {
    if (!menus_.contains(path)) {
        QMenu* parent = menus_.at(path.section('/', 0, 0));
        menus_[path] = new QMenu(translated(fromQt(path.section('/', 1))), parent);

        insertInSection(*parent, menus_[path]->menuAction(), section);
    }
    return menus_[path];
}

QAction* Workbench::addCommand(const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(icon(command.icon), command.text, this);
    action->setObjectName(command.id);
    action->setCheckable(command.checkable);
    QList<QKeySequence> keys;
    for (const QString& key : command.keys) {
        keys.append(QKeySequence(key));
    }
    action->setShortcuts(keys);
    if (!keys.empty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    }
    action->setEnabled(!command.scope || inScope(*command.scope, tabs_->frontKind()));
    connect(action, &QAction::triggered, this, [this, run] {
        try {
            run();
        } catch (const Failure& failure) {
            notify(failure.diagnostic);
        }
    });
    insertInSection(*menuAt(command.menu, command.section), action, command.section);
    addAction(action);
    commands_.emplace_back(command, action);
    return action;
}

QAction* Workbench::command(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void Workbench::trigger(const QString& id) const {
    if (QAction* action = command(id); action && action->isEnabled()) {
        action->trigger();
    }
}

QDockWidget* Workbench::addPanel(const Panel& panel, QWidget* content) {
    auto* dock = new QDockWidget(panel.title, this);
    dock->setObjectName(panel.id);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(panel.area, dock);
    if (auto* other = panel.tabbedWith.isEmpty() ? nullptr : findChild<QDockWidget*>(panel.tabbedWith)) {
        tabifyDockWidget(other, dock);
        other->raise();
    }
    addCommand({.id = "panel." + panel.id,
                .text = panel.title,
                .menu = "View/Panels",
                .section = 8,
                .scope = panel.scope},
               [this, id = panel.id, content] {
                   showPanel(id);
                   if (content->focusProxy()) {
                       content->setFocus();
                   }
               });
    if (panel.scope) {
        scopedPanels_.push_back({dock, *panel.scope});
        applyScopes();
    }
    return dock;
}

void Workbench::showPanel(const QString& id) {
    if (auto* dock = findChild<QDockWidget*>(id)) {
        dock->show();
        dock->raise();
    }
}

void Workbench::addCompanion(QWidget* companion) {
    middle_->addWidget(companion);
}

void Workbench::applyScopes() {
    const std::optional<AssetKind> kind = tabs_->frontKind();
    for (const auto& [command, action] : commands_) {
        if (command.scope) {
            action->setEnabled(inScope(*command.scope, kind));
        }
    }
    for (ScopedPanel& panel : scopedPanels_) {
        // The shell remembers this property from one run to the next.
        panel.wanted =
            isVisible() && panel.inScope ? !panel.dock->isHidden() : !panel.dock->property("closed").toBool();
        panel.dock->setProperty("closed", !panel.wanted);
        panel.inScope = inScope(panel.scope, kind);
    }
    // Those that go make room first, or the window would grow to hold them all.
    for (const bool shown : {false, true}) {
        for (const ScopedPanel& panel : scopedPanels_) {
            if ((panel.inScope && panel.wanted) == shown) {
                panel.dock->setVisible(shown);
            }
        }
    }
}

void Workbench::addDocumentKind(AssetKind kind, DocumentMaker make) {
    documentMakers_[kind] = std::move(make);
}

void Workbench::addPage(const QString& id, const QString& title, const QString& iconName,
                        std::function<Document*()> make) {
    pages_[id] = {title, iconName, std::move(make)};
}

Document* Workbench::open(const Place& place) {
    if (!place.asset) {
        return openPage("settings");
    }
    const AssetKey key = *place.asset;
    const Ptr<AssetSlot> slot = project().slot(key);
    if (!slot || !slot->asset()) {
        notify(project().whyMissing(key));
        return nullptr;
    }
    const QString id = toQt(key.path());
    if (!tabs_->raise(id) && documentMakers_.contains(key.kind)) {
        tabs_->add({id, toQt(key.name), iconName(key.kind), key}, documentMakers_[key.kind](key.name));
    }
    Document* opened = tabs_->find(id);
    if (opened) {
        opened->goTo(place);
    }
    return opened;
}

Document* Workbench::openPage(const QString& id) {
    if (!tabs_->raise(id) && pages_.contains(id)) {
        const Page& page = pages_[id];
        tabs_->add({id, page.title, page.iconName}, page.make());
    }
    return tabs_->find(id);
}

Document* Workbench::document() const {
    return tabs_->front();
}

LevelFocus* Workbench::levelFocus() const {
    return document() ? document()->levelFocus() : nullptr;
}

void Workbench::notify(const QString& message) {
    toast_->say(message, false);
}

void Workbench::notify(const Diagnostic& problem) {
    QString message = translatedMessage(problem.message);
    if (problem.file.empty()) {
        message = capitalised(message);
    } else {
        message.prepend(toQt(problem.file) + (problem.line > 0 ? QString(":%1: ").arg(problem.line) : ": "));
    }
    toast_->say(message, true);
}

void Workbench::reveal(const Change& change) {
    const std::optional<AssetKey> front = tabs_->frontKey();
    const AssetChange* shown = front && project().slot(*front) ? change.diff.find(*front) : nullptr;
    if (!shown && document() && document()->shows(change)) {
        document()->reveal(change);
        return;
    }
    // The world page shows where every level lies and which is first, so it stays in front while only that
    // changes.
    bool onlyLevelProps =
        !change.diff.settings || change.before.settings->firstLevel != change.after.settings->firstLevel;
    for (const AssetChange& asset : change.diff.assets) {
        const auto* before = change.before.find<Level>(asset.key.name);
        const auto* after = change.after.find<Level>(asset.key.name);
        onlyLevelProps = onlyLevelProps && asset.key.kind == AssetKind::Level &&
                         (!before || !after || before->layers == after->layers);
        const auto isOpen = [this](const AssetChange& each) {
            return tabs_->find(toQt(each.key.path())) != nullptr;
        };
        if ((!shown || (!isOpen(*shown) && isOpen(asset))) && asset.after && project().slot(asset.key)) {
            shown = &asset;
        }
    }
    const bool showsOnScreenPage =
        tabs_->frontId() == "screen" && shown && shown->key.kind == AssetKind::Level;
    if (!showsOnScreenPage && (!onlyLevelProps || tabs_->frontId() != "world")) {
        // An image that was painted in its sprite's tab gets no second one.
        const QStringList ids = tabs_->ids();
        const auto showing =
            std::ranges::find_if(ids, [&](const QString& id) { return tabs_->find(id)->shows(change); });
        if (shown && showing != ids.end() && !tabs_->find(toQt(shown->key.path()))) {
            tabs_->raise(*showing);
        } else if (shown) {
            open({shown->key});
        } else if (change.diff.settings && change.diff.assets.empty()) {
            open({});
        }
    }
    if (document()) {
        document()->reveal(change);
    }
}

} // namespace retake
