#include "plugins/ldtk/rule_sets.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/tiling/compiled_rules.h"

namespace retake::ldtk {
namespace {

constexpr int anything = 1000001;
/// A pattern names the group of values with the uid n as (n + 1) times this.
constexpr int groupStep = 1000;
constexpr std::size_t mostPatternsOfRule = 256;
constexpr std::size_t mostRules = 16384;

using Pattern = std::vector<std::vector<int>>;

/// Turns one of LDtk's rules into as many of Retake's as it takes.
class RuleReader {
public:
    RuleReader(Reading& reading, const Node& layer, const Node& values, Atlas& atlas)
        : reading_(reading), layer_(layer), atlas_(atlas) {
        for (const Node& value : values["intGridValues"].items()) {
            groupOf_[value["value"].whole(1, highestCellValue)] = value["groupUid"].whole(0, 99999, 0);
        }
    }

    std::vector<Rule> read(const Node& node) {
        node_ = node;
        Rule rule = plainRule();
        if (rule.tiles.empty()) {
            rule.enabled = false; // In LDtk it matches nowhere, and so stops nothing.
        }
        const bool mirrors = rule.mirrorX || rule.mirrorY;
        const bool covers = !rule.stop && coversItsCell(rule);
        rule.stop = rule.stop || (covers && !mirrors);

        const std::vector<Pattern> patterns = patternsOf(rule.pattern);
        std::vector<Rule> rules;
        const auto addEach = [&](Rule copy) {
            for (const Pattern& pattern : patterns) {
                copy.pattern = pattern;
                addOnCheckerboard(rules, copy);
            }
        };
        if (rule.stop && rule.chance == 1 && mirroringMixes(rule, patterns)) {
            Rule upright = rule;
            upright.mirrorX = upright.mirrorY = false;
            addEach(upright);
        }
        addEach(rule);
        if (covers && mirrors && rule.chance == 1) {
            // Every mirroring gets its turn before the cell is closed.
            rule.tiles.clear();
            rule.stop = true;
            addEach(rule);
        }
        return rules;
    }

private:
    void remark(const std::string& text) {
        reading_.remark(phrase("rule %1 of the layer %2 %3", node_["uid"].uid(),
                               inQuotes(layer_["identifier"].text()), text));
    }

    int within(int number, int low, int high, const std::string& noun) {
        const int kept = std::clamp(number, low, high);
        if (kept != number) {
            remark(phrase("has %1 of %2, which became %3", noun, number, kept));
        }
        return kept;
    }

    Rule plainRule() {
        Rule rule{.name = "Rule " + std::to_string(node_["uid"].uid()),
                  .enabled = node_["active"].flag(true),
                  .chance = std::clamp(node_["chance"].number(-100, 100, 1), 0.0, 1.0),
                  .mirrorX = node_["flipX"].flag(),
                  .mirrorY = node_["flipY"].flag(),
                  .opacity = node_["alpha"].number(0, 1, 1),
                  .stop = node_["breakOnMatch"].flag(),
                  .outside = node_["outOfBoundsValue"].whole(0, highestCellValue, noMatchOutside)};
        if (node_["perlinActive"].flag()) {
            rule.chance /= 2;
            reading_.remark(phrase("noise in the rules of the layer %1 became an even chance, so where you "
                                   "repaint their tiles scatter and do not clump",
                                   inQuotes(layer_["identifier"].text())));
        }
        const int side = node_["size"].whole(1, pattern::largestSide);
        const std::vector<Node> entries = node_["pattern"].items();
        if (side % 2 == 0 || int(entries.size()) != side * side) {
            node_["pattern"].fail(
                phrase("a rule's pattern must be a square of its \"size\", which is an odd number"));
        }
        rule.pattern.resize(side);
        for (int index = 0; index < side * side; ++index) {
            rule.pattern[index / side].push_back(entries[index].whole(-100000000, 100000000));
        }

        const bool stamps = node_["tileMode"].text() == "Stamp";
        readTiles(rule, stamps);
        Vec2 shift;
        if (stamps) {
            rule.pivot = {node_["pivotX"].number(0, 1, 0), node_["pivotY"].number(0, 1, 0)};
            shift = Vec2{layer_["tilePivotX"].number(0, 1, 0), layer_["tilePivotY"].number(0, 1, 0)} *
                    layer_["gridSize"].whole(1, limits::cellPixels);
        }
        const auto pair = [&](const char* x, const char* y) {
            return Point{node_[x].coordinate(), node_[y].coordinate()};
        };
        const Point least = pair("tileRandomXMin", "tileRandomYMin");
        const Point most = pair("tileRandomXMax", "tileRandomYMax");
        const Point offset =
            pair("tileXOffset", "tileYOffset") + (shift + Vec2::of(least + most) / 2).floored();
        rule.offset = {within(offset.x, -256, 256, phrase("an offset")),
                       within(offset.y, -256, 256, phrase("an offset"))};
        rule.scatter = {within(std::abs(most.x - least.x) / 2, 0, 256, phrase("a random offset")),
                        within(std::abs(most.y - least.y) / 2, 0, 256, phrase("a random offset"))};
        const Point modulo = pair("xModulo", "yModulo");
        rule.modulo = {within(std::max(modulo.x, 1), 1, 128, phrase("a modulo")),
                       within(std::max(modulo.y, 1), 1, 128, phrase("a modulo"))};
        const Point phase = pair("xOffset", "yOffset");
        rule.phase = {floorMod(phase.x, rule.modulo.x), floorMod(phase.y, rule.modulo.y)};
        return rule;
    }

    void readTiles(Rule& rule, bool stamps) {
        std::vector<std::vector<Node>> choices;
        for (const Node& block : node_["tileRectsIds"].items()) {
            choices.push_back(block.items());
        }
        // Before 1.5, one list held either the choices or the one stamp.
        for (const Node& id : node_["tileRectsIds"] ? std::vector<Node>() : node_["tileIds"].items()) {
            (stamps && !choices.empty() ? choices.back() : choices.emplace_back()).push_back(id);
        }
        for (const std::vector<Node>& ids : choices) {
            Rect block;
            for (const Node& id : ids) {
                block = block.united(Rect::at(atlas_.tileOfId(id), {1, 1}));
            }
            if (block.empty() || !atlas_.has({block.right() - 1, block.bottom() - 1})) {
                remark(phrase("has a choice of tiles that its tileset lacks, which is left out"));
                continue;
            }
            if (block.width * block.height > int(ids.size())) {
                remark(phrase("has a stamp with gaps; where you repaint it places the whole block"));
            }
            rule.tiles.push_back({block.topLeft(),
                                  {within(block.width, 1, 16, phrase("a stamp width")),
                                   within(block.height, 1, 16, phrase("a stamp height"))}});
        }
    }

    /// LDtk tries no more rules on a cell once one has placed an opaque tile from it, unshifted.
    bool coversItsCell(const Rule& rule) {
        const auto hasOpaque = [&](const RuleOutput& stamp) {
            for (int index = 0; index < stamp.size.x * stamp.size.y; ++index) {
                if (atlas_.isOpaque(stamp.tile + Point{index % stamp.size.x, index / stamp.size.x})) {
                    return true;
                }
            }
            return false;
        };
        const std::array shifts{"tileXOffset",    "tileYOffset",    "tileRandomXMin",
                                "tileRandomXMax", "tileRandomYMin", "tileRandomYMax"};
        return rule.opacity == 1 &&
               std::ranges::none_of(shifts, [&](const char* key) { return node_[key].coordinate() != 0; }) &&
               std::ranges::all_of(rule.tiles, hasOpaque);
    }

    /// Retake's entries, of which a cell meets at most one, and one just when it meets LDtk's.
    std::vector<int> waysToMeet(int entry) const {
        const int named = std::abs(entry);
        const int sign = entry < 0 ? -1 : 1;
        if (named == anything || named <= highestCellValue) {
            return {sign * std::min(named, pattern::anyValue)};
        }
        std::vector<int> members;
        std::vector<int> others;
        for (const auto& [value, group] : groupOf_) {
            ((group + 1) * groupStep == named ? members : others).push_back(value);
        }
        if (members.empty()) {
            return entry < 0 ? std::vector{pattern::ignored} : members;
        }
        if (members.size() == 1 || others.empty()) {
            return {sign * (members.size() == 1 ? members[0] : pattern::anyValue)};
        }
        others.push_back(-pattern::anyValue);
        return entry < 0 ? others : members;
    }

    std::vector<Pattern> patternsOf(const Pattern& written) {
        const int side = int(written.size());
        std::vector<Pattern> patterns{written};
        for (int index = 0; index < side * side; ++index) {
            const int entry = written[index / side][index % side];
            std::vector<int> ways = waysToMeet(entry);
            if (ways.empty()) {
                remark(phrase("asks for a value that the layer does not have, and is left out"));
            } else if (patterns.size() * ways.size() > mostPatternsOfRule) {
                ways = {entry < 0 ? -pattern::anyValue : pattern::anyValue};
                remark(phrase(
                    "names groups of values in too many cells; some of those now stand for any value"));
            }
            std::vector<Pattern> next;
            for (Pattern& pattern : patterns) {
                for (const int way : ways) {
                    pattern[index / side][index % side] = way;
                    next.push_back(pattern);
                }
            }
            patterns = std::move(next);
        }
        return patterns;
    }

    /// Whether one pattern could match mirrored where a later one matches as it is, which LDtk prefers.
    static bool mirroringMixes(const Rule& rule, const std::vector<Pattern>& patterns) {
        const int side = int(rule.pattern.size());
        for (int index = 0; index < side * side; ++index) {
            const int row = index / side;
            const int column = index % side;
            const bool moves = (rule.mirrorX && column != side / 2) || (rule.mirrorY && row != side / 2);
            if (moves && !patterns.empty() && patterns.front()[row][column] != patterns.back()[row][column]) {
                return true;
            }
        }
        return false;
    }

    /// A checkerboard is two lattices, the second a cell further back.
    void addOnCheckerboard(std::vector<Rule>& rules, Rule rule) const {
        const std::string checker = node_["checker"].text();
        if (checker == "Horizontal" || checker == "Vertical") {
            int Point::*along = checker == "Horizontal" ? &Point::x : &Point::y;
            int Point::*across = checker == "Horizontal" ? &Point::y : &Point::x;
            const int step = rule.modulo.*across;
            rule.modulo.*across = 2 * step;
            rule.phase.*along = 0;
            rules.push_back(rule);
            rule.phase.*along = rule.modulo.*along - 1;
            rule.phase.*across += step;
        }
        rules.push_back(std::move(rule));
    }

    Reading& reading_;
    const Node& layer_;
    Atlas& atlas_;
    std::map<int, int> groupOf_; ///< By value.
    Node node_;
};

bool isOn(const Node& group, const Node& layer, const Node& instance, const Node& level) {
    const bool active = group["active"].flag(true);
    const std::vector<Node> required = group["requiredBiomeValues"].items();
    for (const Node& field :
         active && !required.empty() ? level["fieldInstances"].items() : std::vector<Node>()) {
        if (field["defUid"].value() == layer["biomeFieldUid"].value()) {
            const Node value = field["__value"];
            const std::vector<Node> biomes = value.value().isArray() ? value.items() : std::vector{value};
            const auto met = std::ranges::count_if(required, [&](const Node& wanted) {
                return std::ranges::count(biomes, wanted.value(), &Node::value) > 0;
            });
            return group["biomeRequirementMode"].whole(0, 1, 0) == 0 ? met > 0 : met == std::ssize(required);
        }
    }
    return (active && !group["isOptional"].flag()) ||
           std::ranges::count(instance["optionalRules"].items(), group["uid"].value(), &Node::value) > 0;
}

} // namespace

LayerRules::LayerRules(Reading& reading, const Node& layer, const Node& values, Atlas& atlas)
    : layer_(layer), props_{.tileset = atlas.name} {
    RuleReader reader(reading, layer, values, atlas);
    std::size_t count = 0;
    for (const Node& group : layer["autoRuleGroups"].items()) {
        std::vector<Rule>& rules = props_.groups.emplace_back(RuleGroup{group["name"].text()}).rules;
        for (const Node& node : group["rules"].items()) {
            for (Rule& rule : reader.read(node)) {
                if (++count > mostRules) {
                    node.fail(phrase(
                        "the layer %1 is past the limit of 16384 rules, with groups of values written out",
                        inQuotes(layer["identifier"].text())));
                }
                byUid_.try_emplace(node["uid"].uid(), rule);
                rules.push_back(std::move(rule));
            }
        }
    }
    if (layer["autoTilesKilledByOtherLayerUid"]) {
        reading.remark(phrase(
            "where you repaint, the rules of the layer %1 no longer give way to the tiles of another layer",
            inQuotes(layer["identifier"].text())));
    }
}

std::string LayerRules::ruleSetFor(Reading& reading, const Node& instance, const Node& level) {
    std::vector<bool> on;
    for (const Node& group : layer_["autoRuleGroups"].items()) {
        on.push_back(isOn(group, layer_, instance, level));
        props_.groups[on.size() - 1].enabled = on.back();
    }
    const auto [entry, isNew] = names_.try_emplace(on);
    if (isNew) {
        entry->second = reading.claimName(AssetKind::RuleSet, layer_["identifier"].text());
        reading.made.assets =
            reading.made.assets.with(entry->second, RuleSet(Props<RuleSetProps>::of(props_)));
    }
    return entry->second;
}

Point LayerRules::stepTo(int uid, Cell tile) const {
    const auto found = byUid_.find(uid);
    if (found == byUid_.end()) {
        return {};
    }
    for (const RuleOutput& stamp : found->second.tiles) {
        if (Rect::at(stamp.tile, stamp.size).contains(tile.tile())) {
            const Point step = tile.tile() - stamp.tile - pivotOf(found->second, stamp).floored();
            return stepFrom(Grid(), {}, step, tile.flips());
        }
    }
    return {};
}

} // namespace retake::ldtk
