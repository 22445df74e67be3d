#include "editor/formats/importing.h"

#include "editor/art/palette_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/formats/map_placing.h"
#include "editor/formats/merging.h"
#include "editor/formats/summaries.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QFileInfo>

#include <set>

namespace retake {
namespace {

std::vector<Color> importedColors(const SourceLink& link) {
    return PaletteProps::schema().decode(importedFields(AssetKind::Palette, link)).colors;
}

/// One source on its way into a project.
class Placing {
public:
    Placing(const Project& project, const SourceLinks& links, const Source& source,
            const ImportOptions& options)
        : before_(project),
          oldLinks_(links),
          source_(source),
          options_(options),
          content_(source.content.assets),
          result_{project, links} {
        const std::vector<std::string> images = content_.names(AssetKind::Image);
        if (options.asSprite && !images.empty() && content_.names(AssetKind::Sprite).empty()) {
            content_ = content_.with(fromQt(QFileInfo(toQt(images.front())).completeBaseName()),
                                     Sprite(Props<SpriteProps>::of({.image = images.front()})));
        }
    }

    Import run() {
        for (const Ptr<AssetSlot>& role : content_.everySlot()) {
            for (const AssetKey& key : linkedTo(role->key())) {
                if (!options_.overEdits && isEdited(key)) {
                    result_.edited.push_back(key);
                }
            }
        }
        if (!result_.edited.empty()) {
            return result_;
        }
        // A palette changes before the image that is matched to it, but a new one lists an image that exists.
        forEachRole(AssetKind::Palette, &Placing::updateLinked);
        for (const AssetKind kind :
             {AssetKind::Image, AssetKind::Sound, AssetKind::Font, AssetKind::Sprite}) {
            forEachRole(kind, &Placing::updateLinked);
            forEachRole(kind, &Placing::addUnlinked);
        }
        forEachRole(AssetKind::Palette, &Placing::addUnlinked);
        link();
        return result_;
    }

private:
    void forEachRole(AssetKind kind, void (Placing::*place)(const AssetSlot&)) {
        for (const std::string& name : content_.names(kind)) {
            (this->*place)(*content_.slot(kind, name));
        }
    }

    std::vector<AssetKey> linkedTo(const AssetKey& role) const {
        std::vector<AssetKey> keys;
        for (const auto& [key, link] : oldLinks_) {
            if (link.role == role.path() && key.kind == role.kind && before_.slot(key) &&
                isOfSource(link, source_, options_)) {
                keys.push_back(key);
            }
        }
        return keys;
    }

    bool bringsImage() const { return !content_.names(AssetKind::Image).empty(); }

    /// Sprites are merged, and a palette that came with an image is kept as it was edited.
    bool isEdited(const AssetKey& key) const {
        const Ptr<Asset>& asset = before_.slot(key)->asset();
        const SourceLink& link = oldLinks_.at(key);
        if (asset && key.kind == AssetKind::Palette) {
            return !bringsImage() &&
                   isRecolored(importedColors(link), before_.find<Palette>(key.name)->props->colors);
        }
        return !asset || (key.kind != AssetKind::Sprite && summaryOf(key, *asset) != link.imported);
    }

    /// The source's image as the project has it, or empty.
    std::string imageName() const {
        for (const std::string& role : content_.names(AssetKind::Image)) {
            const auto placed = [&](const auto& entry) { return entry.second.name == role; };
            if (const auto found = std::ranges::find_if(roles_, placed); found != roles_.end()) {
                return found->first.name;
            }
            if (const std::vector<AssetKey> keys = linkedTo({AssetKind::Image, role}); !keys.empty()) {
                return keys.front().name;
            }
        }
        return "";
    }

    void put(const AssetKey& key, const Ptr<Asset>& asset) {
        result_.project = result_.project.withAsset(key, asset);
    }

    /// Naming the project's image in place of the source's.
    Ptr<Asset> adapted(const AssetSlot& role) const {
        if (const auto* sprite = dynamic_cast<const Sprite*>(role.asset().get())) {
            return share(Sprite(sprite->props.with("image", imageName())));
        }
        if (const auto* palette = dynamic_cast<const Palette*>(role.asset().get());
            palette && !palette->props->images.empty()) {
            return share(
                Palette(palette->props.with("images", imageName().empty() ? Value() : List{imageName()})));
        }
        return role.asset();
    }

    void updateLinked(const AssetSlot& role) {
        for (const AssetKey& key : linkedTo(role.key())) {
            roles_[key] = role.key();
            const bool isReadable = before_.slot(key)->asset() != nullptr;
            if (isReadable && key.kind == AssetKind::Sprite) {
                updateSprite(key, static_cast<const Sprite&>(*role.asset()));
            } else if (isReadable && key.kind == AssetKind::Palette) {
                updatePalette(key, *static_cast<const Palette&>(*role.asset()).props);
            } else {
                put(key, adapted(role));
            }
            if (key.kind == AssetKind::Image) {
                result_.project = withImageMatchedToPalette(result_.project, key.name);
            }
        }
    }

    void updateSprite(const AssetKey& key, const Sprite& fresh) {
        const Sprite& own = *before_.find<Sprite>(key.name);
        if (roles_.contains({AssetKind::Image, own.props->image})) {
            put(key, share(mergedSprite(importedFields(key.kind, oldLinks_.at(key)), own, fresh)));
        }
    }

    void updatePalette(const AssetKey& key, const PaletteProps& fresh) {
        const std::vector<Color> base = importedColors(oldLinks_.at(key));
        const Props<PaletteProps>& own = before_.find<Palette>(key.name)->props;
        const bool recolored = isRecolored(base, own->colors);
        if (!recolored || !bringsImage()) {
            result_.project = withPaletteUpdated(result_.project, key.name, recolored ? own->colors : base,
                                                 fresh.colors, imageName());
        }
    }

    void addUnlinked(const AssetSlot& role) {
        if (options_.linkedOnly || !linkedTo(role.key()).empty()) {
            return;
        }
        AssetKey key = role.key();
        if (key.kind == AssetKind::Image) {
            const bool isSprites = !content_.names(AssetKind::Sprite).empty();
            key.name.replace(0, key.name.find('/') + 1,
                             !options_.imageFolder.empty() ? options_.imageFolder
                             : isSprites                   ? "sprites/"
                                                           : "images/");
        }
        if (key.kind == AssetKind::Sprite && !options_.spriteName.empty()) {
            key.name = options_.spriteName;
        }
        // An image is painted with one palette, and may have been given another.
        if (key.kind == AssetKind::Palette && bringsImage() &&
            !paletteOfImage(result_.project, imageName()).empty()) {
            return;
        }
        const Ptr<Asset> asset = adapted(role);
        if (!canStandFor(key, asset)) {
            key.name = unusedName(result_.project, key.kind, key.name);
            put(key, asset);
        }
        roles_[key] = role.key();
    }

    bool canStandFor(const AssetKey& key, const Ptr<Asset>& asset) const {
        const Ptr<AssetSlot> own = result_.project.slot(key);
        if (!own || !own->asset()) {
            return false;
        }
        if (key.kind == AssetKind::Sprite) {
            return result_.project.find<Sprite>(key.name)->props->image == imageName();
        }
        if (key.kind == AssetKind::Palette) {
            return result_.project.find<Palette>(key.name)->props->colors ==
                   static_cast<const Palette&>(*asset).props->colors;
        }
        return sameContent({key, own, std::make_shared<const AssetSlot>(key, asset)});
    }

    void link() {
        for (const auto& [key, role] : roles_) {
            const Ptr<AssetSlot> old = before_.slot(key);
            const Ptr<AssetSlot> now = result_.project.slot(key);
            const Asset& summed = *(schemaOf(key.kind) ? content_.slot(role) : now)->asset();
            SourceLink& link = result_.links[key];
            const std::string replaced = link.imported;
            link = {source_.path,           role.path(),   source_.stamp, source_.hash,
                    summaryOf(key, summed), source_.extras};
            if (old && sameContent({key, old, now})) {
                result_.project = result_.project.withSlot(old);
            } else {
                put(key, withOrigin(*now->asset(), {key, link, replaced}));
            }
            result_.assets.push_back(key);
        }
        std::ranges::stable_partition(result_.assets,
                                      [](const AssetKey& key) { return key.kind != AssetKind::Palette; });
        markSeen(result_.links, source_);
    }

    const Project& before_;
    const SourceLinks& oldLinks_;
    const Source& source_;
    const ImportOptions& options_;
    Project content_;
    Import result_;
    std::map<AssetKey, AssetKey> roles_; ///< For each asset of the project, the source's that it stands for.
};

/// Whether it is what one picture, animation, palette, sound or font gives.
bool isLoneArt(const Project& content) {
    const std::set art{AssetKind::Image, AssetKind::Sprite, AssetKind::Palette, AssetKind::Sound,
                       AssetKind::Font};
    return std::ranges::all_of(assetKinds, [&](const AssetKindInfo& info) {
        return content.names(info.kind).size() <= art.count(info.kind);
    });
}

} // namespace

bool isOfSource(const SourceLink& link, const Source& source, const ImportOptions& options) {
    return link.source == source.path ||
           (!options.linkedOnly &&
            QFileInfo(toQt(link.source)).fileName() == QFileInfo(toQt(source.path)).fileName() &&
            FileStamp::of(link.source).size < 0);
}

void markSeen(SourceLinks& links, const Source& source) {
    for (auto& [key, link] : links) {
        if (link.source == source.path) {
            link.stamp = source.stamp;
            link.hash = source.hash;
            link.extras.parts = source.extras.parts;
            link.extras.options = source.extras.options;
        }
    }
}

bool Source::isAnimation() const {
    return std::ranges::any_of(content.assets.names(AssetKind::Sprite), [this](const std::string& name) {
        return content.assets.find<Sprite>(name)->props->frameCount > 1;
    });
}

Diagnostics Source::remarks() const {
    Diagnostics warnings;
    for (const std::string& remark : content.remarks) {
        warnings.push_back({file, 0, remark, Severity::Warning});
    }
    return warnings;
}

Import importSource(const Project& project, const SourceLinks& links, const Source& source,
                    const ImportOptions& options) {
    if (source.asset) {
        return {project, links, {*source.asset}};
    }
    return isLoneArt(source.content.assets) ? Placing(project, links, source, options).run()
                                            : placeMap(project, links, source, options);
}

Diagnostic editsInTheWay(const Source& source, const std::vector<AssetKey>& edited) {
    return {source.file, 0,
            phrase("is not imported again, as the %1 %2 has been edited in Retake since",
                   infoOf(edited.front().kind).noun, inQuotes(edited.front().name))};
}

std::pair<Project, AssetKey> withImportedFile(const Project& project, const std::string& projectFolder,
                                              const std::string& path, const std::string& folder) {
    Source source = Source::read(path, project, projectFolder);
    Project& assets = source.content.assets;
    for (const std::string& image : assets.names(AssetKind::Image)) {
        assets = Project().withSlot(assets.slot(AssetKind::Image, image));
    }
    const Import import = importSource(project, {}, source, {.imageFolder = folder});
    return {import.project, import.assets.front()};
}

} // namespace retake
