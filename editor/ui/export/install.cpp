#include "editor/ui/export/install.h"

#include "editor/core/qt_types.h"
#include "editor/host/catalog.h"
#include "editor/host/exporting.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/options_form.h"
#include "runtime/player/take_recorder.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QThreadPool>
#include <QToolButton>
#include <QUrl>

namespace retake {
namespace {

QString sentence(const std::string& message) {
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}

QString counted(std::size_t count, const QString& noun) {
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

/// Asks where to, exports on a worker, and then offers the result.
class ExportDialog : public QDialog {
public:
    explicit ExportDialog(Workbench& workbench)
        : QDialog(&workbench),
          workbench_(workbench),
          choices_(workbench.workspace().folder() + "/.retake/export.ini", QSettings::IniFormat) {
        setObjectName("exportDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        layOut();

        for (const Ptr<PluginOffer>& exporter : pluginOffers(PluginRole::Exporter)) {
            target_->addItem(exporter->title, exporter->id);
        }
        target_->setCurrentIndex(std::max(0, target_->findData(choices_.value("target", "linux"))));
        target_->setVisible(target_->count() > 1);
        showTarget();
        connect(target_, &QComboBox::currentIndexChanged, this, &ExportDialog::showTarget);
        zip_->setChecked(choices_.value("zip").toBool());
        record_->setChecked(choices_.value("record").toBool());
        connect(folder_, &QLineEdit::textChanged, this, [this] { enter(Stage::Asking); });
        for (QCheckBox* option : {zip_, record_}) {
            connect(option, &QCheckBox::toggled, this, [this] { enter(Stage::Asking); });
        }
        connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
        connect(play_, &QPushButton::clicked, this, &ExportDialog::play);
        connect(open_, &QPushButton::clicked, this, &ExportDialog::openFolder);
        connect(close_, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::finished, this, [this] { cancelled_ = true; });
        enter(Stage::Asking);
    }

    ~ExportDialog() override {
        cancelled_ = true;
        worker_.waitForDone();
    }

private:
    enum class Stage { Asking, Working, Done };

    QString target() const { return target_->count() > 0 ? target_->currentData().toString() : "linux"; }
    QString folderKey() const { return target() == "linux" ? "folder" : "folder-" + target(); }

    void showTarget() {
        const Ptr<PluginOffer> found = findOffer(PluginRole::Exporter, target());
        const PluginOffer exporter = found ? *found : PluginOffer{.title = "Linux"};
        setWindowTitle("Export for " + exporter.title);
        about_->setText("The project as it is now, saved or not. " +
                        (exporter.help.isEmpty() ? QString() : sentence(fromQt(exporter.help))));
        options_->setOptions(exporter.options);
        const QString beside = workbench_.workspace().folder() + '-' + target();
        folder_->setText(QDir::toNativeSeparators(choices_.value(folderKey(), beside).toString()));
    }

    void layOut() {
        target_->setObjectName("target");
        folder_->setObjectName("folder");
        zip_->setObjectName("zip");
        record_->setObjectName("record");
        record_->setToolTip("Each time that it is played, the game saves the keys that were pressed.\n"
                            "File > Import Takes brings them into the project.");
        export_->setObjectName("export");
        play_->setObjectName("play");
        outcome_->setObjectName("outcome");
        fault_->setObjectName("fault");
        export_->setProperty("role", "primary");
        play_->setProperty("role", "primary");
        progress_->setRange(0, 0);
        progress_->setTextVisible(false);
        progress_->setFixedHeight(6);
        for (QLabel* label : {about_, outcome_, fault_}) {
            label->setWordWrap(true);
        }

        auto* where = new QHBoxLayout;
        where->addWidget(makeLabel("Folder"));
        where->addWidget(folder_, 1);
        where->addWidget(makeIconButton("folder", "Choose a folder", [this] { browse(); }));
        auto* form = new QVBoxLayout(form_);
        form->setContentsMargins({});
        form->addWidget(target_);
        form->addLayout(where);
        form->addWidget(zip_);
        form->addWidget(record_);
        form->addWidget(options_);

        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        for (QPushButton* button : {close_, open_, play_, export_}) {
            buttons->addWidget(button);
        }

        form_->setFixedWidth(460);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 16, 18, 16);
        layout->setSpacing(12);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        QLabel* title = makeLabel(toQt(workbench_.project().settings->title), "title");
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        for (QWidget* part :
             std::initializer_list<QWidget*>{title, about_, form_, progress_, outcome_, fault_}) {
            layout->addWidget(part);
        }
        layout->addLayout(buttons);
    }

    void enter(Stage stage) {
        const bool done = stage == Stage::Done;
        form_->setEnabled(stage != Stage::Working);
        progress_->setVisible(stage == Stage::Working);
        fault_->hide();
        outcome_->setVisible(done);
        play_->setVisible(done);
        open_->setVisible(done);
        export_->setVisible(!done);
        export_->setEnabled(stage == Stage::Asking && !folder_->text().trimmed().isEmpty());
        close_->setText(done ? "Close" : "Cancel");
        (done ? play_ : export_)->setDefault(true);
    }

    void showFault(const QString& text) {
        fault_->setText(text);
        fault_->show();
    }

    /// A relative path starts at the project.
    QString folder() const {
        QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
        if (typed == "~" || typed.startsWith("~/")) {
            typed.replace(0, 1, QDir::homePath());
        }
        return QDir::cleanPath(QDir(workbench_.workspace().folder()).absoluteFilePath(typed));
    }

    void browse() {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, "Export Into", folder());
            !chosen.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(chosen));
        }
    }

    void start() {
        enter(Stage::Working);
        const ExportOptions options{zip_->isChecked(),
                                    workbench_.workspace().problems(),
                                    [this] { return cancelled_.load(); },
                                    record_->isChecked(),
                                    target(),
                                    options_->values()};
        worker_.start([this, options, project = workbench_.project(), into = folder()] {
            const auto refuse = [this](const Diagnostics& errors) {
                QMetaObject::invokeMethod(this, [this, errors] { fail(errors); });
            };
            try {
                const ExportResult result = exportGame(project, into, options);
                QMetaObject::invokeMethod(this, [this, result] { succeed(result); });
            } catch (const ExportRefused& refused) {
                refuse(refused.errors);
            } catch (const Failure& failure) {
                refuse({failure.diagnostic});
            } catch (const std::bad_alloc&) {
                refuse({{"", 0, "there is not enough memory to export the game"}});
            }
        });
    }

    void succeed(const ExportResult& result) {
        if (result.executable.isEmpty()) {
            return;
        }
        executable_ = result.executable;
        choices_.setValue("target", target());
        choices_.setValue(folderKey(), folder());
        choices_.setValue("zip", zip_->isChecked());
        choices_.setValue("record", record_->isChecked());
        QString text =
            "Exported. The program is “" + QFileInfo(executable_).fileName() + "”" +
            (result.archive.isEmpty() ? "; hand out the whole folder."
                                      : "; hand out " + QFileInfo(result.archive).fileName() + '.');
        if (record_->isChecked()) {
            text += QString(" Ask testers for the folder “%1”, which it makes beside itself.")
                        .arg(sentTakesFolder);
        }
        if (!result.warnings.empty()) {
            text += " The Problems panel has " + counted(result.warnings.size(), "warning") + '.';
        }
        outcome_->setText(text);
        enter(Stage::Done);
        play_->setFocus();
    }

    /// The Problems panel lists a project's errors by itself, and drops them once they are mended.
    void fail(const Diagnostics& errors) {
        const Diagnostic& first = errors.front();
        const QString line = first.line > 0 ? QString(":%1").arg(first.line) : QString();
        QString text = "Not exported. " + (first.file.empty()
                                               ? sentence(first.message)
                                               : toQt(first.file) + line + ": " + toQt(first.message) + '.');
        if (errors.size() > 1) {
            text += "\nThe Problems panel has " + counted(errors.size() - 1, "more error") + '.';
        }
        if (AssetKey::ofPath(first.file) || errors.size() > 1) {
            workbench_.showPanel("problems");
        }
        enter(Stage::Asking);
        showFault(text);
    }

    void play() {
        if (!QProcess::startDetached(executable_, {}, QFileInfo(executable_).path())) {
            showFault("Cannot start " + executable_ + ". Its disk may not allow programs to run.");
        }
    }

    void openFolder() {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(executable_).path()))) {
            showFault("No program is set up to open folders.");
        }
    }

    Workbench& workbench_;
    QSettings choices_;
    QWidget* form_ = new QWidget;
    QLabel* about_ = makeLabel({}, "faint");
    QComboBox* target_ = new QComboBox;
    OptionsForm* options_ = new OptionsForm(workbench_);
    QLineEdit* folder_ = new QLineEdit;
    QCheckBox* zip_ = new QCheckBox("Also make a zip archive");
    QCheckBox* record_ = new QCheckBox("Record takes, for testers to send back");
    QProgressBar* progress_ = new QProgressBar;
    QLabel* outcome_ = makeLabel({});
    QLabel* fault_ = makeLabel({}, "error");
    QPushButton* close_ = new QPushButton;
    QPushButton* open_ = new QPushButton("Open folder");
    QPushButton* play_ = new QPushButton("Play it");
    QPushButton* export_ = new QPushButton("Export");
    QString executable_;
    std::atomic<bool> cancelled_ = false;
    QThreadPool worker_;
};

} // namespace

void installExport(Workbench& workbench) {
    workbench.addCommand({"file.export", "Export Game…", "File", 4, "export", {"Ctrl+E"}},
                         [&workbench] { (new ExportDialog(workbench))->open(); });
}

} // namespace retake
