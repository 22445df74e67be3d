#include "editor/ui/export/install.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/host/exporting.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/export/player_build.h"
#include "editor/ui/export/preset_bar.h"
#include "editor/ui/export/target_row.h"
#include "editor/ui/inspector/options_form.h"
#include "runtime/player/take_recorder.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>
#include <QToolButton>

namespace retake {
namespace {

/// Edits a preset, exports its targets in turn on a worker, and offers the results.
class ExportDialog : public QDialog {
public:
    explicit ExportDialog(Workbench& workbench) : QDialog(&workbench), workbench_(workbench) {
        setObjectName("exportDialog");
        setWindowTitle(tr("Export Game"));
        setAttribute(Qt::WA_DeleteOnClose);
        for (const Ptr<PluginOffer>& exporter : pluginOffers(PluginRole::Exporter)) {
            auto* row = targets_.emplace_back(new TargetRow(workbench, exporter));
            connect(row, &TargetRow::toggled, this, &ExportDialog::updateButtons);
            connect(row, &TargetRow::buildWanted, this, [this, row] { buildPlayer(*row); });
            connect(row, &TargetRow::failed, this, [this](const QString& why) { say(fault_, why); });
        }
        layOut();
        showPreset();
        connect(presets_, &PresetBar::switched, this, &ExportDialog::showPreset);
        connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::updateButtons);
        connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
        connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    }

    ~ExportDialog() override {
        cancelled_ = true;
        worker_.waitForDone();
    }

    /// Stops the work if there is any, and else closes.
    void reject() override {
        if (build_) {
            build_.reset();
            endWork(tr("Cancelled."), {});
        } else if (working_) {
            cancelled_ = true;
        } else {
            presets_->keep();
            QDialog::reject();
        }
    }

private:
    void layOut() {
        for (const auto& [part, name] :
             std::initializer_list<std::pair<QWidget*, const char*>>{{folder_, "folder"},
                                                                     {zip_, "zip"},
                                                                     {record_, "record"},
                                                                     {export_, "export"},
                                                                     {outcome_, "outcome"},
                                                                     {fault_, "fault"},
                                                                     {progress_, "progress"}}) {
            part->setObjectName(name);
        }
        folder_->setToolTip(
            tr("Each target gets a folder in this one. A relative path starts at the project."));
        record_->setToolTip(tr("Each time that it is played, the game saves the keys that were pressed.\n"
                               "File > Import Takes brings them into the project."));
        export_->setProperty("role", "primary");
        export_->setDefault(true);
        progress_->setTextVisible(false);
        progress_->setFixedHeight(6);
        outcome_->setWordWrap(true);
        fault_->setWordWrap(true);
        fault_->setTextInteractionFlags(Qt::TextSelectableByMouse);

        auto* where = new QHBoxLayout;
        QLabel* label = makeLabel(tr("Folder"));
        label->setMinimumWidth(96);
        where->addWidget(label);
        where->addWidget(folder_, 1);
        where->addWidget(makeIconButton("folder", tr("Choose a folder"), [this] { browse(); }));
        auto* extras = new QHBoxLayout;
        extras->addWidget(zip_);
        extras->addWidget(record_);

        auto* form = new QVBoxLayout(form_);
        form->setContentsMargins({});
        form->setSpacing(4);
        form->addWidget(presets_);
        form->addLayout(where);
        form->addSpacing(4);
        form->addLayout(extras);
        form->addSpacing(10);
        form->addWidget(makeLabel(tr("Game"), "heading"));
        form->addWidget(makeLabel(
            tr("What is not set follows the project. The icon is then the player's sprite."), "faint"));
        form->addWidget(game_);
        form->addSpacing(6);
        form->addWidget(makeLabel(tr("Targets"), "heading"));
        for (TargetRow* row : targets_) {
            form->addWidget(row);
        }
        form_->setFixedWidth(520);

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(makeLabel(tr("Unsaved changes are included."), "faint"), 1);
        buttons->addWidget(export_);
        buttons->addWidget(close_);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 16, 18, 16);
        layout->setSpacing(10);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        QLabel* title = makeLabel(toQt(workbench_.project().settings->title), "title");
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        for (QWidget* part : std::initializer_list<QWidget*>{title, form_, progress_, outcome_, fault_}) {
            layout->addWidget(part);
        }
        layout->addLayout(buttons);
    }

    QString projectFolder() const { return workbench_.workspace().folder(); }

    void showPreset() {
        const ExportPreset& preset = presets_->chosen();
        folder_->setText(preset.folderFor(projectFolder()));
        zip_->setChecked(preset.zip);
        record_->setChecked(preset.recordTakes);
        game_->setOptions(GameDetails::schema(), GameDetails::schema().encode(preset.game));
        for (TargetRow* row : targets_) {
            const std::string id = fromQt(row->exporter().id);
            row->set(std::ranges::count(preset.targets, id) > 0, preset.optionsOf(id));
            row->showResult({});
        }
        endWork({}, presets_->fault());
    }

    ExportPreset edited() const {
        ExportPreset preset = presets_->chosen();
        const std::string typed = fromQt(folder_->text().trimmed());
        // Relative, so that the preset suits everyone who has the project.
        if (const QString folder = ExportPreset{.folder = typed}.folderFor(projectFolder());
            folder != preset.folderFor(projectFolder())) {
            preset.folder = fromQt(QDir(projectFolder()).relativeFilePath(folder));
        }
        preset.zip = zip_->isChecked();
        preset.recordTakes = record_->isChecked();
        preset.game = GameDetails::schema().decode(game_->values());
        for (const TargetRow* row : targets_) {
            const std::string id = fromQt(row->exporter().id);
            std::erase(preset.targets, id);
            if (row->isWanted()) {
                preset.targets.push_back(id);
            }
            preset.options.set(id, row->options().empty() ? Value() : Value(row->options()));
        }
        return preset;
    }

    void browse() {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, tr("Export Into"), edited().folderFor(projectFolder()));
        if (!chosen.isEmpty()) {
            folder_->setText(chosen);
        }
    }

    static void say(QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }

    void updateButtons() {
        form_->setEnabled(!working_);
        progress_->setVisible(working_);
        close_->setText(working_ ? tr("Cancel") : tr("Close"));
        export_->setEnabled(!working_ && !folder_->text().trimmed().isEmpty() &&
                            std::ranges::any_of(targets_, &TargetRow::isWanted));
    }

    void showProgress(const QString& stage, int done, int total) {
        working_ = true;
        progress_->setRange(0, total);
        progress_->setValue(done);
        say(outcome_, capitalised(stage) + "…");
        say(fault_, {});
        updateButtons();
    }

    void endWork(const QString& outcome, const QString& fault) {
        working_ = false;
        say(outcome_, outcome);
        say(fault_, fault);
        updateButtons();
    }

    void buildPlayer(TargetRow& row) {
        build_ = std::make_unique<PlayerBuild>(PlayerBuild::script(), row.exporter().id);
        showProgress(tr("getting ready"), 0, 0);
        connect(build_.get(), &PlayerBuild::progressed, this, &ExportDialog::showProgress);
        connect(build_.get(), &PlayerBuild::ended, this, [this, &row](const QString& fault) {
            build_.release()->deleteLater();
            row.showResult({});
            endWork(fault.isEmpty() ? tr("The player is built.") : "", fault);
        });
    }

    void start() {
        if (const QString fault = presets_->keep(); !fault.isEmpty()) {
            workbench_.notify(fault);
        }
        if (const Diagnostics& damage = workbench_.workspace().settingsDamage(); !damage.empty()) {
            fail(damage);
            return;
        }
        cancelled_ = false;
        remarks_.clear();
        wanted_.clear();
        for (TargetRow* row : targets_) {
            row->showResult({});
            if (row->isWanted()) {
                wanted_.push_back(row);
            }
        }
        exportTarget(0, workbench_.project());
    }

    void exportTarget(std::size_t index, const Project& project) {
        const PluginOffer& exporter = wanted_[index]->exporter();
        const auto showShare = [this, index,
                                stage = tr("exporting for %1").arg(exporter.title)](double share) {
            showProgress(stage, int((double(index) + share) * 100), int(wanted_.size()) * 100);
        };
        showShare(0);
        const ExportPreset& preset = presets_->chosen();
        ExportOptions options = exportOptionsOf(preset, fromQt(exporter.id));
        options.onOpening = workbench_.workspace().problems();
        options.cancelled = [this] { return cancelled_.load(); };
        options.progress = [this, showShare](double share) {
            QMetaObject::invokeMethod(this, [showShare, share] { showShare(share); });
        };
        worker_.start([this, index, options, project,
                       into = preset.folderFor(projectFolder()) + '/' + exporter.id] {
            const auto refuse = [this](const Diagnostics& errors) {
                QMetaObject::invokeMethod(this, [this, errors] { fail(errors); });
            };
            try {
                const ExportResult result = exportGame(project, into, options);
                QMetaObject::invokeMethod(this,
                                          [this, index, project, result] { goOn(index, project, result); });
            } catch (const ExportRefused& refused) {
                refuse(refused.errors);
            } catch (const Failure& failure) {
                refuse({failure.diagnostic});
            } catch (const std::bad_alloc&) {
                refuse({{"", 0, fromQt(tr("there is not enough memory to export the game"))}});
            }
        });
    }

    void goOn(std::size_t index, const Project& project, const ExportResult& result) {
        if (result.executable.isEmpty()) {
            endWork(tr("Cancelled."), {});
            return;
        }
        wanted_[index]->showResult(result.executable);
        std::size_t inProject = 0;
        for (const Diagnostic& warning : result.warnings) {
            if (warning.file.empty()) {
                remarks_ << wanted_[index]->exporter().title + ": " + translatedMessage(warning.message) +
                                '.';
            } else {
                ++inProject;
            }
        }
        if (index + 1 < wanted_.size()) {
            exportTarget(index + 1, project);
            return;
        }
        QString text = zip_->isChecked() ? tr("Exported. Hand out the zip archive in each target's folder.")
                                         : tr("Exported. Hand out each target's whole folder.");
        if (record_->isChecked()) {
            text += tr(" Ask testers for the folder “%1”, which the game makes beside itself.")
                        .arg(sentTakesFolder);
        }
        if (inProject > 0) {
            text += tr(" The Problems panel has %1.").arg(counted(inProject, "%n warning", "%n warnings"));
        }
        endWork((QStringList{text} + remarks_).join('\n'), {});
    }

    /// The Problems panel lists a project's errors by itself, and drops them once they are mended.
    void fail(const Diagnostics& errors) {
        const Diagnostic& first = errors.front();
        const QString line = first.line > 0 ? QString(":%1").arg(first.line) : QString();
        QString text = tr("Not exported. %1")
                           .arg(first.file.empty() ? asSentence(translatedMessage(first.message))
                                                   : toQt(first.file) + line + ": " +
                                                         translatedMessage(first.message) + '.');
        if (errors.size() > 1) {
            text += tr("\nThe Problems panel has %1.")
                        .arg(counted(errors.size() - 1, "%n more error", "%n more errors"));
        }
        if (AssetKey::ofPath(first.file) || errors.size() > 1) {
            workbench_.showPanel("problems");
        }
        endWork({}, text);
    }

    Workbench& workbench_;
    QWidget* form_ = new QWidget;
    PresetBar* presets_ = new PresetBar(projectFolder(), [this] { return edited(); });
    QLineEdit* folder_ = new QLineEdit;
    QCheckBox* zip_ = new QCheckBox(tr("Also make zip archives"));
    QCheckBox* record_ = new QCheckBox(tr("Record takes, for testers to send back"));
    OptionsForm* game_ = new OptionsForm(workbench_);
    std::vector<TargetRow*> targets_;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* outcome_ = makeLabel({});
    QLabel* fault_ = makeLabel({}, "error");
    QPushButton* close_ = new QPushButton;
    QPushButton* export_ = new QPushButton(tr("Export"));

    bool working_ = false;
    std::vector<TargetRow*> wanted_; ///< Of the export that is under way.
    QStringList remarks_;
    std::unique_ptr<PlayerBuild> build_;
    std::atomic<bool> cancelled_ = false;
    QThreadPool worker_;
};

} // namespace

void installExport(Workbench& workbench) {
    workbench.addCommand({"file.export", tr("Export Game…"), "File", 4, "export", {"Ctrl+E"}},
                         [&workbench] { (new ExportDialog(workbench))->open(); });
}

} // namespace retake
