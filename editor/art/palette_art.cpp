#include "editor/art/palette_art.h"

#include "editor/art/color_keys.h"
#include "editor/art/layers.h"
#include "editor/art/palette_edits.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

/// A key that became some nearby colour would hide nothing.
Image withKeysCleared(const Project& project, const std::string& name) {
    const std::vector<Color> keys = colorKeysOf(project, name);
    const auto& image = require<Image>(project, name);
    if (keys.empty()) {
        return image;
    }
    return withEveryLayer(image, [&](const Image& pixels) {
        std::vector<Color> colors = pixels.colors(pixels.rect());
        std::ranges::replace_if(
            colors, [&](Color color) { return isKeyed(color, keys); }, Color{});
        return Image::trueColor(pixels.size(), colors);
    });
}

bool hasClearPixels(const Image& image) {
    for (const ImageLayer& layer : layersOf(image)) {
        for (int y = 0; y < image.size().y; ++y) {
            if (std::ranges::count(layer.pixels->colors({0, y, image.size().x, 1}), 0, &Color::alpha) > 0) {
                return true;
            }
        }
    }
    return false;
}

Project withListing(const Project& project, const std::string& base, const std::string& image) {
    List images = require<Palette>(project, base).props.record()["images"].list();
    images.emplace_back(image);
    return withField(project, {AssetKind::Palette, base}, {"images"}, images);
}

} // namespace

Project withImageIndexed(const Project& project, const std::string& image, const Indexing& how) {
    const Project loose = withImageUnlisted(project, image);
    if (how.palette.empty()) {
        const auto& whole = require<Image>(project, image);
        if (const auto exact = extractPalette({&whole}, how.colors + 1); int(exact.size()) <= how.colors) {
            return loose.with(image, toIndexed(whole, exact));
        }
        const Image keyed = withKeysCleared(project, image);
        return loose.with(image, toIndexed(keyed, extractPalette({&keyed}, how.colors), how.dither));
    }
    PaletteFamily family = PaletteFamily::of(loose, {AssetKind::Palette, baseOf(project, how.palette)});
    if (family.size() == 0 || family.size() > mostPaletteColors) {
        throw Failure("", 0, phrase("the palette %1 needs from 1 to 256 colours", inQuotes(family.base)));
    }
    const Image keyed = withKeysCleared(project, image);
    if (std::ranges::count(family.props.colors, 0, &Color::alpha) == 0 && hasClearPixels(keyed)) {
        family.addClearEntry();
    }
    family.props.images.push_back(image);
    family.images.emplace(image, toIndexed(keyed, family.props.colors, how.dither));
    return family.writtenTo(loose);
}

Project withImageInTrueColor(const Project& project, const std::string& image) {
    return withImageUnlisted(project, image).with(image, toTrueColor(require<Image>(project, image)));
}

Project withImageListed(const Project& project, const std::string& palette, const std::string& image) {
    return withImageMatchedToPalette(
        withListing(withImageUnlisted(project, image), baseOf(project, palette), image), image);
}

Project withImageUnlisted(const Project& project, const std::string& image) {
    Project next = project;
    for (const std::string& name : project.names(AssetKind::Palette)) {
        const auto* palette = project.find<Palette>(name);
        List images = palette ? palette->props.record()["images"].list() : List();
        if (std::erase_if(images, [&](const Value& listed) { return listed.text() == image; }) > 0) {
            next = next.with(name, Palette(palette->props.with("images", images.empty() ? Value() : images)));
        }
    }
    return next;
}

Project withPaletteFor(const Project& project, const std::string& image) {
    if (!paletteOfImage(project, image).empty()) {
        return withImageMatchedToPalette(project, image);
    }
    const Project indexed =
        require<Image>(project, image).isIndexed() ? project : withImageIndexed(project, image, {});
    PaletteFamily family = PaletteFamily::of(indexed, {AssetKind::Image, image});
    family.base = family.newPaletteName(indexed);
    return family.writtenTo(indexed);
}

Project withNewSwap(const Project& project, const std::string& palette, const std::string& name) {
    if (const std::string fault = newNameFault(project, {AssetKind::Palette, name}); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    PaletteFamily family = PaletteFamily::of(project, {AssetKind::Palette, palette});
    family.swaps.emplace(name, family.colors());
    return family.writtenTo(project);
}

} // namespace retake
