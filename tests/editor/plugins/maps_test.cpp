#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/core/templates.h"
#include "editor/formats/play_setup.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/shell/editor.h"
#include "runtime/content/movement_components.h"
#include "runtime/physics/cell_shapes.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/plugins/shelf.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

using namespace retake;
using namespace retake::test;

namespace {

const Id ground = *Id::parse("ground");

std::string levelText(int coinAt = 40) {
    return "size: [8, 4]\nlayers:\n  - {id: ground, name: Ground}\n  - {id: trim, name: Decor}\n"
           "  - id: things\n    kind: entities\n    entities:\n"
           "      - {id: start, name: Player, shape: box, position: [16, 16], size: [16, 32]}\n"
           "      - {id: gold, prefab: coin, position: [" +
           std::to_string(coinAt) + ", 16]}\n";
}

std::string tilesText(const std::string& trim = "0,0") {
    return "layer ground\nchunk 0,0\n3: \"blocks\"0,0 0,0 0,0 0,0\nlayer trim\nchunk 0,0\n0: \"blocks\"" +
           trim + "\nend\n";
}

std::string sheet(Qt::GlobalColor color) {
    QImage image(32, 16 + color, QImage::Format_RGB32);
    image.fill(color);
    return encodePng(image);
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Shelf> shelf_;
    std::unique_ptr<Workbench> bench_;

    QString game() const { return shelf_->filePath("game"); }

    /// Its tileset, image and prefab have names that the empty template uses too.
    QString map(const QString& name) const {
        return shelf_->put(name + ".bundle",
                           fromQt("blocks.png tilesets/blocks.png\nblocks.yaml tilesets/blocks.tileset.yaml\n"
                                  "coin.yaml prefabs/coin.prefab.yaml\n!a thing was left out\n"
                                  "level.yaml levels/" +
                                  name + ".level.yaml\ncells levels/" + name + ".tiles\n"));
    }

    void drop(const QString& file) {
        if (!bench_) {
            bench_ = openEditor(game());
            bench_->show();
            QVERIFY(QTest::qWaitForWindowExposed(bench_.get()));
        }
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        const QPoint middle = bench_->rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(bench_->windowHandle(), &enter);
        QCoreApplication::sendEvent(bench_->windowHandle(), &release);
    }

    QDialog* question() const { return bench_->findChild<QDialog*>("playSetup"); }

    void answer(const char* button) const {
        QTRY_VERIFY(question());
        QTest::mouseClick(question()->findChild<QPushButton*>(button), Qt::LeftButton);
        QTRY_VERIFY(!question());
    }

    static const Level& cave(const Project& project) { return require<Level>(project, "cave"); }
    static const EntityProps& entity(const Project& project, const char* id) {
        return *cave(project).findEntity(*Id::parse(id))->props;
    }
    static bool collidesAt(const Project& project, const char* layer, Point cell) {
        return !cellShapes(project, *cave(project).placed(*Id::parse(layer)), cell).empty();
    }

private slots:
    void initTestCase() { installFixtures({"working"}); }

    void init() {
        shelf_ = std::make_unique<Shelf>();
        createProject(game(), "empty");
        shelf_->put("blocks.png", sheet(Qt::red));
        shelf_->put("blocks.yaml", "image: tilesets/blocks.png\n");
        shelf_->put("coin.yaml", "tags: [shiny]\n");
        shelf_->put("level.yaml", levelText());
        shelf_->put("cells", tilesText());
    }

    void cleanup() { bench_.reset(); }

    void aDroppedMapIsOneStepAndItsNamesFollow() {
        drop(map("cave"));
        QTRY_VERIFY(question());
        QCOMPARE(bench_->tabs().frontId(), QString("levels/cave.level.yaml"));
        QCOMPARE(question()->findChild<QListWidget*>("remarks")->item(0)->text(),
                 QString("A thing was left out"));
        answer("skip");
        const Project project = bench_->project();
        QCOMPARE(cave(project).findLayer(ground)->tilesets, std::vector<std::string>{"blocks-2"});
        QCOMPARE(require<Tileset>(project, "blocks-2").props->image, std::string("tilesets/blocks-2.png"));
        QCOMPARE(entity(project, "gold").prefab, std::string("coin-2"));
        bench_->workspace().undo();
        QVERIFY(!bench_->workspace().isModified());
    }

    void theGuessesMakeItPlayable() {
        drop(map("cave"));
        QTRY_VERIFY(question());
        QCOMPARE(question()->findChild<QComboBox*>("player")->currentText(), QString("Player"));
        QCOMPARE(question()->findChild<QComboBox*>("collision Ground")->currentText(), QString("Solid"));
        answer("apply");
        const Project project = bench_->project();
        QVERIFY(collidesAt(project, "ground", {1, 3}));
        QVERIFY(!collidesAt(project, "trim", {0, 0}));
        QVERIFY(resolveComponents(nullptr, entity(project, "start"))->platformer);
        QCOMPARE(entity(project, "start").position, (Vec2{24, 48}));
        QCOMPARE(project.settings->firstLevel, std::string("cave"));
        bench_->workspace().save();
        QCOMPARE(run({"check", game()}).errors, QString());
    }

    void theAnswersCanBeChanged() {
        drop(map("cave"));
        answer("apply");
        bench_->trigger("level.playable");
        QTest::keyClick(question()->findChild<QComboBox*>("collision Ground"), Qt::Key_Up);
        QTest::keyClick(question()->findChild<QComboBox*>("style"), Qt::Key_Down);
        answer("apply");
        QVERIFY(!collidesAt(bench_->project(), "ground", {1, 3}));
        const Ptr<Components> has = resolveComponents(nullptr, entity(bench_->project(), "start"));
        QVERIFY(has->topDown && !has->platformer);
    }

    void aNewPlayerStandsOnTheGround() {
        QCOMPARE(run({"import", map("cave"), "--into", game()}).status, 0);
        const Project project = Workspace(game()).project();
        PlaySetup setup = guessPlaySetup(project, {"cave"}, "");
        setup.player.entity = {};
        const Project ready = withPlaySetup(project, setup);
        QCOMPARE(cave(ready).layers.back()->entities.all().at(0)->props->position, (Vec2{24, 48}));
    }

    void aPlaceholderThatPlaysGetsTheHerosArt() {
        const auto artOfPlayer = [&](const std::string& tag) {
            shelf_->put("coin.yaml", "tags: [" + tag + "]\ncomponents: {sprite: {sprite: coin}}\n");
            run({"import", map("cave"), "--into", game()});
            const Project project = Workspace(game()).project();
            const Project ready =
                withPlaySetup(project, {.levels = {"cave"}, .player = {"cave", *Id::parse("gold")}});
            const EntityProps& player = entity(ready, "gold");
            return resolveComponents(ready.get<Prefab>(player.prefab), player)->sprite->sprite;
        };
        QCOMPARE(artOfPlayer("shiny"), "coin");
        QCOMPARE(artOfPlayer("placeholder"), "hero");
    }

    void aChangedPartIsImportedAgainAroundWhatWasEdited() {
        drop(map("cave"));
        answer("apply");
        shelf_->put("level.yaml", levelText(100));
        shelf_->put("cells", tilesText("1,0 1,0"));
        shelf_->put("blocks.png", sheet(Qt::blue));
        shelf_->put("blocks.yaml", "image: tilesets/blocks.png\ntiles: [{tile: [1, 0], probability: 0.5}]\n");
        QTRY_COMPARE(require<Tileset>(bench_->project(), "blocks-2").props->tiles.size(), 2);
        const Project project = bench_->project();
        QCOMPARE(entity(project, "gold").position.x, 100);
        QCOMPARE(cave(project).findLayer(*Id::parse("trim"))->cells.at({1, 0}).tile(), (Point{1, 0}));
        QCOMPARE(require<Image>(project, "tilesets/blocks-2.png").pixel({}), Color::of(0, 0, 255));
        QVERIFY(resolveComponents(nullptr, entity(project, "start"))->platformer);
        QVERIFY(collidesAt(project, "ground", {1, 3}));
        QVERIFY(!question());
    }

    void paintIsLostOnlyWhereBothPaintedAndOnlyByForce() {
        const QStringList call{"import", map("cave"), "--into", game()};
        QCOMPARE(run(call).status, 0);
        const QString file = "game/levels/cave.tiles";
        shelf_->put(file, fromQt(shelf_->text(file).replace("3: ", "2: ")));
        shelf_->put("cells", tilesText("1,0"));
        QCOMPARE(run(call).lastLine(), QString("unchanged tilesets/blocks-2.png"));
        QVERIFY(shelf_->text(file).contains("2: ") && shelf_->text(file).contains("1,0"));

        shelf_->put("cells", fromQt(toQt(tilesText("1,0")).replace("3: ", "1: ")));
        QVERIFY(run(call).errors.contains("--force"));
        QVERIFY(shelf_->text(file).contains("2: "));
        QCOMPARE(run(call + QStringList{"--force"}).status, 0);
        QVERIFY(shelf_->text(file).contains("1: ") && !shelf_->text(file).contains("2: "));
    }

    void twoMapsShareTheirTileset() {
        QCOMPARE(run({"import", map("cave"), "--into", game(), "--playable"}).status, 0);
        QCOMPARE(run({"import", map("hill"), "--into", game()}).status, 0);
        shelf_->put("blocks.yaml", "image: tilesets/blocks.png\nspacing: 1\n");
        QVERIFY(run({"import", map("cave"), "--into", game()})
                    .out.contains("updated tilesets/blocks-2.tileset.yaml"));
        QCOMPARE(run({"list", game(), "tilesets"}).out, QString("blocks\nblocks-2\n"));
    }

    void anImportShowsProgressAndCanBeCancelled() {
        drop(shelf_->put("slow.bundle", "coin.yaml prefabs/slow.prefab.yaml\nwait\n"));
        auto* progress = bench_->findChild<QWidget*>("importProgress");
        QTRY_VERIFY(progress->isVisible() && progress->findChild<QProgressBar*>()->value() == 50);
        QTest::mouseClick(progress->findChild<QToolButton*>(), Qt::LeftButton);
        drop(map("cave"));
        answer("skip");
        QVERIFY(!bench_->project().slot(AssetKind::Prefab, "slow"));
    }
};

RETAKE_TEST(MapsTest)
#include "maps_test.moc"
