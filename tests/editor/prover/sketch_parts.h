#pragma once

#include "tests/editor/prover/sketches.h"

// Components that sketches of several kinds share, in YAML.
namespace retake::test {

inline const std::string keyByTouch =
    "triggers: {list: [{when: {event: touch}, do: [{step: add, variable: keys}, {step: destroy}]}]}";
inline const std::string blinkingHazard =
    "hazard: {}, triggers: {list: [{when: {event: timer, seconds: 2}, do: ["
    "{step: set_field, field: hazard.active, value: 'false'}, {step: wait, seconds: 0.8}, "
    "{step: set_field, field: hazard.active, value: 'true'}]}]}";
inline const std::string teleporter =
    "triggers: {list: [{when: {event: enter}, do: [{step: teleport, who: player, place: n2}]}]}";
inline const std::string pushable = "grid_mover: {player: false, pushable: true}";
inline const std::string plate =
    "collider: {size: [8, 8]}, triggers: {list: [{when: {event: enter, who: entity, "
    "entity: n1}, do: [{step: signal, signal: open}]}]}";

inline std::string chaser(int speed) {
    return "collider: {size: [12, 12]}, damage: {}, top_down: {player: false, chase: player, speed: " +
           std::to_string(speed) + "}";
}

inline std::string winsWithCoins(int count) {
    return "triggers: {list: [{when: {event: enter}, if: [{test: variable, variable: score, is: at_least, "
           "value: " +
           std::to_string(count) + "}], do: [{step: win}]}]}";
}

} // namespace retake::test
