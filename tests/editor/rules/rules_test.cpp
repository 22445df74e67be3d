#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/templates.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/rules/install.h"
#include "editor/ui/rules/pattern_editor.h"
#include "editor/ui/rules/rule_assistant.h"
#include "editor/ui/rules/rule_document.h"
#include "editor/ui/rules/rule_list.h"
#include "editor/ui/rules/scratch_map.h"
#include "runtime/tiling/terrain_layouts.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace retake {
namespace {

constexpr Color lavaColor{0xffe0501e};

/// Stands in for the level editor, which is in a later layer.
class LevelTab : public Document {
public:
    LevelTab(Workbench& bench, const std::string& name) : focus_(bench.workspace(), bench.toolbox(), name) {}
    LevelFocus* levelFocus() override { return &focus_; }

private:
    LevelFocus focus_;
};

void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void pick(QWidget& within, Point from, Point to, Qt::KeyboardModifiers modifiers = {}) {
    auto* picker = within.findChild<TilePicker*>();
    const auto centerOf = [&](Point tile) {
        return picker->toScreen(picker->boxOf(tile).center()).toPoint();
    };
    drag(picker, centerOf(from), centerOf(to), modifiers);
}

void choose(QWidget& within, const char* name, const QString& start) {
    auto* choice = within.findChild<QComboBox*>(name);
    choice->setCurrentIndex(choice->findText(start, Qt::MatchStartsWith));
}

void clickCreate(QWidget& dialog) {
    QTest::mouseClick(dialog.findChild<QPushButton*>("create"), Qt::LeftButton);
}

class RulesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Workbench> bench_;

    Workspace& workspace() { return bench_->workspace(); }
    const RuleSetProps& rules(const char* name = "rocks") {
        return *require<RuleSet>(bench_->project(), name).props;
    }
    const Rule& firstRule() { return rules().groups.at(0).rules.at(0); }
    const Level& cave() { return require<Level>(bench_->project(), "cave"); }

    void write(const QString& path, const QByteArray& text) {
        QFile file(folder_->filePath(path));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    RuleDocument& open(RuleAddress at = {0, 0}) {
        showRule(*bench_, "rocks", at.group, at.rule);
        QCoreApplication::processEvents();
        return dynamic_cast<RuleDocument&>(*bench_->document());
    }

    /// Runs a command, and `use` on the dialog that it opens.
    void assist(const QString& command, const std::function<void(QDialog&)>& use) {
        QTimer::singleShot(0, bench_.get(), [&] {
            auto* dialog = bench_->findChild<QDialog*>();
            use(*dialog);
            if (dialog->isVisible()) {
                dialog->reject();
            }
        });
        bench_->trigger(command);
    }

    void useRulesInCave(const char* grid) {
        workspace().edit("Use", [&](const Project& project) {
            const Project shaped = withField(project, {AssetKind::Level, "cave"}, {"grid"}, grid);
            return withLevel(shaped, "cave", [](Level& level) {
                const LayerProps values{.id = Id{1},
                                        .name = "Cells",
                                        .kind = LayerKind::Values,
                                        .legend = {{1, "Rock"}, {7, "Lava", lavaColor}}};
                const LayerProps tiles{
                    .id = Id{2}, .kind = LayerKind::Rules, .source = Id{1}, .rules = "rocks"};
                level = level.withLayer({Props<LayerProps>::of(values)})
                            .withLayer({Props<LayerProps>::of(tiles)});
            });
        });
    }

    std::string order() {
        std::string names;
        for (const RuleGroup& group : rules().groups) {
            names += group.name + ':';
            for (const Rule& rule : group.rules) {
                names += rule.name + ' ';
            }
        }
        return names;
    }

private slots:
    void initTestCase() { applyTheme(false); }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        QDir(folder_->path()).mkdir("tilesets");
        QDir(folder_->path()).mkdir("rules");
        QVERIFY(QFile::copy(templatesFolder() + "/platformer/tilesets/highland.png",
                            folder_->filePath("tilesets/highland.png")));
        write("project.yaml", "format: 1\n");
        write("tilesets/highland.tileset.yaml", "image: tilesets/highland.png\n");
        write("rules/rocks.rules.yaml", R"(tileset: highland
groups:
  - name: A
    rules:
      - {name: top, pattern: [[0, -1, 0], [0, 1, 0], [0, 0, 0]], tiles: [{tile: [1, 0]}], remark: kept}
      - {name: fill, pattern: [[1]], tiles: [{tile: [1, 1]}]}
  - name: B
    rules:
      - {name: crooked, pattern: [[1, 1], [1]], tiles: [{tile: [900, 1]}]}
)");
        bench_ = std::make_unique<Workbench>(std::make_unique<Workspace>(folder_->path()));
        bench_->addDocumentKind(AssetKind::Level,
                                [this](const std::string& name) { return new LevelTab(*bench_, name); });
        installRules(*bench_);
        workspace().edit("Add", [](const Project& project) { return project.with("cave", blankLevel({})); });
        bench_->resize(800, 660);
        bench_->show();
    }

    void cleanup() { bench_.reset(); }

    void clicksAskForbidAndIgnore() {
        auto* editor = open().findChild<PatternEditor*>();
        const QPoint left = editor->centerOf({0, 1});
        QTest::mouseClick(editor, Qt::LeftButton, {}, left);
        QCOMPARE(firstRule().pattern[1][0], 1);
        QTest::mouseClick(editor, Qt::RightButton, {}, left);
        QCOMPARE(firstRule().pattern[1][0], -1);
        QTest::mouseClick(editor, Qt::RightButton, {}, left);
        QCOMPARE(firstRule().pattern[1][0], 0);
    }

    void aStrokeIsOneStepAndEscapeTakesItBack() {
        auto* editor = open().findChild<PatternEditor*>();
        const Pattern before = firstRule().pattern;
        drag(editor, editor->centerOf({0, 2}), editor->centerOf({1, 2}));
        QCOMPARE(firstRule().pattern[2], (std::vector{1, 1, 0}));
        workspace().undo();
        QCOMPARE(firstRule().pattern, before);

        QTest::mousePress(editor, Qt::LeftButton, {}, editor->centerOf({0, 0}));
        QCOMPARE(firstRule().pattern[0][0], 1);
        QTest::keyClick(editor, Qt::Key_Escape);
        QTest::mouseRelease(editor, Qt::LeftButton);
        QCOMPARE(firstRule().pattern, before);
    }

    void aPatternGrowsAboutItsMiddle() {
        QTest::keyClick(open().findChild<QComboBox*>("patternSide"), Qt::Key_End);
        QCOMPARE(firstRule().pattern.size(), 9U);
        QCOMPARE(firstRule().pattern[4][4], 1);
        QCOMPARE(firstRule().pattern[3][4], -1);
    }

    void valuesHaveTheLegendsNamesAndColours() {
        useRulesInCave("square");
        RuleDocument& document = open();
        auto* values = document.findChild<QListWidget*>("values");
        QCOMPARE(values->item(1)->text(), "Lava");
        QTest::mouseClick(values->viewport(), Qt::LeftButton, {},
                          values->visualItemRect(values->item(1)).center());
        auto* editor = document.findChild<PatternEditor*>();
        QTest::mouseClick(editor, Qt::LeftButton, {}, editor->centerOf({2, 2}));
        QCOMPARE(firstRule().pattern[2][2], 7);
        QCOMPARE(editor->grab().toImage().pixel(editor->centerOf({2, 2}) + QPoint(15, 15)), lavaColor.argb);
    }

    void thePatternLiesAsTheLevelsGridDoes() {
        auto* editor = open().findChild<PatternEditor*>();
        useRulesInCave("isometric");
        QCOMPARE(editor->centerOf({0, 0}).x(), editor->centerOf({2, 2}).x());
        QVERIFY(editor->centerOf({2, 1}).y() > editor->centerOf({1, 1}).y());
        useRulesInCave("hexagonal");
        QVERIFY(editor->centerOf({1, 0}).x() > editor->centerOf({1, 1}).x());
        QVERIFY(editor->centerOf({1, 0}).x() < editor->centerOf({2, 1}).x());
    }

    void tilesArePickedAddedStampedAndTakenOut() {
        RuleDocument& document = open();
        pick(document, {0, 0}, {2, 1});
        QCOMPARE(firstRule().tiles.size(), 6U);
        QTest::mouseClick(document.findChild<QToolButton*>("asStamp"), Qt::LeftButton);
        pick(document, {9, 6}, {11, 9}, Qt::ShiftModifier);
        QCOMPARE(firstRule().tiles.size(), 7U);
        QCOMPARE(firstRule().tiles.back().size, (Point{3, 4}));

        auto* strip = document.findChild<QListWidget*>("outputs");
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualItemRect(strip->item(0)).center());
        QCOMPARE(firstRule().tiles.front().tile, (Point{1, 0}));
    }

    void rulesAndGroupsAreDraggedIntoOrder() {
        RuleDocument& document = open();
        auto* list = document.findChild<RuleList*>();
        const auto below = [&](RuleAddress at) { return list->rectOf(at).center() + QPoint(0, 10); };
        drag(list->viewport(), below({0, 0}), below({0, 1}));
        QCOMPARE(order(), "A:fill top B:crooked ");
        drag(list->viewport(), below({0, 1}), below({1}));
        QCOMPARE(order(), "A:fill B:top crooked ");
        QCOMPARE(document.selected(), (RuleAddress{1, 0}));
        drag(list->viewport(), below({0}), below({1, 1}) + QPoint(0, 100));
        QCOMPARE(order(), "B:top crooked A:fill ");

        workspace().save();
        const Workspace reopened(folder_->path());
        const Record& saved = require<RuleSet>(reopened.project(), "rocks").props.record();
        QCOMPARE(valueAt(saved, RuleAddress{0, 0}.path() / "remark").text(), "kept");
    }

    void rulesAreAddedDuplicatedDeletedAndTurnedOff() {
        RuleDocument& document = open({0, 1});
        document.perform(EditAction::Duplicate);
        QCOMPARE(order(), "A:top fill fill B:crooked ");
        bench_->trigger("rules.add_rule");
        QCOMPARE(rules().groups[0].rules[2].pattern[1][1], 1);
        document.select({1});
        document.perform(EditAction::Delete);
        QCOMPARE(order(), "A:top fill  fill ");

        auto* list = document.findChild<RuleList*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->rectOf({0, 0}).topRight() + QPoint(-10, 20));
        QVERIFY(!firstRule().enabled);

        document.select({0});
        document.perform(EditAction::Delete);
        QCOMPARE(order(), "");
        bench_->trigger("rules.add_rule");
        workspace().save();
        QVERIFY(sameContent(Workspace(folder_->path()).project(), bench_->project()));
        QCOMPARE(rules().groups.at(0).rules.size(), 1U);
    }

    void undoSelectsTheRuleThatChanged() {
        RuleDocument& document = open({0, 1});
        pick(document, {3, 3}, {3, 3});
        document.select({1, 0});
        workspace().undo();
        QCoreApplication::processEvents();
        QCOMPARE(document.selected(), (RuleAddress{0, 1}));
    }

    void thePreviewMarksWhereTheRuleApplies() {
        RuleDocument& document = open();
        auto* preview = document.findChild<ScratchMap*>();
        const Project before = bench_->project();
        preview->reset(false);
        drag(preview, preview->centerOf({5, 3}), preview->centerOf({5, 6}));
        QCOMPARE(preview->markedCells(), (std::set<Point>{{5, 3}}));
        QTest::mouseClick(preview, Qt::RightButton, {}, preview->centerOf({5, 3}));
        QCOMPARE(preview->markedCells(), (std::set<Point>{{5, 4}}));

        QTest::mouseClick(preview, Qt::LeftButton, Qt::ControlModifier, preview->centerOf({5, 6}));
        QCOMPARE(document.selected(), (RuleAddress{0, 1}));
        QCOMPARE(preview->markedCells(), (std::set<Point>{{5, 5}, {5, 6}}));
        QVERIFY(diff(before, bench_->project()).empty());

        // A new rule shows where it would apply before it has tiles.
        bench_->trigger("rules.add_rule");
        QCOMPARE(preview->markedCells().size(), 2U);
    }

    void aFaultIsShownAndAClickMendsIt() {
        RuleDocument& document = open();
        bench_->open({.asset = AssetKey{AssetKind::RuleSet, "rocks"}, .line = 9});
        auto* fault = document.findChild<QLabel*>("ruleFault");
        QVERIFY(fault->isVisible() && fault->text().contains("must be a square"));
        auto* editor = document.findChild<PatternEditor*>();
        QTest::mouseClick(editor, Qt::LeftButton, {}, editor->centerOf({2, 2}));
        QVERIFY(!fault->isVisible());
        QCOMPARE(ruleFault(rules().groups[1].rules[0]), "");
    }

    void theTabOutlivesItsAssets() {
        RuleDocument& document = open();
        for (const AssetKey& key :
             {AssetKey{AssetKind::Tileset, "highland"}, {AssetKind::RuleSet, "rocks"}}) {
            workspace().edit("Delete", [&](const Project& project) { return project.without(key); });
            QVERIFY(!document.grab().isNull());
        }
        document.addRule();
        QVERIFY(!bench_->project().find<RuleSet>("rocks"));
        QTRY_VERIFY(!bench_->document());
    }

    void aPlainSheetBecomesARuleLayerInOneStep() {
        const Project before = bench_->project();
        LevelFocus* focus = bench_->open({AssetKey{AssetKind::Level, "cave"}})->levelFocus();
        bench_->toolbox().chooseTool(ToolKind::Eraser);
        assist("rules.new", [](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QPushButton*>("create")->isEnabled());
            pick(dialog, {0, 0}, {11, 3});
            clickCreate(dialog);
        });
        QCOMPARE(bench_->levelFocus(), focus);
        QCOMPARE(bench_->toolbox().choices().tool, ToolKind::Brush);
        QCOMPARE(cave().layers.size(), 4U);
        QCOMPARE(cave().layers[1]->id(), focus->layer());
        QCOMPARE(cave().layers[1]->props->legend.at(0).collision, Collision::Solid);
        QCOMPARE(cave().layers[2]->props->source, focus->layer());
        QVERIFY(!cave().layers[2]->props->collides);
        QCOMPARE(cave().layers[3]->props->kind, LayerKind::Entities);

        std::set<Point> tiles;
        for (const Rule& rule : rules("ground").groups.at(0).rules) {
            tiles.insert(rule.tiles.at(0).tile);
        }
        QCOMPARE(tiles.size(), 47U);

        workspace().edit("Paint", [&](const Project& project) {
            return withLayer(project, "cave", focus->layer(), [&](Layer& layer) {
                ChunkWriter<Cell> cells(layer.cells);
                cells.set({4, 4}, {std::uint32_t(bench_->toolbox().choices().value)});
                layer.cells = std::move(cells).finish();
            });
        });
        QCOMPARE(cave().layers[2]->stacks.at({4, 4}).tiles.size(), 1U);
        workspace().undo();
        workspace().undo();
        QVERIFY(diff(before, bench_->project()).empty());
    }

    void theActiveValueLayerIsOfferedAsTheSource() {
        useRulesInCave("square");
        bench_->open({AssetKey{AssetKind::Level, "cave"}})->levelFocus()->setLayer(Id{1});
        assist("rules.new", [](QDialog& dialog) {
            choose(dialog, "recipe", "Layout: Box");
            choose(dialog, "value", "A new solid value");
            pick(dialog, {0, 0}, {0, 0});
            clickCreate(dialog);
        });
        QCOMPARE(cave().layers.size(), 5U);
        QCOMPARE(cave().layers[1]->props->source, Id{1});
        QCOMPARE(cave().findLayer(Id{1})->props->legend.back().value, 2);
        QCOMPARE(bench_->toolbox().choices().value, 2);
    }

    void withNoLevelTheNewRuleSetOpens() {
        assist("rules.new", [](QDialog& dialog) {
            pick(dialog, {1, 1}, {1, 1});
            dialog.findChild<QLineEdit*>("name")->setText("Rocks");
            QVERIFY(!dialog.findChild<QPushButton*>("create")->isEnabled());
            dialog.findChild<QLineEdit*>("name")->setText("dirt");
            clickCreate(dialog);
        });
        QCOMPARE(rules("dirt").groups.at(0).rules.size(), 1U);
        QVERIFY(dynamic_cast<RuleDocument*>(bench_->document()));
        QCOMPARE(cave().layers.size(), 2U);
    }

    void aTilesetMadeOnTheWayIsChosen() {
        assist("rules.new", [this](QDialog& dialog) {
            workspace().edit("New Tileset", [](const Project& project) {
                return project.with("later", require<Tileset>(project, "highland"));
            });
            pick(dialog, {0, 0}, {2, 2});
            clickCreate(dialog);
        });
        QCOMPARE(rules("ground").tileset, "later");
    }

    void theAssistantAddsAGroupFromATerrain() {
        workspace().edit("Mark", [](const Project& project) {
            TilesetProps props = *require<Tileset>(project, "highland").props;
            props.terrainSets = {withLayout({}, *findTerrainLayout("edge"), {}, 1)};
            return project.with("highland", Tileset(Props<TilesetProps>::of(props)));
        });
        RuleDocument& document = open({1, 0});
        assist("rules.add_from_tiles", clickCreate);
        QCOMPARE(rules().groups.at(1).rules.size(), 16U);
        QCOMPARE(document.selected(), (RuleAddress{1, 0}));
    }

    void rulesAndGroupsArePastedIntoAnotherSet() {
        workspace().edit("Add", [](const Project& project) {
            return project.with("moss", RuleSet(Props<RuleSetProps>::of({"highland", {}})));
        });
        const auto pasteInMoss = [&] {
            bench_->open({AssetKey{AssetKind::RuleSet, "moss"}})->perform(EditAction::Paste);
        };
        open({0, 0}).perform(EditAction::Copy);
        pasteInMoss();
        const Record pasted = require<RuleSet>(bench_->project(), "moss").props.record();
        QCOMPARE(valueAt(pasted, RuleAddress{0, 0}.path() / "remark").text(), "kept");
        QCOMPARE(rules("moss").groups.at(0).rules.at(0).pattern, firstRule().pattern);

        open({0}).perform(EditAction::Cut);
        QCOMPARE(order(), "B:crooked ");
        pasteInMoss();
        QCOMPARE(rules("moss").groups.at(0).name, "A");
        QCOMPARE(rules("moss").groups.at(0).rules.size(), 2U);
    }

    void theAssistantStartsOnTheTilesetInHand() {
        workspace().edit("Add", [](const Project& project) {
            return project.with("later", require<Tileset>(project, "highland"));
        });
        bench_->toolbox().choose([](ToolChoices& choices) {
            choices.stamp = Stamp::ofTiles("later", {0, 0, 1, 1});
        });
        QString shown;
        assist("rules.new",
               [&](QDialog& dialog) { shown = dialog.findChild<QComboBox*>("tileset")->currentText(); });
        QCOMPARE(shown, "later");
    }
};

RETAKE_TEST(RulesTest)

} // namespace
} // namespace retake

#include "rules_test.moc"
