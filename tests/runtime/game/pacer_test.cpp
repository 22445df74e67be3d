#include "runtime/base/random.h"
#include "runtime/game/pacer.h"
#include "tests/support/test.h"

using namespace retake;

class PacerTest : public QObject {
    Q_OBJECT

private slots:
    void keepsGameSpeedAtAnyRefreshRate() {
        for (const double rate :
             {12.0, 24.0, 30.0, 50.0, 59.94, 60.0, 61.0, 75.0, 90.0, 120.0, 144.0, 240.0, 1000.0}) {
            Pacer pacer;
            Random random(1);
            double seconds = 0;
            int ticks = 0;
            while (seconds < 100) {
                const double frame = (0.9 + 0.2 * random.unit()) / rate;
                seconds += frame;
                ticks += pacer.advance(frame);
                QVERIFY2(std::abs(ticks - seconds * 60) <= 1, qPrintable(QString::number(rate)));
            }
        }
    }

    void jitterAtSixtyHertzSkipsNoFrame() {
        Pacer pacer;
        Random random(2);
        double before = 0;
        for (int frame = 1; frame <= 6000; ++frame) {
            const double now = frame / 60.0 + (random.unit() - 0.5) * 0.005;
            QCOMPARE(pacer.advance(now - before), 1);
            before = now;
        }
    }

    void dropsAStallAndIgnoresABadClock() {
        Pacer pacer;
        QCOMPARE(pacer.advance(30), Pacer::mostTicks);
        QCOMPARE(pacer.advance(-5), 0);
        QCOMPARE(pacer.advance(std::nan("")), 0);
        QCOMPARE(pacer.advance(1.0 / 60), 1);
    }

    void sleepingAsToldMakesOneTickDue() {
        Pacer pacer;
        QCOMPARE(pacer.advance(0.004), 0);
        QCOMPARE(pacer.advance(pacer.secondsToNextTick()), 1);
    }
};

RETAKE_TEST(PacerTest)
#include "pacer_test.moc"
