#include "editor/ui/tileset/parts.h"

#include "editor/formats/importers.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

namespace retake {

QList<QAction*> addChoices(QToolBar& bar, std::initializer_list<ToolChoice> choices,
                           const std::function<void(int)>& chosen) {
    auto* group = new QActionGroup(&bar);
    for (const ToolChoice& choice : choices) {
        const int index = int(group->actions().size());
        QAction* action = group->addAction(addTool(bar, choice, [chosen, index] { chosen(index); }));
        action->setCheckable(true);
        action->setChecked(index == 0);
    }
    return group->actions();
}

QAction* addTool(QToolBar& bar, const ToolChoice& tool, const std::function<void()>& run) {
    QAction* action = bar.addAction(icon(tool.iconName), tool.text);
    action->setToolTip(tool.tip);
    QObject::connect(action, &QAction::triggered, &bar, run);
    bar.widgetForAction(action)->setObjectName(tool.name);
    return action;
}

QToolBar* makeLabelledToolBar() {
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& clicked,
                        const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    if (role) {
        button->setProperty("role", role);
    }
    if (clicked) {
        QObject::connect(button, &QPushButton::clicked, button, clicked);
    }
    return button;
}

QSpinBox* makeSpinBox(const char* name, int least, int most, const QString& unit) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSuffix(' ' + unit);
    return box;
}

QLabel* makeNote(const QString& text) {
    QLabel* note = makeLabel(text, "faint");
    note->setWordWrap(true);
    return note;
}

QWidget* makeRow(std::initializer_list<QWidget*> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* part : parts) {
        if (part) {
            layout->addWidget(part);
        } else {
            layout->addStretch(1);
        }
    }
    return row;
}

QWidget* makeFieldRow(const QString& label, QWidget* field) {
    QLabel* name = makeLabel(label, "faint");
    name->setFixedWidth(58);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return makeRow({name, field});
}

QWidget* makeColumn(std::initializer_list<QWidget*> parts, int margin) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(8);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return column;
}

QStringList askImageFiles(QWidget* parent, const QString& projectFolder) {
    return QFileDialog::getOpenFileNames(parent, tr("Choose Images"), projectFolder,
                                         importFilter(AssetKind::Image));
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.append(url.toLocalFile());
        }
    }
    return files;
}

} // namespace retake
