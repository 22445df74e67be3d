#include "runtime/content/diff.h"

#include <set>
#include <utility>

namespace retake {
namespace {

/// Compares cells by the names of their tilesets, as two layers may number them differently.
class CellComparer {
public:
    CellComparer(const Layer& before, const Layer& after) : before_(before.tilesets), after_(after.tilesets) {
        const auto common = std::ptrdiff_t(std::min(before_.size(), after_.size()));
        sameNumbers_ = std::equal(before_.begin(), before_.begin() + common, after_.begin());
    }

    bool sameNumbers() const { return sameNumbers_; }

    bool same(Cell a, Cell b) const {
        if (sameNumbers_ || a.tileset() < 0 || b.tileset() < 0) {
            return a == b;
        }
        return a.tile() == b.tile() && a.flips() == b.flips() && before_[a.tileset()] == after_[b.tileset()];
    }

    bool same(const TileStack& a, const TileStack& b) const {
        return a.pinned == b.pinned && std::equal(a.tiles.begin(), a.tiles.end(), b.tiles.begin(),
                                                  b.tiles.end(), [&](StackedTile x, StackedTile y) {
                                                      return same(std::exchange(x.cell, y.cell), y.cell) &&
                                                             x == y;
                                                  });
    }

    bool same(const std::optional<TileStack>& a, const std::optional<TileStack>& b) const {
        return a && b ? same(*a, *b) : !a && !b;
    }

private:
    const std::vector<std::string>& before_;
    const std::vector<std::string>& after_;
    bool sameNumbers_;
};

template <class T>
void compareCells(const ChunkMap<T>& before, const ChunkMap<T>& after, const CellComparer& comparer,
                  LayerChange& change) {
    using Chunk = typename ChunkMap<T>::Chunk;
    const auto compareChunk = [&](Point at, const Chunk* old, const Chunk* now) {
        const T none{};
        Rect differing;
        for (int index = 0; index < chunkSide * chunkSide; ++index) {
            if (!comparer.same(old ? (*old)[index] : none, now ? (*now)[index] : none)) {
                differing = differing.united({index % chunkSide, index / chunkSide, 1, 1});
            }
        }
        if (!differing.empty()) {
            change.chunks.push_back(at);
            change.cells = change.cells.united(differing.translated(at * chunkSide));
        }
    };
    ChunkMap<T>::forEachDifference(before, after, compareChunk);
    if (!comparer.sameNumbers()) {
        after.forEachChunk([&](Point at, const Chunk& chunk) {
            if (before.chunk(at) == &chunk) {
                compareChunk(at, &chunk, &chunk);
            }
        });
    }
}

void compareLayers(const Ptr<Layer>& before, const Ptr<Layer>& after, LevelDiff& result) {
    static const Layer none;
    const Layer& old = before ? *before : none;
    const Layer& now = after ? *after : none;
    LayerChange change{after ? now.id() : old.id(), before, after, old.props != now.props};
    const CellComparer comparer(old, now);
    compareCells(old.cells, now.cells, comparer, change);
    const std::size_t ofCells = change.chunks.size();
    compareCells(old.stacks, now.stacks, comparer, change);
    compareCells(old.disputed, now.disputed, comparer, change);
    if (change.chunks.size() > ofCells) {
        std::set<Point> listed;
        std::erase_if(change.chunks, [&](Point chunk) { return !listed.insert(chunk).second; });
    }
    EntitySet::ById::forEachDifference(old.entities.byId(), now.entities.byId(),
                                       [&](std::uint64_t key, const Ptr<Entity>& was, const Ptr<Entity>& is) {
                                           if (!was || !is || was->props != is->props) {
                                               change.entities.push_back({Id{key}, was, is});
                                           }
                                       });
    if (change.props || !change.chunks.empty() || !change.entities.empty()) {
        result.layers.push_back(std::move(change));
    }
}

Ptr<Layer> layerWithId(const Level& level, Id id, std::size_t likelyIndex) {
    if (likelyIndex < level.layers.size() && level.layers[likelyIndex]->id() == id) {
        return level.layers[likelyIndex];
    }
    const auto found = std::find_if(level.layers.begin(), level.layers.end(),
                                    [&](auto& layer) { return layer->id() == id; });
    return found == level.layers.end() ? nullptr : *found;
}

template <class T>
bool sameBytes(const Asset& a, const Asset& b) {
    return static_cast<const T&>(a).bytes == static_cast<const T&>(b).bytes;
}

} // namespace

bool ProjectDiff::touches(AssetKind kind) const {
    return std::any_of(assets.begin(), assets.end(), [&](auto& change) { return change.key.kind == kind; });
}

const AssetChange* ProjectDiff::find(const AssetKey& key) const {
    const auto found =
        std::find_if(assets.begin(), assets.end(), [&](auto& change) { return change.key == key; });
    return found == assets.end() ? nullptr : &*found;
}

ProjectDiff diff(const Project& before, const Project& after) {
    ProjectDiff result{before.settings != after.settings};
    for (const AssetKindInfo& info : assetKinds) {
        Project::Slots::forEachDifference(before.assetsOf(info.kind), after.assetsOf(info.kind),
                                          [&](auto, const Ptr<AssetSlot>& old, const Ptr<AssetSlot>& now) {
                                              result.assets.push_back({(now ? now : old)->key(), old, now});
                                          });
    }
    std::sort(result.assets.begin(), result.assets.end(), [](auto& a, auto& b) { return a.key < b.key; });
    return result;
}

LevelDiff diff(const Level& before, const Level& after) {
    LevelDiff result{before.props != after.props};
    result.layerList = !std::equal(before.layers.begin(), before.layers.end(), after.layers.begin(),
                                   after.layers.end(), [](auto& a, auto& b) { return a->id() == b->id(); });
    for (std::size_t index = 0; index < after.layers.size(); ++index) {
        const Ptr<Layer>& now = after.layers[index];
        if (const Ptr<Layer> old = layerWithId(before, now->id(), index); old != now) {
            compareLayers(old, now, result);
        }
    }
    for (const Ptr<Layer>& old : before.layers) {
        if (result.layerList && !after.findLayer(old->id())) {
            compareLayers(old, nullptr, result);
        }
    }
    return result;
}

bool sameContent(const AssetChange& change) {
    if (!change.before || !change.after) {
        return change.before == change.after;
    }
    const Asset* a = change.before->asset().get();
    const Asset* b = change.after->asset().get();
    if (!a || !b || a == b) {
        return a == b;
    }
    switch (change.key.kind) {
    case AssetKind::Level:
        return diff(static_cast<const Level&>(*a), static_cast<const Level&>(*b)).empty();
    case AssetKind::Image:
        return static_cast<const Image&>(*a) == static_cast<const Image&>(*b);
    case AssetKind::Script:
        return sameBytes<Script>(*a, *b);
    case AssetKind::Sound:
        return sameBytes<Sound>(*a, *b);
    case AssetKind::Font:
        return sameBytes<Font>(*a, *b);
    default:
        return *a->record() == *b->record();
    }
}

bool sameContent(const Project& a, const Project& b) {
    const ProjectDiff changes = diff(a, b);
    return !changes.settings && std::all_of(changes.assets.begin(), changes.assets.end(),
                                            [](const AssetChange& change) { return sameContent(change); });
}

} // namespace retake
