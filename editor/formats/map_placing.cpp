#include "editor/formats/map_placing.h"

#include "editor/art/palette_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/references.h"
#include "editor/formats/map_merging.h"
#include "editor/formats/summaries.h"

#include <QFileInfo>

#include <set>

namespace retake {
namespace {

/// Each kind before those that mostly name it.
constexpr std::array placingOrder{AssetKind::Image,   AssetKind::Sound,   AssetKind::Font,
                                  AssetKind::Palette, AssetKind::Script,  AssetKind::Sprite,
                                  AssetKind::Tileset, AssetKind::RuleSet, AssetKind::Stamp,
                                  AssetKind::Prefab,  AssetKind::Level,   AssetKind::Take};

using Names = std::map<AssetKey, std::string>;

/// The assets keep their own names.
Project withUsesFollowing(const Project& content, const Names& names) {
    const auto nameOf = [&](const AssetKey& role) {
        return names.contains(role) ? names.at(role) : role.name;
    };
    Project next = mapReferences(content, [&](const Place&, const Field& field, const Value& value) {
        return field.type == Type::AssetRef ? Value(nameOf({*field.asset, value.text()})) : value;
    });
    for (const std::string& name : next.names(AssetKind::Level)) {
        next = withLevel(next, name, [&](Level& level) {
            for (Ptr<Layer>& shared : level.layers) {
                Layer layer = *shared;
                for (std::string& tileset : layer.tilesets) {
                    tileset = nameOf({AssetKind::Tileset, tileset});
                }
                shared = share(std::move(layer));
            }
        });
    }
    return next;
}

class MapPlacing {
public:
    MapPlacing(const Project& project, const SourceLinks& links, const Source& source,
               const ImportOptions& options)
        : before_(project),
          oldLinks_(links),
          source_(source),
          options_(options),
          content_(source.content.assets),
          extras_(source.extras),
          result_{project, links} {
        for (const std::string& level : content_.names(AssetKind::Level)) {
            extras_.levels << toQt(level);
        }
    }

    Import run() {
        for (const AssetKind kind : placingOrder) {
            chooseNames(kind);
        }
        for (const auto& [role, name] : names_) {
            place(role, {role.kind, name});
        }
        if (!result_.edited.empty()) {
            return {before_, oldLinks_, {}, result_.edited};
        }
        addSettings();
        // Or the workspace would, on the editor's thread, and the levels would lose their marks.
        RuleCache rules;
        result_.project = updateRuleLayers(before_, result_.project, rules);
        link();
        return result_;
    }

private:
    void chooseNames(AssetKind kind) {
        bool anyDiffers = false;
        for (const std::string& name : content_.names(kind)) {
            const AssetKey role{kind, name};
            std::optional<std::string> chosen = standIn(role);
            if (!chosen && wasDeleted(role)) {
                continue;
            }
            if (!chosen) {
                chosen = unusedName(result_.project, kind, name);
                result_.project = result_.project.withAsset({kind, *chosen}, content_.slot(role)->asset());
            }
            names_[role] = *chosen;
            taken_.insert({kind, *chosen});
            anyDiffers = anyDiffers || *chosen != name;
        }
        if (anyDiffers) {
            content_ = withUsesFollowing(source_.content.assets, names_);
        }
    }

    /// The name of the asset that the project has for it already.
    std::optional<std::string> standIn(const AssetKey& role) const {
        const std::string path = role.path();
        std::optional<std::string> shared;
        for (const auto& [key, link] : oldLinks_) {
            if (key.kind != role.kind || link.role != path || !before_.slot(key) || taken_.contains(key)) {
                continue;
            }
            if (isOfSource(link, source_, options_)) {
                return key.name;
            }
            if (!shared &&
                (sharesFile(link, role) || link.imported == summaryOf(key, *content_.slot(role)->asset()))) {
                shared = key.name;
            }
        }
        const Ptr<AssetSlot> own = taken_.contains(role) ? nullptr : before_.slot(role);
        const bool isSame = !shared && own && own->asset() && sameContent({role, own, content_.slot(role)});
        return isSame ? role.name : shared;
    }

    /// Two maps that name one file of a tileset get one tileset, as a world and its map get one level.
    bool sharesFile(const SourceLink& link, const AssetKey& role) const {
        const QString stem = QFileInfo(toQt(role.name)).baseName();
        return std::ranges::any_of(extras_.parts + QStringList{toQt(source_.path)}, [&](const QString& file) {
            return QFileInfo(file).baseName().compare(stem, Qt::CaseInsensitive) == 0 &&
                   (link.extras.parts.contains(file) || toQt(link.source) == file);
        });
    }

    /// Other assets come back, since the levels may need them.
    bool wasDeleted(const AssetKey& role) const {
        return options_.linkedOnly && role.kind == AssetKind::Level &&
               std::ranges::any_of(oldLinks_, [&](const auto& entry) {
                   return entry.second.source == source_.path &&
                          entry.second.extras.levels.contains(toQt(role.name));
               });
    }

    void place(const AssetKey& role, const AssetKey& key) {
        const Ptr<Asset> fresh = content_.slot(role)->asset();
        const std::string& summary = summaries_[key] = summaryOf(key, *fresh);
        const Ptr<AssetSlot> own = before_.slot(key);
        const auto link = oldLinks_.find(key);
        if (!own) {
            result_.project = result_.project.withAsset(key, fresh);
        } else if (link != oldLinks_.end() && (link->second.imported != summary || !own->asset())) {
            update(key, link->second, own->asset().get(), fresh);
        }
    }

    void update(const AssetKey& key, const SourceLink& link, const Asset* own, Ptr<Asset> next) {
        bool losesEdits = !own;
        if (const auto* level = dynamic_cast<const Level*>(own)) {
            MergedLevel merged =
                mergedLevel(importedFields(key.kind, link), *level, static_cast<const Level&>(*next));
            losesEdits = merged.losesPaint;
            next = share(std::move(merged.level));
        } else if (own && own->record()) {
            next = assetWithRecord(
                key.kind, mergedFields(importedFields(key.kind, link), *own->record(), *next->record()));
        } else if (own) {
            losesEdits = summaryOf(key, *own) != link.imported;
        }
        if (losesEdits && !options_.overEdits) {
            result_.edited.push_back(key);
        }
        result_.project = result_.project.withAsset(key, next);
        if (key.kind == AssetKind::Image) {
            result_.project = withImageMatchedToPalette(result_.project, key.name);
        }
    }

    /// Of a source's settings, only fields of its own are taken up, and none that the project has.
    void addSettings() {
        Props<Settings>& settings = result_.project.settings;
        for (const CustomField& field : content_.settings->fields) {
            if (std::ranges::count(settings->fields, field.key, &CustomField::key) == 0) {
                const Record declared =
                    withValueAt(settings.record(), {"fields", int(settings->fields.size())},
                                CustomField::schema().encode(field));
                const Value& value = content_.settings->values[field.key];
                settings = Props<Settings>(value.isSet() ? withValueAt(declared, {"values", field.key}, value)
                                                         : declared);
            }
        }
    }

    void link() {
        for (const auto& [role, name] : names_) {
            const AssetKey key{role.kind, name};
            const Ptr<AssetSlot> old = before_.slot(key);
            const Ptr<AssetSlot> now = result_.project.slot(key);
            SourceLink& link = result_.links[key];
            const std::string replaced = link.imported;
            link = {source_.path, role.path(), source_.stamp, source_.hash, summaries_[key], extras_};
            result_.project =
                old && sameContent({key, old, now})
                    ? result_.project.withSlot(old)
                    : result_.project.withAsset(key, withOrigin(*now->asset(), {key, link, replaced}));
            result_.assets.push_back(key);
        }
        markSeen(result_.links, source_);
        const AssetKey first{AssetKind::Level, content_.settings->firstLevel};
        std::ranges::stable_partition(result_.assets, [&](const AssetKey& key) { return key == first; });
    }

    const Project& before_;
    const SourceLinks& oldLinks_;
    const Source& source_;
    const ImportOptions& options_;
    Project content_; ///< Under the source's names, but naming each other as the project does.
    SourceExtras extras_;
    Import result_;
    Names names_; ///< For each of the source's assets, its name in the project.
    std::set<AssetKey> taken_;
    std::map<AssetKey, std::string> summaries_;
};

} // namespace

Import placeMap(const Project& project, const SourceLinks& links, const Source& source,
                const ImportOptions& options) {
    return MapPlacing(project, links, source, options).run();
}

} // namespace retake
