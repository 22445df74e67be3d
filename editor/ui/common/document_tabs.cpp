#include "editor/ui/common/document_tabs.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace retake {

DocumentTabs::DocumentTabs(Workspace& workspace)
    : workspace_(workspace),
      bar_(new QTabBar),
      documents_(new QStackedWidget),
      inspectors_(new QStackedWidget(this)) {
    bar_->setObjectName("documentTabs");
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setFocusPolicy(Qt::NoFocus);
    bar_->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    documents_->addWidget(
        makeEmptyState("level", tr("Nothing is open. Double-click an asset on the left, or press %1.")
                                    .arg(keyOf("view.assets", "Ctrl+P"))));
    // A document that is behind must not keep the playtest or the panels from their room.
    documents_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    documents_->setMinimumSize(240, 160);
    inspectors_->addWidget(makeEmptyState("settings", tr("What you select shows its properties here.")));
    // Nor must the tallest inspector make the window outgrow the screen.
    inspectors_->setMinimumHeight(120);
    inspectors_->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(documents_, 1);

    connect(bar_, &QTabBar::currentChanged, this, &DocumentTabs::showFront);
    connect(&workspace, &Workspace::stateChanged, this, &DocumentTabs::markModified);
    // Queued, since the edit may have come from the document that goes.
    connect(&workspace, &Workspace::stateChanged, this, &DocumentTabs::closeThoseGone, Qt::QueuedConnection);
}

QWidget* DocumentTabs::inspectors() const {
    return inspectors_;
}

void DocumentTabs::add(const Label& label, Document* document) {
    QWidget* inspector = document->makeInspector();
    tabs_[label.id] = {label, document, inspector};
    documents_->addWidget(document);
    if (inspector) {
        inspectors_->addWidget(inspector);
    }

    const int index = bar_->addTab(icon(label.iconName), {});
    bar_->setTabData(index, label.id);
    bar_->setTabToolTip(index, plainTip(label.key ? label.id : label.title));
    QToolButton* closer = makeIconButton("close", tr("Close"), {});
    closer->setIconSize({12, 12});
    connect(
        closer, &QToolButton::clicked, this, [this, id = label.id] { close(id); }, Qt::QueuedConnection);
    bar_->setTabButton(index, QTabBar::RightSide, closer);
    // A bar that is not shown yet does not tell the layout that it now has a height.
    bar_->updateGeometry();
    markModified();
    raise(label.id);
}

bool DocumentTabs::raise(const QString& id) {
    if (!tabs_.contains(id)) {
        return false;
    }
    bar_->setCurrentIndex(int(ids().indexOf(id)));
    showFront();
    return true;
}

void DocumentTabs::close(const QString& id) {
    if (tabs_.contains(id)) {
        const Tab tab = tabs_[id];
        bar_->removeTab(int(ids().indexOf(id)));
        showFront();
        tabs_.erase(tab.label.id);
        delete tab.inspector;
        delete tab.document;
    }
}

void DocumentTabs::closeAll() {
    for (const QString& id : ids()) {
        close(id);
    }
}

Document* DocumentTabs::find(const QString& id) const {
    return tabs_.contains(id) ? tabs_.at(id).document : nullptr;
}

QStringList DocumentTabs::ids() const {
    QStringList all;
    for (int index = 0; index < bar_->count(); ++index) {
        all.append(bar_->tabData(index).toString());
    }
    return all;
}

Document* DocumentTabs::front() const {
    return find(frontId_);
}

std::optional<AssetKey> DocumentTabs::frontKey() const {
    return tabs_.contains(frontId_) ? tabs_.at(frontId_).label.key : std::nullopt;
}

std::optional<AssetKind> DocumentTabs::frontKind() const {
    const std::optional<AssetKey> key = frontKey();
    return key ? std::optional(key->kind) : std::nullopt;
}

void DocumentTabs::showFront() {
    const QString id = bar_->tabData(bar_->currentIndex()).toString();
    if (id == frontId_) {
        return;
    }
    frontId_ = id;
    QWidget* inspector = front() ? tabs_[id].inspector : nullptr;
    documents_->setCurrentWidget(front() ? front() : documents_->widget(0));
    inspectors_->setCurrentWidget(inspector ? inspector : inspectors_->widget(0));
    documents_->currentWidget()->setFocus();
    emit frontChanged();
}

void DocumentTabs::markModified() {
    const Change unsaved{workspace_.saved(), workspace_.project(),
                         diff(workspace_.saved(), workspace_.project())};
    for (int index = 0; index < bar_->count(); ++index) {
        const Tab& tab = tabs_[bar_->tabData(index).toString()];
        const Label& label = tab.label;
        const bool modified =
            label.key && (workspace_.isModified(*label.key) || tab.document->shows(unsaved));
        // Setting even the same text lays every tab out again.
        if (const QString text = QString(label.title).replace("&", "&&") + (modified ? " •" : "");
            text != bar_->tabText(index)) {
            bar_->setTabText(index, text);
        }
    }
}

void DocumentTabs::closeThoseGone() {
    for (const QString& id : ids()) {
        if (const std::optional<AssetKey>& key = tabs_[id].label.key) {
            if (const Ptr<AssetSlot> slot = workspace_.project().slot(*key); !slot || !slot->asset()) {
                close(id);
            }
        }
    }
}

} // namespace retake
