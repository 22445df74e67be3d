#include "editor/tools/level_focus.h"

namespace retake {
namespace {

/// The topmost layer that a brush can paint, preferring one that collides; or else the topmost.
Id firstLayerToEdit(const Level& level) {
    Id best;
    int bestRank = 0;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const LayerProps& props = *placed.layer->props;
        const bool paintable = props.kind == LayerKind::Tiles || props.kind == LayerKind::Values;
        const int rank = paintable && placed.visible && !placed.locked ? 1 + int(props.collides) : 0;
        if (rank >= bestRank) {
            best = props.id;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

LevelFocus::LevelFocus(Workspace& workspace, Toolbox& toolbox, std::string level)
    : workspace_(workspace), toolbox_(toolbox), name_(std::move(level)) {
    setLayer(firstLayerToEdit(this->level()));
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.diff.find({AssetKind::Level, name_})) {
            dropWhatIsGone();
        }
    });
}

const Level& LevelFocus::level() const {
    static const Level none;
    const auto* found = project().find<Level>(name_);
    return found ? *found : none;
}

void LevelFocus::setLayer(Id layer) {
    setPickedLayers(layer ? std::vector{layer} : std::vector<Id>(), layer);
}

void LevelFocus::setPickedLayers(std::vector<Id> layers, Id active) {
    if (layers != pickedLayers_ || active != layer_) {
        pickedLayers_ = std::move(layers);
        layer_ = active;
        emit layerChanged();
    }
}

bool LevelFocus::shows(const PlacedLayer& layer) const {
    if (!view_.solo) {
        return layer.visible;
    }
    const Layer* around = layer.layer;
    for (int depth = layer.depth; around && depth >= 0; --depth) {
        if (around->id() == view_.solo) {
            return layer.visible;
        }
        around = level().findLayer(around->props->group);
    }
    return false;
}

void LevelFocus::selectEntities(std::set<Id> entities) {
    if (entities != entities_) {
        entities_ = std::move(entities);
        emit entitiesChanged();
    }
}

void LevelFocus::selectCells(CellMap mask) {
    if (!mask.sharesAllWith(cells_)) {
        cells_ = std::move(mask);
        emit cellsChanged();
    }
}

void LevelFocus::setView(const LevelViewOptions& view) {
    if (view != view_) {
        view_ = view;
        emit viewChanged();
    }
}

void LevelFocus::pickEntity(std::function<void(Id)> picked) {
    entityPicker_ = std::move(picked);
    emit entityPickerChanged();
}

void LevelFocus::dropWhatIsGone() {
    const Level& now = level();
    std::vector<Id> layers = pickedLayers_;
    std::erase_if(layers, [&](Id layer) { return !now.findLayer(layer); });
    if (now.findLayer(layer_)) {
        setPickedLayers(std::move(layers), layer_);
    } else {
        setLayer(firstLayerToEdit(now));
    }

    if (view_.solo && !now.findLayer(view_.solo)) {
        LevelViewOptions view = view_;
        view.solo = {};
        setView(view);
    }

    std::set<Id> entities = entities_;
    std::erase_if(entities, [&](Id entity) { return !now.findEntity(entity); });
    selectEntities(std::move(entities));
}

} // namespace retake
