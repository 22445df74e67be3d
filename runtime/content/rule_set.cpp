#include "runtime/content/rule_set.h"

namespace retake {

const Binding<RuleOutput>& RuleOutput::schema() {
    using T = RuleOutput;
    static const auto binding =
        Binding<T>("a rule's tile")
            .add("tile", &T::tile, "Column and row of its top left tile.",
                 {.min = 0, .max = limits::tilesPerSheetSide - 1})
            .add("size", &T::size, "Columns and rows, for a stamp of several tiles.", {.min = 1, .max = 16});
    return binding;
}

const Binding<Rule>& Rule::schema() {
    using T = Rule;
    static const auto binding =
        Binding<T>("a rule")
            .add("name", &T::name, "Shown when you point at a tile that it placed.")
            .add("enabled", &T::enabled, "Turn off to try the others without it.")
            .add("pattern", &T::pattern,
                 "Rows around the cell: 0 ignores, n needs value n, -n forbids it; 256 stands for any value.",
                 {.min = -pattern::anyValue, .max = pattern::anyValue, .hidden = true})
            .add("tiles", &T::tiles, "It places one of these, picked at random.", {.hidden = true})
            .add("chance", &T::chance, "The share of matching cells where it applies.", {.min = 0, .max = 1})
            .add("mirror_x", &T::mirrorX, "Also matches mirrored left to right, and then mirrors its tiles.")
            .add("mirror_y", &T::mirrorY, "Also matches mirrored top to bottom, and then mirrors its tiles.")
            .add("modulo", &T::modulo, "Applies only in every so many columns and rows.",
                 {.unit = "cells", .min = 1, .max = 256})
            .add("phase", &T::phase, "The first of those columns and rows.",
                 {.unit = "cells", .min = 0, .max = 255})
            .add("pivot", &T::pivot,
                 "The part of a stamp that lies on the cell: 0, 0 is top left; 1, 1 bottom right.",
                 {.min = 0, .max = 1})
            .add("offset", &T::offset, "Shifts its tiles.", {.unit = "px", .min = -256, .max = 256})
            .add("scatter", &T::scatter, "Shifts them at random by up to this much more.",
                 {.unit = "px", .min = 0, .max = 256})
            .add("opacity", &T::opacity, "0 is invisible, 1 is solid.", {.min = 0, .max = 1})
            .add("stop", &T::stop, "Where it applies, later rules do not.")
            .add("outside", &T::outside,
                 "The value of cells outside the level; -1 repeats the nearest cell inside, and with -2 the "
                 "rule never matches there.",
                 {.min = -2, .max = 255});
    return binding;
}

const Binding<RuleGroup>& RuleGroup::schema() {
    using T = RuleGroup;
    static const auto binding = Binding<T>("a rule group")
                                    .add("name", &T::name, "What its rules are for.")
                                    .add("enabled", &T::enabled, "Turns all its rules on or off.")
                                    .add("rules", &T::rules, "Tried first to last.", {.hidden = true});
    return binding;
}

const Binding<RuleSetProps>& RuleSetProps::schema() {
    using T = RuleSetProps;
    static const auto binding =
        Binding<T>("a rule set")
            .add("tileset", &T::tileset, "Where its tiles come from.", {.asset = AssetKind::Tileset})
            .add("groups", &T::groups, "Tried first to last. An earlier rule's tiles lie on top.",
                 {.hidden = true});
    return binding;
}

} // namespace retake
