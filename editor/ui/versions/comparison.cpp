#include "editor/ui/versions/comparison.h"

#include "editor/core/qt_types.h"
#include "editor/core/record_merge.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/figure.h"
#include "editor/ui/versions/cell_marks.h"

namespace retake {
namespace {

constexpr std::size_t mostParts = 200;

Fate fateOf(bool wasThere, bool isThere) {
    return !wasThere ? Fate::Added : !isThere ? Fate::Removed : Fate::Changed;
}

QString wordFor(Fate fate) {
    return fate == Fate::Added ? tr("added") : fate == Fate::Removed ? tr("deleted") : tr("changed");
}

QString fieldsThatDiffer(const Record& before, const Record& after) {
    QStringList titles;
    for (const Path& field : differingFields(before, after)) {
        titles << fieldTitle(field);
    }
    return titles.join(", ");
}

QString linesThatDiffer(const Script& before, const Script& after) {
    std::map<QString, int> balance;
    for (const auto& [script, sign] : {std::pair(&before, -1), {&after, 1}}) {
        for (const QString& line : toQt(script->bytes).split('\n')) {
            balance[line] += sign;
        }
    }
    int added = 0;
    int removed = 0;
    for (const auto& [line, count] : balance) {
        (count > 0 ? added : removed) += std::abs(count);
    }
    return added + removed == 0 ? tr("lines moved") : tr("+%1 −%2 lines").arg(added).arg(removed);
}

/// Adds the differences of one level to its entry.
class LevelComparer {
public:
    LevelComparer(const ProjectComparison& whole, Difference& file)
        : whole_(whole),
          file_(file),
          before_(*whole.before.find<Level>(file.place.asset->name)),
          after_(*whole.after.find<Level>(file.place.asset->name)) {}

    LevelDiff compare() {
        LevelDiff changes = diff(before_, after_);
        if (changes.props) {
            add({.title = tr("Settings"),
                 .detail = fieldsThatDiffer(before_.props.record(), after_.props.record())});
        }
        for (const LayerChange& layer : changes.layers) {
            addLayer(layer);
            for (const EntityChange& entity : layer.entities) {
                addEntity(layer, entity);
            }
        }
        QStringList counts{cells_ > 0 ? counted(cells_, "%n cell", "%n cells") : QString(),
                           entities_ > 0 ? counted(entities_, "%n entity", "%n entities") : QString()};
        counts.removeAll(QString());
        file_.detail = !counts.isEmpty()                          ? counts.join(", ")
                       : file_.parts.empty() && changes.layerList ? tr("order of layers")
                                                                  : tr("changed");
        return changes;
    }

private:
    void add(Difference part) {
        part.place.asset = file_.place.asset;
        if (part.area) {
            file_.area = file_.area.value_or(*part.area).united(*part.area);
        }
        if (file_.parts.size() < mostParts) {
            file_.parts.push_back(std::move(part));
        }
    }

    PlacedLayer placed(const LayerChange& layer) const {
        return (layer.after ? after_ : before_).placed(layer.id).value_or(PlacedLayer());
    }

    void addLayer(const LayerChange& layer) {
        qint64 count = 0;
        Rect cells;
        for (const Point chunk : layer.chunks) {
            for (int index = 0; index < chunkSide * chunkSide; ++index) {
                if (const Point cell = chunk * chunkSide + Point{index % chunkSide, index / chunkSide};
                    fateOf(layer, cell) != Fate::Same) {
                    ++count;
                    cells = cells.united(Rect::at(cell, {1, 1}));
                }
            }
        }
        cells_ += count;
        const Fate fate = fateOf(layer.before != nullptr, layer.after != nullptr);
        QStringList details{fate != Fate::Changed
                                ? wordFor(fate)
                                : fieldsThatDiffer(layer.before->props.record(), layer.after->props.record()),
                            count > 0 ? counted(count, "%n cell", "%n cells") : QString()};
        details.removeAll(QString());
        if (!details.isEmpty()) {
            add({fate,
                 layerTitle(layer.after ? *layer.after : *layer.before),
                 details.join(", "),
                 {.layer = layer.id},
                 count > 0 ? std::optional(areaOf(placed(layer), cells)) : std::nullopt});
        }
    }

    void addEntity(const LayerChange& layer, const EntityChange& change) {
        ++entities_;
        const Vec2 offset = Vec2::of(placed(layer).offset);
        const Entity& entity = change.after ? *change.after : *change.before;
        Box area = Figure(change.after ? whole_.after : whole_.before, entity, offset).bounds();
        const Fate fate = fateOf(change);
        if (fate == Fate::Changed) {
            area = area.united(Figure(whole_.before, *change.before, offset).bounds());
        }
        add({fate,
             toQt(entityLabel(*entity.props)),
             fate == Fate::Changed ? fieldsThatDiffer(change.before->props.record(), entity.props.record())
                                   : wordFor(fate),
             {.layer = layer.id, .entity = change.id},
             area});
    }

    const ProjectComparison& whole_;
    Difference& file_;
    const Level& before_;
    const Level& after_;
    qint64 cells_ = 0;
    qint64 entities_ = 0;
};

} // namespace

QColor colorOf(Fate fate) {
    return fate == Fate::Added     ? QColor(0x4fd37f)
           : fate == Fate::Removed ? QColor(0xff5b66)
                                   : QColor(0xffb640);
}

Fate fateOf(const LayerChange& change, Point cell) {
    static const Layer none;
    const Layer& before = change.before ? *change.before : none;
    const Layer& after = change.after ? *change.after : none;
    const auto isSame = [&](Cell a, Cell b) {
        return a.tileset() < 0 || b.tileset() < 0
                   ? a == b
                   : a.tile() == b.tile() && a.flips() == b.flips() &&
                         before.tilesets[a.tileset()] == after.tilesets[b.tileset()];
    };
    if (const Cell old = before.cells.at(cell), now = after.cells.at(cell); !isSame(old, now)) {
        return fateOf(!old.empty(), !now.empty());
    }
    const TileStack& old = before.stacks.at(cell);
    const TileStack& now = after.stacks.at(cell);
    const bool isChosen = old.pinned || now.pinned || !(change.after ? after : before).props->source;
    const bool isEqual =
        old.pinned == now.pinned &&
        std::ranges::equal(old.tiles, now.tiles, isSame, &StackedTile::cell, &StackedTile::cell);
    return !isChosen || isEqual ? Fate::Same : fateOf(old != TileStack(), now != TileStack());
}

Fate fateOf(const EntityChange& change) {
    return fateOf(change.before != nullptr, change.after != nullptr);
}

ProjectComparison compare(const Project& before, const Project& after) {
    ProjectComparison whole{before, after};
    const ProjectDiff changes = diff(before, after);
    if (changes.settings) {
        whole.files.push_back(
            {.title = tr("Project settings"),
             .detail = fieldsThatDiffer(before.settings.record(), after.settings.record())});
    }
    for (const AssetChange& change : changes.assets) {
        if (sameContent(change)) {
            continue;
        }
        const Fate fate = fateOf(change.before != nullptr, change.after != nullptr);
        Difference file{fate, toQt(change.key.name), wordFor(fate), {change.key}};
        const Asset* old = change.before ? change.before->asset().get() : nullptr;
        const Asset* now = change.after ? change.after->asset().get() : nullptr;
        if (fate == Fate::Changed && (!old || !now)) {
            file.detail = now ? tr("was damaged") : tr("damaged");
        } else if (fate == Fate::Changed && change.key.kind == AssetKind::Level) {
            whole.levels[change.key.name] = LevelComparer(whole, file).compare();
        } else if (fate == Fate::Changed && change.key.kind == AssetKind::Script) {
            file.detail = linesThatDiffer(static_cast<const Script&>(*old), static_cast<const Script&>(*now));
        } else if (fate == Fate::Changed && old->record()) {
            file.detail = fieldsThatDiffer(*old->record(), *now->record());
        }
        whole.files.push_back(std::move(file));
    }
    return whole;
}

QString fieldTitle(const Path& field) {
    QStringList steps;
    for (const Step& step : field) {
        steps << translated(labelOf(std::get<std::string>(step)));
    }
    // These only group others.
    if (steps.size() > 1 && (steps.front() == tr("Components") || steps.front() == tr("Values"))) {
        steps.removeFirst();
    }
    return steps.join(" › ");
}

QString layerTitle(const Layer& layer) {
    return toQt(layer.props->name.empty() ? layer.id().text() : layer.props->name);
}

} // namespace retake
