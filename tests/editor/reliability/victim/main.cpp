#include "editor/ui/shell/editor.h"
#include "tests/editor/reliability/edits.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <iostream>

// usage: retake-victim PROJECT EDITS_PER_SAVE
// The editor, editing and saving until it is killed. Each line that it prints is a deed, its step and the
// time.
int main(int argc, char** argv) {
    using namespace retake;
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Retake");
    const std::unique_ptr<Workbench> bench = openEditor(QCoreApplication::arguments().at(1));
    const int editsPerSave = QCoreApplication::arguments().at(2).toInt();
    bench->show();

    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&, edits = 0]() mutable {
        const int step = test::stepOf(bench->project()) + 1;
        const auto tell = [&](const char* deed) {
            std::cout << deed + (' ' + std::to_string(step) + ' ' +
                                 std::to_string(QDeadlineTimer::current().deadline()) + '\n')
                      << std::flush;
        };
        bench->workspace().edit("Step", [&](const Project& project) { return test::atStep(project, step); });
        tell("edited");
        if (++edits % editsPerSave == 0) {
            tell("saving");
            bench->trigger("file.save");
            tell(bench->workspace().isModified() ? "failed" : "saved");
        }
    });
    pace.start(editsPerSave == 1 ? 0 : 20);
    return QApplication::exec();
}
