#include "editor/tools/pixels/layer_edits.h"

#include "editor/art/layers.h"
#include "editor/art/palette_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

using Layers = std::vector<ImageLayer>;

/// Whether two stacks show the same, judged without reading a pixel.
bool blendAlike(const Layers& a, const Layers& b) {
    return std::ranges::equal(a, b, [](const ImageLayer& one, const ImageLayer& other) {
        return one.pixels == other.pixels && one.opacity == other.opacity && one.visible == other.visible;
    });
}

/// `uncovers` says that the change needs clear pixels.
bool restack(PixelFocus& focus, const QString& label, bool uncovers,
             const std::function<void(Layers&)>& change, const QString& mergeKey = {}) {
    const std::string name = focus.easel().name;
    const auto edit = [&](const Project& old) {
        const Project project = uncovers ? withClearEntry(old, name) : old;
        const auto& image = require<Image>(project, name);
        Layers layers = layersOf(image);
        change(layers);
        const bool looksTheSame = layers.size() > 1 && blendAlike(layers, image.layers());
        return project.with(name,
                            looksTheSame ? image.withLayers(std::move(layers)) : stacked(std::move(layers)));
    };
    return focus.workspace().edit(label, edit, mergeKey);
}

std::string unusedLayerName(const Layers& layers, const std::string& stem, std::size_t number) {
    while (std::ranges::count(layers, stem + ' ' + std::to_string(number), &ImageLayer::name) > 0) {
        ++number;
    }
    return stem + ' ' + std::to_string(number);
}

} // namespace

void addImageLayer(PixelFocus& focus, bool duplicate) {
    const std::size_t chosen = focus.easel().layer;
    const auto add = [&](Layers& layers) {
        if (std::ssize(layers) >= limits::layersPerImage) {
            throw Failure(
                "", 0,
                fromQt(
                    tr("an image can have at most %1 layers").arg(QString::number(limits::layersPerImage))));
        }
        ImageLayer layer = layers[chosen];
        if (duplicate) {
            layer.name = unusedLayerName(layers, fromQt(tr("%1 copy").arg(toQt(layer.name))), 1);
        } else {
            const Image& format = *layer.pixels;
            layer = {unusedLayerName(layers, fromQt(tr("Layer")), layers.size() + 1),
                     share(format.blank(format.size(), format.clearTexel().value_or(0)))};
        }
        layers.insert(layers.begin() + std::ptrdiff_t(chosen) + 1, std::move(layer));
    };
    if (restack(focus, duplicate ? tr("Duplicate Layer") : tr("New Layer"), !duplicate, add)) {
        focus.setLayer(chosen + 1);
    }
}

void deleteImageLayer(PixelFocus& focus) {
    const std::size_t chosen = focus.easel().layer;
    if (focus.easel().image->layers().size() < 2) {
        throw Failure("", 0, fromQt(tr("an image needs at least one layer")));
    }
    if (restack(focus, tr("Delete Layer"), false,
                [&](Layers& layers) { layers.erase(layers.begin() + std::ptrdiff_t(chosen)); })) {
        focus.setLayer(std::max<std::size_t>(chosen, 1) - 1);
    }
}

void moveImageLayer(PixelFocus& focus, int position) {
    const auto from = int(focus.easel().layer);
    const int to = std::clamp(position, 0, int(layersOf(*focus.easel().image).size()) - 1);
    if (to != from && restack(focus, tr("Move Layer"), false, [&](Layers& layers) {
            const ImageLayer layer = layers[from];
            layers.erase(layers.begin() + from);
            layers.insert(layers.begin() + to, layer);
        })) {
        focus.setLayer(to);
    }
}

void mergeImageLayerDown(PixelFocus& focus) {
    const std::size_t chosen = focus.easel().layer;
    if (chosen == 0) {
        throw Failure("", 0, fromQt(tr("there is no layer below this one")));
    }
    const auto merge = [&](Layers& layers) {
        ImageLayer& below = layers[chosen - 1];
        for (const ImageLayer* layer : {&layers[chosen], &below}) {
            if (layer->locked || !layer->visible) {
                throw Failure(
                    "", 0,
                    fromQt((layer->locked ? tr("the layer %1 is locked") : tr("the layer %1 is hidden"))
                               .arg(toQt(inQuotes(layer->name)))));
            }
        }
        below = {below.name, share(stacked({below, layers[chosen]}).withLayers({}))};
        layers.erase(layers.begin() + std::ptrdiff_t(chosen));
    };
    if (restack(focus, tr("Merge Down"), false, merge)) {
        focus.setLayer(chosen - 1);
    }
}

void flattenImageLayers(PixelFocus& focus) {
    const std::string name = focus.easel().name;
    focus.workspace().edit(tr("Flatten Layers"), [&](const Project& project) {
        return project.with(name, require<Image>(project, name).withLayers({}));
    });
}

void editImageLayer(PixelFocus& focus, const QString& label, std::size_t layer,
                    const std::function<void(ImageLayer&)>& change, const QString& mergeKey) {
    ImageLayer changed = layersOf(*focus.easel().image).at(layer);
    change(changed);
    restack(
        focus, label, !changed.visible || changed.opacity == 0,
        [&](Layers& layers) { change(layers[layer]); }, mergeKey);
}

} // namespace retake
