#pragma once

#include "editor/ui/common/workbench.h"
#include "editor/ui/tileset/tile_edits.h"

namespace retake {

enum class TilesetMode { Tiles, Collision, Animation, Terrains };

/// Where the designer is in one open tileset. It drops from its selection whatever an edit removes.
class TilesetFocus : public QObject {
    Q_OBJECT

public:
    TilesetFocus(Workbench& workbench, std::string name);

    Workbench& workbench() const { return workbench_; }
    Workspace& workspace() const { return workbench_.workspace(); }
    const Project& project() const { return workbench_.project(); }
    const std::string& name() const { return name_; }
    /// An empty tileset once the asset is gone. Valid until the next edit.
    const Tileset& tileset() const { return *tileset_; }
    QImage pictureOf(Point tile) const;
    /// Of its art, in pixels.
    Point sizeOf(Point tile) const;

    TilesetMode mode() const { return mode_; }
    void setMode(TilesetMode mode);

    /// In reading order.
    const std::vector<Point>& selection() const { return selection_; }
    void select(std::vector<Point> tiles);
    /// The first of the selection, which the panels show.
    std::optional<Point> tile() const;
    /// "Tile 3, 4" or "6 tiles".
    QString selectionTitle() const;
    /// One undo step.
    void editSelection(const QString& label, const TileChange& change, const QString& mergeKey = {});

    /// The chosen terrain. Its number is 0 when its set has none.
    const TerrainBrush& terrain() const { return terrain_; }
    /// Null when the tileset has no sets.
    const TerrainSet* terrainSet() const;
    void chooseTerrain(int set, int terrain);

    /// Changes the toolbox, and goes back to the level that was last in front.
    void paintWith(const std::function<void(ToolChoices&)>& choose);

signals:
    /// The tileset, its art, or anything held here.
    void changed();

private:
    void follow();

    Workbench& workbench_;
    std::string name_;
    Ptr<Tileset> tileset_;
    TilesetMode mode_ = TilesetMode::Tiles;
    std::vector<Point> selection_;
    TerrainBrush terrain_;
    std::string lastLevel_;
};

} // namespace retake
