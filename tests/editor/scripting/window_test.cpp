#include "editor/core/qt_types.h"
#include "editor/tools/cells/figures.h"
#include "editor/ui/generate/install.h"
#include "runtime/generation/generators.h"
#include "tests/editor/level/level_rig.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>

using namespace retake;
using namespace retake::test;

namespace {

constexpr int patience = 30'000;
constexpr Rect wholeLevel{0, 0, 12, 10};

struct Rig : LevelRig {
    explicit Rig(GridShape shape = GridShape::Square) : LevelRig(smallLevel(shape)) {
        installGenerate(bench());
    }

    void addScript(const std::string& name, const std::string& source) const {
        workspace().edit("Script",
                         [&](const Project& old) { return old.with("editor/" + name, Script(source)); });
    }

    template <class T>
    T& part(const char* name) const {
        return *bench().findChild<QDialog*>("generateDialog")->findChild<T*>(name);
    }

    void open(const QString& generator) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        bench().trigger("level.generate");
        part<QComboBox>("generator").setCurrentText(generator);
    }

    bool isOpen() const {
        const auto* dialog = bench().findChild<QDialog*>("generateDialog");
        return dialog && dialog->isVisible();
    }

    bool confirm() const {
        QTest::mouseClick(&part<QAbstractButton>("confirm"), Qt::LeftButton);
        return QTest::qWaitFor([this] { return !isOpen(); }, patience);
    }

    /// As `cells` would show a maze of the whole level.
    QString maze(const Record& options, int seed, char wall = '1') const {
        QString text;
        for (const std::uint8_t cell :
             generation::maze().generate({*level().props, wholeLevel}, options, seed)) {
            text += (text.size() % 13 == 12 ? " " : "") + QString(cell == 0 ? '.' : wall);
        }
        return text;
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheOptionsAndEscapeLeavesNoTrace() {
        const Rig rig;
        const Id rules = rig.addRules();
        const Project before = rig.workspace().project();
        const QString undo = rig.workspace().undoLabel();
        rig.open("Maze");
        QTRY_COMPARE_WITH_TIMEOUT(rig.cells(wholeLevel), rig.maze({}, 1), patience);
        QVERIFY(!rig.level().findLayer(rules)->stacks.at({0, 0}).tiles.empty());

        QTest::keyClick(&rig.part<QSlider>("passage.slider"), Qt::Key_Right);
        QTest::mouseClick(&rig.part<QAbstractButton>("dice"), Qt::LeftButton);
        const int seed = rig.part<QSpinBox>("seed").value();
        QVERIFY(seed != 1);
        QTRY_COMPARE_WITH_TIMEOUT(rig.cells(wholeLevel), rig.maze({{"passage", 2}}, seed), patience);

        rig.click({2, 2});
        QTest::keyClick(&rig.part<QSpinBox>("seed"), Qt::Key_Escape);
        QVERIFY(!rig.isOpen());
        QVERIFY(diff(before, rig.workspace().project()).empty());
        QCOMPARE(rig.workspace().undoLabel(), undo);
    }

    void acceptingIsOneStepOnANewLayerOfHexagons() {
        const Rig rig(GridShape::Hexagonal);
        const Project before = rig.workspace().project();
        rig.open("Maze");
        QVERIFY(rig.confirm());
        QCOMPARE(rig.cells(wholeLevel), rig.maze({}, 1));
        QCOMPARE(rig.layer().props->legend.at(0).collision, Collision::Solid);
        rig.workspace().undo();
        QVERIFY(diff(before, rig.workspace().project()).empty());
    }

    void itKeepsInsideTheSelectionAndWritesWhatIsChosen() {
        const Rig rig;
        rig.addRules();
        rig.focus().selectCells(maskWith({}, rectangleCells({1, 1, 3, 3})));
        rig.open("Maze");
        rig.part<QComboBox>("outcome.wall").setCurrentText("A new value");
        rig.part<QComboBox>("outcome.passage").setCurrentText("Solid");
        QVERIFY(rig.confirm());
        QCOMPARE(rig.cells({0, 0, 5, 5}), "..... .222. .212. .222. .....");
        QCOMPARE(rig.layer().props->legend.at(1).name, "wall");
    }

    void itPaintsTerrainAsTheBrushWould() {
        const Rig rig;
        rig.open("Maze");
        rig.part<QComboBox>("layer").setCurrentText("Ground");
        QVERIFY(rig.confirm());
        QCOMPARE(rig.cells(wholeLevel).replace(QRegularExpression("[a-l]"), "#"), rig.maze({}, 1, '#'));
        QVERIFY(
            misfitTerrainCells(rig.workspace().project(), *rig.focus().placedLayer(), {"sheet"}, wholeLevel)
                .empty());
    }

    void aScriptsGeneratorIsListedAndItsFaultIsShown() {
        const Rig rig;
        rig.addRules();
        rig.addScript("floor", "fields = {height = {type = 'int', default = 9, min = 0, max = 9}}\n"
                               "outcomes = {'air', 'ground'}\n"
                               "function generator(area, options)\n"
                               "    assert(options.height > 0, 'too high')\n"
                               "    return {[options.height] = {[area.column] = 'ground'}}\n"
                               "end");
        rig.open("Floor");
        QTRY_COMPARE_WITH_TIMEOUT(rig.cells({0, 9, 2, 1}), "1.", patience);
        QTest::keyClick(&rig.part<QSlider>("height.slider"), Qt::Key_Home);
        QTRY_COMPARE_WITH_TIMEOUT(rig.part<QLabel>("status").text(),
                                  "scripts/editor/floor.lua:4: error: too high", patience);
        QCOMPARE(rig.cellCount(), 0);
        QVERIFY(!rig.part<QAbstractButton>("confirm").isEnabled());
    }

    void aCommandIsInTheMenuWithoutRunningAndIsOneStep() {
        const Rig rig;
        rig.addRules();
        rig.addScript("fill-row", "print 'ran'\nfields = {row = {type = 'int'}}\nfunction command(options)\n"
                                  "for x = 0, 3 do cells.set_value(layers.current(), x, options.row, 1) end\n"
                                  "selection.set_cells{{column = 5, row = 5}} end");
        installEditorScripts(rig.bench());
        const auto* printed = rig.bench().findChild<QPlainTextEdit*>("editorConsoleText");
        const QAction* action = rig.bench().command("scripts.run.editor/fill-row");
        QCOMPARE(action->text(), "Fill row…");
        QCOMPARE(printed->toPlainText(), "");

        rig.answer(action->objectName(),
                   [](QWidget& dialog) { dialog.findChild<QDoubleSpinBox*>("row")->setValue(1); });
        QTRY_COMPARE_WITH_TIMEOUT(rig.cells({0, 0, 5, 2}), "..... 1111.", patience);
        QCOMPARE(printed->toPlainText(), "ran");
        QCOMPARE(cellsOf(rig.focus().cells()), (Cells{{5, 5}}));
        rig.workspace().undo();
        QCOMPARE(rig.cellCount(), 0);
        rig.workspace().undo();
        QVERIFY(!action->isVisible());
    }

    void theConsoleEditsAndAnswers() {
        const Rig rig;
        installEditorScripts(rig.bench());
        auto* input = rig.bench().findChild<QLineEdit*>("editorConsoleInput");
        const auto* printed = rig.bench().findChild<QPlainTextEdit*>("editorConsoleText");
        const auto answers = [&](const QString& line, const QString& answer) {
            QTest::keyClicks(input, line);
            QTest::keyClick(input, Qt::Key_Return);
            return QTest::qWaitFor([&] { return printed->toPlainText().endsWith(answer); }, patience);
        };
        QVERIFY(answers("levels.all(), 1 + 1", "\n{\"cave\"} 2"));
        QCOMPARE(rig.workspace().undoLabel(), "Start");
        QVERIFY(answers("error 'no'", "\nerror: no"));
        const Tileset& sheet = *rig.workspace().project().find<Tileset>("sheet");
        const QString terrain = toQt(sheet.props->terrainSets[0].terrains[0].name);
        QVERIFY(answers("cells.set_terrain('Ground', {{column = 4, row = 4}}, 'sheet', '" + terrain +
                            "') print 'done'",
                        "\ndone"));
        QCOMPARE(rig.cellCount(), 1);
        QVERIFY(answers(
            "cells.set_tile('Ground', 0, 0, {tileset = 'sheet', column = 2, row = 0}) print 'set'", "\nset"));
        QCOMPARE(rig.cells({0, 0, 2, 1}), "c.");
        QCOMPARE(rig.workspace().undoLabel(), "Console");
    }
};

RETAKE_TEST(WindowTest)
#include "window_test.moc"
