#include "editor/ui/prover/card_parts.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/widgets.h"
#include "runtime/base/diagnostic.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace retake {

QVBoxLayout* layOutCard(QFrame& card, QLabel* sign, QLabel* title, const std::function<void()>& close) {
    card.setObjectName("card");
    card.setAttribute(Qt::WA_NoMousePropagation);
    card.setCursor(Qt::ArrowCursor);
    QToolButton* closer = makeIconButton("close", tr("Close"), close);
    closer->setObjectName("closeCard");
    closer->setFocusPolicy(Qt::NoFocus);

    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    header->addWidget(sign);
    header->addWidget(title, 1);
    header->addWidget(closer);
    auto* layout = new QVBoxLayout(&card);
    layout->setContentsMargins(10, 4, 6, 9);
    layout->setSpacing(5);
    layout->addLayout(header);
    return layout;
}

QPushButton* makeCardButton(const char* id, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QProgressBar* makeThinProgress() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    return bar;
}

QString sentenceOf(const Diagnostic& problem) {
    const QString place =
        problem.line > 0 ? QString("%1:%2: ").arg(toQt(problem.file)).arg(problem.line) : "";
    return place + asSentence(translatedMessage(problem.message));
}

QString durationText(double seconds) {
    return seconds < 60 ? QString("%1 s").arg(seconds, 0, 'g', 3) : tr("%1 min").arg(seconds / 60, 0, 'g', 3);
}

} // namespace retake
