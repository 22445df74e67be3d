#include "editor/core/edits.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/collision_settings.h"
#include "tests/editor/inspector/studio.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace retake;
using namespace retake::test;

namespace {

std::string scriptNaming(const std::string& layer) {
    return "self.collider.layer = '" + layer + "'\r\nlevel.ray(0, f(1, (2)), 3, 4, {'tiles', \"" + layer +
           "\"})\nprint('ghost', 'caf\xc3\xa9')\n";
}

} // namespace

class CollisionLayersTest : public QObject {
    Q_OBJECT

private slots:
    void layersAreAddedPartedRenamedAndRemoved() {
        Studio studio;
        studio.bench().trigger("file.settings");
        studio.click("collision:add");
        QTest::keyClicks(studio.widget("collision.2"), "ghost\r");
        studio.click("collision.2.1");
        QVERIFY(!studio.project().settings->collision->filterOf("ghost")->meetsTiles());
        studio.workspace().edit("Use it", [](const Project& project) {
            const Path path{"components", "collider", "layer"};
            const Project placed = withLevel(project, "cave", [&](Level& level) {
                Layer layer = *level.layerOfEntity(*Id::parse("a"));
                layer.entities =
                    layer.entities.with({level.findEntity(*Id::parse("a"))->props.withAt(path, "ghost")});
                level = level.withLayer(layer);
            });
            return withField(placed, {AssetKind::Prefab, "bat"}, path, "ghost")
                .with("eye", Script(scriptNaming("ghost")));
        });

        studio.type("collision.2", "tiles\r");
        QCOMPARE(studio.widget<QLineEdit>("collision.2")->text(), "ghost");
        studio.type("collision.2", "2spook\r");
        const Project saved = studio.reopened();
        QVERIFY(!saved.settings->collision->filterOf("2spook")->meetsTiles());
        QCOMPARE(saved.find<Prefab>("bat")->props->components.collider->layer, "2spook");
        QCOMPARE(resolveComponents(nullptr, studio.entity("a"))->collider->layer, "2spook");
        QCOMPARE(saved.find<Script>("eye")->bytes, scriptNaming("2spook"));

        studio.click("collision.2:remove");
        QVERIFY(!studio.project().settings->collision);
        QCOMPARE(studio.bat().components.collider->layer, "default");
        studio.workspace().undo();
        QVERIFY(!studio.widget<QCheckBox>("collision.2.1")->isChecked());
        studio.click("collision.2.1");
        QVERIFY(studio.project().settings->collision->apart.empty());
    }
};

RETAKE_TEST(CollisionLayersTest)
#include "collision_layers_test.moc"
