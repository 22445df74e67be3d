#pragma once

#include "runtime/base/diagnostic.h"

#include <QWidget>

class QLabel;

namespace retake {

/// The window while no project is open: recent projects, and a form for a new one. It closes when one opens.
class Welcome : public QWidget {
public:
    Welcome();

    void showFault(const Diagnostic& problem);

private:
    QWidget* makeSide();
    QWidget* makeRecentList();
    void open(const QString& project);

    QLabel* fault_;
};

/// It deletes itself when it is closed.
Welcome* showWelcome();

} // namespace retake
