#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/formats/import_queue.h"
#include "runtime/content/palette.h"
#include "tests/editor/core/project_folder.h"
#include "tests/editor/formats/sample_files.h"
#include "tests/support/test.h"

#include <QSaveFile>

using namespace retake;
using namespace retake::test;

namespace {

const AssetKey batImage{AssetKind::Image, "sprites/bat.png"};
const AssetKey batSprite{AssetKind::Sprite, "bat"};
const AssetKey batPalette{AssetKind::Palette, "bat"};

/// Two frames of two pixels, of which the first has that entry.
Ase bat(int entry, const Colors& palette = {black, red, green, blue}) {
    Ase ase{.bits = 8};
    ase.palette(palette).layer("Layer 1").cel(0, bytes({entry, 2})).frame().cel(0, bytes({2, 0}));
    return ase.tag("fly", 0, 1);
}

std::string dot(Color color) {
    return pngFile({1, 1}, 8, 2, false, "",
                   [&](int, int, int channel) { return int(color.argb >> (16 - 8 * channel) & 255); });
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ProjectFolder> folder_;
    std::unique_ptr<QTemporaryDir> art_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<ImportQueue> queue_;
    std::vector<ImportReport> reports_;
    int saves_ = 0;

    const Project& project() const { return workspace_->project(); }
    const SpriteProps& sprite(const char* name = "bat") const {
        return *require<Sprite>(project(), name).props;
    }
    const PaletteProps& palette(const char* name = "bat") const {
        return *require<Palette>(project(), name).props;
    }
    Color corner(const std::string& image = batImage.name) const {
        return require<Image>(project(), image).pixel({});
    }

    void reopen() {
        queue_.reset();
        workspace_ = std::make_unique<Workspace>(folder_->path());
        queue_ = std::make_unique<ImportQueue>(*workspace_);
        connect(queue_.get(), &ImportQueue::finished,
                [this](const ImportReport& report) { reports_.push_back(report); });
    }

    /// By writing aside and renaming, a second later each time.
    QString write(const QString& name, const std::string& content) {
        QSaveFile file(art_->filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(QByteArray::fromStdString(content));
        file.flush();
        file.setFileTime(QDateTime::fromSecsSinceEpoch(1000000 + ++saves_), QFile::FileModificationTime);
        file.commit();
        return file.fileName();
    }

    ImportReport nextReport() {
        reports_.clear();
        if (!QTest::qWaitFor([this] { return !reports_.empty(); }, 60000)) {
            throw std::runtime_error("nothing was imported");
        }
        return reports_.front();
    }

    ImportReport import(const QString& name, const std::string& content) {
        queue_->add({write(name, content)});
        return nextReport();
    }

    ImportReport change(const QString& name, const std::string& content) {
        write(name, content);
        return nextReport();
    }

    void set(const AssetKey& key, const Path& path, const Value& value) {
        QVERIFY(
            workspace_->edit("Set", [&](const Project& old) { return withField(old, key, path, value); }));
    }

    void paint() {
        workspace_->edit("Paint", [](const Project& old) {
            return old.with(
                batImage.name,
                require<Image>(old, batImage.name).withTexels({3, 0, 1, 1}, std::vector<Texel>{3}));
        });
    }

private slots:
    void init() {
        folder_ = std::make_unique<ProjectFolder>();
        art_ = std::make_unique<QTemporaryDir>();
        reopen();
    }

    void cleanup() { queue_.reset(); }

    void manyFilesAreOneUndoStepAndSaveSoundly() {
        const Project before = project();
        queue_->add({write("bat.aseprite", bat(1).slice("hit me", {{0, {0, 0, 2, 1}}}).file()),
                     write("hero.gif", "GIF89a"), write("Café 1.PNG", dot(red)),
                     write("fire.hex", "ff0000\n"), write("ding.wav", "RIFF2")});
        const ImportReport report = nextReport();
        QCOMPARE(report.imported.size(), 4);
        QVERIFY(hasErrors(report.problems.at(fromQt(art_->filePath("hero.gif")))));
        QStringList paths;
        for (const AssetChange& added : diff(before, project()).assets) {
            paths << toQt(added.key.path());
        }
        QCOMPARE(paths.join('|'),
                 QString("sprites/bat.sprite.yaml|palettes/bat.palette.yaml|palettes/fire.palette.yaml|"
                         "sounds/ding-2.wav|images/Café 1.png|sprites/bat.png"));
        QCOMPARE(sprite().image, batImage.name);
        QCOMPARE(palette().images, std::vector{batImage.name});

        workspace_->save();
        const Workspace saved(folder_->path());
        QVERIFY(sameContent(saved.project(), project()));
        QVERIFY(saved.project().slot(batSprite)->problems().empty());
        workspace_->undo();
        QVERIFY(diff(before, project()).empty());
    }

    void refusedFilesChangeNothing() {
        QFile huge(art_->filePath("huge.bmp"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64(300) << 20));
        queue_->add({huge.fileName(), art_->filePath("missing.png"), art_->path(),
                     write("cut.png", dot(red).substr(0, 50))});
        const ImportReport report = nextReport();
        QCOMPARE(report.problems.size(), std::size_t(4));
        for (const auto& [file, problems] : report.problems) {
            QVERIFY(hasErrors(problems) && problems.front().file == file);
        }
        QVERIFY(report.problems.at(fromQt(huge.fileName())).front().message.find("256 MB") !=
                std::string::npos);
        QVERIFY(!workspace_->isModified() && workspace_->undoLabel().isEmpty());
    }

    void namesThatAreTakenAreLeftAlone() {
        const Ptr<AssetSlot> hero = project().slot(AssetKind::Sprite, "hero");
        QCOMPARE(import("hero.ase", bat(1).file()).made->name, std::string("hero-2"));
        QCOMPARE(sprite("hero-2").image, std::string("sprites/hero-2.png"));
        QCOMPARE(project().slot(AssetKind::Sprite, "hero"), hero);
        QVERIFY(!import("hero.ase", bat(1).file()).changed);
        queue_->add({folder_->path("sprites/hero.png")});
        QCOMPARE(nextReport().made->name, std::string("sprites/hero.png"));
        QVERIFY(!reports_.front().changed);
    }

    void aChangedSourceIsImportedAgainAsAnUndoStep() {
        import("bat.ase", bat(1).file());
        QVERIFY(!change("bat.ase", bat(3).file()).wasAsked);
        QCOMPARE(corner(), blue);
        workspace_->undo();
        QCOMPARE(corner(), red);
        // Neither the undo nor a new date brings it back, and the undo is not taken for paint.
        QVERIFY(!change("bat.ase", bat(3).file()).changed);
        QVERIFY(change("bat.ase", bat(2).file()).changed);
        workspace_->undo();
        workspace_->redo();
        QVERIFY(change("bat.ase", bat(3).file()).changed);
        QCOMPARE(corner(), blue);
    }

    void aHalfWrittenSourceIsRefusedUntilItIsWhole() {
        import("bat.ase", bat(1).file());
        QVERIFY(hasErrors(change("bat.ase", bat(3).file().substr(0, 200)).problems.begin()->second));
        QCOMPARE(corner(), red);
        QVERIFY(change("bat.ase", bat(3).file()).problems.begin()->second.empty());
        QCOMPARE(corner(), blue);
    }

    void changesWhileClosedAreFoundAndUnsavedOnesAgain() {
        import("bat.ase", bat(1).file());
        workspace_->save();
        queue_.reset();
        write("bat.ase", bat(3).file());
        for (int time = 0; time < 2; ++time) {
            reopen();
            QCOMPARE(corner(), red);
            QVERIFY(nextReport().changed);
            QCOMPARE(corner(), blue);
        }
    }

    void linksFollowRenamesButNotCopiesOrDeletions() {
        import("bat.ase", bat(1).file());
        const auto edit = [this](const Edit& made) { QVERIFY(workspace_->edit("Edit", made)); };
        edit([](const Project& old) { return withAssetDuplicated(old, batImage, "images/copy.png"); });
        edit([](const Project& old) { return withAssetRenamed(old, batImage, "images/owl.png"); });
        edit([](const Project& old) { return withAssetRenamed(old, batSprite, "night/owl"); });
        edit([](const Project& old) {
            return withAssetRenamed(old, {AssetKind::Sprite, "night/owl"}, "undone");
        });
        workspace_->undo();
        edit([](const Project& old) { return withAssetDeleted(old, batPalette); });
        workspace_->save();
        reopen();
        change("bat.ase", bat(3).tag("hang", 0, 0).file());
        QCOMPARE(corner("images/owl.png"), blue);
        QCOMPARE(corner("images/copy.png"), red);
        QCOMPARE(sprite("night/owl").clips.size(), std::size_t(2));
        QVERIFY(!project().slot(batImage) && !project().slot(batSprite) && !project().slot(batPalette));
    }

    void aMovedSourceIsKnownByItsName() {
        import("dot.png", dot(red));
        QVERIFY(QDir(art_->path()).mkdir("new") && QFile::remove(art_->filePath("dot.png")));
        import("new/dot.png", dot(blue));
        QCOMPARE(corner("images/dot.png"), blue);
        QCOMPARE(import("dot.png", dot(green)).made->name, std::string("images/dot-2.png"));
    }

    void whatWasAddedToASpriteIsKept() {
        import("bat.ase",
               bat(1).tag("old", 0, 0).tag("unwanted", 0, 0).slice("body", {{0, {0, 0, 2, 1}}}).file());
        set(batSprite, {"clips", 2}, {});
        set(batSprite, {"clips", 2}, Record{{"name", "mine"}, {"frames", List{1}}});
        set(batSprite, {"clips", 0, "mode"}, "once");
        set(batSprite, {"marks", 0, "events"}, List{"flap"});
        set(batSprite, {"marks", 1, "boxes", 1}, Record{{"name", "claw"}});
        set(batSprite, {"pivot"}, Vec2{0, 0});
        workspace_->save();
        reopen();

        Ase next = bat(1).tag("unwanted", 0, 0).tag("new", 2, 2).slice("body", {{1, {1, 0, 1, 2}}}).frame();
        next.frames[1].first = 30;
        change("bat.ase", next.file());
        std::string names;
        for (const Clip& clip : sprite().clips) {
            names += clip.name + ' ';
        }
        QCOMPARE(names, std::string("fly mine new "));
        QCOMPARE(sprite().clips[0].mode, ClipMode::Once);
        QCOMPARE(sprite().clips[0].durationOf(1), 30);
        QCOMPARE(sprite().frameCount, 3);
        QCOMPARE(sprite().pivot, (Vec2{0, 0}));
        QCOMPARE(sprite().marksOf(0)->events, std::vector<std::string>{"flap"});
        QVERIFY(sprite().marksOf(0)->boxes.empty());
        QCOMPARE(sprite().marksOf(1)->boxes.at(0).size, (Point{1, 2}));
        QCOMPARE(sprite().marksOf(1)->boxes.at(1).name, std::string("claw"));
        QCOMPARE(sprite().marksOf(2)->boxes.size(), std::size_t(1));
    }

    void aPaletteKeepsItsRangesSwapsAndOrder() {
        import("bat.ase", bat(1).file());
        set(batPalette, {"ranges"},
            List{Record{{"name", "glow"}, {"first", 3}, {"last", 3}, {"locked", true}}});
        workspace_->edit("Swap", [](const Project& old) {
            return old.with("pale", Palette(Props<PaletteProps>::of(
                                        {.colors = {none, blue, blue, blue}, .base = "bat"})));
        });
        const Color white = Color::white();
        const Color grey = Color::of(9, 9, 9);
        change("bat.ase", bat(1, {black, white, green, blue, grey}).file());
        QCOMPARE(palette().colors, (Colors{none, white, green, blue, grey}));
        QCOMPARE(palette("pale").colors, (Colors{none, blue, blue, blue, grey}));
        QCOMPARE(corner(), white);

        change("bat.ase", bat(1, {black, green, white, blue, grey}).file());
        QCOMPARE(palette().colors, (Colors{none, white, green, blue, grey}));
        QCOMPARE(palette().ranges.size(), std::size_t(1));
        QCOMPARE(require<Image>(project(), batImage.name).palette(), palette().colors);
        QCOMPARE(corner(), green);
    }

    void aPaletteFileRecoloursItsImages() {
        import("fire.hex", "ff0000\n00ff00\n");
        workspace_->edit("Draw", [](const Project& old) {
            return old.with("images/a.png",
                            Image::indexed({1, 1}, std::vector<std::uint8_t>{0}, {red, green}));
        });
        set({AssetKind::Palette, "fire"}, {"images"}, List{"images/a.png"});
        change("fire.hex", "0000ff\n00ff00\n");
        QCOMPARE(corner("images/a.png"), blue);
        set({AssetKind::Palette, "fire"}, {"colors", 1}, black);
        QCOMPARE(change("fire.hex", "ff0000\n00ff00\n").held.size(), std::size_t(1));
        queue_->replaceEdits(reports_.front().held.front());
        nextReport();
        QCOMPARE(palette("fire").colors, (Colors{red, green}));
    }

    void paintIsNeverReplacedUnasked() {
        import("bat.ase", bat(1).file());
        paint();
        const Project painted = project();
        const ImportReport report = change("bat.ase", bat(3).file());
        QCOMPARE(report.held.at(0).edited, batImage);
        QVERIFY(diff(painted, project()).empty());

        queue_->keepEdits(report.held.front());
        workspace_->save();
        reopen();
        QVERIFY(change("bat.ase", bat(3).file()).held.empty());
        queue_->replaceEdits(change("bat.ase", bat(2).file()).held.at(0));
        QVERIFY(nextReport().changed);
        QCOMPARE(corner(), green);
        workspace_->undo();
        QVERIFY(sameContent(painted, project()));
        QCOMPARE(change("bat.ase", bat(3).file()).held.size(), std::size_t(1));
    }

    void editsMadeDuringAnImportAreKept() {
        import("bat.ase", bat(1).file());
        queue_->add({write("bat.ase", bat(3).file())});
        paint();
        QCOMPARE(nextReport().held.size(), std::size_t(1));
        queue_->add({write("a.png", dot(red))});
        queue_->cancel();
        queue_->add({write("b.png", dot(red))});
        set(batSprite, {"pivot"}, Vec2{0, 0});
        QCOMPARE(nextReport().imported, QStringList{"b.png"});
        QCOMPARE(sprite().pivot, (Vec2{0, 0}));
        QVERIFY(!project().slot(AssetKind::Image, "images/a.png"));
    }

    void aFileChosenInADialogIsFollowedToo() {
        const std::string file = fromQt(write("bat.ase", bat(1).file()));
        workspace_->edit("New", [&](const Project& old) {
            return withImportedFile(old, fromQt(workspace_->folder()), file, "tilesets/").first;
        });
        change("bat.ase", bat(3).file());
        QCOMPARE(corner("tilesets/bat.png"), blue);
        QVERIFY(!project().slot(batSprite));
    }
};

RETAKE_TEST(ImportingTest)
#include "importing_test.moc"
