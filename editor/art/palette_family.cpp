#include "editor/art/palette_family.h"

#include "editor/art/color_keys.h"
#include "editor/art/color_ramps.h"
#include "editor/art/layers.h"
#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

/// Keeps the keys that this version does not know.
Project withProps(const Project& project, const std::string& name, const PaletteProps& wanted) {
    const auto* old = project.find<Palette>(name);
    Props<PaletteProps> props = old ? old->props : Props<PaletteProps>();
    const Record before = PaletteProps::schema().encode(*props);
    const Record after = PaletteProps::schema().encode(wanted);
    for (const Field& field : PaletteProps::schema().fields) {
        if (before[field.key] != after[field.key]) {
            props = props.withAt({field.key}, after[field.key]);
        }
    }
    return old && props == old->props ? project : project.with(name, Palette(props));
}

/// Whether the colours have a say in which entry the layers show together.
bool colorsDecideStack(const Image& image, const std::vector<Color>& next) {
    const auto isTranslucent = [](Color color) { return color.alpha() % 255 != 0; };
    return std::ranges::any_of(next, isTranslucent) ||
           std::ranges::any_of(image.layers(), [](const ImageLayer& layer) { return layer.opacity < 255; }) ||
           !std::ranges::equal(image.palette(), next, {}, &Color::alpha, &Color::alpha);
}

Image recolored(const Image& image, const std::vector<Color>& colors) {
    if (image.palette() == colors) {
        return image;
    }
    const Image next = image.withPalette(colors);
    return !image.layers().empty() && colorsDecideStack(image, colors) ? stacked(next.layers()) : next;
}

void forEachStrip(const Image& image, const std::function<void(Rect)>& visit) {
    for (int y = 0; y < image.size().y; y += Image::blockSide) {
        visit(Rect{0, y, image.size().x, Image::blockSide}.intersected(image.rect()));
    }
}

void countPixels(const Image& image, UseCounts& counts) {
    forEachStrip(image, [&](Rect strip) {
        for (const std::uint8_t index : image.indices(strip)) {
            ++counts[index];
        }
    });
}

} // namespace

PaletteFamily PaletteFamily::of(const Project& project, const AssetKey& owner) {
    PaletteFamily family;
    std::string name = owner.name;
    if (owner.kind == AssetKind::Image) {
        const auto& image = require<Image>(project, owner.name);
        if (!image.isIndexed()) {
            throw Failure("", 0,
                          phrase("this image is true colour; convert it to indexed to give it a palette"));
        }
        name = paletteOfImage(project, owner.name);
        if (name.empty() || baseOf(project, name) != name ||
            !isInStep(image, *project.find<Palette>(name)->props)) {
            family.props.colors = image.palette();
            family.props.images = {owner.name};
            family.images.emplace(owner.name, image);
            return family;
        }
    }
    family.base = baseOf(project, name);
    family.swap = family.base == name ? "" : name;
    family.props = *require<Palette>(project, family.base).props;
    for (const std::string& swap : swapsOf(project, family.base)) {
        std::vector<Color>& colors = family.swaps[swap] = family.props.colors;
        const std::vector<Color>& own = project.find<Palette>(swap)->props->colors;
        std::copy_n(own.begin(), std::min(own.size(), colors.size()), colors.begin());
    }
    for (const std::string& listed : family.props.images) {
        if (const auto* image = project.find<Image>(listed); image && isInStep(*image, family.props)) {
            family.images.emplace(listed, *image);
        }
    }
    return family;
}

Project PaletteFamily::writtenTo(const Project& project) const {
    Project next = project;
    if (!base.empty() || props.vga || !props.ranges.empty()) {
        next = withProps(next, base.empty() ? newPaletteName(project) : base, props);
    }
    for (const auto& [name, colors] : swaps) {
        const auto* old = project.find<Palette>(name);
        PaletteProps own = old ? *old->props : PaletteProps{.base = base};
        own.colors = colors;
        next = withProps(next, name, own);
    }
    for (const auto& [name, image] : images) {
        const auto* old = project.find<Image>(name);
        if (image.palette() != props.colors && old && old->palette() == image.palette()) {
            next = withKeysFollowing(next, name, props.colors);
        }
        if (Image now = recolored(image, props.colors); !old || now != *old) {
            next = next.with(name, std::move(now));
        }
    }
    return next;
}

std::string PaletteFamily::newPaletteName(const Project& project) const {
    const std::string& image = props.images.front();
    if (const std::string listing = paletteOfImage(project, image); !listing.empty()) {
        throw Failure("", 0,
                      phrase("this image's colours differ from those of its palette %1; open that palette "
                             "and match the image to it",
                             inQuotes(listing)));
    }
    const std::size_t start = image.rfind('/') + 1;
    return unusedName(project, AssetKind::Palette, image.substr(start, image.rfind('.') - start));
}

const ColorRange* PaletteFamily::lockOn(int entry) const {
    const auto found = std::ranges::find_if(
        props.ranges, [entry](const ColorRange& range) { return range.locked && range.contains(entry); });
    return found == props.ranges.end() ? nullptr : &*found;
}

bool PaletteFamily::isInRange(int entry) const {
    return std::ranges::any_of(props.ranges, [entry](const auto& range) { return range.contains(entry); });
}

bool PaletteFamily::cycles(int entry) const {
    return std::ranges::any_of(props.ranges, [entry](const ColorRange& range) {
        return range.cycle != CycleMode::Off && range.contains(entry);
    });
}

void PaletteFamily::requireFree(const Entries& entries) const {
    for (const int entry : entries) {
        if (entry < 0 || entry >= size()) {
            throw Failure("", 0, phrase("the palette has no entry %1", entry));
        }
        if (const ColorRange* lock = lockOn(entry)) {
            throw Failure("", 0, phrase("entry %1 is in the locked range %2", entry, inQuotes(lock->name)));
        }
    }
}

void PaletteFamily::setColor(int entry, Color color) {
    color = props.vga ? withVgaPrecision(color) : color;
    const int alpha = (swap.empty() ? color : props.colors[entry]).alpha();
    for (auto& [name, colors] : swaps) {
        const bool takesIt = swap.empty() ? colors[entry] == props.colors[entry] : name == swap;
        const Color own = takesIt ? color : colors[entry];
        colors[entry] = Color::of(own.red(), own.green(), own.blue(), alpha);
    }
    if (swap.empty()) {
        props.colors[entry] = color;
    }
}

int PaletteFamily::append(Color color) {
    if (size() >= mostPaletteColors) {
        throw Failure(
            "", 0,
            phrase("a palette holds at most %1 colours; merge or remove some first", mostPaletteColors));
    }
    props.colors.push_back(props.vga ? withVgaPrecision(color) : color);
    for (auto& [name, colors] : swaps) {
        colors.push_back(props.colors.back());
    }
    return size() - 1;
}

void PaletteFamily::addClearEntry() {
    if (size() < mostPaletteColors) {
        append({});
        return;
    }
    const UseCounts counts = useCounts();
    for (int entry = mostPaletteColors - 1; entry >= 0; --entry) {
        if (counts[entry] == 0 && !isInRange(entry)) {
            props.colors[entry] = {};
            for (auto& [name, colors] : swaps) {
                colors[entry] = {};
            }
            return;
        }
    }
    throw Failure("", 0,
                  phrase("all 256 colours of the palette are in use, and none is clear; merge two of them"));
}

UseCounts PaletteFamily::useCounts() const {
    UseCounts total(props.colors.size());
    for (const auto& [name, image] : images) {
        const UseCounts counts = useCountsOf(image);
        for (std::size_t entry = 0; entry < std::min(total.size(), counts.size()); ++entry) {
            total[entry] += counts[entry];
        }
    }
    return total;
}

std::string baseOf(const Project& project, const std::string& palette) {
    const auto* own = project.find<Palette>(palette);
    const auto* base = own ? project.find<Palette>(own->props->base) : nullptr;
    return base && base->props->base.empty() ? own->props->base : palette;
}

std::vector<std::string> swapsOf(const Project& project, const std::string& base) {
    std::vector<std::string> names = project.names(AssetKind::Palette);
    std::erase_if(names, [&](const auto& name) { return name == base || baseOf(project, name) != base; });
    return names;
}

bool isInStep(const Image& image, const PaletteProps& palette) {
    return image.isIndexed() && image.palette() == palette.colors;
}

UseCounts useCountsOf(const Image& image) {
    UseCounts shown(mostPaletteColors);
    UseCounts painted(mostPaletteColors);
    countPixels(image, shown);
    for (const ImageLayer& layer : image.layers()) {
        countPixels(*layer.pixels, painted);
    }
    // An entry that does not show may still be in a hidden layer.
    std::ranges::transform(shown, painted, shown.begin(),
                           [](auto seen, auto held) { return seen > 0 ? seen : held; });
    shown.resize(image.palette().size());
    return shown;
}

Image remapped(const Image& image, const std::vector<int>& places, const std::vector<Color>& palette) {
    std::vector<ImageLayer> layers = image.layers();
    for (ImageLayer& layer : layers) {
        layer.pixels = share(remapped(*layer.pixels, places, palette));
    }
    Image next = image.withLayers({});
    forEachStrip(image, [&](Rect strip) {
        std::vector<Texel> texels = image.texels(strip);
        for (Texel& texel : texels) {
            texel = texel < places.size() ? Texel(places[texel]) : texel;
        }
        next = next.withTexels(strip, texels);
    });
    return next.withLayers(std::move(layers)).withPalette(palette);
}

} // namespace retake
