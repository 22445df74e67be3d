#pragma once

#include "editor/prover/compass.h"
#include "editor/prover/course.h"

#include <queue>

namespace retake::prover {

/// Something to go to: an entity, or one side of it to push.
struct Target {
    Id id;
    Point push;

    friend auto operator<=>(const Target&, const Target&) = default;
};

/// Inputs, with where the forecast has the hero after each.
struct Plan {
    Inputs inputs;
    std::vector<Vec2> positions;
    int meetsAfter = 0; ///< So many inputs take it to its target. The rest land it safely.
};

/// Spreads a hero's states over a course.
///
/// From a state it tries each move, holding it until something happens, and keeps the states on the way that
/// differ from all so far. States are grouped by place, and the next to be tried comes from the place that
/// has had the fewest tries, so that new ground goes first and a hard spot gets ever finer attention.
class Flood {
public:
    /// A state, and the move from another that gives it.
    struct Node {
        Hero hero;
        int tick = 0;
        int parent = -1;
        Move move;
        float cost = 0;
    };
    struct Arrival {
        const Thing* thing = nullptr;
        Appeal appeal = Appeal::None;
        int node = 0;
        int meetsAt = 0;
        bool safe = false; ///< Whether the hero stands alive afterwards.
        int tries = 0;
    };
    /// Hears of everything, for a survey.
    struct Witness {
        virtual ~Witness() = default;
        virtual void covers(Box box) = 0;
        virtual void leads(const Flood& flood, int from, int to) = 0;
        virtual void meets(const Flood& flood, int from, Id thing, Appeal appeal) = 0;
    };

    /// Keeps the references. It starts from that tick of the course's rehearsal, and leans towards where the
    /// compass points.
    Flood(Course& course, int tick, const Compass& compass, Witness* witness = nullptr);

    /// Goes on until each place has had `patience` tries, or an arrival is enough. True in that case.
    bool run(int patience, const std::function<bool(const Target&, const Arrival&)>& isEnough);
    /// Has `run` call this now and then, as a large level may outlast the search.
    void onProgress(std::function<void()> call) { onProgress_ = std::move(call); }
    /// Whether more patience would find nothing.
    bool isSpent() const;

    const std::deque<Node>& nodes() const { return nodes_; }
    const std::map<Target, Arrival>& arrivals() const { return arrivals_; }
    /// The first node of each place where the hero stands.
    const std::vector<int>& footholds() const { return footholds_; }
    Plan planTo(int node);
    Plan planTo(const Arrival& arrival);

private:
    struct Place {
        std::vector<int> untried;
        int tries = 0;
        int weight = 1; ///< What one try counts as.
        float rank = 0;
        bool queued = false;
    };
    using Entry = std::pair<float, int>;

    void enqueue(int place);
    int pickFrom(Place& place);
    void follow(int from, Move move, int longest);
    int longestWait(const Node& node, int tries);
    /// The node that stands for the state, and whether it is new.
    std::pair<int, bool> keep(const Node& node, bool atBrink, bool regardless = false);
    int store(const Node& node);
    void arrive(const Target& target, const Thing& thing, const Node& node, bool ends, int previous);
    std::optional<Node> landingFrom(int node);

    Course& course_;
    const Gait& gait_;
    const Compass& compass_;
    Witness* witness_;
    std::deque<Node> nodes_;
    std::unordered_map<std::uint64_t, int> states_;
    std::unordered_map<std::uint64_t, int> placeNumbers_;
    std::deque<Place> places_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<int> footholds_;
    std::map<Target, Arrival> arrivals_;
    std::vector<Target> news_;
    int patience_ = 0;
    int tries_ = 0;
    std::function<void()> onProgress_;
};

} // namespace retake::prover
