#include "runtime/audio/mixer.h"
#include "runtime/content/sound_settings.h"
#include "runtime/input/input_frame.h"
#include "runtime/storage/disk.h"
#include "runtime/world/sound.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QDataStream>

#include <condition_variable>

#define SDL_MAIN_HANDLED
#include <SDL_mixer.h>

using namespace retake;
using namespace retake::test;

namespace {

/// Ten seconds in which every sample is `level`, so that the mix can be read off any one of them.
std::string steadyWav(qint16 level) {
    constexpr quint32 count = 10 * samplesPerSecond;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * count;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(1) << quint16(1) << quint32(samplesPerSecond)
        << quint32(2 * samplesPerSecond) << quint16(2) << quint16(16);
    out.writeRawData("data", 4);
    out << 2 * count;
    const std::vector<qint16> samples(count, level);
    return bytes.toStdString().append(reinterpret_cast<const char*>(samples.data()), 2 * count);
}

/// The loudest left and right samples of the next buffers that go to the sound card.
Point mixed(int buffers = 1) {
    struct Tap {
        int wanted;
        Point peak;
        std::mutex mutex;
        std::condition_variable done;
    } tap{buffers};
    Mix_SetPostMix(
        [](void* data, Uint8* bytes, int length) {
            Tap& own = *static_cast<Tap*>(data);
            const std::lock_guard lock(own.mutex);
            const auto* samples = reinterpret_cast<const qint16*>(bytes);
            for (int index = 0; index < length / 2; index += 2) {
                own.peak = {std::max<int>(own.peak.x, samples[index]),
                            std::max<int>(own.peak.y, samples[index + 1])};
            }
            --own.wanted;
            own.done.notify_one();
        },
        &tap);
    {
        std::unique_lock lock(tap.mutex);
        tap.done.wait(lock, [&] { return tap.wanted <= 0; });
    }
    Mix_SetPostMix(nullptr, nullptr);
    return tap.peak;
}

bool isAbout(Point heard, int left, int right) {
    constexpr int volumeStep = 100;
    const bool fits = std::abs(heard.x - left) <= volumeStep && std::abs(heard.y - right) <= volumeStep;
    if (!fits) {
        qWarning() << "heard" << heard.x << heard.y;
    }
    return fits;
}

/// A game that is played aloud. The hero stands at (40, 112).
struct Stage : GameScene {
    explicit Stage(const std::string& levelFields = "") : GameScene(flatMap(), levelFields) {
        edit(project().with("hum.wav", Sound(steadyWav(8000))).with("tick.wav", Sound(steadyWav(100))));
    }

    WorldState& state() { return world().state(); }

    Point run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            game().step({});
            GameOutput output = game().takeOutput();
            for (const Diagnostics& some :
                 {output.problems, mixer.play(project(), output.sounds, soundscapeOf(state()))}) {
                for (const Diagnostic& problem : some) {
                    problems += problem.text() + "\n";
                }
            }
        }
        return mixed();
    }

    Mixer mixer;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void playsEveryFormatAsSoundAndAsMusic() {
        for (const std::string name : {"tone.ogg", "tone.mp3"}) {
            Stage stage;
            stage.edit(stage.project().with(
                name, Sound(readFile(RETAKE_SOURCE_DIR "/tests/runtime/audio/" + name))));
            const DecodedSound decoded(name, *stage.project().find<Sound>(name));
            QVERIFY(std::abs(*std::ranges::max_element(decoded.samples()) - 16000) < 2500);
            playMusic(stage.state(), name, 0);
            stage.run();
            QVERIFY(mixed(20).x > 12000);
            QCOMPARE(stage.problems, "");
        }
    }

    void aLoopIsPannedAndFadesWithDistance() {
        Stage stage;
        const auto heardFrom = [&](int x) {
            stage.place("id: s, position: [" + std::to_string(x) +
                        ", 112], components: {sound: {sound: hum.wav, loop: true, range: 160}}");
            return stage.run();
        };
        QVERIFY(isAbout(heardFrom(40), 8000, 8000));
        QVERIFY(isAbout(heardFrom(80), 4800, 8000));
        QVERIFY(isAbout(heardFrom(0), 8000, 4800));
        QVERIFY(isAbout(heardFrom(140), 800, 4000));
        QCOMPARE(heardFrom(200), Point{});
        QVERIFY(isAbout(heardFrom(40), 8000, 8000));
        stage.remove("s");
        QCOMPARE(stage.run(), Point{});
    }

    void aSoundPlaysEachTimeItIsTurnedOn() {
        Stage stage;
        stage.place("id: s, position: [40, 112], components: {sound: {sound: hum.wav, playing: false}}");
        QCOMPARE(stage.run(3), Point{});
        for (const int expected : {8000, 16000}) {
            stage.world().setField(stage.entity("s"), "sound", "playing", true);
            QVERIFY(isAbout(stage.run(3), expected, expected));
            stage.world().setField(stage.entity("s"), "sound", "playing", false);
            stage.run();
        }
        stopSound(stage.state(), "hum.wav");
        QCOMPARE(stage.run(), Point{});
    }

    void busesMultiply() {
        Stage stage;
        Project project = stage.project();
        project.settings = project.settings.with(
            "audio",
            AudioSettings::schema().encode({.master = 0.5, .effects = 0, .buses = {{"voices", 0.5}}}));
        stage.edit(project);
        playSound(stage.state(), "hum.wav");
        QCOMPARE(stage.run(), Point{});
        playSound(stage.state(), SoundComponent{.sound = "hum.wav", .bus = "voices"}, {});
        QVERIFY(isAbout(stage.run(), 2000, 2000));
        QVERIFY_THROWS_EXCEPTION(
            Failure, playSound(stage.state(), SoundComponent{.sound = "hum.wav", .bus = "x"}, {}));
    }

    void importantSoundsKeepTheirChannels() {
        const auto afterACrowd = [](const SoundComponent& sound, int crowdPriority) {
            Stage stage;
            playSound(stage.state(), sound, {});
            for (int count = 0; count < 40; ++count) {
                playSound(stage.state(),
                          SoundComponent{.sound = "tick.wav", .volume = 0, .priority = crowdPriority}, {});
                stage.game().step({});
                stage.mixer.play(stage.project(), stage.game().takeOutput().sounds,
                                 soundscapeOf(stage.state()));
            }
            return stage.run().x;
        };
        QCOMPARE(afterACrowd({.sound = "hum.wav"}, 0), 0);
        QCOMPARE(afterACrowd({.sound = "hum.wav", .priority = 1}, 0), 8000);
        QCOMPARE(afterACrowd({.sound = "hum.wav", .dontInterrupt = true}, 5), 8000);

        Stage stage;
        for (int count = 0; count < 2; ++count) {
            playSound(stage.state(), SoundComponent{.sound = "hum.wav", .dontInterrupt = true}, {});
            QCOMPARE(stage.run().x, 8000);
        }
    }

    void musicFadesPausesAndResumes() {
        Stage stage;
        playMusic(stage.state(), "hum.wav", 1);
        QVERIFY(isAbout(stage.run(30), 4000, 4000));
        pauseMusic(stage.state(), true);
        QCOMPARE(stage.run(10), Point{});
        pauseMusic(stage.state(), false);
        QVERIFY(isAbout(stage.run(15), 6000, 6000));
        stage.mixer.setPaused(true);
        QCOMPARE(mixed(), Point{});
        stage.mixer.setPaused(false);
        QVERIFY(isAbout(stage.run(15), 8000, 8000));
        stopMusic(stage.state(), 2);
        QVERIFY(isAbout(stage.run(90), 2000, 2000));
        QCOMPARE(stage.run(40), Point{});
        QVERIFY_THROWS_EXCEPTION(Failure, playMusic(stage.state(), "none.ogg", 0));
    }

    void aLevelsMusicCarriesOnOrGivesWay() {
        Stage stage("music: hum.wav");
        stage.addLevel("same", flatMap(), "music: hum.wav");
        stage.addLevel("quiet", flatMap());
        QCOMPARE(stage.run().x, 8000);
        const std::int64_t starts = soundscapeOf(stage.state()).music.starts;
        stage.world().goToLevel("same");
        QCOMPARE(stage.run(5).x, 8000);
        QCOMPARE(soundscapeOf(stage.state()).music.starts, starts);
        stage.world().goToLevel("quiet");
        QVERIFY(isAbout(stage.run(30), 4000, 4000));
        QCOMPARE(stage.run(40), Point{});
    }

    void aDamagedSoundIsReportedOnce() {
        for (const std::string& bytes :
             {std::string(), std::string("OggS, but no more"), steadyWav(1).substr(0, 30)}) {
            Stage stage;
            stage.edit(stage.project().with("bad.ogg", Sound(bytes)));
            playMusic(stage.state(), "bad.ogg", 0);
            QCOMPARE(stage.run(3), Point{});
            QVERIFY(stage.problems.starts_with("sounds/bad.ogg:1: error: cannot play"));
            QCOMPARE(std::ranges::count(stage.problems, '\n'), 1);
        }
    }

    void withNoSoundCardTheGameRuns() {
        const QByteArray driver = qgetenv("SDL_AUDIODRIVER");
        qputenv("SDL_AUDIODRIVER", "none");
        Stage stage("music: hum.wav");
        qputenv("SDL_AUDIODRIVER", driver);
        QVERIFY(!stage.mixer.hasDevice());
        stage.play("1");
        QVERIFY(stage.mixer.play(stage.project(), {{"hum.wav"}}, soundscapeOf(stage.state())).empty());
        stage.mixer.setPaused(true);
        QCOMPARE(stage.mixer.playingCount(), 0);
    }
};

RETAKE_TEST(SoundTest)
#include "sound_test.moc"
