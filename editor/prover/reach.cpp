#include "editor/prover/reach.h"

#include "editor/prover/quest.h"

#include <utility>

namespace retake {
namespace {

using namespace prover;

/// Gathers where the hero has been, and a graph of which of its states lead to which. All the states in which
/// it stands on one spot are one vertex, whatever has been done by then.
class Surveyor final : public Quest::Witness {
public:
    explicit Surveyor(const Venue& venue)
        : venue_(venue), box_(venue.opening().entities.players.first()->collider->box()) {}

    void covers(Box box) override {
        const Rect squares = squaresOf(box);
        if (squares == lastCovered_) {
            return;
        }
        lastCovered_ = squares;
        for (int y = squares.y; y < squares.bottom(); ++y) {
            for (int x = squares.x; x < squares.right(); ++x) {
                covered_[keyOf({y, x >> 6})] |= std::uint64_t(1) << (x & 63);
            }
        }
    }

    void leads(const Flood& flood, int from, int to) override {
        link(vertexOf(flood, from), vertexOf(flood, to));
    }

    void meets(const Flood& flood, int from, Id thing, Appeal appeal) override {
        link(vertexOf(flood, from), appeal == Appeal::Goal ? home : vertexOf(thing));
        met_.insert(thing);
    }

    void flooded(const Flood& flood) override {

        if (!begun_ && !flood.footholds().empty()) {
            begun_ = true;
            link(vertexOf(flood, flood.footholds().front()), home);
        }
        // A situation may begin in the air, where its errand ended.
        link(std::exchange(lastPlayed_, home), vertexOf(flood, 0));
        vertices_.clear();
    }

    void played(const Rehearsal& run, int from, Id thrower) override {
        met_.insert(run.taken().begin(), run.taken().end());
        int last = home;
        for (const Rehearsal::Stance& stance : std::span(run.stances()).subspan(from)) {
            covers(box_.translated(stance.hero.mover.position));
            if (stance.hero.stands()) {
                const int spot = spotOf(stance.hero);
                link(std::exchange(last, spot), spot);
            }
        }
        lastPlayed_ = vertexCount_++;
        link(last, run.state() == Rehearsal::State::Won ? home : lastPlayed_);
        if (thrower) {
            link(vertexOf(thrower), lastPlayed_);
        }
    }

    Reach soFar() const {
        Reach reach;
        for (const auto& [key, bits] : covered_) {
            for (int bit = 0; bit < 64; ++bit) {
                if (bits >> bit & 1) {
                    reach.reached.push_back({std::int32_t(key) * 64 + bit, std::int32_t(key >> 32)});
                }
            }
        }
        sortInRows(reach.reached);
        return reach;
    }

    Reach whole() const {
        Reach reach = soFar();
        reach.complete = true;
        const std::vector<bool> leadsHome = verticesThatLeadHome();
        std::set<Point> good;
        std::set<Point> bad;
        for (const auto& [place, spot] : spots_) {
            // Not every spot is tried from, so one beside a good one gets the benefit of the doubt.
            const Rect squares = squaresOf(spot.box).grown(leadsHome[spot.vertex] ? 1 : 0);
            for (int y = squares.y; y < squares.bottom(); ++y) {
                for (int x = squares.x; x < squares.right(); ++x) {
                    if (leadsHome[spot.vertex]) {
                        good.insert({x, y});
                    } else if (spot.isFirm) {
                        bad.insert({x, y});
                    }
                }
            }
        }
        std::ranges::set_difference(bad, good, std::back_inserter(reach.noWayBack));
        sortInRows(reach.noWayBack);

        const WorldState& world = venue_.opening();
        for (const LiveEntity* entity : world.entities.all.list()) {
            if (entity->components->pickup && entity->collider && !met_.contains(entity->id)) {
                reach.pickupsOutOfReach.push_back(entity->bounds);
            }
        }
        return reach;
    }

private:
    /// The start and the goals.
    static constexpr int home = 0;

    struct Spot {
        int vertex = 0;
        Box box;
        bool isFirm = false;
    };

    static Rect squaresOf(Box box) {
        const Box inner = box.grown(-0.25);
        return Rect::spanning((inner.min / Reach::side).floored(), (inner.max / Reach::side).floored());
    }

    static void sortInRows(std::vector<Point>& squares) {
        std::ranges::sort(squares, {}, [](Point square) { return std::pair(square.y, square.x); });
    }

    int spotOf(const Hero& hero) {
        const auto [spot, isNew] =
            spots_.try_emplace((hero.mover.position / Reach::side + Vec2{0, 0.5}).floored());
        if (isNew) {
            spot->second = {vertexCount_++, box_.translated(hero.mover.position)};
        }
        spot->second.isFirm = spot->second.isFirm || !hero.mover.ground;
        return spot->second.vertex;
    }

    int vertexOf(const Flood& flood, int node) {
        vertices_.resize(flood.nodes().size(), home);
        if (vertices_[node] == home) {
            const Hero& hero = flood.nodes()[node].hero;
            vertices_[node] = hero.stands() ? spotOf(hero) : vertexCount_++;
        }
        return vertices_[node];
    }

    int vertexOf(Id thing) {
        const auto [found, isNew] = things_.try_emplace(thing, vertexCount_);
        vertexCount_ += int(isNew);
        return found->second;
    }

    void link(int from, int to) {
        if (from != home && from != to) {
            links_.emplace_back(to, from);
        }
    }

    std::vector<bool> verticesThatLeadHome() const {
        std::vector<std::pair<int, int>> links = links_;
        std::ranges::sort(links);
        std::vector<bool> found(vertexCount_);
        found[home] = true;
        for (std::vector<int> open{home}; !open.empty();) {
            const int to = open.back();
            open.pop_back();
            for (auto link = std::ranges::lower_bound(links, std::pair(to, 0));
                 link != links.end() && link->first == to; ++link) {
                if (!found[link->second]) {
                    found[link->second] = true;
                    open.push_back(link->second);
                }
            }
        }
        return found;
    }

    const Venue& venue_;
    Box box_;
    std::unordered_map<std::uint64_t, std::uint64_t> covered_; ///< 64 squares of a row in each.
    Rect lastCovered_;
    std::map<Point, Spot> spots_;
    std::vector<int> vertices_; ///< Of the present flood's nodes.
    int vertexCount_ = 1;
    std::vector<std::pair<int, int>> links_; ///< To, from.
    int lastPlayed_ = home;
    bool begun_ = false;
    std::map<Id, int> things_;
    std::set<Id> met_;
};

} // namespace

Reach surveyReach(const Project& project, const std::string& level, const SearchLimits& limits,
                  const std::function<void(const Reach&)>& progress) {
    std::optional<Surveyor> surveyor;
    Venue venue(project, level, limits, [&] {
        if (progress) {
            progress(surveyor->soFar());
        }
    });
    surveyor.emplace(venue);
    Quest quest(venue, &*surveyor);
    try {
        quest.run();
    } catch (const OutOfTime&) {
        return quest.hasSettled() && !limits.stop.stop_requested() ? surveyor->whole() : surveyor->soFar();
    }
    return surveyor->whole();
}

} // namespace retake
