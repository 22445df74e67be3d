#pragma once

#include "editor/analysis/take_check.h"
#include "tests/support/scenes.h"

namespace retake::test {

/// A flat level in which a walk to the right takes a coin and then reaches the goal.
struct Course : GameScene {
    /// Of the floor, between the coin and the goal.
    static constexpr Point bridge{9, 7};

    Course() {
        placeCoin(1);
        place("id: flag, position: [216, 112], components: {collider: {size: [8, 16]}, goal: {}}");
    }

    void placeCoin(int worth) {
        place("id: coin, position: [88, 112], components: {collider: {size: [8, 8]}, "
              "pickup: {variable: score, amount: " +
              std::to_string(worth) + "}}");
    }

    /// Adds a take with these expectations, in YAML, and the trace of its run.
    void keep(const std::string& name, const std::string& expect, const std::string& level = "main") {
        add(AssetKind::Take, name,
            "level: " + level + "\nexpect: {" + expect + "}\ninputs: \"10\\n150 right\\n10\\n\"\n");
        const Take& take = *project().find<Take>(name);
        edit(project().with(name,
                            withRunKept(take, *outcomeOf(project(), take, name, Tracing::PlayerAndState))));
    }

    TakeCheck check(const std::string& name = "walk") const { return *checkTake(project(), name); }
};

} // namespace retake::test
