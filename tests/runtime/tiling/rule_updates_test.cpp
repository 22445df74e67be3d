#include "tests/runtime/tiling/scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

Rule fill(int column) {
    return {.pattern = {{1}}, .tiles = {{{column, 0}}}};
}

const TileStack byHand{{{Cell::ofTile(0, {9, 9})}}, true};

Rule randomRule(Random& random) {
    const auto upTo = [&](int high) { return random.between(0, high); };
    const auto rarely = [&](int high) { return upTo(3) == 0 ? upTo(high) : 0; };
    Rule rule;
    const int side = 1 + 2 * upTo(4);
    rule.pattern.assign(side, std::vector(side, pattern::ignored));
    for (int count = upTo(3); count > 0; --count) {
        rule.pattern[upTo(side - 1)][upTo(side - 1)] =
            std::array{1, 2, pattern::anyValue}[upTo(2)] * (upTo(2) ? 1 : -1);
    }
    for (int count = upTo(2); count > 0; --count) {
        rule.tiles.push_back({{upTo(9), upTo(9)}, {1 + rarely(15), 1 + rarely(3)}});
    }
    rule.chance = 1 - rarely(9) / 10.0;
    rule.mirrorX = upTo(1);
    rule.mirrorY = upTo(1);
    rule.modulo = {1 + rarely(2), 1 + rarely(2)};
    rule.phase = {upTo(2), upTo(2)};
    rule.pivot = {upTo(2) / 2.0, upTo(2) / 2.0};
    rule.scatter = {rarely(4), 0};
    rule.stop = upTo(1);
    rule.outside = upTo(3) - 1;
    return rule;
}

/// A level that counts how often it is read from its file.
Project withLazyLevel(const Project& project, const Level& level, int& loads) {
    return project.withSlot(std::make_shared<const AssetSlot>(
        AssetKey{AssetKind::Level, "lazy"}, AssetSlot::Loader([level, &loads](Diagnostics&) {
            ++loads;
            return share(level);
        })));
}

Point topTile(const Project& project, const char* level, Point cell) {
    return project.get<Level>(level)->findLayer(rulesId)->stacks.at(cell).tiles.at(0).cell.tile();
}

} // namespace

class RuleUpdatesTest : public QObject {
    Q_OBJECT

private slots:
    void stepByStepEqualsAllAtOnce() {
        QVERIFY(rc::check([] {
            const bool endless = pick(0, 1);
            Scene scene(pickGrid(), endless ? Point{} : Point{37, 35});
            Random random(pick(0, 1 << 30));
            std::vector<Rule> rules(pick(1, 6));
            std::generate(rules.begin(), rules.end(), [&] { return randomRule(random); });
            scene.useRules(rules);
            if (pick(0, 3) == 0) {
                scene.edit(scene.withField(pick(0, 1) ? rulesId : valuesId, "cell_size", Point{48, 18}));
            }
            for (int step = 0; step < 12; ++step) {
                const Point cell = pickCell({-4, -4, 44, 42});
                if (const int action = pick(0, 11); action == 0) {
                    scene.edit(scene.withStack(cell, byHand));
                } else if (action == 1) {
                    Level resized = scene.level;
                    resized.props = resized.props.with("size", pickCell({20, 20, 20, 20}));
                    scene.edit(resized);
                } else {
                    scene.setValues(cellsOf(Rect::at(cell, pickCell({1, 1, 6, 6}))), pick(0, 2));
                }
            }
            Scene fresh = scene;
            Layer bare = *fresh.level.findLayer(rulesId);
            bare.stacks = {};
            fresh.level = fresh.level.withLayer(bare);
            const auto stacks = scene.allStacks();
            for (const auto& [cell, stack] : stacks) {
                fresh.level = stack.pinned ? fresh.withStack(cell, stack) : fresh.level;
            }
            fresh.useRules(rules);
            const bool same = fresh.allStacks() == stacks;
            RC_ASSERT(same);
        }));
    }

    void onlyCellsNearAChangeAreEvaluated() {
        Scene scene({}, {});
        scene.useRules({fill(1)});
        scene.setValues({{0, 0}, {4000, 4000}}, 2);
        // Tiles that no rule would place show which cells were left alone.
        const TileStack stale{byHand.tiles};
        scene.level = scene.withStack({10, 10}, stale);
        scene.level = scene.withStack({2000, 2000}, stale);
        scene.setValues({{1, 1}, {4001, 4001}}, 1);
        QCOMPARE(scene.allStacks().size(), 4U);
        QCOMPARE(evaluateRuleLayers(scene.project, scene.level, scene.cache)
                     .findLayer(rulesId)
                     ->stacks.at({10, 10}),
                 TileStack{});
    }

    void anEditThatChangesNoTileSharesTheLayer() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.setValues({{1, 1}}, 1);
        const Layer* before = scene.level.findLayer(rulesId);
        scene.setValues({{2, 2}}, 2);
        scene.useRules({fill(1)});
        QCOMPARE(scene.level.findLayer(rulesId), before);
    }

    void pinnedCellsStayUntilUnpinned() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.edit(scene.withStack({3, 3}, byHand));
        scene.edit(scene.withStack({4, 3}, {.pinned = true}));
        scene.setValues({{3, 3}, {4, 3}}, 1);
        scene.useRules({fill(2)});
        QCOMPARE(scene.stacks().at({3, 3}), byHand);
        QVERIFY(scene.ruleTilesAt({4, 3}).empty());
        QVERIFY(explain(scene.project, scene.level, rulesId, {3, 3}, scene.cache).empty());
        scene.edit(scene.withStack({3, 3}, {byHand.tiles, false}));
        QCOMPARE(scene.ruleTilesAt({3, 3}), (std::vector<Point>{{2, 0}}));
    }

    void withoutItsRulesOrSourceALayerKeepsItsTiles() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.setValues({{3, 3}}, 1);
        const StackMap stored = scene.stacks();
        const AssetKey key{AssetKind::RuleSet, "rules"};
        const AssetSlot::Loader damaged = [](Diagnostics&) -> Ptr<Asset> {
            throw Failure("rules", 1, "cut off");
        };
        for (const Project& project :
             {scene.project.without(key),
              scene.project.withSlot(std::make_shared<const AssetSlot>(key, damaged))}) {
            const Level erased = evaluateRuleLayers(project, scene.withValues({{3, 3}}, 0), scene.cache);
            QVERIFY(erased.findLayer(rulesId)->stacks.sharesAllWith(stored));
        }
        for (const Id source : {*Id::parse("gone"), tilesId, rulesId}) {
            scene.edit(scene.withField(rulesId, "source", source));
            scene.setValues({{3, 3}}, 0);
            QVERIFY(scene.stacks().sharesAllWith(stored));
        }
        scene.edit(scene.withField(rulesId, "source", valuesId));
        QVERIFY(scene.stacks().empty());
    }

    void aProjectLoadsLevelsOnlyForChangedRules() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.setValues({{3, 3}}, 1);
        int loads = 0;
        const Project start = withLazyLevel(scene.project.with("open", scene.level), scene.level, loads);

        const Project painted =
            updateRuleLayers(start, start.with("open", scene.withValues({{8, 8}}, 1)), scene.cache);
        QCOMPARE(topTile(painted, "open", {8, 8}), Point(1, 0));
        const Project same = updateRuleLayers(painted, painted.with("other", Script("")), scene.cache);
        QVERIFY(same.assetsOf(AssetKind::Level).sharesAllWith(painted.assetsOf(AssetKind::Level)));
        QCOMPARE(loads, 0);

        const Project unused = updateRuleLayers(painted, painted.with("spare", ruleSetOf({})), scene.cache);
        QVERIFY(unused.assetsOf(AssetKind::Level).sharesAllWith(painted.assetsOf(AssetKind::Level)));

        const Project unread = withLazyLevel(painted, scene.level, loads);
        const Project changed =
            updateRuleLayers(unread, unread.with("rules", ruleSetOf({fill(2)})), scene.cache);
        QCOMPARE(topTile(changed, "open", {8, 8}), Point(2, 0));
        QCOMPARE(topTile(changed, "lazy", {3, 3}), Point(2, 0));
    }

    void aNewLevelKeepsItsTilesOrGetsSome() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.level = scene.withValues({{3, 3}}, 1);
        const Project added =
            scene.project.with("bare", scene.level).with("imported", scene.withStack({3, 3}, {byHand.tiles}));
        const Project updated = updateRuleLayers(scene.project, added, scene.cache);
        QCOMPARE(topTile(updated, "bare", {3, 3}), Point(1, 0));
        QCOMPARE(topTile(updated, "imported", {3, 3}), Point(9, 9));
    }

    void aRuleSetIsCompiledOnceForEachGrid() {
        RuleCache cache;
        const Ptr<RuleSet> rules = share(ruleSetOf({fill(1)}));
        const Ptr<CompiledRules> square = cache.compiled(rules, {});
        QVERIFY(cache.compiled(rules, {GridShape::Hexagonal}) != square);
        QVERIFY(cache.compiled(rules, {}) == square);
    }
};

RETAKE_TEST(RuleUpdatesTest)
#include "rule_updates_test.moc"
