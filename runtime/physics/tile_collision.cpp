#include "runtime/physics/tile_collision.h"

#include "runtime/physics/patch.h"

namespace retake {

using namespace physics;

namespace {

constexpr std::size_t mostCachedPatches = 16384;
/// Areas up to this many patches a side are visited without first looking for empty space.
constexpr int nearbyPatches = 3;

} // namespace

struct TileCollision::State {
    Project project;
    std::map<std::string, Ptr<TileForms>> forms; ///< By tileset name.
    std::vector<CollisionLayer> layers;          ///< By id, so that their drawing order makes no difference.
    std::map<Point, Patch> patches;

    void read(const Project& next, const Level& level) {
        for (const AssetKind kind : {AssetKind::Tileset, AssetKind::Image}) {
            if (!project.assetsOf(kind).sharesAllWith(next.assetsOf(kind))) {
                forms.clear();
            }
        }
        project = next;
        layers.clear();
        for (const PlacedLayer& placed : level.placedLayers()) {
            if (collides(*placed.layer)) {
                const auto owner = std::find_if(level.layers.begin(), level.layers.end(),
                                                [&](const auto& each) { return each.get() == placed.layer; });
                layers.emplace_back(*owner, placed, formsOf(*placed.layer));
            }
        }
        std::stable_sort(layers.begin(), layers.end(), [](auto& a, auto& b) { return a.id() < b.id(); });
    }

    std::vector<Ptr<TileForms>> formsOf(const Layer& layer) {
        std::vector<Ptr<TileForms>> list;
        for (const std::string& name : layer.tilesets) {
            Ptr<TileForms>& known = forms[name];
            known = known ? known : share(TileForms(project, project.find<Tileset>(name)));
            list.push_back(known);
        }
        return list;
    }

    std::vector<Piece> wholePieces(Box area) const {
        std::vector<Piece> pieces;
        for (const CollisionLayer& layer : layers) {
            layer.collect(area, pieces);
        }
        return pieces;
    }

    /// Valid until the next call.
    const Patch& patch(Point at) {
        if (const auto found = patches.find(at); found != patches.end()) {
            return found->second;
        }
        if (patches.size() >= mostCachedPatches) {
            patches.clear();
        }
        return patches[at] = Patch::of(wholePieces(areaOfPatch(at)), areaOfPatch(at));
    }

    bool mayHoldAnything(Box area) const {
        return std::any_of(layers.begin(), layers.end(), [&](auto& layer) { return layer.mayReach(area); });
    }

    /// Calls `test(const Patch&)` until it returns true. Large ranges are halved, to skip empty space.
    bool anyPatch(Rect range, const auto& test) {
        if (std::max(range.width, range.height) > nearbyPatches) {
            Rect first = range;
            Rect second = range;
            const auto start = range.width > range.height ? &Rect::x : &Rect::y;
            const auto length = range.width > range.height ? &Rect::width : &Rect::height;
            first.*length /= 2;
            second.*start += first.*length;
            second.*length -= first.*length;
            return mayHoldAnything(areaOfPatches(range)) && (anyPatch(first, test) || anyPatch(second, test));
        }
        for (int y = range.y; y < range.bottom(); ++y) {
            for (int x = range.x; x < range.right(); ++x) {
                if (test(patch({x, y}))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Looks along one stretch of a ray, the nearer half first, unless `nearest` comes before it.
    void castRay(Vec2 from, Vec2 motion, Interval stretch, std::optional<Impact>& nearest) {
        if (nearest && nearest->fraction < stretch.from) {
            return;
        }
        const Box area = Box::spanning(from + motion * stretch.from, from + motion * stretch.to);
        if (std::max(area.size().x, area.size().y) > patchSide) {
            if (mayHoldAnything(area)) {
                const double middle = (stretch.from + stretch.to) / 2;
                castRay(from, motion, {stretch.from, middle}, nearest);
                castRay(from, motion, {middle, stretch.to}, nearest);
            }
            return;
        }
        const auto meetShape = [&](const Convex& shape) {
            const auto impact = shape.castRay(from, motion);
            if (impact && (!nearest || impact->fraction < nearest->fraction)) {
                nearest = impact;
            }
        };
        anyPatch(patchesOf(area), [&](const Patch& each) {
            for (const Piece& piece : each.pieces) {
                if (piece.kind == Collision::Solid) {
                    meetShape(piece.shape);
                }
            }
            for (const Convex& ledge : each.ledges) {
                if (dot(ledge.normal(0), motion) < 0) {
                    meetShape(ledge);
                }
            }
            return false;
        });
    }
};

TileCollision::TileCollision(const Project& project, const Level& level) : state_(std::make_unique<State>()) {
    state_->read(project, level);
}

TileCollision::~TileCollision() = default;

std::vector<Box> TileCollision::update(const Project& project, const Level& level) {
    const std::vector<CollisionLayer> before = std::move(state_->layers);
    state_->read(project, level);

    std::vector<Box> changes;
    auto old = before.begin();
    for (const CollisionLayer& layer : state_->layers) {
        for (; old != before.end() && old->id() < layer.id(); ++old) {
            old->addExtent(changes);
        }
        if (old != before.end() && old->id() == layer.id()) {
            layer.addChangesSince(*old++, changes);
        } else {
            layer.addExtent(changes);
        }
    }
    for (; old != before.end(); ++old) {
        old->addExtent(changes);
    }

    for (const Box& change : changes) {
        for (const Point at : keysIn(state_->patches, patchesOf(change))) {
            if (areaOfPatch(at).overlaps(change)) {
                state_->patches.erase(at);
            }
        }
    }
    return changes;
}

bool TileCollision::touches(Box box, Collision kind) const {
    box = within(box, farthest);
    return state_->anyPatch(patchesOf(box), [&](const Patch& patch) {
        return std::any_of(patch.pieces.begin(), patch.pieces.end(), [&](const Piece& piece) {
            return piece.kind == kind && piece.shape.overlaps(box);
        });
    });
}

bool TileCollision::isSolid(Vec2 point) const {
    point = within(point, farthest);
    const std::vector<Piece>& pieces = state_->patch((point / patchSide).floored()).pieces;
    return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        return piece.kind == Collision::Solid && piece.shape.contains(point);
    });
}

std::optional<RayHit> TileCollision::castRay(Vec2 from, Vec2 to) const {
    from = within(from, farthest);
    const Vec2 motion = within(to, farthest) - from;
    std::optional<Impact> nearest;
    state_->castRay(from, motion, {0, 1}, nearest);
    if (!nearest) {
        return std::nullopt;
    }
    return RayHit{from + motion * nearest->fraction, nearest->normal, nearest->fraction};
}

void TileCollision::collect(Box area, std::vector<Obstacle>& found) const {
    area = within(area, farthest);
    state_->anyPatch(patchesOf(area), [&](const Patch& patch) {
        for (const auto& [shape, kind] : patch.pieces) {
            if ((kind == Collision::Solid || kind == Collision::Ladder) && meet(shape.bounds(), area)) {
                found.push_back({shape, kind});
            }
        }
        for (const Convex& ledge : patch.ledges) {
            if (meet(ledge.bounds(), area)) {
                found.push_back({ledge, Collision::OneWay});
            }
        }
        return false;
    });
}

std::vector<Convex> TileCollision::piecesIn(Box area, Collision kind) const {
    area = within(area, farthest);
    std::vector<Convex> parts;
    for (const Piece& piece : state_->wholePieces(area)) {
        if (const Convex part = piece.kind == kind ? piece.shape.clipped(area) : Convex(); !part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

std::size_t TileCollision::cachedPatches() const {
    return state_->patches.size();
}

} // namespace retake
