#include "editor/core/asset_edits.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/references.h"
#include "editor/core/script_names.h"
#include "editor/core/take_names.h"
#include "editor/core/wording.h"
#include "runtime/content/palette.h"

namespace retake {
namespace {

bool names(const Field& field, const Value& value, const AssetKey& key) {
    return field.type == Type::AssetRef && field.asset == key.kind && value.text() == key.name;
}

Ptr<Asset> requireAsset(const Project& project, const AssetKey& key) {
    const Ptr<AssetSlot> slot = project.slot(key);
    if (!slot || !slot->asset()) {
        throw Failure(project.whyMissing(key));
    }
    return slot->asset();
}

/// Calls `visit(name, const T&)` for each asset of the kind that is not damaged.
template <class T, class Visit>
void forEachAsset(const Project& project, Visit&& visit) {
    for (const std::string& name : project.names(T::kind)) {
        if (const T* asset = project.find<T>(name)) {
            visit(name, *asset);
        }
    }
}

/// `change` says whether it changed the layer.
Project withEachLayer(const Project& project, const std::function<bool(Layer&)>& change) {
    Project next = project;
    forEachAsset<Level>(project, [&](const std::string& name, const Level& level) {
        Level edited = level;
        for (Ptr<Layer>& shared : edited.layers) {
            if (Layer layer = *shared; change(layer)) {
                shared = share(std::move(layer));
            }
        }
        if (edited.layers != level.layers) {
            next = next.with(name, std::move(edited));
        }
    });
    return next;
}

/// Takes the tiles of `tileset` from the one called `replacement`, or erases them if that is empty.
bool replaceTileset(Layer& layer, const std::string& tileset, const std::string& replacement) {
    if (!usesTileset(layer, tileset)) {
        return false;
    }
    std::vector<std::string>& table = layer.tilesets;
    if (!replacement.empty() && std::find(table.begin(), table.end(), replacement) == table.end()) {
        std::replace(table.begin(), table.end(), tileset, replacement);
        return true;
    }
    const int number = replacement.empty() ? -1 : layer.useTileset(replacement);
    const auto replaced = [&](Cell cell) {
        if (cell.empty() || table[cell.tileset()] != tileset) {
            return cell;
        }
        return number < 0 ? Cell() : Cell::ofTile(number, cell.tile(), cell.flips());
    };
    ChunkWriter<Cell> cells(layer.cells);
    layer.cells.forEachCell([&](Point at, Cell cell) { cells.set(at, replaced(cell)); });
    layer.cells = std::move(cells).finish();

    ChunkWriter<TileStack> stacks(layer.stacks);
    layer.stacks.forEachCell([&](Point at, TileStack stack) {
        for (StackedTile& tile : stack.tiles) {
            tile.cell = replaced(tile.cell);
        }
        std::erase_if(stack.tiles, [](const StackedTile& tile) { return tile.cell.empty(); });
        stacks.set(at, std::move(stack));
    });
    layer.stacks = std::move(stacks).finish();
    return true;
}

Project withoutTilesInStamps(const Project& project, const std::string& tileset) {
    Project next = project;
    forEachAsset<SavedStamp>(project, [&](const std::string& name, const SavedStamp& stamp) {
        Record record = stamp.props.record();
        for (int layer = 0; layer < int(stamp.props->layers.size()); ++layer) {
            const Path path{"layers", layer, "cells"};
            List cells = valueAt(record, path).list();
            if (std::erase_if(cells,
                              [&](auto& cell) { return cell.record()["tileset"].text() == tileset; })) {
                record = withValueAt(record, path, std::move(cells));
            }
        }
        if (record != stamp.props.record()) {
            next = next.withAsset({AssetKind::Stamp, name}, assetWithRecord(AssetKind::Stamp, record));
        }
    });
    return next;
}

/// The entity with all that it had from its prefab as its own.
Entity unpacked(const Entity& entity, const Prefab& prefab) {
    const auto orUnset = [](auto content) { return content.empty() ? Value() : Value(std::move(content)); };
    const Record& own = entity.props.record();
    List fields = prefab.props.record()["fields"].list();
    fields.insert(fields.end(), own["fields"].list().begin(), own["fields"].list().end());
    return {
        Props<EntityProps>(own.with("prefab", {})
                               .with("without", {})
                               .with("components", orUnset(mergedComponents(&prefab, *entity.props)))
                               .with("fields", orUnset(std::move(fields)))
                               .with("values", orUnset(prefab.props->values.merged(entity.props->values)))),
        entity.line};
}

bool unpackEntities(Layer& layer, const std::string& name, const Prefab& prefab) {
    const EntitySet before = layer.entities;
    before.byId().forEach([&](auto, const Ptr<Entity>& entity) {
        if (entity->props->prefab == name) {
            layer.entities = layer.entities.with(unpacked(*entity, prefab));
        }
    });
    return !layer.entities.byId().sharesAllWith(before.byId());
}

/// The copy of an image is painted with the same palette.
Project withCopyListed(const Project& project, const std::string& image, const std::string& copy) {
    const std::string palette = paletteOfImage(project, image);
    if (palette.empty()) {
        return project;
    }
    List images = project.find<Palette>(palette)->props.record()["images"].list();
    images.emplace_back(copy);
    return withField(project, {AssetKind::Palette, palette}, {"images"}, images);
}

/// They become palettes of their own, with its ranges and precision.
Project withSwapsFreed(const Project& project, const std::string& base, const Record& fields) {
    Project next = project;
    forEachAsset<Palette>(project, [&](const std::string& name, const Palette& swap) {
        if (swap.props->base == base) {
            const Record record =
                swap.props.record().with("ranges", fields["ranges"]).with("vga", fields["vga"]);
            next = next.with(name, Palette(Props<PaletteProps>(record)));
        }
    });
    return next;
}

} // namespace

std::vector<Place> findUses(const Project& project, const AssetKey& key) {
    std::vector<Place> uses;
    mapReferences(project, [&](const Place& place, const Field& field, const Value& value) {
        // One for all the cells of a stamp, or all the fields of an entity.
        const bool isRepeat = !uses.empty() && uses.back().asset == place.asset &&
                              uses.back().layer == place.layer && uses.back().entity == place.entity;
        if (names(field, value, key) && !isRepeat) {
            uses.push_back(place);
        }
        return value;
    });
    forEachAsset<Level>(project, [&](const std::string& name, const Level& level) {
        for (const Ptr<Layer>& layer : level.layers) {
            if (key.kind == AssetKind::Tileset && usesTileset(*layer, key.name)) {
                uses.push_back({AssetKey{AssetKind::Level, name}, layer->id()});
            }
        }
    });
    forEachAsset<Script>(project, [&](const std::string& name, const Script& script) {
        for (const ScriptName& found : assetNamesIn(project, script.bytes)) {
            if (found.asset == key) {
                uses.push_back({.asset = AssetKey{AssetKind::Script, name}, .line = found.line});
            }
        }
    });
    std::stable_sort(uses.begin(), uses.end(),
                     [](const Place& a, const Place& b) { return a.asset < b.asset; });
    return uses;
}

QString describe(const Project& project, const Place& place) {
    if (!place.asset) {
        return tr("Project settings");
    }
    const QString asset = translated(infoOf(place.asset->kind).noun) + ' ' + toQt(place.asset->name);
    const Level* level = place.layer ? project.find<Level>(place.asset->name) : nullptr;
    if (const Entity* entity = level ? level->findEntity(place.entity) : nullptr) {
        const EntityProps& props = *entity->props;
        const std::string& label = props.name.empty() ? props.prefab : props.name;
        return tr("Entity %1 in %2").arg(toQt(label.empty() ? props.id.text() : label), asset);
    }
    if (const Layer* layer = level ? level->findLayer(place.layer) : nullptr) {
        return tr("Layer %1 in %2")
            .arg(toQt(layer->props->name.empty() ? layer->id().text() : layer->props->name), asset);
    }
    if (place.asset->kind == AssetKind::Script && place.line > 0) {
        return tr("Line %1 of %2").arg(place.line).arg(asset);
    }
    return capitalised(asset);
}

std::string renameFault(const Project& project, const AssetKey& key, const std::string& name) {
    return newNameFault(project.without(key), {key.kind, name});
}

Project withAssetRenamed(const Project& project, const AssetKey& key, const std::string& name) {
    requireAsset(project, key);
    if (name == key.name) {
        return project;
    }
    if (const std::string fault = renameFault(project, key, name); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    const Project next = withUsesRedirected(project, key, name);
    return next.without(key).withAsset({key.kind, name}, requireAsset(next, key));
}

Project withUsesRedirected(const Project& project, const AssetKey& key, const std::string& name) {
    Project next = mapReferences(project, [&](const Place&, const Field& field, const Value& value) {
        return names(field, value, key) ? Value(name) : value;
    });
    if (key.kind == AssetKind::Tileset) {
        next = withEachLayer(next, [&](Layer& layer) { return replaceTileset(layer, key.name, name); });
    }
    forEachAsset<Script>(project, [&](const std::string& scriptName, const Script& script) {
        if (std::string source = withNameReplaced(project, script.bytes, key, name); source != script.bytes) {
            next = next.with(scriptName, Script(std::move(source)));
        }
    });
    return withTakesFollowing(next, std::string(infoOf(key.kind).noun), key.name, name);
}

Project withAssetDuplicated(const Project& project, const AssetKey& key, const std::string& name) {
    const AssetKey copy{key.kind, name};
    if (const std::string fault = newNameFault(project, copy); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    Project next = project.withAsset(copy, requireAsset(project, key));
    if (key.kind == AssetKind::Image) {
        return withCopyListed(next, key.name, name);
    }
    if (key.kind == AssetKind::Palette) {
        return withField(next, copy, {"images"}, {});
    }
    if (key.kind == AssetKind::Sprite || key.kind == AssetKind::Tileset) {
        // Or painting the copy would paint the original.
        const AssetKey sheet{AssetKind::Image, (*requireAsset(project, key)->record())["image"].text()};
        const std::string own =
            unusedName(project, AssetKind::Image, std::string(infoOf(key.kind).folder) + name + ".png");
        return project.find<Image>(sheet.name)
                   ? withField(withAssetDuplicated(next, sheet, own), copy, {"image"}, own)
                   : next;
    }
    if (key.kind != AssetKind::Level) {
        return next;
    }
    return withLevel(next, name, [](Level& level) {
        level.props = level.props.with("world", {}).with("world_position", {});
    });
}

Project withAssetDeleted(const Project& project, const AssetKey& key) {
    if (!project.slot(key)) {
        throw Failure(project.whyMissing(key));
    }
    Project next = project;
    if (key.kind == AssetKind::Tileset) {
        next = withEachLayer(next, [&](Layer& layer) { return replaceTileset(layer, key.name, ""); });
        next = withoutTilesInStamps(next, key.name);
    } else if (const Prefab* prefab =
                   key.kind == AssetKind::Prefab ? project.find<Prefab>(key.name) : nullptr) {
        next = withEachLayer(next, [&](Layer& layer) { return unpackEntities(layer, key.name, *prefab); });
    } else if (const Palette* base =
                   key.kind == AssetKind::Palette ? project.find<Palette>(key.name) : nullptr) {
        next = withSwapsFreed(next, key.name, base->props.record());
    }
    const ReferenceVisitor clear = [&](const Place& place, const Field& field, const Value& value) {
        // Without its level a take would quietly replay in the first one.
        const bool inTake = place.asset && place.asset->kind == AssetKind::Take;
        return names(field, value, key) && !inTake ? Value() : value;
    };
    return mapReferences(next, clear).without(key);
}

} // namespace retake
