#include "editor/ui/common/active_layer.h"

namespace retake {

const Layer* activeLayer(const Workbench& bench) {
    const LevelFocus* focus = bench.levelFocus();
    return focus ? focus->level().findLayer(focus->layer()) : nullptr;
}

void activateLayerOfKind(const Workbench& bench, LayerKind kind) {
    const Layer* active = activeLayer(bench);
    if (!active || active->props->kind == kind ||
        (kind == LayerKind::Tiles && active->props->kind == LayerKind::Rules)) {
        return;
    }
    Id best;
    for (const PlacedLayer& layer : bench.levelFocus()->level().placedLayers()) {
        best = layer.layer->props->kind == kind && layer.visible && !layer.locked ? layer.layer->id() : best;
    }
    if (best) {
        bench.levelFocus()->setLayer(best);
    } else {
        bench.trigger(kind == LayerKind::Tiles ? "layer.add.tiles" : "layer.add.values");
    }
}

} // namespace retake
