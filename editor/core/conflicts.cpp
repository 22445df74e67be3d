#include "editor/core/conflicts.h"

#include "editor/core/level_edits.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {
namespace {

Id idIn(const Value& value) {
    return Id::parse(value.text()).value_or(Id());
}

Record ownerOf(const Level& level, const FieldConflict& conflict) {
    const Layer* layer = level.findLayer(conflict.layer);
    return conflict.entity   ? placedRecord(level, conflict.entity)
           : !conflict.layer ? level.props.record()
           : layer           ? layer->props.record()
                             : Record();
}

void addCellConflicts(const Layer& layer, std::vector<Conflict>& conflicts) {
    ChunkWriter<Cell> seen({});
    layer.disputed.forEachCell([&](Point start, const auto&) {
        CellConflict region{layer.id()};
        const auto reach = [&](Point at) {
            if (layer.disputed.at(at) && seen.at(at).empty()) {
                seen.set(at, {1});
                region.cells.push_back(at);
                region.bounds = region.bounds.united(Rect::at(at, {1, 1}));
            }
        };
        reach(start);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
        for (std::size_t index = 0; index < region.cells.size(); ++index) {
            for (int around = 0; around < 9; ++around) {
                reach(region.cells[index] + Point{around % 3 - 1, around / 3 - 1});
            }
        }
        if (!region.cells.empty()) {
            conflicts.emplace_back(std::move(region));
        }
    });
}

Layer withCellsSettled(Layer layer, const std::vector<Conflict>& conflicts, Side side) {
    ChunkWriter cells(layer.cells);
    ChunkWriter stacks(layer.stacks);
    ChunkWriter disputed(layer.disputed);
    for (const Conflict& conflict : conflicts) {
        const auto* region = std::get_if<CellConflict>(&conflict);
        if (!region || region->layer != layer.id()) {
            continue;
        }
        for (const Point at : region->cells) {
            const std::optional<TileStack>& theirs = layer.disputed.at(at);
            if (theirs && side == Side::Theirs && layer.props->kind == LayerKind::Rules) {
                stacks.set(at, *theirs);
            } else if (theirs && side == Side::Theirs) {
                cells.set(at, theirs->tiles.empty() ? Cell() : theirs->tiles.front().cell);
            }
            disputed.set(at, std::nullopt);
        }
    }
    layer.cells = std::move(cells).finish();
    layer.stacks = std::move(stacks).finish();
    layer.disputed = std::move(disputed).finish();
    return layer;
}

Level withTheirField(Level level, const FieldConflict& conflict) {
    const Record owner = ownerOf(level, conflict);
    const auto changed = [&](const Schema& schema) {
        Diagnostics reportedByChecks;
        return conform(schema, withValueAt(owner, conflict.field, conflict.theirs), "", reportedByChecks);
    };
    if (owner.empty() && (conflict.entity || conflict.layer)) {
        return level;
    }
    if (conflict.entity) {
        return withPlacedRecord(level, conflict.entity, changed(EntityProps::schema()));
    }
    if (conflict.layer) {
        Layer layer = *level.findLayer(conflict.layer);
        layer.props = Props<LayerProps>(changed(LayerProps::schema()));
        const Level next = level.withLayer(std::move(layer));
        // Their group may be gone, or inside this one by now.
        return next.placed(conflict.layer) ? next : level;
    }
    level.props = Props<LevelProps>(changed(LevelProps::schema()));
    return level;
}

} // namespace

Record placedRecord(const Level& level, Id entity) {
    const Layer* layer = level.layerOfEntity(entity);
    return layer ? layer->entities.find(entity)->props.record().with("layer", layer->id()) : Record();
}

Level withPlacedRecord(Level level, Id entity, const Record& record) {
    Id target = idIn(record["layer"]);
    if (const Layer* present = level.layerOfEntity(entity)) {
        const Layer* named = level.findLayer(target);
        target = named && named->props->kind == LayerKind::Entities ? target : present->id();
        Layer left = *present;
        left.entities = left.entities.without(entity);
        level = level.withLayer(std::move(left));
    }
    if (const Layer* layer = record.empty() ? nullptr : level.findLayer(target)) {
        Layer joined = *layer;
        joined.entities =
            joined.entities.with({Props<EntityProps>(record.with("layer", {}).with("id", entity))});
        level = level.withLayer(std::move(joined));
    }
    return level;
}

bool hasConflicts(const Level& level) {
    return !fieldConflictsOf(level).empty() || std::ranges::any_of(level.layers, [](const Ptr<Layer>& layer) {
        return !layer->disputed.empty();
    });
}

std::vector<FieldConflict> fieldConflictsOf(const Level& level) {
    std::vector<FieldConflict> conflicts;
    for (const Record& noted : level.props->conflicts) {
        FieldConflict conflict{idIn(noted["layer"]),
                               idIn(noted["entity"]),
                               {},
                               noted["theirs"],
                               noted["deleted_by"].text() == "mine" ? Side::Mine : Side::Theirs};
        for (const Value& step : noted["field"].list()) {
            conflict.field.emplace_back(step.text());
        }
        const bool isSound =
            conflict.field.empty() || (conflict.field != Path{"id"} && conflict.field != Path{"kind"});
        if (isSound && (conflict.entity || conflict.layer ? !ownerOf(level, conflict).empty()
                                                          : !conflict.field.empty())) {
            conflicts.push_back(std::move(conflict));
        }
    }
    return conflicts;
}

std::vector<Conflict> conflictsOf(const Level& level) {
    std::vector<Conflict> conflicts;
    for (const Ptr<Layer>& layer : level.layers) {
        addCellConflicts(*layer, conflicts);
    }
    std::ranges::copy(fieldConflictsOf(level), std::back_inserter(conflicts));
    return conflicts;
}

Record withFieldConflicts(const Record& fields, const std::vector<FieldConflict>& conflicts) {
    const auto word = [](const std::string& text) {
        return text.empty() ? Value() : Value(Unparsed{text, true});
    };
    List noted;
    for (const FieldConflict& conflict : conflicts) {
        List steps;
        std::ranges::transform(conflict.field, std::back_inserter(steps), [](const Step& step) {
            return Unparsed{std::get<std::string>(step), true};
        });
        const Record owner{{"layer", word(conflict.layer.text())}, {"entity", word(conflict.entity.text())}};
        noted.emplace_back(
            steps.empty()
                ? owner.with("deleted_by", word(conflict.deletedBy == Side::Mine ? "mine" : "theirs"))
                : owner.with("field", steps).with("theirs", asWritten(conflict.theirs)));
    }
    return fields.with("conflicts", noted.empty() ? Value() : Value(std::move(noted)));
}

Value mineIn(const Level& level, const FieldConflict& conflict) {
    return valueAt(ownerOf(level, conflict), conflict.field);
}

Level settled(const Level& level, const std::vector<Conflict>& conflicts, Side side) {
    Level next = level;
    for (Ptr<Layer>& layer : next.layers) {
        layer = layer->disputed.empty() ? layer : share(withCellsSettled(*layer, conflicts, side));
    }
    std::vector<FieldConflict> open = fieldConflictsOf(level);
    for (const Conflict& each : conflicts) {
        const auto* conflict = std::get_if<FieldConflict>(&each);
        if (!conflict || std::erase(open, *conflict) == 0) {
            continue;
        }
        if (conflict->field.empty() && conflict->deletedBy == side) {
            next = conflict->entity ? withPlacedRecord(next, conflict->entity, {})
                                    : withoutLayer(next, conflict->layer);
        } else if (!conflict->field.empty() && side == Side::Theirs) {
            next = withTheirField(next, *conflict);
        }
    }
    next.props = Props<LevelProps>(withFieldConflicts(next.props.record(), open));
    return next;
}

} // namespace retake
