#include "tests/editor/prover/random_levels.h"

#include "runtime/game/input_track.h"
#include "tests/editor/prover/course.h"
#include "tests/support/scenes.h"

#include <utility>

namespace retake::test {
namespace {

constexpr double halfWidth = 4;
// In the order of a scene's actions.
constexpr std::uint32_t leftBit = 1;
constexpr std::uint32_t rightBit = 2;
constexpr std::uint32_t jumpBit = 16;

Vec2 middleOf(const Ledge& ledge) {
    return Vec2{ledge.left + ledge.width / 2.0, double(ledge.row)} * cellSide;
}

double edgeOf(const Ledge& ledge, int direction) {
    return (direction > 0 ? ledge.right() : ledge.left) * cellSide;
}

/// Plays by what it knows of the layout, with no search.
class Pilot {
public:
    explicit Pilot(const Project& project) : game_(project, {}) { hold(0, false); }

    Vec2 position() const { return game_.world().position(game_.world().player()); }
    bool grounded() const { return game_.world().grounded(game_.world().player()); }
    bool failed() const { return game_.deaths() > 0 || game_.tick() > 6000 || missed_; }
    bool finished() const { return game_.won() && !failed(); }
    Take take() const {
        return Take(Props<TakeProps>::of(
            {.level = "main", .inputs = track_.text(game_.project().settings->actions)}));
    }

    void hold(int direction, bool jump, int ticks = 1) {
        const InputFrame frame{(direction < 0   ? leftBit
                                : direction > 0 ? rightBit
                                                : 0) |
                               (jump ? jumpBit : 0)};
        for (int tick = 0; tick < ticks; ++tick) {
            game_.step(frame);
            track_.append(frame);
        }
    }

    /// Until its next stride would take it past `x`.
    void runTo(double x, int direction) {
        while (!failed() && !game_.won() &&
               (x - position().x) * direction > std::abs(speed()) / ticksPerSecond) {
            hold(direction, false);
        }
    }

    /// Runs to the far end of a ledge, and jumps over the hazard when they meet.
    void cross(const Ledge& ledge, int direction) {
        const double end = edgeOf(ledge, direction) - direction * halfWidth;
        const Handle hazard = game_.world().findById(*Id::parse("hazard"));
        while (!failed() && (end - position().x) * direction > 2) {
            const double ahead = (game_.world().position(hazard).x - position().x) * direction;
            if (ahead > 0 && ahead < 36) {
                fly(end, ledge.row, true);
                return;
            }
            hold(direction, false);
        }
    }

    void jump(const Ledge& from, const Ledge& to, const Leaps& leaps) {
        const int direction = to.left > from.left ? 1 : -1;
        runTo(edgeOf(from, direction) + direction * halfWidth, direction);
        hold(direction, false, to.nearLimit ? leaps.at(from.row - to.row).delay : 0);
        const bool drops = to.row - from.row >= 2 &&
                           std::abs(edgeOf(to, -direction) - edgeOf(from, direction)) <= 2 * cellSide;
        fly(edgeOf(to, -direction) + direction * 10, to.row, !drops);
    }

private:
    double speed() const { return game_.world().velocity(game_.world().player()).x; }

    void fly(double x, int row, bool high) {
        bool held = true;
        do {
            const double off = x - position().x - speed() * 0.06;
            hold(std::abs(off) < 2 ? 0 : off > 0 ? 1 : -1, std::exchange(held, high));
        } while (!failed() && !grounded());
        missed_ = missed_ || std::abs(position().y - row * cellSide) > 1;
        hold(0, false, 6);
    }

    Game game_;
    InputTrack track_;
    bool missed_ = false;
};

void setHero(GameScene& scene, const std::string& settings) {
    scene.add(AssetKind::Prefab, "hero",
              "components: {sprite: {sprite: hero}, collider: {size: [8, 16]}, platformer: {" + settings +
                  "}}");
}

/// Has the hero run off a high ledge in the real game, jumping on each tick that it still can.
Leaps measureLeaps(const std::string& hero) {
    constexpr Ledge ledge{0, 5, 6};
    Map map(ledge.row - 1);
    map.insert(map.end(), {" @", "#####"});
    map.resize(48);
    map.emplace_back(40, ' ');
    GameScene scene(map);
    setHero(scene, hero);

    Leaps leaps;
    for (int delay = 0; delay < 10; ++delay) {
        Pilot pilot(scene.project());
        pilot.runTo(edgeOf(ledge, 1) + halfWidth, 1);
        const double takeOff = pilot.position().x;
        pilot.hold(1, false, delay);
        for (; !pilot.failed(); pilot.hold(1, true)) {
            const int highest = floorToInt(ledge.row - pilot.position().y / cellSide);
            // As if its last stride had ended with its heel on the very edge.
            const double gap = pilot.position().x - takeOff + 2 * halfWidth;
            for (int rise = -40; rise <= highest; ++rise) {
                leaps[rise] = gap > leaps[rise].gap ? Leap{gap, delay} : leaps[rise];
            }
        }
    }
    return leaps;
}

/// `heed` is how long it waits before the hazard. With none it does not jump over it either.
void flyCourse(Pilot& pilot, const Course& course, const Leaps& leaps, std::optional<int> heed) {
    for (int index = 0; index + 1 < std::ssize(course.way) && !pilot.failed(); ++index) {
        if (index == course.fork) {
            std::vector<Ledge> there = course.detour;
            there.insert(there.begin(), course.way[index]);
            there[0].nearLimit = false;
            for (std::size_t step = 1; step < there.size(); ++step) {
                pilot.jump(there[step - 1], there[step], leaps);
            }
            pilot.runTo(middleOf(there.back()).x, there.back().left > there[0].left ? 1 : -1);
            for (std::size_t step = there.size() - 1; step > 0; --step) {
                pilot.jump(there[step], there[step - 1], leaps);
            }
        }
        const bool heeds = heed && index + 1 == course.guarded;
        pilot.hold(0, false, heeds ? *heed : 0);
        pilot.jump(course.way[index], course.way[index + 1], leaps);
        if (heeds && course.patrolled) {
            pilot.cross(course.way[index + 1], course.direction);
        }
    }
    pilot.runTo(edgeOf(course.way.back(), course.direction), course.direction);
}

GameScene sceneOf(const Course& course, const std::string& hero) {
    std::vector<Ledge> ledges = course.way;
    ledges.insert(ledges.end(), course.detour.begin(), course.detour.end());
    Point size;
    for (const Ledge& ledge : ledges) {
        size = {std::max(size.x, ledge.right() + 2), std::max(size.y, ledge.row + 4)};
    }
    Map map(size.y);
    map.back().resize(size.x, ' ');
    const auto fill = [&](Rect cells, char glyph) {
        for (int row = cells.y; row < cells.bottom(); ++row) {
            map[row].resize(std::max(int(map[row].size()), cells.right()), ' ');
            map[row].replace(cells.x, cells.width, cells.width, glyph);
        }
    };
    for (const Ledge& ledge : ledges) {
        fill({ledge.left, ledge.row, ledge.width, ledge.depth > 0 ? ledge.depth : size.y - ledge.row}, '#');
    }
    const Ledge& last = course.way.back();
    const int doorColumn = last.left + 4;
    fill({doorColumn, 0, 1, last.row - 2}, '#');
    fill({course.way[0].left + 1, course.way[0].row - 1, 1, 1}, '@');

    GameScene scene(map);
    setHero(scene, hero);
    const auto place = [&](const std::string& id, Vec2 position, const std::string& components) {
        scene.place("id: " + id + ", prefab: block, position: " + pointText(position) + ", components: {" +
                    components + "}");
    };
    place("key", middleOf(course.detour.back()), "pickup: {variable: keys}");
    place("door", Vec2{doorColumn + 0.5, double(last.row)} * cellSide,
          "collider: {size: [16, 32], solid: true}, triggers: {list: [{when: {event: touch}, "
          "if: [{test: variable, variable: keys}], do: [{step: destroy}]}]}");
    place("goal", middleOf(last) + Vec2{course.direction * 3.0 * cellSide, 0}, "goal: {}");
    return scene;
}

/// It patrols a ledge, or goes up and down through the jump to it.
void placeHazard(GameScene& scene, const Course& course, int speed, bool reversed) {
    const Ledge& before = course.way[course.guarded - 1];
    const Ledge& ledge = course.way[course.guarded];
    const double gap = (edgeOf(before, course.direction) + edgeOf(ledge, -course.direction)) / 2;
    const Vec2 middle =
        course.patrolled ? middleOf(ledge) : Vec2{gap, (std::min(before.row, ledge.row) - 1.0) * cellSide};
    const Vec2 half = (course.patrolled ? Vec2{52, 0} : Vec2{0, 48}) * (reversed ? -1 : 1);
    scene.place("id: hazard, prefab: block, position: " + pointText(middle - half) +
                ", components: {hazard: {}, path_follower: {pause: 0, speed: " + std::to_string(speed) +
                ", offset: " + pointText(half * 2) + "}}");
}

struct Design {
    std::string hero;
    Leaps leaps;
    Course course;
    int hazardSpeed = 0;
    bool hazardReversed = false;
    RandomLevel made;
};

/// Looks for a pace of the hazard that kills a careless pilot, and a wait that gets a careful one by.
bool addHazard(Design& design, GameScene& scene, Random& random) {
    for (int pace = 0; pace < 12; ++pace) {
        design.hazardSpeed = random.between(40, 110);
        design.hazardReversed = random.between(0, 1) == 0;
        placeHazard(scene, design.course, design.hazardSpeed, design.hazardReversed);
        Pilot careless(scene.project());
        flyCourse(careless, design.course, design.leaps, {});
        for (int wait = 0; wait < 300 && !careless.finished(); wait += 20) {
            Pilot careful(scene.project());
            flyCourse(careful, design.course, design.leaps, wait);
            if (careful.finished()) {
                design.made = {
                    .project = scene.project(), .witness = careful.take(), .careless = careless.take()};
                return true;
            }
        }
    }
    return false;
}

Design designFor(int seed) {
    Random random(seed);
    for (int attempt = 0; attempt < 1000; ++attempt) {
        Design design{"run_speed: " + std::to_string(random.between(95, 130))};
        design.hero += ", jump_height: " + std::to_string(random.between(52, 59));
        design.leaps = measureLeaps(design.hero);
        std::optional<Course> course;
        for (int draw = 0; draw < 20 && !course; ++draw) {
            course = drawCourse(design.leaps, random);
        }
        if (!course) {
            continue;
        }
        design.course = *course;
        GameScene scene = sceneOf(design.course, design.hero);
        Pilot pilot(scene.project());
        flyCourse(pilot, design.course, design.leaps, {});
        if (pilot.finished() && addHazard(design, scene, random)) {
            return design;
        }
    }
    throw Failure("", 0, "no level could be made for the seed " + std::to_string(seed));
}

Box standingOn(const Ledge& ledge) {
    return Box::of({ledge.left * cellSide, (ledge.row - 1) * cellSide, ledge.width * cellSide, cellSide});
}

} // namespace

RandomLevel randomLevel(int seed) {
    Design design = designFor(seed);
    const Course& course = design.course;
    for (std::size_t index = 1; index < course.way.size(); ++index) {
        const Ledge& from = course.way[index - 1];
        if (const Ledge& to = course.way[index]; to.nearLimit) {
            const double gap = std::abs(edgeOf(to, -course.direction) - edgeOf(from, course.direction));
            design.made.hardJumps.push_back(gap / design.leaps.at(from.row - to.row).gap);
        }
    }
    return design.made;
}

BrokenLevel brokenLevel(int seed) {
    const Design design = designFor(seed);
    Course course = design.course;
    int far = 0;
    for (int passed = 0; passed <= floorMod(seed, 3); passed += course.way[far].nearLimit ? 1 : 0) {
        ++far;
    }
    while (course.fewestJumps(design.leaps)) {
        course = course.widened(far);
    }
    GameScene scene = sceneOf(course, design.hero);
    placeHazard(scene, course, design.hazardSpeed, design.hazardReversed);

    const Ledge& near = course.way[far - 1];
    BrokenLevel broken{.project = scene.project(),
                       .brink =
                           standingOn({course.direction > 0 ? near.right() - 1 : near.left, 1, near.row})};
    std::transform(course.way.begin() + far, course.way.end(), std::back_inserter(broken.beyond), standingOn);
    return broken;
}

bool BrokenLevel::endsAtGap(const Reach& reach) const {
    return covers(reach.reached, brink) &&
           std::ranges::none_of(beyond, [&](Box ledge) { return covers(reach.reached, ledge); });
}

bool covers(const std::vector<Point>& squares, Box area) {
    return std::ranges::any_of(squares, [&](Point square) {
        return Box::of(Rect::at(square * Reach::side, {Reach::side, Reach::side})).overlaps(area);
    });
}

} // namespace retake::test
