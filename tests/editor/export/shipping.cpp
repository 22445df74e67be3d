#include "tests/editor/export/shipping.h"

namespace retake::test {
namespace {

Project tumbling() {
    GameScene scene = busyScene();
    scene.add(
        AssetKind::Prefab, "brick",
        "components: {sprite: {sprite: block}, collider: {size: [12, 7]}, body: {turns: true, bounce: 0.3}}");
    scene.placeScripted("catapult", {90, 30}, R"(
        local sum = 0
        function tick(self)
            local t = game.time()
            sum = sum + math.sin(t) * math.cos(3 * t) + math.tan(t / 50) + math.atan(t, 7) + t ^ 0.3
                + math.exp(-t) + math.log(t + 1) + math.asin(math.sin(t)) + t % 0.7
            self.x = 90 + 40 * math.sin(sum)
            if game.ticks() % 60 == 0 then
                local brick = game.spawn("brick", self.x, self.y)
                brick.vx, brick.rotation = 70 * math.cos(sum), sum % 360
                print(sum, string.format("%.17g %5.2f %x", sum, -sum, game.ticks() << 33), tonumber("1e-7"))
            end
        end)");
    const Take take(Props<TakeProps>::of({.seed = 7, .inputs = std::string(busyInputs) + "3000\n"}));
    return scene.project().with("minute", take);
}

} // namespace

void listGames() {
    QTest::addColumn<QString>("sample");
    for (const QString& name : templateNames()) {
        if (QDir(templatesFolder() + '/' + name).exists("takes")) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    QTest::newRow("every feature") << RETAKE_SOURCE_DIR "/tests/editor/reliability/format-1";
    QTest::newRow("tumbling") << QString();
}

void compareWithEditor(const QString& target, const TakePlayer& play) {
    QFETCH(QString, sample);
    const QTemporaryDir root;
    const QString project = QDir::isAbsolutePath(sample) ? sample : root.filePath("project");
    if (sample.isEmpty()) {
        saveProject(FolderFiles(project), {}, tumbling());
    } else if (project != sample) {
        createProject(project, sample);
    }
    const QString folder = root.filePath("игра 洞窟 d'été");
    const QString executable = retakeSays({"export", project, "--target", target, "-o", folder});
    QVERIFY2(QFileInfo::exists(executable), qPrintable(executable));
    for (const QFileInfo& take : QDir(project + "/takes").entryInfoList(QDir::Files)) {
        const QString expected = retakeSays({"play", project, "--headless", "--take", take.filePath()});
        QVERIFY2(expected.contains(sample.isEmpty() ? "ticks 3600 state " : " frame "), qPrintable(expected));
        put(folder + "/дубль.take.yaml", contentOf(take.filePath()));
        QCOMPARE(play(executable, folder + "/дубль.take.yaml").split('\n'), expected.split('\n'));
    }
}

} // namespace retake::test
