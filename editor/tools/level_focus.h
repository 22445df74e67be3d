#pragma once

#include "editor/core/workspace.h"
#include "editor/tools/toolbox.h"

#include <set>

namespace retake {

/// How a level is shown. None of it is content.
struct LevelViewOptions {
    bool grid = true;
    bool dimOthers = false;
    bool parallax = false;
    bool collision = false;
    bool cameraFrame = true;
    bool minimap = true;
    bool effects = true;
    bool fogOfWar = false;
    Id solo; ///< The only layer or group that shows, if any.

    friend bool operator==(const LevelViewOptions&, const LevelViewOptions&) = default;
};

/// Where the designer is in one open level: its active layer and what is selected. It holds ids, and drops
/// those that an edit removes.
class LevelFocus : public QObject {
    Q_OBJECT

public:
    LevelFocus(Workspace& workspace, Toolbox& toolbox, std::string level);

    Workspace& workspace() const { return workspace_; }
    Toolbox& toolbox() const { return toolbox_; }
    const ToolChoices& choices() const { return toolbox_.choices(); }
    const Project& project() const { return workspace_.project(); }
    const std::string& levelName() const { return name_; }
    /// An empty level once the asset is gone. Valid until the next edit.
    const Level& level() const;

    Id layer() const { return layer_; }
    std::optional<PlacedLayer> placedLayer() const { return level().placed(layer_); }
    void setLayer(Id layer);
    /// Every layer that is picked in the layer list, the active one included. Stamps are captured from all.
    const std::vector<Id>& pickedLayers() const { return pickedLayers_; }
    void setPickedLayers(std::vector<Id> layers, Id active);
    /// Whether it is visible and not hidden by another layer's solo.
    bool shows(const PlacedLayer& layer) const;

    const std::set<Id>& entities() const { return entities_; }
    void selectEntities(std::set<Id> entities);
    /// Cells that are not empty are selected. While any is, painting keeps inside them.
    const CellMap& cells() const { return cells_; }
    void selectCells(CellMap mask);

    const LevelViewOptions& view() const { return view_; }
    void setView(const LevelViewOptions& view);

    /// Has the next click on an entity give its id to `picked` instead of reaching the tool. Null cancels.
    void pickEntity(std::function<void(Id)> picked);
    const std::function<void(Id)>& entityPicker() const { return entityPicker_; }

    /// In level pixels; the canvas keeps both current.
    std::optional<Vec2> pointer;
    Box viewport;

signals:
    void layerChanged();
    void entitiesChanged();
    void cellsChanged();
    void viewChanged();
    void entityPickerChanged();
    /// Asks the canvas to bring these level pixels into view.
    void revealRequested(retake::Box area);
    /// Tells the designer why a gesture did nothing, and what to do.
    void advised(const QString& advice);

private:
    void dropWhatIsGone();

    Workspace& workspace_;
    Toolbox& toolbox_;
    std::string name_;
    Id layer_;
    std::vector<Id> pickedLayers_;
    std::set<Id> entities_;
    CellMap cells_;
    LevelViewOptions view_;
    std::function<void(Id)> entityPicker_;
};

} // namespace retake
