#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/shell/editor.h"
#include "tests/editor/tour/tour.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "runtime/storage/disk.h"
#include <clocale>

using namespace retake;
using namespace retake::test;

namespace {

void save(QWidget& window, const QString& file) {
    QTest::qWait(250);
    if (!window.grab().save(file)) {
        qFatal("cannot write %s", qPrintable(file));
    }
}

void takeManualsPictures(const QString& home, const QDir& into) {
    {
        const std::unique_ptr<Workbench> bench = showSample(home + "/highland", "platformer");
        bench->open({AssetKey{AssetKind::Tileset, "highland"}});
        bench->trigger("tileset.collision");
        save(*bench, into.filePath("tilesets.png"));
        bench->open({AssetKey{AssetKind::RuleSet, "ground"}});
        save(*bench, into.filePath("rules.png"));
        selectPrefab(*bench, "keep", "lever");
        bench->trigger("trigger.edit");
        save(*bench, into.filePath("triggers.png"));
        bench->trigger("view.reset_layout");
        playUntil(*bench, "highland", 400);
        QTest::qWait(1000);
        save(*bench, into.filePath("editor.png"));
        bench->open({AssetKey{AssetKind::Sprite, "hero"}});
        save(*bench, into.filePath("sprites.png"));
    }
    const std::unique_ptr<Workbench> bench = showSample(home + "/ember", "dungeon");
    playUntil(*bench, "finish", 150);
    QTest::qWait(1000);
    save(*bench, into.filePath("dungeon.png"));
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    // On the usual small screen, menus would break into columns at double scale.
    writeFile(home.filePath("screen.json").toStdString(),
              R"({"screens": [{"width": 2732, "height": 1536}]})");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + home.filePath("screen.json").toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Retake");

    QCommandLineParser parser;
    parser.setApplicationDescription("Takes the manual's screenshots. QT_SCALE_FACTOR sets their scale.");
    parser.addHelpOption();
    parser.addOptions(
        {{"all", "Take every panel, menu and dialog instead."}, {"light", "Use the light theme."}});
    parser.addPositionalArgument("folder", "Where the pictures go.");
    parser.process(application);
    if (parser.positionalArguments().size() != 1) {
        parser.showHelp(2);
    }
    const QDir into(parser.positionalArguments().front());
    into.mkpath(".");
    applyTheme(parser.isSet("light"));
    if (parser.isSet("all")) {
        tour(home.filePath("game"),
             [&](const QString& scene, QWidget& window) { save(window, into.filePath(scene + ".png")); });
    } else {
        takeManualsPictures(home.path(), into);
    }
}
