#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/recovery.h"
#include "editor/core/templates.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/toast.h"
#include "editor/ui/importing/import_desk.h"
#include "editor/ui/takes/take_runner.h"
#include "runtime/storage/disk.h"
#include "tests/editor/tour/tour.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace retake::test {
namespace {

Project withGravity(const Project& project, int gravity) {
    return withField(project, {AssetKind::Level, "highland"}, {"gravity"}, gravity);
}

Project withPatch(const Project& project, std::uint32_t value) {
    return withLayer(project, "highland", *Id::parse("ground"), [&](Layer& layer) {
        ChunkWriter cells(layer.cells);
        for (int index = 0; index < 6; ++index) {
            cells.set({8 + index % 3, 6 + index / 3}, {value});
        }
        layer.cells = std::move(cells).finish();
    });
}

class Occasions {
public:
    Occasions(QString folder, const Visit& visit) : folder_(std::move(folder)), visit_(visit) {}

    void seeProver() {
        start("prover");
        bench_->open({AssetKey{AssetKind::Level, "title"}});
        bench_->trigger("prover.ask");
        await("searchAgain");
        see("prover-refuses");
        bench_->open({AssetKey{AssetKind::Level, "summit"}});
        bench_->trigger("prover.ask");

        await("watchRoute");
        bench_->trigger("prover.reach");
        see("prover-finds");
        bench_->trigger("prover.reach");
    }

    void seeTakes() {
        start("takes");
        edit([](const Project& project) { return withGravity(project, 1500); });
        bench_->trigger("takes.run");
        wait([&] { return !bench_->findChild<TakeRunner*>()->isBusy(); });
        see("takes-fail");
        bench_->open({AssetKey{AssetKind::Take, "highland"}});
        bench_->trigger("trail.take");
        bench_->trigger("trail.heat");
        see("trails");
        bench_->trigger("trail.heat");
    }

    void seeFaults() {
        start("faults");
        playUntil(*bench_, "keep", 600);
        bench_->showPanel("trigger_log");
        see("trigger-log");
        bench_->trigger("play.stop");
        edit([](const Project& project) {
            return project.with("beetle", Script("function tick(self)\n    self:play(\"fly\")\nend\n"));
        });
        bench_->open({AssetKey{AssetKind::Level, "highland"}});
        bench_->trigger("play.start");
        wait([&] { return bench_->tabs().frontKey()->kind == AssetKind::Script; });
        see("script-error");
        bench_->trigger("play.stop");
        seeDialogOf("unsaved", [&] { bench_->close(); });

        edit([](const Project& project) {
            return withAssetDeleted(project, {AssetKind::Sound, "coin.wav"});
        });
        bench_->trigger("file.save");
        bench_.reset();
        QFile::remove(project_ + "/tilesets/highland.png");
        writeFile(fromQt(project_ + "/prefabs/odd.prefab.yaml"),
                  "components:\n  sprite: {opacity: much}\n  wings: 2\n");
        reopen();
        bench_->showPanel("problems");
        await("relink");
        see("problems");
        seeDialogOf("missing-assets", [&] { bench_->trigger("file.relink"); });
        seeDialogOf("deleted-assets", [&] { bench_->trigger("file.deleted"); });
    }

    void seeVersions() {
        start("versions");
        bench_->open({AssetKey{AssetKind::Level, "highland"}});
        edit([](const Project& project) {
            return withGravity(withPatch(project, 1), 700).with("bat", Script("return 1\n"));
        });
        bench_->trigger("versions.saved");
        await("differences");
        see("changes");
        Workspace other(project_);
        other.edit("", [](const Project& project) {
            return withGravity(withPatch(project, 2), 800).with("bat", Script("return 2\n"));
        });
        other.save();
        await("keepTheirs");
        see("conflicts");
        seeDialogOf("changed-outside", [&] { bench_->trigger("file.save"); });

        // What a crash would leave.
        bench_->findChild<Recovery*>()->flush();
        QProcess::execute("cp", {"-a", project_, project_ + "-crashed"});
        project_ += "-crashed";
        seeDialogOf("lost-work", [&] { reopen(); });
    }

    void seeImports() {
        start("imports", "empty");
        see("guide");
        QImage tile(16, 16, QImage::Format_RGB32);
        tile.fill(QColor(0x9a6247));
        tile.save(folder_ + "/earth.png");
        writeFile(fromQt(folder_ + "/field.tmx"),
                  R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="earth" tilewidth="16" tileheight="16" columns="1" tilecount="1"><image source="earth.png"/></tileset>
<layer name="Ground" offsetx="0.5" width="4" height="2"><data encoding="csv">0,0,0,9,1,1,1,1</data></layer></map>)");
        writeFile(fromQt(folder_ + "/torn.tmx"), "<map");
        importFile("torn.tmx");
        wait([&] { return bench_->findChild<Toast*>()->isVisible(); });
        see("import-refused");
        seeDialogOf("imported", [&] { importFile("field.tmx"); });
    }

private:
    void start(const QString& name, const QString& templateName = "platformer") {
        project_ = folder_ + '/' + name;
        createProject(project_, templateName);
        reopen();
    }

    void reopen() {
        bench_.reset();
        bench_ = showProject(project_);
        bench_->trigger("view.reset_layout");
    }

    void edit(const Edit& change) { bench_->workspace().edit(tr("Edit"), change); }

    void importFile(const QString& name) {
        for (QObject* child : bench_->children()) {
            if (auto* desk = dynamic_cast<ImportDesk*>(child)) {
                desk->import({folder_ + '/' + name});
                return;
            }
        }
    }

    void wait(const std::function<bool()>& isReady) const {
        if (!QTest::qWaitFor(isReady, 240000)) {

            qFatal("the tour is stuck after %s", qPrintable(lastScene_));
        }
    }

    void await(const char* name) const {
        wait([&] { return std::ranges::any_of(bench_->findChildren<QWidget*>(name), &QWidget::isVisible); });
    }

    void see(const QString& scene) { see(scene, *bench_); }

    void see(const QString& scene, QWidget& window) {
        QTest::qWait(300);
        visit_(scene, window);
        lastScene_ = scene;
    }

    /// Whether the dialog comes at once or later, and whether or not `open` waits for it.
    void seeDialogOf(const QString& scene, const std::function<void()>& open) {
        QTimer look;
        look.callOnTimeout([&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (qobject_cast<QDialog*>(window) && window->isVisible()) {
                    look.stop();
                    see(scene, *window);
                    window->close();
                    return;
                }
            }
        });
        look.start(10);
        open();
        wait([&] { return lastScene_ == scene; });
    }

    QString folder_;
    const Visit& visit_;
    QString project_;
    QString lastScene_;
    std::unique_ptr<Workbench> bench_;
};

} // namespace

void tourOccasions(const QString& folder, const Visit& visit) {
    Occasions occasions(folder, visit);
    occasions.seeProver();
    occasions.seeTakes();
    occasions.seeFaults();
    occasions.seeVersions();
    occasions.seeImports();
}

} // namespace retake::test
