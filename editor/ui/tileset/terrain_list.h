#pragma once

#include "editor/ui/tileset/tileset_focus.h"

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace retake {

/// Changes the chosen set as one undo step. Does nothing when there is none.
void editTerrainSet(TilesetFocus& focus, const QString& label,
                    const std::function<TerrainSet(TerrainSet)>& change);
/// Adds the set as one undo step, and chooses its first terrain.
void addTerrainSet(TilesetFocus& focus, const TerrainSet& set);

/// The tileset's terrain sets and their terrains, to choose, add, rename, recolour and remove.
class TerrainList : public QWidget {
public:
    explicit TerrainList(TilesetFocus& focus);

    /// `grid` is the one that the tiles are for.
    void refresh(const Grid& grid);

private:
    void showSets();
    QWidget* makeAddButton();
    void rename(QTreeWidgetItem& item);
    void recolor();
    void remove();

    TilesetFocus& focus_;
    QTreeWidget* tree_;
    QComboBox* kind_;
};

} // namespace retake
