#pragma once

#include "editor/core/saving.h"
#include "editor/core/templates.h"
#include "editor/ui/debug/install.h"
#include "editor/ui/export/install.h"
#include "editor/ui/level/install.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/playtest/playtest.h"
#include "editor/ui/script/install.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include "editor/core/main_level.h"
#include <QPlainTextEdit>
#include <QProcess>
#include <QTemporaryDir>

namespace retake::test {

/// Only a bound on a hang: no test depends on how fast the game runs.
inline constexpr int patience = 120'000;

enum class Debugging { Off, On };

/// A workbench with the level editor, the playtest and export, on a project in a folder of its own.
struct Studio {
    explicit Studio(const Project& project, Debugging debugging = Debugging::Off) {
        saveProject(FolderFiles(folder("project")), {}, project);
        open(debugging);
    }

    explicit Studio(const char* templateName) {
        createProject(folder("project"), templateName);
        open();
    }

    QString folder(const QString& name) const { return root.filePath(name); }
    RunStatus status() const { return playtest->status().value_or(RunStatus()); }
    QString console() const { return bench->findChild<QPlainTextEdit*>("consoleText")->toPlainText(); }

    /// Through the window, so that shortcuts and the focus have their say.
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(bench->windowHandle(), key, modifiers);
    }
    void hold(Qt::Key key) const { QTest::keyPress(bench->windowHandle(), key); }
    void letGo(Qt::Key key) const { QTest::keyRelease(bench->windowHandle(), key); }

    [[nodiscard]] bool await(const std::function<bool()>& condition) const {
        return QTest::qWaitFor(condition, patience);
    }
    [[nodiscard]] bool awaitTicks(int count) const {
        return await([this, last = status().ticks + count] { return status().ticks >= last; });
    }
    [[nodiscard]] bool awaitPrinted(const QString& text) const {
        return await([&] { return console().contains(text); });
    }

    /// The game's screen as the widget paints it.
    QImage shown() const {
        return view->grab().toImage().copy(view->screenArea()).convertToFormat(QImage::Format_RGB32);
    }

    QTemporaryDir root;
    Diagnostics problems; ///< As last reported.
    std::unique_ptr<Workbench> bench;
    Playtest* playtest = nullptr;
    GameView* view = nullptr;

private:
    void open(Debugging debugging = Debugging::Off) {
        bench = std::make_unique<Workbench>(std::make_unique<Workspace>(folder("project")));
        installLevel(*bench);
        playtest = new Playtest(*bench);
        installExport(*bench);
        if (debugging == Debugging::On) {
            installScripts(*bench);
            installDebug(*bench);
        }
        view = bench->findChild<GameView*>();
        QObject::connect(bench.get(), &Workbench::reported,
                         [this](const QString&, const Diagnostics& reported) { problems = reported; });
        bench->resize(1366, 768);
        bench->show();
        bench->open({AssetKey{AssetKind::Level, mainLevelName(bench->project())}})->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(bench.get()));
    }
};

/// What a program prints, run from the root folder; or its complaint.
inline QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory("/");
    process.start(program, arguments);
    const bool worked = process.waitForFinished(patience) && process.exitCode() == 0;
    return worked ? QString::fromUtf8(process.readAllStandardOutput()).trimmed()
                  : process.errorString() + process.readAllStandardError();
}

} // namespace retake::test
