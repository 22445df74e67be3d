#include "editor/art/palette_art.h"
#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/formats/palette_files.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/palette/art_preview.h"
#include "editor/ui/palette/color_bar.h"
#include "editor/ui/palette/install.h"
#include "editor/ui/palette/palette_swatches.h"
#include "runtime/storage/disk.h"
#include "tests/editor/inspector/studio.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

using namespace retake;

namespace {

constexpr Color red{0xffff0000};
constexpr Color green{0xff00ff00};
constexpr Color blue{0xff0000ff};
constexpr Color white = Color::white();
const std::string sheet = "sprites/hero.png";

/// Stands in for the pixel editor, and for the level editor.
class BarDocument : public Document {
public:
    BarDocument(Workbench& workbench, const std::string& image) {
        auto* bar = new ColorBar(workbench);
        (new QHBoxLayout(this))->addWidget(bar);
        bar->showImage(image);
    }
};

class FocusDocument : public Document {
public:
    explicit FocusDocument(Workbench& workbench)
        : focus_(workbench.workspace(), workbench.toolbox(), "cave") {}
    LevelFocus* levelFocus() override { return &focus_; }

private:
    LevelFocus focus_;
};

class Atelier : public test::Studio {
public:
    Atelier() {
        installPalettes(bench());
        bench().addDocumentKind(AssetKind::Image,
                                [this](const std::string& name) { return new BarDocument(bench(), name); });
        bench().addDocumentKind(AssetKind::Level,
                                [this](const std::string&) { return new FocusDocument(bench()); });
    }

    /// Its entries are white, red, green and blue.
    void openPalette() const {
        workspace().edit("Palette", [](const Project& old) { return withPaletteFor(old, sheet); });
        open(AssetKind::Palette, "hero");
    }

    const Image& image() const { return require<Image>(project(), sheet); }
    const PaletteProps& palette(const std::string& name = "hero") const {
        return *require<Palette>(project(), name).props;
    }
    PaletteSwatches& swatches() const { return *widget<PaletteSwatches>("swatches"); }
    ColorBar& bar() const { return *widget<ColorBar>("colorBar"); }

    void clickEntry(int entry, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mouseClick(&swatches(), button, {}, swatches().areaOf(entry).center());
    }

    void drag(int from, int to) const {
        const QPoint end = swatches().areaOf(to).center() + QPoint(3, 0);
        QTest::mousePress(&swatches(), Qt::LeftButton, {}, swatches().areaOf(from).center());
        QTest::mouseMove(&swatches(), end);
        QTest::mouseRelease(&swatches(), Qt::LeftButton, {}, end);
    }

    Color previewAt(Vec2 pixel) const {
        auto* preview = widget<ArtPreview>("preview");
        return fromQt(preview->grab().toImage().pixelColor(preview->toScreen(pixel).toPoint()));
    }

    void run(const QString& command, const QString& title, const std::function<void(QWidget&)>& fill) const {
        answer(title, [fill](QWidget& dialog) {
            fill(dialog);
            static_cast<QDialog&>(dialog).accept();
        });
        bench().trigger(command);
    }
};

} // namespace

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void theBarOffersThePicturesColoursOrOthers() {
        Atelier studio;
        studio.open(AssetKind::Image, sheet);
        studio.clickEntry(1);
        studio.clickEntry(3, Qt::RightButton);
        QCOMPARE(studio.bar().inHand(), red.argb);
        studio.bar().swapColors();
        QCOMPARE(studio.bar().inHand(), blue.argb);
        QCOMPARE(studio.bar().inHand(true), red.argb);

        studio.click("colors.source");
        Atelier::chooseInMenu("Starter Colours");
        studio.clickEntry(8);
        QCOMPARE(studio.bar().ramp().size(), 6U);
        studio.drag(7, 9);
        const std::vector<Color>& starter = starterColors();
        QCOMPARE(studio.bar().ramp(), (std::vector{starter[7].argb, starter[8].argb, starter[9].argb}));
        studio.bar().step(-1);
        QCOMPARE(studio.bar().inHand(), starter[6].argb);

        studio.click("colors.left");
        studio.type("hex", "123456");
        QCOMPARE(studio.bar().inHand(), 0xff123456);
        QVERIFY(studio.workspace().undoLabel().isEmpty());
    }

    void theBarEditsAndCyclesAnIndexedImage() {
        Atelier studio;
        studio.open(AssetKind::Image, sheet);
        studio.clickEntry(2);
        studio.run("image.indexed", "Convert to Indexed", [](QWidget&) {});
        QCOMPARE(studio.image().colorOf(studio.bar().inHand()), green);
        studio.bench().trigger("palette.sort.brightness");
        QCOMPARE(studio.image().palette(), (std::vector{blue, red, green, white}));
        studio.clickEntry(0);
        studio.workspace().undo();
        QCOMPARE(studio.image().colorOf(studio.bar().inHand()), blue);

        studio.click("colors.add");
        studio.type("red", "200");
        QCOMPARE(studio.image().colorOf(studio.bar().inHand()), Color::of(200, 0, 255));
        QCOMPARE(studio.bar().inHand(), 4U);
        QApplication::activePopupWidget()->close();
        studio.drag(1, 3);
        studio.click("colors.cycle");
        QCOMPARE(studio.palette().ranges.at(0).cycle, CycleMode::Forward);
        studio.click("cycle.direction");
        studio.type("cycle.speed", "12");
        QCOMPARE(studio.palette().ranges.at(0).cycle, CycleMode::Backward);
        QCOMPARE(studio.palette().ranges.at(0).speed, 12);
        studio.clickEntry(2);
        QCOMPARE(studio.bar().ramp(), (std::vector<Texel>{1, 2, 3}));
        studio.click("colors.open");
        QCOMPARE(studio.bench().tabs().frontId(), "palettes/hero.palette.yaml");
        QCOMPARE(require<Palette>(studio.reopened(), "hero").props->ranges.at(0).last, 3);
    }

    void anEntryIsPickedFromTheArtAndEdited() {
        Atelier studio;
        studio.openPalette();
        auto* preview = studio.widget<ArtPreview>("preview");
        QTest::mouseClick(preview, Qt::LeftButton, {}, preview->toScreen({12, 4}).toPoint());
        QCOMPARE(studio.swatches().selection(), Entries{2});
        QTRY_COMPARE(studio.swatches().counts(), UseCounts(4, 64));

        studio.type("hue", "240");
        QCOMPARE(studio.image().pixel({12, 4}), blue);
        QCOMPARE(studio.previewAt({12, 4}), blue);
        QCOMPARE(studio.previewAt({4, 4}), red);
        studio.click("highlight");
        QVERIFY(studio.previewAt({4, 4}) != red);
        studio.workspace().undo();
        QCOMPARE(studio.workspace().undoLabel(), "Palette");

        QTest::mouseClick(studio.widget("colorSquare"), Qt::LeftButton, {}, QPoint(0, 1));
        QVERIFY(studio.palette().colors[2].red() > 250);
        studio.click("vga");
        studio.type("green", "32");
        QCOMPARE(studio.palette().colors[2].green(), 130);
    }

    void draggingMovesEntriesAndTheArtLooksTheSame() {
        Atelier studio;
        studio.openPalette();
        const std::vector<Color> look = studio.image().colors(studio.image().rect());
        studio.drag(0, 1);
        studio.drag(0, 3);
        QCOMPARE(studio.palette().colors, (std::vector{green, blue, white, red}));
        QCOMPARE(studio.swatches().selection(), (Entries{2, 3}));
        QCOMPARE(studio.image().colors(studio.image().rect()), look);

        studio.bench().document()->perform(EditAction::Copy);
        studio.bench().document()->perform(EditAction::SelectNone);
        studio.bench().document()->perform(EditAction::Paste);
        QCOMPARE(studio.palette().colors, (std::vector{green, blue, white, red, white, red}));
        studio.click("colors.merge");
        Atelier::chooseInMenu("Merge Duplicate Colours");
        QCOMPARE(studio.palette().colors.size(), 4U);
    }

    void aRangeIsMadeNamedAndCyclesInThePreview() {
        Atelier studio;
        studio.openPalette();
        studio.drag(1, 2);
        studio.click("ranges.add");
        studio.answer("Rename range", [](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("water");
            static_cast<QDialog&>(dialog).accept();
        });
        studio.click("ranges.rename");
        studio.click("colors.cycle");
        studio.type("speed", "20");
        QCOMPARE(studio.palette().ranges.size(), 1U);
        QCOMPARE(studio.palette().ranges[0].name, "water");
        QCOMPARE(studio.palette().ranges[0].speed, 20);
        QTRY_COMPARE(studio.previewAt({4, 4}), green);
        studio.click("colors.lock");
        QVERIFY(!studio.widget("hex")->isEnabled());
        studio.click("ranges.remove");
        QVERIFY(studio.palette().ranges.empty());
    }

    void oneCommandMakesASecondEnemy() {
        Atelier studio;
        const auto before = Project(studio.project());
        studio.open(AssetKind::Level, "cave")->levelFocus()->selectEntities({*Id::parse("b")});
        studio.run("palette.swap", "New Palette Swap", [](QWidget&) {});
        QCOMPARE(studio.bench().tabs().frontId(), "palettes/hero-swap.palette.yaml");
        QCOMPARE(studio.entity("b").components["sprite"].record()["palette"].text(), "hero-swap");
        QVERIFY(studio.entity("a").components.empty());

        studio.type("shift.hue", "120");
        QCOMPARE(studio.palette("hero-swap").colors, (std::vector{white, green, blue, red}));
        QCOMPARE(studio.previewAt({4, 4}), green);
        QCOMPARE(studio.image().pixel({4, 4}), red);
        QCOMPARE(require<Palette>(studio.reopened(), "hero-swap").props->base, "hero");
        studio.workspace().undo();
        studio.workspace().undo();
        QVERIFY(sameContent(before, studio.project()));
    }

    void theInspectorOffersASpritesOwnSwaps() {
        Atelier studio;
        studio.workspace().edit("Strangers", [](const Project& old) {
            return withNewSwap(old.with("other", Palette()), "other", "other-swap");
        });
        studio.open(AssetKind::Prefab, "bat");
        studio.answer("New Palette Swap", [](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        studio.choose("components.sprite.palette", "New Swap…");
        QTRY_COMPARE(studio.bat().components.sprite->palette, "hero-swap");

        studio.open(AssetKind::Prefab, "bat");
        const auto* box = studio.widget<QComboBox>("components.sprite.palette");
        QStringList items;
        for (int index = 0; index < box->count(); ++index) {
            items.append(box->itemText(index));
        }
        QCOMPARE(items, (QStringList{"None", "hero", "hero-swap", "New Swap…"}));
    }

    void imagesJoinAndLeaveAPalette() {
        Atelier studio;
        studio.run("palette.new", "New Palette", [](QWidget&) {});
        studio.click("images.add");
        Atelier::chooseInMenu(toQt(sheet));
        QCOMPARE(studio.image().palette(), studio.palette("palette").colors);
        QCOMPARE(studio.previewAt({4, 4}), red);
        studio.open(AssetKind::Image, sheet);
        studio.run("image.true_color", "Convert to True Colour", [](QWidget&) {});
        QVERIFY(!studio.image().isIndexed() && studio.palette("palette").images.empty());
    }

    void aPaletteIsExtractedFromAFileAndExported() {
        Atelier studio;
        QImage picture(16, 1, QImage::Format_RGB32);
        for (int x = 0; x < 16; ++x) {
            picture.setPixel(x, 0, qRgb(x * 16, 0, 0));
        }
        const QString path = studio.elsewhere.filePath("dusk é.bmp");
        QVERIFY(picture.save(path));
        studio.run("palette.extract", "Extract Palette", [&](QWidget&) {
            studio.answerWithFile("Choose an image", path);
            studio.click("browse");
            studio.widget<QSpinBox>("count")->setValue(4);
        });
        const std::vector<Color> colors = studio.palette("dusk é").colors;
        QCOMPARE(colors.size(), 4U);
        for (const char* name : {"out.gpl", "out.hex", "out.pal"}) {
            const QString file = studio.elsewhere.filePath(name);
            studio.answerWithFile("Export Palette", file);
            studio.bench().trigger("palette.export");
            QCOMPARE(readPalette(readFile(fromQt(file)), name), colors);
        }
    }

    void aSwapsDocumentOutlivesItsBaseAndItsImage() {
        Atelier studio;
        studio.openPalette();
        studio.run("palette.swap", "New Palette Swap", [](QWidget&) {});
        studio.drag(0, 1);
        studio.click("colors.cycle");
        const auto remove = [&](const AssetKey& key) {
            studio.workspace().edit("Delete", [&](const Project& old) { return withAssetDeleted(old, key); });
        };
        remove({AssetKind::Image, sheet});
        remove({AssetKind::Palette, "hero"});
        studio.type("speed", "3");
        QCOMPARE(studio.palette("hero-swap").ranges.at(0).speed, 3);
        remove({AssetKind::Palette, "hero-swap"});
        QTRY_VERIFY(studio.bench().tabs().ids().isEmpty());
    }

    void faultyPalettesOpenAndSurviveEveryCommand() {
        Atelier studio;
        const std::vector<PaletteProps> faulty{
            {},
            {.colors = std::vector(300, red), .images = {sheet, "images/gone.png"}},
            {.colors = {red, green, blue},
             .ranges = {{"a", 2, 0, true, CycleMode::Forward}, {"b", 1, 200, false, CycleMode::PingPong}}},
            {.colors = {red}, .base = "odd"},
            {.colors = {red, green}, .base = "gone"}};
        for (const PaletteProps& props : faulty) {
            for (const auto& [command, action] : studio.bench().commands()) {
                if (command.menu == "Art/Palette" && command.section > 7) {
                    studio.workspace().edit("Spoil", [&](const Project& old) {
                        return old.with("odd", Palette(Props<PaletteProps>::of(props)));
                    });
                    studio.open(AssetKind::Palette, "odd")->perform(EditAction::SelectAll);
                    action->trigger();
                    QVERIFY(!studio.swatches().grab().isNull());
                    QCOMPARE(studio.swatches().colors(), studio.palette("odd").colors);
                }
            }
        }
    }
};

RETAKE_TEST(WidgetsTest)
#include "widgets_test.moc"
