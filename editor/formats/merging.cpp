#include "editor/formats/merging.h"

#include "editor/art/palette_family.h"

#include <map>
#include <set>

namespace retake {
namespace {

Record mergedRecord(const Schema& schema, const Record& base, const Record& own, const Record& source);

/// Records are told apart by their first field: a name, or a frame's number.
Value mergedList(const Schema& schema, const List& base, const List& own, const List& source) {
    const Field& idField = schema.fields.front();
    const auto idOf = [&](const Value& item) {
        const Value& id = item.record()[idField.key];
        return (id.isSet() ? id : idField.defaultValue).text();
    };
    const auto byId = [&](const List& list) {
        std::map<std::string, Record> records;
        for (const Value& item : list) {
            records.emplace(idOf(item), item.record());
        }
        return records;
    };
    std::map<std::string, Record> old = byId(base);
    std::map<std::string, Record> fresh = byId(source);
    // A frame that has no marks is one whose marks are empty, which cannot be said of a clip or a box.
    const bool isMarks = &schema == &FrameMarks::schema();
    const auto emptied = [&](const Value& item) {
        return Record().with(idField.key, item.record()[idField.key]);
    };

    List merged;
    std::set<std::string> seen;
    const auto add = [&](const Value& item, const Record& record) {
        if (!isMarks || record != emptied(item)) {
            merged.emplace_back(record);
        }
    };
    for (const Value& item : own) {
        const std::string id = idOf(item);
        const bool isFirst = seen.insert(id).second;
        if (isFirst && (fresh.contains(id) || (isMarks && old.contains(id)))) {
            add(item,
                mergedRecord(schema, old[id], item.record(), fresh.contains(id) ? fresh[id] : emptied(item)));
        } else if (!isFirst || !old.contains(id) || old[id] != item.record()) {
            merged.push_back(item);
        }
    }
    for (const Value& item : source) {
        const std::string id = idOf(item);
        if (!seen.contains(id) && (!old.contains(id) || old[id] != item.record())) {
            add(item, isMarks ? mergedRecord(schema, old[id], emptied(item), item.record()) : item.record());
        }
    }
    return merged.empty() ? Value() : Value(std::move(merged));
}

Record mergedRecord(const Schema& schema, const Record& base, const Record& own, const Record& source) {
    Record merged = own;
    for (const Field& field : schema.fields) {
        const std::string& key = field.key;
        if (source[key] != base[key]) {
            const Schema* items = field.element ? field.element->schema : nullptr;
            merged.set(key, items ? mergedList(*items, base[key].list(), own[key].list(), source[key].list())
                                  : source[key]);
        }
    }
    return merged;
}

/// Whether a colour has left its entry for another.
bool isReordered(const std::vector<Color>& base, const std::vector<Color>& source) {
    const auto differs = [&](std::size_t entry) {
        return entry >= base.size() || entry >= source.size() || base[entry] != source[entry];
    };
    for (std::size_t from = 0; from < base.size(); ++from) {
        for (std::size_t to = 0; to < source.size(); ++to) {
            if (base[from] == source[to] && differs(from) && differs(to)) {
                return true;
            }
        }
    }
    return false;
}

/// Every entry stays in its place.
void takeUpInPlace(PaletteFamily& family, const std::vector<Color>& base, const std::vector<Color>& source) {
    const bool reordered = isReordered(base, source);
    const int shared = reordered ? 0 : std::min(int(base.size()), family.size());
    for (int entry = 0; entry < std::ssize(source); ++entry) {
        const bool isNew =
            (!reordered && entry == family.size()) || std::ranges::count(family.colors(), source[entry]) == 0;
        if (entry < shared && !family.lockOn(entry)) {
            family.setColor(entry, source[entry]);
        } else if (entry >= shared && isNew && family.swap.empty() && family.size() < mostPaletteColors) {
            family.append(source[entry]);
        }
    }
}

} // namespace

Sprite mergedSprite(const Record& base, const Sprite& own, const Sprite& source) {
    const Record& fresh = source.props.record();
    Record merged = mergedRecord(SpriteProps::schema(), base, own.props.record(), fresh);
    merged.set("image", own.props.record()["image"]);
    // The image is the source's sheet again, whatever frames were added here.
    if (source.props->frameCount > 0) {
        merged = merged.with("frame_size", fresh["frame_size"]).with("frame_count", fresh["frame_count"]);
    }
    return Sprite(Props<SpriteProps>(std::move(merged)));
}

bool isRecolored(const std::vector<Color>& base, const std::vector<Color>& own) {
    return std::ranges::mismatch(base, own).in1 != base.end();
}

Project withPaletteUpdated(const Project& project, const std::string& name, const std::vector<Color>& base,
                           const std::vector<Color>& source, const std::string& sourceImage) {
    PaletteFamily family = PaletteFamily::of(project, {AssetKind::Palette, name});
    family.images.erase(sourceImage);
    if (family.swaps.empty() && family.images.empty() && family.props.ranges.empty() &&
        family.props.colors.size() <= base.size()) {
        family.props.colors = source;
    } else {
        takeUpInPlace(family, base, source);
    }
    return family.writtenTo(project);
}

} // namespace retake
