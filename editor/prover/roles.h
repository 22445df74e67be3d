#pragma once

#include "runtime/content/triggers.h"
#include "runtime/world/area.h"

#include <set>

namespace retake::prover {

enum class Harm : std::uint8_t { None, Hurts, Kills };

/// How good a reason there is to go to an entity, the best first.
enum class Appeal : std::uint8_t {
    Goal,
    Strong, ///< A trigger of its own changes the game, or another counts on it.
    Weak,   ///< It has a script, which could do anything.
    Faint,  ///< A scripted enemy, or a pickup that only a script counts.
    Idle,   ///< A pickup that nothing counts.
    None
};

/// What an entity is to the hero, as far as the content tells.
struct Role {
    Appeal appeal = Appeal::None;
    Harm harm = Harm::None;
    bool byArea = false;         ///< Its Area is what must be met, rather than its collider.
    bool depends = false;        ///< What it does may change as the game goes on.
    bool onVariablesOnly = true; ///< Whether `tested` tells all that it depends on.
    bool teleports = false;
    std::uint32_t press = 0;         ///< The actions to press there.
    std::vector<std::string> tested; ///< The variables that its triggers ask about.
};

/// Reads triggers and scripts, to tell what matters in a level from what only decorates it.
class Roles {
public:
    /// Takes note of what the triggers and scripts of the live entities ask about.
    void study(const WorldState& world);
    Role of(const WorldState& world, const LiveEntity& entity) const;
    /// A hash of the variables that triggers test.
    std::uint64_t variables(const WorldState& world) const;
    /// A hash of what has been achieved: those variables, the triggers that have fired, what
    /// is left of the things that matter, where pushable ones lie, and what the hero can do.
    std::uint64_t facts(const WorldState& world) const;

private:
    void study(const Trigger& trigger, Handle owner);
    bool isCounted(const WorldState& world, const LiveEntity& entity) const;

    std::set<std::string> tested_;
    std::set<std::string> scripts_;
    std::map<std::uint64_t, std::pair<Party, Handle>> counted_; ///< With the trigger's owner.
};

/// Those that have nothing but triggers to offer, all of which run once and have run.
std::set<Id> spentEntities(const WorldState& world);
/// A loose body or a pushable grid mover that does no harm.
bool isPushable(const LiveEntity& entity);
/// The same for entities that look and are set alike, so that what one did is expected of all. 0 for those
/// whose components tell everything.
std::uint64_t moodOf(const WorldState& world, const LiveEntity& entity, const Role& role);

} // namespace retake::prover
