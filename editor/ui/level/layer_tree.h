#pragma once

#include "editor/ui/common/workbench.h"

#include <QTreeWidget>

namespace retake {

QString iconName(LayerKind kind);

/// The layers of the level in front, top first, with switches to solo, lock and hide each.
class LayerTree : public QTreeWidget {
public:
    enum Column { Name, Solo, Lock, Eye };

    explicit LayerTree(Workbench& bench);

    /// Flips one of a layer's switches.
    void toggle(Id layer, Column column);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyboardSearch(const QString&) override {}

private:
    void refresh();
    void rebuild(const LevelFocus& focus);
    void pickLayers();
    void editLayer(const QString& label, Id layer, const char* key, const Value& value);

    Workbench& bench_;
    std::vector<Props<LayerProps>> shown_;
    Id shownSolo_;
    std::map<Id, QTreeWidgetItem*> items_;
    bool refreshing_ = false;
};

} // namespace retake
