#include "runtime/content/project.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"

namespace retake {
namespace {

std::uint64_t keyOf(std::string_view name) {
    return Hasher().add(name).value();
}

} // namespace

Ptr<AssetSlot> Project::slot(AssetKind kind, std::string_view name) const {
    Ptr<AssetSlot> found = assetsOf(kind).get(keyOf(name));
    return found && found->key().name == name ? found : nullptr;
}

std::vector<std::string> Project::names(AssetKind kind) const {
    std::vector<std::string> found;
    assetsOf(kind).forEach([&](auto, const Ptr<AssetSlot>& each) { found.push_back(each->key().name); });
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<Ptr<AssetSlot>> Project::everySlot() const {
    std::vector<Ptr<AssetSlot>> found;
    for (const Slots& ofKind : assets_) {
        ofKind.forEach([&](auto, const Ptr<AssetSlot>& each) { found.push_back(each); });
    }
    std::sort(found.begin(), found.end(), [](auto& a, auto& b) { return a->key() < b->key(); });
    return found;
}

Diagnostic Project::whyMissing(const AssetKey& key, std::string file, int line) const {
    if (const Ptr<AssetSlot> damaged = slot(key);
        damaged && !damaged->asset() && !damaged->problems().empty()) {
        return damaged->problems().back();
    }
    return {std::move(file), line,
            phrase("no %1 %2; the project has %3", infoOf(key.kind).noun, inQuotes(key.name),
                   quotedList(names(key.kind)))};
}

Project Project::withAsset(AssetKey key, Ptr<Asset> asset) const {
    return withSlot(std::make_shared<const AssetSlot>(std::move(key), std::move(asset)));
}

Project Project::withSlot(Ptr<AssetSlot> added) const {
    Project next = *this;
    Slots& ofKind = next.assets_[static_cast<std::size_t>(added->key().kind)];
    const std::uint64_t key = keyOf(added->key().name);
    ofKind = ofKind.with(key, std::move(added));
    return next;
}

Project Project::without(const AssetKey& key) const {
    Project next = *this;
    next.assets_[static_cast<std::size_t>(key.kind)] = assetsOf(key.kind).with(keyOf(key.name), nullptr);
    return next;
}

const Schema* schemaOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Level:
        return &LevelProps::schema();
    case AssetKind::Tileset:
        return &TilesetProps::schema();
    case AssetKind::RuleSet:
        return &RuleSetProps::schema();
    case AssetKind::Stamp:
        return &StampProps::schema();
    case AssetKind::Sprite:
        return &SpriteProps::schema();
    case AssetKind::Prefab:
        return &PrefabProps::schema();
    case AssetKind::Palette:
        return &PaletteProps::schema();
    case AssetKind::Take:
        return &TakeProps::schema();
    default:
        return nullptr;
    }
}

Ptr<Asset> assetWithRecord(AssetKind kind, Record record, const Asset* old) {
    switch (kind) {
    case AssetKind::Level: {
        Level level = old ? static_cast<const Level&>(*old) : Level();
        level.props = Props<LevelProps>(std::move(record));
        return share(std::move(level));
    }
    case AssetKind::Tileset:
        return share(Tileset(Props<TilesetProps>(std::move(record))));
    case AssetKind::RuleSet:
        return share(RuleSet(Props<RuleSetProps>(std::move(record))));
    case AssetKind::Stamp:
        return share(SavedStamp(Props<StampProps>(std::move(record))));
    case AssetKind::Sprite:
        return share(Sprite(Props<SpriteProps>(std::move(record))));
    case AssetKind::Prefab:
        return share(Prefab(Props<PrefabProps>(std::move(record))));
    case AssetKind::Palette:
        return share(Palette(Props<PaletteProps>(std::move(record))));
    case AssetKind::Take:
        return share(Take(Props<TakeProps>(std::move(record))));
    default:
        return nullptr;
    }
}

Art tileArt(const Project& project, const Tileset& tileset, Point tile) {
    const TilesetProps& props = *tileset.props;
    const TileProps* entry = props.kind == TilesetKind::Collection ? tileset.find(tile) : nullptr;
    const std::string& name = entry ? entry->image : props.image;
    Ptr<Image> image = project.get<Image>(name);
    if (!image || (props.kind == TilesetKind::Collection && !entry)) {
        return {};
    }
    Rect rect = props.sheet().rectOf(tile);
    if (entry) {
        rect = Rect::at(entry->imageOffset, entry->imageSize == Point{} ? image->size() : entry->imageSize)
                   .intersected(image->rect());
    }
    const bool inside = !rect.empty() && rect.intersected(image->rect()) == rect;
    return inside ? Art{std::move(image), rect, props.colorKey, name} : Art{};
}

Art frameArt(const Project& project, const Sprite& sprite, int frame) {
    Ptr<Image> image = project.get<Image>(sprite.props->image);
    const Rect rect = image ? sprite.props->frameRect(frame, image->size()) : Rect{};
    return rect.empty() ? Art{} : Art{std::move(image), rect, sprite.props->colorKey, sprite.props->image};
}

} // namespace retake
