#include "editor/core/midi.h"
#include "editor/ui/assets/sound_preview.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "runtime/audio/mixer.h"
#include "runtime/content/control_components.h"
#include "tests/editor/inspector/studio.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace retake;
using namespace retake::test;
using namespace std::string_literals;

namespace {

/// A second's rest, then middle C for a second.
const std::string tune = "MThd\0\0\0\6\0\0\0\1\0\x20"
                         "MTrk\0\0\0\x0c"
                         "\x40\x90\x3c\x7f\x40\x80\x3c\0\0\xff\x2f\0"s;

/// The screen page of the level "cave".
struct Layout : Studio {
    Layout() {
        bench().trigger("screen.open");
        view = widget<ZoomView>("screenView");
    }

    void add(const QString& what) const { bench().findChild<QAction*>("screen.add:" + what)->trigger(); }

    void drag(Vec2 from, Vec2 to, bool cancels = false) const {
        QTest::mousePress(view, Qt::LeftButton, {}, view->toScreen(from).toPoint());
        QTest::mouseMove(view, view->toScreen(to).toPoint());
        if (cancels) {
            QTest::keyClick(view, Qt::Key_Escape);
        }
        QTest::mouseRelease(view, Qt::LeftButton, {}, view->toScreen(to).toPoint());
    }

    QColor shownAt(Vec2 pixel) const {
        return view->grab().toImage().pixelColor(view->toScreen(pixel).toPoint());
    }

    ZoomView* view;
};

Components partOf(const Project& project, const std::string& name) {
    for (const Entity* entity : project.find<Level>("cave")->layers.back()->entities.all()) {
        if (entity->props->name == name) {
            return *resolveComponents(nullptr, *entity->props);
        }
    }
    return {};
}

} // namespace

class MediaTest : public QObject {
    Q_OBJECT

private slots:
    void midiBecomesOggOfItsOwnLengthAndIsKept() {
        const QTemporaryDir folder;
        const Project project = withPlayableSounds(Project().with("tune.mid", Sound(tune)), folder.path());
        const Sound& ogg = *project.find<Sound>("tune.mid");
        QVERIFY(ogg.bytes.starts_with("OggS"));
        const DecodedSound decoded("tune.mid", ogg);
        const std::span<const std::int16_t> samples = decoded.samples();
        QVERIFY(std::abs(double(samples.size()) / 2 / samplesPerSecond - 2) < 0.05);
        QVERIFY(*std::ranges::max_element(samples.first(samples.size() * 2 / 5)) < 20);
        QVERIFY(*std::ranges::max_element(samples.last(samples.size() / 2)) > 1000);
        // Each encoding has a serial number of its own.
        QCOMPARE(playableSound("tune.mid", share(Sound(tune)), folder.path())->bytes, ogg.bytes);
        for (const std::size_t length : {4, 14, 22}) {
            QVERIFY_THROWS_EXCEPTION(Failure,
                                     playableSound("cut.mid", share(Sound(tune.substr(0, length))), ""));
        }
    }

    void aPlaytestHearsMidiOnceItIsReady() {
        const Project project = Project().with("tune.mid", Sound(tune));
        MidiRenderer renderer("");
        Mixer mixer(
            [&](const std::string& name, const Ptr<Sound>& midi) { return renderer.rendered(name, midi); });
        QTRY_VERIFY_WITH_TIMEOUT(
            mixer.play(project, {}, {.loops = {{"tune.mid"}}}).empty() && mixer.playingCount() == 1, 60000);
    }

    void theSoundTabShowsAndPlaysMidi() {
        Studio studio;
        studio.workspace().edit("Add", [](const Project& old) { return old.with("tune.mid", Sound(tune)); });
        Document* tab = studio.open(AssetKind::Sound, "tune.mid");
        tab->findChild<QAction*>("Listen")->trigger();
        const SoundPreview* preview = tab->findChild<SoundPreview*>();
        QTRY_VERIFY_WITH_TIMEOUT(preview->loaded().sound && preview->loaded().sound->isPreviewing(), 60000);
        QVERIFY(studio.widget<QLabel>("summary")->text().contains("2.0"));
        tab->findChild<QAction*>("Listen")->trigger();
        QVERIFY(!preview->loaded().sound->isPreviewing());
    }

    void aBarIsDraggedResizedAndUndone() {
        Layout layout;
        layout.add("Bar");
        const QColor filled = QColor::fromRgba(BarComponent().color.argb);
        QCOMPARE(layout.shownAt({30, 12}), filled);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the drags replace what it refers to.
        const Project before = layout.project();
        layout.drag({30, 12}, {200, 100}, true);
        QVERIFY(diff(before, layout.project()).empty());

        // It snaps to the margin from a pixel away.
        layout.drag({30, 12}, {333, 203});
        QCOMPARE(layout.shownAt({340, 204}), filled);
        layout.drag({376, 208}, {380, 212});
        const BarComponent bar = *partOf(layout.reopened(), "bar").bar;
        QCOMPARE(bar.anchor, ScreenAnchor::BottomRight);
        QCOMPARE(bar.screenPosition, Point(-4, -4));
        QCOMPARE(bar.size, Point(68, 12));
        layout.workspace().undo();
        layout.workspace().undo();
        QVERIFY(diff(before, layout.project()).empty());
        QCOMPARE(layout.bench().tabs().frontId(), "screen");
    }

    void aTextStaysWhereItIsDroppedAsItsAnchorChanges() {
        Layout layout;
        layout.add("Text");
        layout.drag({12, 12}, {304, 62});
        const TextComponent text = *partOf(layout.project(), "text").text;
        QCOMPARE(text.anchor, ScreenAnchor::TopRight);
        QCOMPARE(text.screenPosition, Point(-84, 58));
        layout.bench().document()->perform(EditAction::Delete);
        QVERIFY(!partOf(layout.project(), "text").text);
    }

    void readyMenusComeWithTheirActionAndTheirLink() {
        Layout layout;
        layout.add("Pause Menu");
        layout.add("Controls Menu");
        const Project saved = layout.reopened();
        QCOMPARE(saved.settings->actions.back().name, "pause");
        QCOMPARE(partOf(saved, "controls menu").menu->items.at(1).action, "pause");
        const MenuComponent pause = *partOf(saved, "pause menu").menu;
        const auto link = std::ranges::find(pause.items, Deed::OpenMenu, &MenuItem::does);
        QVERIFY(link != pause.items.end());
        QCOMPARE(saved.find<Level>("cave")->findEntity(link->menu)->props->name, "controls menu");

        layout.bench().trigger("file.settings");
        auto* name = layout.widget("actions.1")->findChild<QLineEdit*>();
        name->selectAll();
        QTest::keyClicks(name, "rest\r");
        QCOMPARE(partOf(layout.project(), "pause menu").menu->opensOn, "rest");
        QCOMPARE(partOf(layout.project(), "controls menu").menu->items.at(1).action, "rest");
    }

    void aControllerButtonIsBoundForASecondPlayer() {
        Studio studio;
        studio.workspace().edit("Players", [](Project project) {
            project.settings = project.settings.withAt({"input", "players"}, 2);
            return project;
        });
        studio.bench().trigger("file.settings");
        QTest::mouseClick(studio.widget("actions.0")->findChild<QToolButton*>("another"), Qt::LeftButton);
        QTest::mouseClick(studio.widget("actions.1")->findChild<QToolButton*>("add"), Qt::LeftButton);
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_JoystickSetVirtualButton(SDL_JoystickOpen(device), SDL_CONTROLLER_BUTTON_Y, 1);
        QTRY_COMPARE(studio.project().settings->actions.at(1).controls, std::vector<std::string>{"pad_y"});
        QCOMPARE(studio.reopened().settings->actions.at(1).player, 2);
    }
};

RETAKE_TEST(MediaTest)
#include "media_test.moc"
