#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <clocale>
#include <map>

namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool retake::test::registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return testClasses().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int main(int argc, char** argv) {
    // Tests need no display or sound card, and leave the user's settings alone.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_VIDEODRIVER", "dummy");
    qputenv("SDL_AUDIODRIVER", "dummy");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Retake");

    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith("_test") ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !testClasses().contains(only)) {
        qCritical("%s.cpp registers no test class", qPrintable(only));
        return 2;
    }

    // From the second class on, Qt 6.4's crash handler raises the signal into itself for ever.
    arguments << "-nocrashhandler";

    int failures = 0;
    for (const auto& [name, make] : testClasses()) {
        if (only.isEmpty() || name == only) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}
