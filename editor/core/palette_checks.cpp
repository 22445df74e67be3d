#include "editor/core/palette_checks.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"

#include <set>

namespace retake {
namespace {

using Names = std::set<std::string>;

void warn(Diagnostics& problems, int line, std::string message) {
    problems.push_back({"", line, std::move(message), Severity::Warning});
}

void checkRanges(const Palette& palette, Diagnostics& problems) {
    const std::vector<ColorRange>& ranges = palette.props->ranges;
    const int count = int(palette.props->colors.size());
    for (int index = 0; index < int(ranges.size()); ++index) {
        const ColorRange& range = ranges[index];
        const int line = valueAt(palette.props.record(), {"ranges", index}).line();
        const std::string label = phrase("the range %1", inQuotes(range.name));
        if (range.first > range.last) {
            warn(problems, line, phrase("%1 ends before it begins", label));
        } else if (range.last >= count) {
            warn(problems, line,
                 phrase("%1 ends at entry %2, but the palette has %3; entries count from 0", label,
                        range.last, count));
        }
        for (const ColorRange& earlier : std::span(ranges).first(index)) {
            if (!range.name.empty() && earlier.name == range.name) {
                warn(problems, line, phrase("%1 is declared twice", label));
                break;
            }
            if (range.cycle != CycleMode::Off && earlier.cycle != CycleMode::Off &&
                range.first <= earlier.last && earlier.first <= range.last) {
                warn(problems, line,
                     phrase("%1 cycles entries that %2 cycles too", label, inQuotes(earlier.name)));
                break;
            }
        }
    }
}

void checkImages(const Project& project, const std::string& name, const Palette& palette,
                 Diagnostics& problems) {
    for (int index = 0; index < int(palette.props->images.size()); ++index) {
        const std::string& listed = palette.props->images[index];
        const auto* image = project.find<Image>(listed);
        const int line = valueAt(palette.props.record(), {"images", index}).line();
        const std::string label = phrase("the image %1", inQuotes(listed));
        if (const std::string first = paletteOfImage(project, listed); first != name) {
            warn(problems, line,
                 phrase("%1 is also in the palette %2; take it off one", label, inQuotes(first)));
        } else if (image && (!image->isIndexed() || image->palette() != palette.props->colors)) {
            warn(problems, line,
                 image->isIndexed()
                     ? phrase(
                           "%1 has other colours than the palette; match it in the palette's list of images",
                           label)
                     : phrase("%1 is not indexed; match it in the palette's list of images", label));
        }
    }
}

void checkAgainstBase(const Palette& swap, const Palette& base, Diagnostics& problems) {
    const Record& record = swap.props.record();
    const std::string label = phrase("its base %1", inQuotes(swap.props->base));
    if (!base.props->base.empty()) {
        warn(problems, record["base"].line(),
             phrase("%1 is a swap itself; name a palette that has no base", label));
    } else if (swap.props->colors.size() != base.props->colors.size()) {
        warn(problems, record["colors"].line(),
             phrase("the swap has %1 colours, but %2 has %3", swap.props->colors.size(), label,
                    base.props->colors.size()));
    }
    for (const char* key : {"ranges", "images"}) {
        if (!record[key].list().empty()) {
            warn(problems, record[key].line(), phrase("a swap has its base's %1; move these there", key));
        }
    }
}

void addImage(const Project& project, const Components& components, Names& images) {
    if (const auto* sprite = components.sprite ? project.find<Sprite>(components.sprite->sprite) : nullptr) {
        images.insert(sprite->props->image);
    }
}

void addImages(const Project& project, const Layer& layer, Names& images) {
    images.insert(layer.props->image);
    for (const std::string& name : layer.tilesets) {
        if (const auto* tileset = project.find<Tileset>(name)) {
            images.insert(tileset->props->image);
            for (const TileProps& tile : tileset->props->tiles) {
                images.insert(tile.image);
            }
        }
    }
    layer.entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
        addImage(project, *resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props),
                 images);
    });
}

Diagnostics checkReach(const Project& project, const std::string& swap, const Names& images, int line,
                       const std::string& wearer) {
    const auto* palette = project.find<Palette>(swap);
    const std::string base = palette && !palette->props->base.empty() ? palette->props->base : swap;
    const auto* family = project.find<Palette>(base);
    Diagnostics problems;
    if (family && std::ranges::none_of(family->props->images,
                                       [&](const std::string& image) { return images.contains(image); })) {
        warn(problems, line,
             phrase("%1 recolours nothing here: the palette %2 lists no image of %3", inQuotes(swap),
                    inQuotes(base), wearer));
    }
    return problems;
}

} // namespace

Diagnostics checkPalette(const Project& project, const std::string& name) {
    const Palette& palette = *project.find<Palette>(name);
    Diagnostics problems;
    if (const std::size_t count = palette.props->colors.size(); count > mostPaletteColors) {
        warn(problems, palette.props.record()["colors"].line(),
             phrase("the palette has %1 colours, but an image can use only %2", count, mostPaletteColors));
    }
    if (palette.props->base.empty()) {
        checkRanges(palette, problems);
        checkImages(project, name, palette, problems);
    } else if (const auto* base = project.find<Palette>(palette.props->base)) {
        checkAgainstBase(palette, *base, problems);
    }
    return problems;
}

Diagnostics checkSwap(const Project& project, const Components& components, const Record& own) {
    const Record& sprite = own["sprite"].record();
    const Value& blamed = sprite["palette"].isSet() ? sprite["palette"] : sprite["sprite"];
    if (!blamed.isSet() || !components.sprite || components.sprite->palette.empty()) {
        return {};
    }
    Names images;
    addImage(project, components, images);
    return images.empty() ? Diagnostics()
                          : checkReach(project, components.sprite->palette, images, blamed.line(),
                                       phrase("the sprite %1", inQuotes(components.sprite->sprite)));
}

Diagnostics checkSwap(const Project& project, const Level& level, const Layer* layer) {
    const Value& named = (layer ? layer->props.record() : level.props.record())["palette"];
    if (named.text().empty()) {
        return {};
    }
    Names images;
    for (const Ptr<Layer>& each : level.layers) {
        const Layer* holder = each.get();
        for (std::size_t depth = 0; layer && holder && holder != layer && depth < level.layers.size();
             ++depth) {
            holder = level.findLayer(holder->props->group);
        }
        if (!layer || holder == layer) {
            addImages(project, *each, images);
        }
    }
    return checkReach(project, named.text(), images, named.line(),
                      layer ? phrase("what is placed on this layer")
                            : phrase("what is placed in this level"));
}

} // namespace retake
