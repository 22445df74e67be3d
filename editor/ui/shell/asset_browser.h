#pragma once

#include "editor/ui/common/workbench.h"

#include <set>

class QLineEdit;
class QStackedWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace retake {

/// Every asset by kind, with its picture. The selected one follows the document in front.
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    explicit AssetBrowser(Workbench& workbench);

    std::optional<AssetKey> selected() const;
    /// Also clears a search that hides it.
    void select(const AssetKey& key);
    /// For its right-click menu; a null one is a line. Their `browserKey` works while the list has the focus.
    void setAssetActions(QList<QAction*> actions) { assetActions_ = std::move(actions); }

    /// A property of an action, holding a QKeySequence.
    static constexpr const char* browserKey = "browserKey";

signals:
    void selectionChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void showMenu(QPoint at, bool forAsset);

    Workbench& workbench_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    QStackedWidget* pages_;
    std::map<AssetKey, QTreeWidgetItem*> rows_;
    std::set<AssetKind> folded_{AssetKind::Sound, AssetKind::Font, AssetKind::Image};
    QList<QAction*> assetActions_;
};

} // namespace retake
