#include "tests/editor/prover/sketches.h"

namespace retake::test {
namespace {

const std::string gun = "spawner: {on: action, action: use, prefab: bullet, aim: facing, interval: 0.3, "
                        "offset: [6, -6], velocity: [200, 0]}";
const std::string crate = "collider: {size: [12, 12]}, grid_mover: {player: false, pushable: true}";
const std::string countingPlate =
    "collider: {size: [4, 8]}, triggers: {list: ["
    "{when: {event: enter, who: tagged, tag: thing1}, do: [{step: add, variable: placed}]}, "
    "{when: {event: leave, who: tagged, tag: thing1}, do: [{step: add, variable: placed, amount: -1}]}]}";

std::string blinking(const std::string& delay) {
    return "collider: {size: [24, 16], solid: true}, triggers: {list: [{when: {event: timer, seconds: 2, "
           "delay: " +
           delay +
           "}, do: [{step: set_field, field: collider.solid, value: 'false'}, {step: wait, seconds: 1}, "
           "{step: set_field, field: collider.solid, value: 'true'}]}]}";
}

std::string inOrder(int stage) {
    return "triggers: {list: [{when: {event: interact, action: use}, "
           "if: [{test: variable, variable: stage, is: equal, value: " +
           std::to_string(stage) +
           "}], do: [{step: add, variable: stage}], else: [{step: set, variable: stage, value: 0}]}]}";
}

} // namespace

std::vector<Sketch> twistedSketches() {
    // clang-format off
    return {
        {.name = "platformer/crumbling_bridge", .finishable = true,
         .map = {"                            ",
                 "                            ",
                 "                            ",
                 " @                         G",
                 "###    1    1    1    1  ###"},
         .things = {{'1', "collider: {size: [16, 16], solid: true}, triggers: {list: [{when: {event: "
                          "touch}, do: [{step: wait, seconds: 0.3}, {step: destroy}]}]}"}}},
        {.name = "platformer/blinking_platforms", .finishable = true,
         .map = {"                    ",
                 "                    ",
                 "                    ",
                 " @                 G",
                 "###    1    2    ###"},
         .things = {{'1', blinking("0")},
                    {'2', blinking("0.7")}}},
        {.name = "platformer/lever_builds_a_bridge", .finishable = true,
         .map = {"                    ",
                 "                    ",
                 "                    ",
                 " L  @              G",
                 "######    1      ###"},
         .things = {{'1', "collider: {size: [144, 16], offset: [16, 0]}, triggers: {list: [{when: "
                          "{event: signal, signal: open}, do: [{step: set_field, field: collider.solid, "
                          "value: 'true'}]}]}"}}},
        {.name = "platformer/lever_digs_a_wall", .finishable = true,
         .map = {"        #    ",
                 "        #    ",
                 "        #    ",
                 " 1  @   #   G",
                 "#############"},
         .things = {{'1', "triggers: {list: [{when: {event: interact, action: use}, do: [{step: call, "
                          "script: thing, function: dig}]}]}"}},
         .script = "function dig() level.set_tile('tiles', 8, 3, nil) end"},
        {.name = "platformer/boots_give_a_double_jump", .finishable = true,
         .map = {"               ",
                 "               ",
                 "              G",
                 "            ###",
                 "            ###",
                 "            ###",
                 "            ###",
                 " 1    @     ###",
                 "###############"},
         .things = {{'1', "triggers: {list: [{when: {event: touch}, do: [{step: set_field, who: player, "
                          "field: platformer.air_jumps, value: '1'}, {step: destroy}]}]}"}}},
        {.name = "platformer/shoot_the_guard", .finishable = true,
         .map = {"##############",
                 " @       1   G",
                 "##############"},
         .things = {{'1', "collider: {size: [16, 16], solid: true}, health: {max: 3}, damage: {}"}},
         .heroParts = gun},
        {.name = "platformer/stomp_them_all", .finishable = true,
         .map = {"                       ",
                 "                       ",
                 "                       ",
                 "                       ",
                 " @   1     1     1    2",
                 "#######################"},
         .things = {{'1', "collider: {size: [14, 12]}, script: {script: thing}, path_follower: {offset: "
                          "[48, 0], speed: 30}"},
                    {'2', "triggers: {list: [{when: {event: variable, variable: score}, if: [{test: "
                          "variable, variable: score, value: 3}], do: [{step: win}]}]}"}},
         .script = "function touch(self, other) if not other.is_player then return end if other.vy > 0 "
                   "then vars.score = (vars.score or 0) + 1 other:bounce(40) self:destroy() else "
                   "other:kill() end end"},
        {.name = "platformer/take_the_hit", .finishable = true,
         .map = {"############",
                 " @    1    G",
                 "############"},
         .things = {{'1', "damage: {knock_back: 0}"}},
         .heroParts = "health: {max: 3}"},
        {.name = "platformer/title_menu", .finishable = true,
         .map = {" 1           ",
                 "             ",
                 "             ",
                 " @          G",
                 "#####   #####"},
         .things = {{'1', "menu: {open: true, can_close: false, items: [{text: Start, does: "
                          "close_menu}]}"}}},
        {.name = "platformer/rising_lava", .finishable = true,
         .map = {"          ",
                 "  G       ",
                 " ---      ",
                 "          ",
                 "       ---",
                 "          ",
                 "          ",
                 " ---      ",
                 "          ",
                 "          ",
                 "       ---",
                 "          ",
                 "          ",
                 " ---      ",
                 "          ",
                 "       @  ",
                 "##########",
                 "     1    "},
         .things = {{'1', "collider: {size: [200, 16]}, hazard: {}, path_follower: {offset: [0, -260], "
                          "speed: 26, route: once}"}}},
        {.name = "platformer/outlast_the_turret", .finishable = true,
         .map = {"               ",
                 "               ",
                 "               ",
                 "               ",
                 "   @        1 2",
                 "###############"},
         .things = {{'1', "spawner: {prefab: shot, interval: 1.1, offset: [0, -8], velocity: [100, 0], "
                          "aim: player, lifetime: 4}"},
                    {'2', "triggers: {list: [{when: {event: timer, seconds: 12}, do: [{step: win}]}, "
                          "{when: {event: death}, do: [{step: lose}]}]}"}}},
        {.name = "platformer/flying_goal", .finishable = true,
         .map = {"                  ",
                 "                  ",
                 "  1               ",
                 "                  ",
                 "                  ",
                 "                  ",
                 " @        ###     ",
                 "##################"},
         .things = {{'1', "goal: {}, path_follower: {offset: [200, 0], speed: 50}"}}},
        {.name = "platformer/goal_appears", .finishable = true,
         .map = {"                  ",
                 "                  ",
                 "                  ",
                 " 1     @         2",
                 "##########   #####"},
         .things = {{'1', "triggers: {list: [{when: {event: touch}, runs: once, do: [{step: spawn, "
                          "spawns: exit, who: entity, entity: n2}]}]}"},
                    {'2', ""}}},
        {.name = "platformer/crate_over_spikes", .finishable = true,
         .map = {"                     ",
                 "                     ",
                 "                     ",
                 "                     ",
                 " @  1               G",
                 "#######^^^^^^^#######",
                 "#####################"},
         .things = {{'1', "collider: {size: [32, 16], solid: true}, body: {}"}}},
        {.name = "platformer/wind", .finishable = true,
         .map = {"                   ",
                 " 1                 ",
                 "                   ",
                 " @                G",
                 "####        #######"},
         .things = {{'1', "script: {script: thing}"}},
         .script = "function tick(self) local hero = game.player() if not hero.grounded then hero.x = "
                   "hero.x + 1.2 end end"},
        {.name = "platformer/wraps_round", .finishable = true,
         .map = {"     #      ",
                 "     #      ",
                 "     #      ",
                 "     #      ",
                 "  @  #  G   ",
                 "############"},
         .heroParts = "screen_wrap: {vertical: false}"},
        {.name = "platformer/levers_in_order", .finishable = true,
         .map = {"###################",
                 " 2   @  1    3  B G",
                 "###################"},
         .things = {{'1', inOrder(0)},
                    {'2', inOrder(1)},
                    {'3', "triggers: {list: [{when: {event: interact, action: use}, if: [{test: "
                          "variable, variable: stage, is: equal, value: 2}], do: [{step: signal, signal:"
                          " open}], else: [{step: set, variable: stage, value: 0}]}]}"}}},
        {.name = "platformer/shop", .finishable = true,
         .map = {"               #  ",
                 " c       c     #  ",
                 "###     ###    #  ",
                 "               #  ",
                 "c   @ c     1  B G",
                 "##################"},
         .things = {{'1', "triggers: {list: [{when: {event: interact, action: use}, if: [{test: "
                          "variable, variable: score, value: 4}], do: [{step: add, variable: score, "
                          "amount: -4}, {step: signal, signal: open}], else: [{step: say, text: Four "
                          "coins.}]}]}"}}},
        {.name = "platformer/key_before_the_drop", .finishable = true,
         .map = {"                        ",
                 " k                      ",
                 "###   ###               ",
                 "             @          ",
                 "         #########   ###",
                 "                        ",
                 "                        ",
                 "                        ",
                 "                        ",
                 "                        ",
                 "###########             ",
                 " G  D                   ",
                 "########################"}},
        {.name = "top_down/decoy_door", .finishable = true,
         .map = {"#################",
                 "#  D @k         #",
                 "##############D##",
                 "#G              #",
                 "#################"}},
        {.name = "top_down/shoot_them_all", .finishable = true,
         .map = {"#############",
                 "#         1 #",
                 "# @   #     #",
                 "#     #   1 #",
                 "#2          #",
                 "#############"},
         .things = {{'1', "collider: {size: [12, 12]}, health: {max: 1}, damage: {}, top_down: {player: "
                          "false, chase: player, speed: 25}"},
                    {'2', "triggers: {list: [{when: {event: signal, signal: died}, do: [{step: add, "
                          "variable: score}]}, {when: {event: variable, variable: score}, if: [{test: "
                          "variable, variable: score, value: 2}], do: [{step: win}]}, {when: {event: "
                          "death}, do: [{step: lose}]}]}"}},
         .heroParts = gun},
        {.name = "top_down/dash_past_a_blinking_floor", .finishable = true,
         .map = {"###############",
                 "#@   11111   G#",
                 "###############"},
         .things = {{'1', "hazard: {}, triggers: {list: [{when: {event: timer, seconds: 2}, do: [{step: "
                          "set_field, field: hazard.active, value: 'false'}, {step: wait, seconds: 0.5},"
                          " {step: set_field, field: hazard.active, value: 'true'}]}]}"}},
         .hero = "dash: true, dash_distance: 96"},
        {.name = "top_down/four_ways_only", .finishable = true,
         .map = {"###########",
                 "#@ ^    ^ #",
                 "#  ^ ^^ ^ #",
                 "#    ^   G#",
                 "###########"},
         .hero = "diagonals: false"},
        {.name = "grid/two_crates_two_plates", .finishable = true,
         .map = {"#######",
                 "#3    #",
                 "# 1 1 #",
                 "# #@# #",
                 "#2   2#",
                 "#######"},
         .things = {{'1', crate},
                    {'2', countingPlate},
                    {'3', "triggers: {list: [{when: {event: variable, variable: placed}, if: [{test: "
                          "variable, variable: placed, value: 2}], do: [{step: win}]}]}"}}},
        {.name = "grid/crate_in_a_corner", .finishable = false,
         .map = {"#######",
                 "#1  @ #",
                 "#     #",
                 "#3  2 #",
                 "#######"},
         .things = {{'1', crate},
                    {'2', countingPlate},
                    {'3', "triggers: {list: [{when: {event: variable, variable: placed}, do: [{step: "
                          "win}]}]}"}}},
        {.name = "grid/hexagonal", .finishable = true,
         .map = {"#########",
                 "#@  #   #",
                 "#   #   #",
                 "#   # G #",
                 "#       #",
                 "#########"},
         .level = "grid: hexagonal, hex_side: 8"},
        {.name = "grid/isometric", .finishable = true,
         .map = {"#########",
                 "#@  #  k#",
                 "#   #   #",
                 "#       #",
                 "####1####",
                 "####G####",
                 "#########"},
         .things = {{'1', "collider: {size: [6, 6], offset: [0, 3], solid: true}, triggers: {list: [{when: "
                          "{event: touch}, if: [{test: variable, variable: keys}], do: [{step: destroy}]}]}"}},
         .level = "grid: isometric"}};
    // clang-format on
}

} // namespace retake::test
