#include "editor/ui/assets/asset_document.h"

#include "editor/core/asset_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/inspector/form.h"
#include "runtime/content/editor_scripts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

QString adviceFor(const AssetKey& unused) {
    if (isEditorScript(unused)) {
        return tr("Run it from Tools > Scripts, or a generator from Level > Generate.");
    }
    return unused.kind == AssetKind::Prefab ? tr("Not placed yet. Open a level and pick it in the palette.")
                                            : tr("Nothing uses it yet. Choose it in an inspector's field.");
}

class UsesList : public QWidget {
public:
    UsesList(Workbench& workbench, AssetKey key) : workbench_(workbench), key_(std::move(key)) {
        setAutoFillBackground(true);
        list_->setObjectName("uses");
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setIconSize({16, 16});
        list_->setTextElideMode(Qt::ElideMiddle);
        list_->setCursor(Qt::PointingHandCursor);
        heading_->setContentsMargins(4, 2, 0, 0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(heading_);
        layout->addWidget(list_);
        layout->addWidget(empty_);

        const auto goThere = [this](const QListWidgetItem* item) {
            workbench_.open(Place(places_[list_->row(item)]));
        };
        connect(list_, &QListWidget::itemClicked, this, goThere);
        connect(list_, &QListWidget::itemActivated, this, goThere);
        settle_.setSingleShot(true);
        connect(&settle_, &QTimer::timeout, this, &UsesList::search);
        connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
            if (change.diff.settings || change.diff.assets.size() > 1 || !change.diff.find(key_)) {
                stale_ = true;
                settle_.start(300);
            }
        });
    }

protected:
    // The search loads every level, so the tab is let appear first.
    void showEvent(QShowEvent*) override { settle_.start(0); }

private:
    static constexpr std::size_t mostListed = 200;

    void search() {
        const Project& project = workbench_.project();
        if (!isVisible() || !stale_ || !project.slot(key_)) {
            return;
        }
        stale_ = false;
        places_ = findUses(project, key_);
        heading_->setText(places_.empty()
                              ? tr("Uses")
                              : tr("Used in %1").arg(counted(std::ssize(places_), "%n place", "%n places")));
        list_->clear();
        places_.resize(std::min(places_.size(), mostListed));
        for (const Place& place : places_) {
            new QListWidgetItem(icon(place.asset ? iconName(place.asset->kind) : "settings"),
                                describe(project, place), list_);
        }
        list_->setVisible(!places_.empty());
        empty_->setVisible(places_.empty());
    }

    Workbench& workbench_;
    AssetKey key_;
    QLabel* heading_ = makeLabel(tr("Uses"), "heading");
    QListWidget* list_ = new QListWidget;
    QWidget* empty_ = makeEmptyState("link", adviceFor(key_));
    std::vector<Place> places_;
    QTimer settle_;
    bool stale_ = true;
};

} // namespace

AssetDocument::AssetDocument(Workbench& workbench, AssetKey key)
    : workbench_(workbench),
      key_(std::move(key)),
      bar_(makeToolBar()),
      summary_(makeLabel({}, "faint")),
      body_(new QVBoxLayout) {
    summary_->setObjectName("summary");
    summary_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    summary_->setMinimumSize(1, 26);
    summary_->setIndent(6);
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->addWidget(summary_);
    body_->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addLayout(body_, 1);
    connect(&workbench.workspace(), &Workspace::changed, this, &AssetDocument::refreshIfShown);
}

QWidget* AssetDocument::makeInspector() {
    const Schema* schema = schemaOf(key_.kind);
    if (!schema) {
        return makeUsesList(workbench_, key_);
    }
    if (std::ranges::all_of(schema->fields, [](const Field& field) { return field.hidden; })) {
        return nullptr;
    }
    return scrolling({new Form(workbench_, FormSource::ofAsset(key_))});
}

void AssetDocument::perform(EditAction action) {
    if (zoomed_) {
        zoomed_->perform(action);
    }
}

bool AssetDocument::supports(EditAction action) const {
    return zoomed_ && ZoomView::supports(action);
}

void AssetDocument::setSummary(const QStringList& facts) {
    summary_->setText(facts.join("  ·  "));
}

QAction* AssetDocument::addButton(const QString& iconName, const QString& text,
                                  const std::function<void()>& run) {
    QAction* action = bar_->addAction(icon(iconName), text);
    action->setObjectName(text);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void AssetDocument::showEvent(QShowEvent*) {
    refreshIfShown();
}

void AssetDocument::refreshIfShown() {
    if (const Ptr<AssetSlot> slot = project().slot(key_); isVisible() && slot && slot->asset()) {
        refresh();
    }
}

QWidget* makeUsesList(Workbench& workbench, const AssetKey& key) {
    return new UsesList(workbench, key);
}

QString sizeText(Point size) {
    return QString("%1 × %2").arg(size.x).arg(size.y);
}

} // namespace retake
