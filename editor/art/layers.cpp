#include "editor/art/layers.h"

#include "editor/art/color_match.h"

namespace retake {
namespace {

constexpr const char* firstName = "Layer 1";

std::vector<Texel> flattened(const std::vector<ImageLayer>& layers, Rect area) {
    const Image& format = *layers.front().pixels;
    const std::size_t count = std::size_t(area.width) * area.height;
    std::vector<Texel> texels(count, format.clearTexel().value_or(0));
    std::vector<Color> colors(count);
    ColorMatcher matcher(format.palette());
    for (const ImageLayer& layer : layers) {
        if (!layer.visible || layer.opacity == 0) {
            continue;
        }
        const std::vector<Texel> own = layer.pixels->texels(area);
        for (std::size_t index = 0; index < count; ++index) {
            const Color color = format.colorOf(own[index]);
            if (color.alpha() == 0) {
                continue;
            }
            colors[index] = over(color, colors[index], layer.opacity);
            // The entry itself where nothing mixes, as another may have its colour and not cycle with it.
            texels[index] = colors[index] == color ? own[index]
                            : format.isIndexed()   ? Texel(matcher.nearest(colors[index]))
                                                   : colors[index].argb;
        }
    }
    return texels;
}

} // namespace

Color over(Color above, Color below, int opacity) {
    const int cover = (above.alpha() * opacity + 127) / 255;
    if (cover == 0 || cover == 255) {
        return cover == 0 ? below : above;
    }
    const int top = cover * 255;
    const int rest = below.alpha() * (255 - cover);
    const auto mix = [&](int upper, int lower) {
        return (upper * top + lower * rest + (top + rest) / 2) / (top + rest);
    };
    return Color::of(mix(above.red(), below.red()), mix(above.green(), below.green()),
                     mix(above.blue(), below.blue()), (top + rest + 127) / 255);
}

std::vector<ImageLayer> layersOf(const Image& image) {
    return image.layers().empty() ? std::vector<ImageLayer>{{firstName, share(image)}} : image.layers();
}

Image stacked(std::vector<ImageLayer> layers) {
    const ImageLayer& bottom = layers.front();
    if (layers.size() == 1 && bottom.name == firstName && bottom.opacity == 255 && bottom.visible &&
        !bottom.locked) {
        return *bottom.pixels;
    }
    // Starting from a layer shares the blocks that show only that layer.
    Image image = *bottom.pixels;
    for (int y = 0; y < image.size().y; y += Image::blockSide) {
        const Rect rows = Rect{0, y, image.size().x, Image::blockSide}.intersected(image.rect());
        image = image.withTexels(rows, flattened(layers, rows));
    }
    return image.withLayers(std::move(layers));
}

Image withLayerPixels(const Image& image, std::size_t layer, Image pixels) {
    if (image.layers().empty()) {
        return pixels;
    }
    std::vector<ImageLayer> layers = image.layers();
    const std::vector<Rect> areas = Image::differences(*layers.at(layer).pixels, pixels);
    layers[layer].pixels = share(std::move(pixels));
    Image next = image.withLayers({});
    for (const Rect area : areas) {
        next = next.withTexels(area, flattened(layers, area));
    }
    return next.withLayers(std::move(layers));
}

Image withEveryLayer(const Image& image, const std::function<Image(const Image&)>& change) {
    std::vector<ImageLayer> layers = layersOf(image);
    for (ImageLayer& layer : layers) {
        layer.pixels = share(change(*layer.pixels));
    }
    return stacked(std::move(layers));
}

} // namespace retake
