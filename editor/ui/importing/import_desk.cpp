#include "editor/ui/importing/import_desk.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/importing/play_setup_dialog.h"
#include "editor/ui/importing/plugin_options.h"
#include "runtime/base/phrase.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QRegularExpression>
#include <QStatusBar>
#include <QToolButton>

namespace retake {
namespace {

QString nameOf(const std::string& file) {
    return QFileInfo(toQt(file)).fileName();
}

/// Without its folders, which would push the message out of sight, and as a sentence of its own.
Diagnostic readable(Diagnostic problem) {
    static const QRegularExpression verb("^(is|has|does|cannot|needs) ");
    problem.file = fromQt(nameOf(problem.file));
    if (verb.match(toQt(problem.message)).hasMatch()) {
        problem.message = phrase("the file %1", problem.message);
    }
    return problem;
}

QString filesOf(const ImportReport& report) {
    return report.imported.size() == 1 ? report.imported.front() : tr("%1 files").arg(report.imported.size());
}

/// A picture that may be a sheet which nobody has cut yet.
bool isUncut(const Project& project, const AssetKey& key) {
    const auto* sprite = key.kind == AssetKind::Sprite ? project.find<Sprite>(key.name) : nullptr;
    return key.kind == AssetKind::Image || (sprite && sprite->props->frameSize == Point{});
}

} // namespace

ImportDesk::ImportDesk(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), queue_(workbench.workspace()) {
    makeProgress();
    queue_.mustWait = [] { return QGuiApplication::mouseButtons() != Qt::NoButton; };
    connect(&queue_, &ImportQueue::reading, this, &ImportDesk::showProgress);
    connect(&queue_, &ImportQueue::finished, this, &ImportDesk::conclude);
    // Whoever goes on to something else has declined.
    connect(&workbench, &Workbench::documentChanged, this, &ImportDesk::withdrawOffer);
    connect(&workbench.workspace(), &Workspace::changed, this, &ImportDesk::withdrawOffer);
}

void ImportDesk::withdrawOffer() {
    if (offer_) {
        offer_->dismiss();
    }
}

void ImportDesk::import(const QStringList& files) {
    // The program that they were dragged from waits until the drop has returned.
    QMetaObject::invokeMethod(
        this, [this, files] { askAndImport(files); }, Qt::QueuedConnection);
}

void ImportDesk::askAndImport(const QStringList& files) {
    std::map<std::string, Record> options;
    std::map<QString, Record> asked;
    for (const QString& file : files) {
        const Ptr<PluginOffer> importer = importerFor(file);
        if (!importer) {
            continue;
        }
        if (!asked.contains(importer->id)) {
            const std::optional<Record> chosen = askPluginOptions(workbench_, *importer, tr("Import"), file,
                                                                  lastOptions(queue_.links(), fromQt(file)));
            if (!chosen) {
                return;
            }
            asked[importer->id] = *chosen;
        }
        options[fromQt(file)] = asked[importer->id];
    }
    queue_.add(files, options);
}

void ImportDesk::makeProgress() {
    progress_ = new QWidget;
    progress_->setObjectName("importProgress");
    progress_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    progressText_ = makeLabel({}, "faint");
    progressBar_ = new QProgressBar;
    progressBar_->setTextVisible(false);
    progressBar_->setFixedSize(80, 6);
    connect(&queue_, &ImportQueue::progressed, this, [this](int percent) {
        // Placing what was read takes a time that nobody knows.
        progressBar_->setMaximum(percent < 100 ? 100 : 0);
        progressBar_->setValue(percent);
    });
    auto* row = new QHBoxLayout(progress_);
    row->setContentsMargins({});
    row->addWidget(progressText_);
    row->addWidget(progressBar_);
    row->addWidget(makeIconButton("close", tr("Cancel the import"), [this] { queue_.cancel(); }));
    workbench_.statusBar()->addPermanentWidget(progress_);
    progress_->hide();
    // Most imports are over before it could be read.
    progressDelay_.setSingleShot(true);
    progressDelay_.setInterval(250);
    connect(&progressDelay_, &QTimer::timeout, progress_, &QWidget::show);
}

void ImportDesk::showProgress(const QString& file) {
    if (file.isEmpty()) {
        progressDelay_.stop();
        progress_->hide();
        return;
    }
    progressBar_->setRange(0, 0);
    progressText_->setText(
        tr("Importing %1").arg(progressText_->fontMetrics().elidedText(file, Qt::ElideMiddle, 200)));
    if (!progressDelay_.isActive()) {
        progressDelay_.start();
    }
}

void ImportDesk::conclude(const ImportReport& report) {
    std::erase_if(questions_, [&](const HeldImport& held) { return report.problems.contains(held.path); });
    questions_.insert(questions_.end(), report.held.begin(), report.held.end());
    show(report);
    reportProblems(report);
    askNext();
}

void ImportDesk::reportProblems(const ImportReport& report) {
    if (report.wasAsked) {
        for (const std::string& file : std::exchange(lastAsked_, {})) {
            problems_.erase(file);
        }
    }
    for (const auto& [file, problems] : report.problems) {
        problems_[file] = problems;
        lastAsked_.erase(file);
        if (report.wasAsked) {
            lastAsked_.insert(file);
        }
    }
    Diagnostics all;
    for (const auto& [file, problems] : problems_) {
        std::ranges::transform(problems, std::back_inserter(all), readable);
    }
    workbench_.report("import", all);
}

void ImportDesk::show(const ImportReport& report) {
    Diagnostics refusals;
    int remarks = 0;
    for (const auto& [file, problems] : report.problems) {
        if (hasErrors(problems)) {
            refusals.push_back(problems.front());
        } else {
            remarks += int(problems.size());
        }
    }
    if (report.wasAsked && !report.newLevels.empty()) {
        offerToPlay(report);
        return;
    }
    const bool opened = report.wasAsked && report.made && workbench_.open({report.made});
    if (opened && report.imported.size() == 1 && isUncut(workbench_.project(), *report.made)) {
        const auto running = [this](const char* command) {
            return [this, command] { workbench_.trigger(command); };
        };
        withdrawOffer();
        offer_ = new OfferBar(workbench_, tr("Is it a sheet?"),
                              {{"offerSprite", tr("Slice into a Sprite…"), running("sprite.slice")},
                               {"offerTileset", tr("Make a Tileset…"), running("image.tileset")}});
    }
    if (!refusals.empty()) {
        Diagnostic first = readable(refusals.front());
        if (refusals.size() > 1) {
            first.message =
                fromQt(tr("%1. Problems lists all %2 that were refused")
                           .arg(translatedMessage(first.message), QString::number(refusals.size())));
        }
        workbench_.notify(first);
    } else if (!report.imported.isEmpty() && (report.wasAsked || report.changed)) {
        const QString files = filesOf(report);
        workbench_.notify(
            !report.changed
                ? tr("The project has %1 already.").arg(files)
                : (report.wasAsked ? tr("Imported %1.") : tr("Imported %1 again after a change on disk."))
                          .arg(files) +
                      (remarks > 0 ? tr(" Problems says what had to be adapted.") : ""));
    }
}

void ImportDesk::offerToPlay(const ImportReport& report) {
    Diagnostics remarks;
    for (const auto& [file, problems] : report.problems) {
        std::ranges::transform(problems, std::back_inserter(remarks), readable);
    }
    openPlaySetup(workbench_, report.newLevels, filesOf(report), remarks);
}

void ImportDesk::askNext() {
    if (question_) {
        question_->dismiss();
    }
    if (questions_.empty()) {
        return;
    }
    withdrawOffer();
    const HeldImport held = questions_.front();
    const auto answer = [this, held](void (ImportQueue::*act)(const HeldImport&)) {
        return [this, held, act] {
            std::erase_if(questions_, [&](const HeldImport& other) { return other.path == held.path; });
            if (act) {
                (queue_.*act)(held);
                reportProblems({.problems = {{held.path, {}}}});
            }
            askNext();
        };
    };
    question_ = new OfferBar(workbench_,
                             tr("Importing %1 again would replace your edits to %2.")
                                 .arg(nameOf(held.path), toQt(held.edited.name)),
                             {{"replaceEdits", tr("Replace"), answer(&ImportQueue::replaceEdits)},
                              {"keepEdits", tr("Keep Mine"), answer(&ImportQueue::keepEdits)}},
                             answer(nullptr));
}

} // namespace retake
