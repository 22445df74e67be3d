#include "editor/core/folder_watcher.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/shell/new_project_form.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/shell/welcome.h"

#include "editor/core/wording.h"
#include <QAbstractSpinBox>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QStyle>
#include <QUrl>

namespace retake {
namespace {

/// Has a field that is being typed in hand its value over, as it does when it loses the focus.
void finishTyping(const QWidget& window) {
    const QPointer<QWidget> field = window.focusWidget();
    if (qobject_cast<QLineEdit*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
        field->clearFocus();
        if (field) {
            field->setFocus();
        }
    }
}

QString shortList(const QStringList& files) {
    constexpr qsizetype mostShown = 6;
    const QString rest = tr("\nand %1 more").arg(files.size() - mostShown);
    return files.mid(0, mostShown).join('\n') + (files.size() > mostShown ? rest : QString());
}

/// `project` with the files at `paths` as `onDisk` holds them.
Project withFilesOf(Project project, const Project& onDisk, const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (const std::optional<AssetKey> key = AssetKey::ofPath(path); !key) {
            project.settings = onDisk.settings;
        } else if (const Ptr<AssetSlot> slot = onDisk.slot(*key)) {
            project = project.withSlot(slot);
        }
    }
    return project;
}

QString changedFiles(const Workspace& workspace) {
    const ProjectDiff changes = diff(workspace.saved(), workspace.project());
    QStringList files = changes.settings ? QStringList{settingsPath} : QStringList();
    for (const AssetChange& change : changes.assets) {
        files << toQt(change.key.path());
    }
    return shortList(files);
}

class ProjectCommands : public QObject {
public:
    explicit ProjectCommands(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), watcher_(workbench.workspace()) {
        addOpeningCommands();
        workbench.addCommand({.id = "file.save",
                              .text = tr("Save"),
                              .menu = "File",
                              .section = 2,
                              .icon = "save",
                              .keys = {"Ctrl+S"}},
                             [this] { save(); });
        workbench.addCommand(
            {.id = "file.show_folder",
             .text = tr("Show Project Folder"),
             .menu = "File",
             .section = 7,
             .icon = "folder"},
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(workbench_.workspace().folder())); });
        addClosingCommands();

        workbench.installEventFilter(this);
        connect(&workbench.workspace(), &Workspace::stateChanged, this, &ProjectCommands::showTitle);
        connect(&workbench.workspace(), &Workspace::stateChanged, this, &ProjectCommands::reportDamage);
        connect(&workbench.workspace(), &Workspace::met, this, &ProjectCommands::tellOfMerge);
        // Once the Problems panel is there.
        QTimer::singleShot(0, this, &ProjectCommands::reportDamage);
        showTitle();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Close || isLeaving_) {
            return false;
        }
        if (!mayLeave()) {
            event->ignore();
            return true;
        }
        rememberLayout(workbench_);
        return false;
    }

private:
    void addOpeningCommands() {
        workbench_.addCommand({.id = "file.new_project",
                               .text = tr("New Project…"),
                               .menu = "File",
                               .section = 1,
                               .icon = "new",
                               .keys = {"Ctrl+Shift+N"}},
                              [this] {
                                  if (mayLeave()) {
                                      leaveFor(askNewProject(&workbench_));
                                  }
                              });
        workbench_.addCommand({.id = "file.open",
                               .text = tr("Open Project…"),
                               .menu = "File",
                               .section = 1,
                               .icon = "open",
                               .keys = {"Ctrl+O"}},
                              [this] { open(askProjectFile(&workbench_)); });
        QStringList recent = recentProjects();
        recent.removeAll(workbench_.workspace().folder());
        for (const QString& folder : recent) {
            workbench_.addCommand({.id = QString("file.recent_%1").arg(recent.indexOf(folder) + 1),
                                   .text = shortPath(folder).replace("&", "&&"),
                                   .menu = "File/Open Recent",
                                   .section = 1},
                                  [this, folder] { open(folder); });
        }
    }

    void addClosingCommands() {
        workbench_.addCommand({.id = "file.close_tab",
                               .text = tr("Close Tab"),
                               .menu = "File",
                               .section = 9,
                               .keys = {"Ctrl+W"}},
                              [this] {
                                  finishTyping(workbench_);
                                  workbench_.tabs().close(QString(workbench_.tabs().frontId()));
                              });
        workbench_.addCommand({.id = "file.close", .text = tr("Close Project"), .menu = "File", .section = 9},
                              [this] {
                                  if (mayLeave()) {
                                      rememberLayout(workbench_);
                                      showWelcome();
                                      leave();
                                  }
                              });
        workbench_.addCommand({.id = "file.quit",
                               .text = tr("Quit"),
                               .menu = "File",
                               .section = 9,
                               .icon = "quit",
                               .keys = {"Ctrl+Q"}},
                              [this] { workbench_.close(); });
    }

    void showTitle() {
        const QString title = toQt(workbench_.project().settings->title).replace("[*]", "[*][*]");
        workbench_.setWindowTitle(title + "[*] — Retake");
        workbench_.setWindowModified(workbench_.workspace().isModified());
    }

    void reportDamage() {
        if (toldDamage_ != workbench_.workspace().settingsDamage()) {
            toldDamage_ = workbench_.workspace().settingsDamage();
            workbench_.report("disk", toldDamage_);
        }
    }

    void tellOfMerge(const QStringList& merged, const QStringList& unmerged) {
        workbench_.notify(
            unmerged.isEmpty()
                ? tr("Changed outside Retake, and merged with your edits:\n%1").arg(shortList(merged))
                : tr("Changed outside Retake too. Saving will ask whose to keep:\n%1")
                      .arg(shortList(unmerged)));
    }

    /// Asks which version to keep of files that changed both here and outside. False when saving must not go
    /// on.
    bool settleConflicts() {
        watcher_.catchUp();
        const std::vector<std::string> paths = workbench_.workspace().overtaken();
        if (paths.empty()) {
            return true;
        }
        QStringList files;
        for (const std::string& path : paths) {
            files << toQt(path);
        }
        QMessageBox question(QMessageBox::Warning, tr("Changed Outside Retake"), {},
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workbench_);
        question.setTextFormat(Qt::PlainText);
        question.setText(tr("Another program has changed what you are editing:\n\n%1\n\n"
                            "Keep Mine moves that program's version to the trash. Keep Theirs replaces "
                            "your edits, which Undo brings back.")
                             .arg(shortList(files)));
        question.button(QMessageBox::Save)->setText(tr("Keep Mine"));
        question.button(QMessageBox::Discard)->setText(tr("Keep Theirs"));
        question.setDefaultButton(QMessageBox::Cancel);
        const int answer = question.exec();
        Workspace& workspace = workbench_.workspace();
        const auto keepTheirs = [&](const Project& project) {
            return withFilesOf(project, workspace.saved(), paths);
        };
        return answer == QMessageBox::Save ||
               (answer == QMessageBox::Discard && workspace.edit(tr("Keep Theirs"), keepTheirs));
    }

    bool save() {
        finishTyping(workbench_);
        if (!settleConflicts()) {
            return false;
        }
        try {
            workbench_.workspace().save();
        } catch (const Failure& failure) {
            workbench_.report("save", {failure.diagnostic});
            workbench_.notify(failure.diagnostic);
            return false;
        }
        workbench_.report("save", {});
        return true;
    }

    /// Offers to save what is modified.
    bool mayLeave() {
        finishTyping(workbench_);
        if (!workbench_.workspace().isModified()) {
            return true;
        }
        QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"), {},
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workbench_);
        question.setTextFormat(Qt::PlainText);
        question.setText(
            tr("Save your changes to “%1”?\n\n%2")
                .arg(toQt(workbench_.project().settings->title), changedFiles(workbench_.workspace())));
        question.button(QMessageBox::Discard)->setText(tr("Don't Save"));
        question.button(QMessageBox::Save)->setProperty("role", "primary");
        question.style()->polish(question.button(QMessageBox::Save));
        question.setDefaultButton(QMessageBox::Save);
        const int answer = question.exec();
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
    }

    void open(const QString& project) {
        if (!project.isEmpty() && mayLeave()) {
            leaveFor(project);
        }
    }

    /// The next window opens first, so that this one stays if it cannot.
    void leaveFor(const QString& project) {
        if (!project.isEmpty()) {
            rememberLayout(workbench_);
            showEditor(project);
            leave();
        }
    }

    void leave() {
        isLeaving_ = true;
        workbench_.close();
    }

    Workbench& workbench_;
    FolderWatcher watcher_;
    Diagnostics toldDamage_;
    bool isLeaving_ = false;
};

} // namespace

void installProjectCommands(Workbench& workbench) {
    new ProjectCommands(workbench);
}

} // namespace retake
