#include "editor/ui/shell/welcome.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/shell/new_project_form.h"
#include "editor/ui/shell/preferences.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace retake {
namespace {

/// A project's folder, over the place that it is in.
class RecentDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, 44}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().raised);
            painter->drawRoundedRect(option.rect, 5, 5);
        }
        icon("folder", theme().accent)
            .paint(painter, QRect(option.rect.topLeft() + QPoint(8, 12), QSize(20, 20)));
        const QFileInfo folder(index.data().toString());
        const QRect room = option.rect.adjusted(38, 6, -8, -6);
        const QFontMetrics& metrics = option.fontMetrics;
        painter->setPen(theme().text);
        painter->drawText(room, Qt::AlignTop,
                          metrics.elidedText(folder.fileName(), Qt::ElideRight, room.width()));
        painter->setPen(theme().faint);
        painter->drawText(room, Qt::AlignBottom,
                          metrics.elidedText(shortPath(folder.path()), Qt::ElideMiddle, room.width()));
        painter->restore();
    }
};

} // namespace

Welcome::Welcome() : fault_(makeLabel({}, "error")) {
    setObjectName("welcome");
    setWindowTitle("Retake");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSide());
    auto* form = new NewProjectForm([this](const QString& folder) { open(folder); });
    layout->addWidget(form, 0, Qt::AlignHCenter);
    form->setFocus();
    new QShortcut(QKeySequence("Ctrl+Q"), this, this, &QWidget::close);
    resize(sizeHint().expandedTo({0, 480}));
}

void Welcome::showFault(const Diagnostic& problem) {
    const QString line = problem.line > 0 ? QString(":%1").arg(problem.line) : QString();
    fault_->setText(toQt(problem.file) + line + ": " + translatedMessage(problem.message));
    fault_->show();
}

QWidget* Welcome::makeSide() {
    auto* side = new QFrame;
    side->setObjectName("welcomeSide");
    side->setFixedWidth(270);
    auto* logo = new QLabel;
    logo->setPixmap(icon("retake", theme().accent).pixmap(36, 36));
    auto* brand = new QHBoxLayout;
    brand->addWidget(logo);
    brand->addWidget(makeLabel("Retake", "title"), 1);

    fault_->setObjectName("welcomeFault");
    fault_->setWordWrap(true);
    fault_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fault_->hide();
    auto* browse = new QPushButton(icon("open"), tr("Open Project…"));
    browse->setShortcut(QKeySequence("Ctrl+O"));
    connect(browse, &QPushButton::clicked, this, [this] { open(askProjectFile(this)); });

    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(20, 20, 20, 24);
    layout->setSpacing(8);
    layout->addLayout(brand);
    layout->addWidget(makeLabel(tr("Paint a level. Play it at once."), "faint"));
    layout->addSpacing(16);
    layout->addWidget(makeLabel(tr("Recent"), "heading"));
    layout->addWidget(makeRecentList(), 1);
    layout->addWidget(fault_);
    layout->addWidget(browse);
    return side;
}

QWidget* Welcome::makeRecentList() {
    const QStringList folders = recentProjects();
    if (folders.isEmpty()) {
        return makeEmptyState("folder", tr("The projects that you open are listed here."));
    }
    auto* list = new QListWidget;
    list->setObjectName("recentProjects");
    list->setItemDelegate(new RecentDelegate(list));
    list->setMouseTracking(true);
    list->addItems(folders);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, [this](const QListWidgetItem* item) { open(item->text()); });
    }
    return list;
}

void Welcome::open(const QString& project) {
    // A double click must not open a second window.
    if (project.isEmpty() || isHidden()) {
        return;
    }
    try {
        showEditor(project);
        close();
    } catch (const Failure& failure) {
        showFault(failure.diagnostic);
    }
}

Welcome* showWelcome() {
    auto* welcome = new Welcome;
    welcome->setAttribute(Qt::WA_DeleteOnClose);
    welcome->show();
    return welcome;
}

} // namespace retake
