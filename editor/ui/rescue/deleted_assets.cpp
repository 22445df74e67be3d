#include "editor/core/qt_types.h"
#include "editor/core/trash.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/rescue/parts.h"
#include "editor/ui/versions/two_versions.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLocale>
#include <QTreeWidget>

namespace retake {
namespace {

class DeletedAssetsDialog : public RescueDialog {
public:
    DeletedAssetsDialog(Workbench& workbench, std::vector<DeletedAsset> deleted)
        : RescueDialog(workbench, "deletedAssets", tr("Restore Deleted Assets"),
                       tr("Assets that were deleted, renamed or written over. One whose name is taken gets a "
                          "number. Uses that deleting cleared do not come back.")),
          deleted_(std::move(deleted)) {
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        for (const DeletedAsset& asset : deleted_) {
            const AssetKey& key = asset.slot->key();
            auto* row = new QTreeWidgetItem(
                list_, {toQt(key.name),
                        translated(infoOf(key.kind).noun) + ", " +
                            (asset.time.isValid() ? QLocale().toString(asset.time, QLocale::ShortFormat)
                                                  : tr("since the last save"))});
            row->setIcon(0, icon(iconName(key.kind)));
            row->setForeground(1, theme().faint);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        body_->addWidget(list_);
        addButton(
            "restore", tr("Restore"), [this] { restoreSelected(); }, true);
        connect(list_, &QTreeWidget::itemDoubleClicked, this, &DeletedAssetsDialog::restoreSelected);
    }

private:
    void restoreSelected() {
        for (QTreeWidgetItem* row : list_->selectedItems()) {
            if (const std::optional<AssetKey> key =
                    restore(workbench_.workspace(), deleted_[list_->indexOfTopLevelItem(row)])) {
                workbench_.open({key});
            }
        }
        accept();
    }

    std::vector<DeletedAsset> deleted_;
    QTreeWidget* list_ = makeDetailList("deletedList");
};

} // namespace

void showDeletedAssets(Workbench& workbench) {
    if (std::vector<DeletedAsset> deleted = deletedAssets(workbench.workspace()); deleted.empty()) {
        workbench.notify(tr("No asset has been deleted."));
    } else {
        (new DeletedAssetsDialog(workbench, std::move(deleted)))->open();
    }
}

} // namespace retake
