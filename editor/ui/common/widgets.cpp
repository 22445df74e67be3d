#include "editor/ui/common/widgets.h"

#include "editor/ui/common/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

constexpr QSize iconSize(18, 18);

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role) {
        label->setProperty("role", role);
    }
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QToolButton* makeIconButton(const QString& iconName, const QString& tip,
                            const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize(iconSize);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::NoFocus);
    if (clicked) {
        QObject::connect(button, &QToolButton::clicked, button, clicked);
    }
    return button;
}

QToolButton* makeIconButton(QAction* action) {
    QToolButton* button = makeIconButton({}, {}, {});
    button->setDefaultAction(action);
    return button;
}

QToolBar* makeToolBar() {
    auto* bar = new QToolBar;
    bar->setIconSize(iconSize);
    bar->setMovable(false);
    return bar;
}

QLineEdit* makeSearchField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

QWidget* makeEmptyState(const QString& iconName, const QString& advice, const QString& button,
                        const std::function<void()>& clicked) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName, theme().faint).pixmap(28, 28));
    QLabel* text = makeLabel(advice, "faint");
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);

    layout->addStretch();
    layout->addWidget(picture, 0, Qt::AlignHCenter);
    layout->addWidget(text);
    if (!button.isEmpty()) {
        auto* next = new QPushButton(button);
        next->setProperty("role", "primary");
        QObject::connect(next, &QPushButton::clicked, page, clicked);
        layout->addWidget(next, 0, Qt::AlignHCenter);
    }
    layout->addStretch();
    return page;
}

void paintChecker(QPainter& painter, const QRectF& area) {
    constexpr int side = 8;
    QImage squares(2 * side, 2 * side, QImage::Format_RGB32);
    squares.fill(theme().raised);
    QPainter marker(&squares);
    marker.fillRect(0, 0, side, side, theme().line);
    marker.fillRect(side, side, side, side, theme().line);
    marker.end();

    QBrush brush(squares);
    brush.setTransform(QTransform::fromTranslate(std::round(area.x()), std::round(area.y())));
    painter.fillRect(area, brush);
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label,
                               const QString& initial, const std::function<QString(const QString&)>& fault) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(360);
    auto* field = new QLineEdit(initial);
    QLabel* problem = makeLabel({}, "error");
    problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");

    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{makeLabel(label), field, problem, buttons}) {
        layout->addWidget(part);
    }

    const auto judge = [&] {
        const QString text = field->text().trimmed();
        problem->setText(fault && !text.isEmpty() ? fault(text) : QString());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!text.isEmpty() && problem->text().isEmpty());
    };
    QObject::connect(field, &QLineEdit::textChanged, &dialog, judge);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    judge();
    field->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().trimmed()) : std::nullopt;
}

} // namespace retake
