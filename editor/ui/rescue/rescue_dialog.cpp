#include "editor/ui/common/widgets.h"
#include "editor/ui/rescue/parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace retake {

RescueDialog::RescueDialog(Workbench& workbench, const char* name, const QString& title,
                           const QString& advice)
    : QDialog(&workbench),
      workbench_(workbench),
      body_(new QVBoxLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* label = makeLabel(advice, "faint");
    label->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    column->addWidget(makeLabel(title, "title"));
    column->addWidget(label);
    column->addLayout(body_, 1);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(540, 420);
}

QPushButton* RescueDialog::addButton(const char* name, const QString& text,
                                     const std::function<void()>& clicked, bool isPrimary) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", isPrimary ? "primary" : "");
    buttons_->addButton(button, isPrimary ? QDialogButtonBox::AcceptRole : QDialogButtonBox::ResetRole);
    button->setDefault(isPrimary);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

} // namespace retake
