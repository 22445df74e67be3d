#include "editor/ui/entities/install.h"
#include "tests/editor/entities/scene.h"
#include "tests/support/test.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>
#include <QTreeView>

using namespace retake;
using namespace retake::test;

namespace {

/// A level's tab with no canvas.
class BareLevel : public Document {
public:
    BareLevel(Workbench& bench, const std::string& name) : focus_(bench.workspace(), bench.toolbox(), name) {}
    LevelFocus* levelFocus() override { return &focus_; }

private:
    LevelFocus focus_;
};

struct Window {
    SceneFolder folder;
    Workbench bench{std::make_unique<Workspace>(folder.path())};
    LevelFocus* focus = nullptr;
    QTreeView* tree = nullptr;

    Window() {
        bench.addDocumentKind(AssetKind::Level,
                              [this](const std::string& name) { return new BareLevel(bench, name); });
        installEntities(bench);
        bench.resize(900, 600);
        bench.show();
        focus = bench.open({AssetKey{AssetKind::Level, "cave"}})->levelFocus();
        tree = bench.findChild<QTreeView*>("entity tree");
        add(*focus, {crate("a", {8, 16}).with("name", "Lift"), crate("b", {40, 48}).with("name", "Spikes")});
    }

    const EntityProps& operator[](const char* name) const {
        return *focus->level().findEntity(id(name))->props;
    }
    QModelIndex layerRow() const { return tree->model()->index(0, 0); }
    QModelIndex row(int number) const { return tree->model()->index(number, 0, layerRow()); }
    int rows() const { return layerRow().isValid() ? tree->model()->rowCount(layerRow()) : 0; }

    void drop(const QModelIndex& dragged, const QModelIndex& target) const {
        const std::unique_ptr<QMimeData> data(tree->model()->mimeData({dragged}));
        tree->model()->dropMimeData(data.get(), Qt::MoveAction, -1, -1, target);
    }
};

void type(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void commandsWaitForEnoughEntities() {
        Window window;
        window.focus->selectEntities({id("a")});
        QVERIFY(window.bench.command("entity.order.front")->isEnabled());
        QVERIFY(!window.bench.command("entity.align.left")->isEnabled());
        window.bench.trigger("entity.select_same");
        window.bench.trigger("entity.align.left");
        QCOMPARE(window["b"].position, (Vec2{8, 48}));
        window.bench.trigger("entity.snap");
        QVERIFY(!window.bench.toolbox().choices().snap && !window.bench.command("entity.snap")->isChecked());
    }

    void aParentIsPickedOnTheCanvas() {
        Window window;
        window.focus->selectEntities({id("b")});
        window.bench.trigger("entity.parent");
        window.focus->entityPicker()(id("a"));
        QCOMPARE(window["b"].parent, id("a"));
        window.bench.trigger("entity.unparent");
        QVERIFY(!window["b"].parent);
    }

    void theOutlinerSelectsSearchesAndParents() {
        Window window;
        QTRY_COMPARE(window.rows(), 2);
        QTest::mouseClick(window.tree->viewport(), Qt::LeftButton, {},
                          window.tree->visualRect(window.row(1)).center());
        QCOMPARE(window.focus->entities(), EntityIds{id("b")});
        window.focus->selectEntities({id("a")});
        QCOMPARE(window.tree->selectionModel()->selectedIndexes(), QModelIndexList{window.row(0)});

        window.drop(window.row(1), window.row(0));
        QCOMPARE(window["b"].parent, id("a"));
        QTRY_COMPARE(window.rows(), 1);
        window.drop(window.tree->model()->index(0, 0, window.row(0)), window.layerRow());
        QTRY_COMPARE(window.rows(), 2);

        type(window.bench.findChild<QDockWidget*>("outliner")->findChild<QLineEdit*>(), "spi");
        QCOMPARE(window.rows(), 1);
        QCOMPARE(window.focus->entities(), EntityIds{id("b")});
    }

    void theOutlinerListsACycleAndOutlivesItsLevel() {
        Window window;
        add(*window.focus, {crate("c", {}).with("parent", id("d")), crate("d", {}).with("parent", id("c"))});
        QTRY_COMPARE(window.rows(), 4);
        window.bench.workspace().edit("Delete", [](const Project& project) {
            return project.without({AssetKind::Level, "cave"});
        });
        window.tree->grab();
        QTRY_VERIFY(!window.bench.levelFocus());
    }

    void thePaletteChoosesWhatToPlace() {
        Window window;
        const std::unique_ptr<QWidget> palette(makePrefabPalette(window.bench));
        palette->show();
        const ToolChoices& choices = window.bench.toolbox().choices();
        auto* list = palette->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QVERIFY(choices.tool == ToolKind::Place && choices.prefab == "crate");
        QTest::mouseClick(palette->findChild<QToolButton*>("shape:path"), Qt::LeftButton);
        QVERIFY(choices.tool == ToolKind::Shape && choices.shape == EntityShape::Path);
        QTest::keyClicks(palette->findChild<QLineEdit*>(), "zz");
        QCOMPARE(list->count(), 0);
    }

    void theInspectorEditsManyAndCarriesChildren() {
        Window window;
        add(*window.focus, {crate("c", {8, 0}).with("parent", id("a"))});
        const std::unique_ptr<QWidget> inspector(makeEntityInspector(window.bench, *window.focus));
        inspector->show();
        window.focus->selectEntities({id("a"), id("b")});
        type(inspector->findChild<QWidget*>("position.x"), "100");
        QCOMPARE(window["a"].position, (Vec2{100, 16}));
        QCOMPARE(window["b"].position, (Vec2{100, 48}));
        QCOMPARE(window["c"].position, (Vec2{100, 0}));
    }

    void theMenuActsOnWhatIsUnderThePointer() {
        Window window;
        showEntityMenu(window.bench, *window.focus, {{40, 40}}, {});
        auto* menu = window.bench.findChild<QMenu*>("entity menu");
        for (QAction* action : menu->actions()) {
            if (action->text() == "Delete") {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
        }
        QVERIFY(window.focus->level().findEntity(id("a")) && !window.focus->level().findEntity(id("b")));
    }
};

RETAKE_TEST(PanelsTest)
#include "panels_test.moc"
