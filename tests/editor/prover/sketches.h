#pragma once

#include "tests/support/scenes.h"

#include <map>

namespace retake::test {

/// What a MadeLevel is made from. Besides a scene's characters, its map has these:
///
///     H  ladder            G  goal     D  door, which takes a key    c  coin
///     <> slopes            k  key      B  barrier, which the         x  coin out of reach
///     _  no way back       L  lever       signal "open" removes
///
/// A digit is a thing of the sketch's own. The first 1 has the id n1, each has the tag thing1, and so on.
struct Sketch {
    std::string name;
    bool finishable = false;
    Map map;
    /// The components of each digit.
    std::map<char, std::string> things;
    /// The settings of the hero's mover.
    std::string hero;
    /// Its other components.
    std::string heroParts;
    /// The level's own fields.
    std::string level;
    /// The source of the script "thing".
    std::string script;
    std::string actions = "{name: left}, {name: right}, {name: up}, {name: down}, {name: jump}, {name: use}, "
                          "{name: dash}";
};

/// Of the ordinary parts: gaps, doors, lifts, enemies and so on.
std::vector<Sketch> platformerSketches();
/// The same, for top-down and grid movers.
std::vector<Sketch> overheadSketches();
/// Their rules change as they are played, or they are won in some other way than by walking there.
std::vector<Sketch> twistedSketches();

} // namespace retake::test
