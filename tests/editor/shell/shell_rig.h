#pragma once

#include "editor/core/edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/shell/asset_browser.h"
#include "editor/ui/shell/editor.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace retake::test {

/// Acts on the next modal dialog, once it is open.
inline void whenAsked(const std::function<void(QDialog&)>& answer) {
    QTimer::singleShot(0, [answer] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        answer(*dialog);
    });
}

inline void answerWith(QMessageBox::StandardButton button) {
    whenAsked([button](QDialog& dialog) { static_cast<QMessageBox&>(dialog).button(button)->click(); });
}

inline void typeAndEnter(QWidget* window, const QString& text) {
    auto* field = window->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

template <class T>
T* shownWindow(const QString& name = {}) {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && qobject_cast<T*>(window) &&
            (name.isEmpty() || window->objectName() == name)) {
            return static_cast<T*>(window);
        }
    }
    return nullptr;
}

/// An editor on a small project, made anew for each test.
class ShellRig : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<ProjectFolder> folder_;
    std::unique_ptr<Workbench> bench_;

    void open() {
        bench_.reset();
        bench_ = openEditor(folder_->path());
        bench_->resize(1366, 768);
        bench_->show();
        activate();
    }

    void activate() {
        bench_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
    }

    void press(const char* keys) {
        activate();
        QTest::keySequence(bench_->windowHandle(), QKeySequence(keys));
    }

    void setGravity(int gravity) {
        bench_->workspace().edit("Set Gravity", [&](const Project& project) {
            return withField(project, {AssetKind::Level, "cave"}, {"gravity"}, gravity);
        });
    }

    double savedGravity() const {
        return Workspace(folder_->path()).project().find<Level>("cave")->props->gravity;
    }
    QTreeWidget* tree(const char* name) const { return bench_->findChild<QTreeWidget*>(name); }
    QDockWidget* dock(const char* id) const { return bench_->findChild<QDockWidget*>(id); }
    QString problemCount() const { return bench_->findChild<QToolButton*>("problemCount")->text(); }

    void selectAsset(const AssetKey& key) {
        bench_->findChild<AssetBrowser*>()->select(key);
        tree("assetList")->setFocus();
    }

private slots:
    void init() {
        QSettings().clear();
        applyTheme(false);
        folder_ = std::make_unique<ProjectFolder>();
        open();
    }

    void cleanup() { bench_.reset(); }
};

} // namespace retake::test
