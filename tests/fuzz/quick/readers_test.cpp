#include "runtime/base/diagnostic.h"
#include "runtime/base/random.h"
#include "tests/fuzz/readers.h"
#include "tests/support/test.h"

using namespace retake;

class ReadersTest : public QObject {
    Q_OBJECT

    /// Empty when it was read.
    static std::string refusalOf(std::string_view input) {
        QFETCH_GLOBAL(QString, reader);
        try {
            fuzz::readers().at(reader.toStdString())(input);
        } catch (const Failure& failure) {
            return failure.what();
        }
        return "";
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("reader");
        for (const auto& [name, read] : fuzz::readers()) {
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void seedsAreReadAndDamagedOnesAreReadOrRefused() {
        QFETCH_GLOBAL(QString, reader);
        Random random(1);
        int refused = 0;
        for (const std::string& seed : fuzz::seedsOf(reader.toStdString())) {
            QCOMPARE(refusalOf(seed), "");
            for (int round = 0; round < 60; ++round) {
                std::string damaged =
                    seed.substr(0, round % 4 == 0 ? random.between(1, int(seed.size())) : seed.size());
                damaged[random.between(0, int(damaged.size()) - 1)] =
                    seed[random.between(0, int(seed.size()) - 1)];
                refused += int(!refusalOf(damaged).empty());
            }
        }
        QVERIFY(refused > 0);
    }
};

RETAKE_TEST(ReadersTest)
#include "readers_test.moc"
