#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "tests/editor/tour/tour.h"
#include "tests/support/test.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QTranslator>

using namespace retake;
using namespace retake::test;

namespace {

/// A language in which every text is the English one between two marks.
class Marker : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char*, int) const override {
        // Qt reads the names of keys back.
        return *text == 0 || QByteArray(context) == "QShortcut"
                   ? QString()
                   : "‹" + QString(text).replace("} ", "} ‹") + "›";
    }
};

QList<QWidget*> shownIn(QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>() << &window;
    widgets.removeIf([&](const QWidget* each) { return !each->isVisible() || each->window() != &window; });
    return widgets;
}

void addRows(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            texts << model.index(row, column, parent).data().toString();
        }
        addRows(model, model.index(row, 0, parent), texts);
    }
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.windowTitle()};
    for (const char* property : {"placeholderText", "suffix", "specialValueText"}) {
        texts << widget.property(property).toString();
    }
    if (qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget)) {
        texts << widget.property("text").toString();
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        for (int index = 0; index < box->count(); ++index) {
            texts << box->itemText(index);
        }
    } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index) {
            texts << tabs->tabText(index);
        }
    } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
               view && view->model() && !widget.inherits("QHeaderView")) {
        addRows(*view->model(), {}, texts);
    }
    for (const QAction* action : widget.actions()) {
        texts << action->text();
    }
    return texts;
}

/// The names of a project's files, and what its YAML and Lua say.
QString ownWordsOf(const QString& folder) {
    QString words;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        words += file.fileName() + '\n';
        if (!file.fileName().endsWith(".tiles") &&
            !file.fileName().contains(QRegularExpression("\\.(png|ogg|wav)$")) &&
            file.open(QFile::ReadOnly)) {
            words += QString::fromUtf8(file.readAll());
        }
    }
    return words;
}

bool isClipped(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        // One that may shrink says so, and has the rest in a tooltip or does not need it.
        return label->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored && !label->text().isEmpty() &&
               (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                  : label->minimumSizeHint().width() > label->width());
    }
    return (qobject_cast<const QPushButton*>(&widget) && widget.minimumSizeHint().width() > widget.width() &&
            !widget.property("text").toString().isEmpty());
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

    QStringList faults_;
    std::set<QString> known_;

    void note(const QString& scene, const QWidget& widget, const QString& fault) {
        const QString what = QString("%1 %2 in %3: %4")
                                 .arg(widget.metaObject()->className(), widget.objectName(),
                                      widget.parent() ? widget.parent()->objectName() : "", fault);
        if (known_.insert(what).second) {
            qWarning("%s: %s", qPrintable(scene), qPrintable(what));
            faults_ << what;
        }
    }

    void checkControl(const QString& scene, QWidget& widget) {
        const auto* button = qobject_cast<QAbstractButton*>(&widget);
        // The docks keep a spare tab bar, with no tabs.
        const bool isSpare = widget.inherits("QTabBar") && widget.property("count") == 0;
        if (!isSpare && (button || widget.focusPolicy() & Qt::TabFocus) &&
            QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty()) {
            note(scene, widget, "has no accessible name");
        }
        const auto* tool = qobject_cast<QToolButton*>(&widget);
        const bool isQts = widget.objectName().startsWith("qt_") || widget.inherits("QLineEditIconButton") ||
                           widget.objectName().startsWith("Scroll");
        if (button && !isQts && !button->icon().isNull() && button->toolTip().isEmpty() &&
            (button->text().isEmpty() || (tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly))) {
            note(scene, widget, "is an icon with no tooltip");
        }
        if (isClipped(widget)) {
            note(scene, widget, "cuts off " + widget.property("text").toString());
        }
    }

    /// In one round, Tab goes up once, unless it is on its way to a column on the right.
    void checkTabOrder(const QString& scene, QWidget& dialog) {

        std::set<QWidget*> reached;
        dialog.activateWindow();
        QCoreApplication::processEvents();
        QList<QRect> places;
        while (dialog.focusWidget() && reached.insert(dialog.focusWidget()).second) {
            QWidget* control = dialog.focusWidget();
            places << QRect(control->mapTo(&dialog, QPoint()), control->size());
            QTest::keyClick(control, Qt::Key_Tab);
        }
        int returns = 0;
        for (qsizetype index = 0; index < places.size(); ++index) {
            const QRect to = places[(index + 1) % places.size()];
            returns += int(to.bottom() < places[index].top() && to.left() < places[index].right());
        }
        if (returns > 1) {
            note(scene, dialog, "has Tab going back up in " + scene);
        }
    }

private slots:
    void init() {
        QSettings().clear();
        applyTheme(false);
        faults_.clear();
    }

    /// It comes first, since some tables of words are made once.
    void everyWordIsTranslatedOrTheProjectsOwn() {
        const QTemporaryDir home;
        Marker marker;
        installCatalogue(marker);
        QString own;
        uint projects = 0;
        tour(home.filePath("game"), [&](const QString& scene, QWidget& window) {
            if (const uint made = QDir(home.filePath("game")).count();
                std::exchange(projects, made) != made) {
                own = ownWordsOf(home.filePath("game")) + " Retake overworld Release odd torn field tmx";
            }
            for (const QWidget* widget : shownIn(window)) {
                for (const QString& text : textsOf(*widget)) {
                    // Qt has the names of keys.
                    const QString plain = QTextDocumentFragment::fromHtml(text).toPlainText().remove(
                        QRegularExpression(R"(((Ctrl|Alt|Shift)\+)+\w*)"));
                    for (const auto& word : QRegularExpression("[A-Za-z]{3,}").globalMatch(plain)) {
                        if (!plain.contains("‹") &&
                            !own.contains(word.captured(), word.capturedStart() == 0 ? Qt::CaseInsensitive
                                                                                     : Qt::CaseSensitive) &&
                            !plain.startsWith('/')) {
                            note(scene, *widget, plain);
                        }
                    }
                }
            }
        });
        QCOMPARE(faults_, QStringList());
        QCOMPARE(counted(2, "%n cell", "%n cells"), "‹2 cell›");
    }

    void controlsHaveNamesAndRoomAndComeInOrder() {
        const QTemporaryDir home;
        int scenes = 0;
        tour(home.filePath("game"), [&](const QString& scene, QWidget& window) {
            ++scenes;
            if (window.width() > 1366 || window.height() > 740) {
                note(scene, window, QString("is %1 x %2").arg(window.width()).arg(window.height()));
            }
            for (QWidget* widget : shownIn(window)) {
                checkControl(scene, *widget);
            }
            if (qobject_cast<QDialog*>(&window)) {
                checkTabOrder(scene, window);
            }
        });
        QCOMPARE(faults_, QStringList());
        QVERIFY(scenes > 150);
    }

    void withNoCatalogueCountsAreEnglish() {
        QCOMPARE(counted(1, "%n cell", "%n cells"), "1 cell");
        QCOMPARE(counted(0, "%n cell", "%n cells"), "0 cells");
    }
};

RETAKE_TEST(TourTest)
#include "tour_test.moc"
