#include "editor/ui/export/target_row.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/host/exporting.h"
#include "editor/host/player_kit.h"
#include "editor/host/preview_server.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/export/player_build.h"
#include "editor/ui/inspector/options_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>

namespace retake {

TargetRow::TargetRow(Workbench& workbench, Ptr<PluginOffer> exporter)
    : workbench_(workbench),
      exporter_(std::move(exporter)),
      wanted_(new QCheckBox(translated(fromQt(exporter_->title)).replace('&', "&&"))),
      state_(makeLabel({}, "faint")),
      build_(new QPushButton(tr("Build Player"))),
      run_(new QPushButton),
      open_(new QPushButton(tr("Show Folder"))),
      options_(new OptionsForm(workbench)) {
    setObjectName("target-" + exporter_->id);
    wanted_->setObjectName("wanted");
    state_->setObjectName("state");
    build_->setObjectName("build");
    run_->setObjectName("run");
    build_->setToolTip(
        tr("Fetches a compiler and libraries, and takes some minutes. Exports then need neither."));
    wanted_->setMinimumSize(96, run_->sizeHint().height());
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* line = new QHBoxLayout;
    line->addWidget(wanted_);
    line->addWidget(state_, 1);
    for (QPushButton* button : {build_, run_, open_}) {
        button->setAutoDefault(false);
        line->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(line);
    layout->addWidget(options_);

    connect(wanted_, &QCheckBox::toggled, this, [this](bool wanted) {
        options_->setVisible(wanted && !exporter_->options.fields.empty());
        emit toggled();
    });
    connect(build_, &QPushButton::clicked, this, &TargetRow::buildWanted);
    connect(run_, &QPushButton::clicked, this, [this] { executable_.endsWith(".html") ? preview() : run(); });
    connect(open_, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(executable_).path()))) {
            emit failed(tr("No program is set up to open folders."));
        }
    });
}

bool TargetRow::isWanted() const {
    return wanted_->isChecked();
}

const Record& TargetRow::options() const {
    return options_->values();
}

void TargetRow::set(bool wanted, const Record& options) {
    Diagnostics toldByExport;
    options_->setOptions(exporter_->options, conform(exporter_->options, options, "", toldByExport));
    options_->setVisible(wanted && !exporter_->options.fields.empty());
    wanted_->setChecked(wanted);
}

void TargetRow::showResult(const QString& executable) {
    executable_ = executable;
    const bool isExported = !executable.isEmpty();
    const PlayerKit kit(installFolder(), exporter_->id);
    const bool lacksPlayer = PlayerKit::isSystem(exporter_->id) && kit.state() != PlayerKit::State::Ready;
    state_->setText(isExported     ? QFileInfo(executable).fileName()
                    : !lacksPlayer ? asSentence(translated(fromQt(exporter_->help)))
                    : kit.state() == PlayerKit::State::Outdated ? tr("The player is older than the runtime.")
                    : exporter_->id == "linux"                  ? tr("Needs SDL2 until the player is built.")
                                                                : tr("The player is not built."));
    state_->setToolTip(plainTip(state_->text()));
    build_->setVisible(lacksPlayer && !isExported && !PlayerBuild::script().isEmpty());

    const bool isPage = executable.endsWith(".html");
    const bool lacksWine = executable.endsWith(".exe") && QStandardPaths::findExecutable("wine").isEmpty();
    run_->setText(isPage ? tr("Preview in Browser") : tr("Run"));
    run_->setToolTip(lacksWine ? tr("Install Wine to run it here.") : "");
    run_->setEnabled(!lacksWine);
    run_->setVisible(isPage || QFileInfo(executable).isExecutable());
    open_->setVisible(isExported);
}

void TargetRow::run() {
    const QString folder = QFileInfo(executable_).path();
    if (!(executable_.endsWith(".exe") ? QProcess::startDetached("wine", {executable_}, folder)
                                       : QProcess::startDetached(executable_, {}, folder))) {
        emit failed(tr("Cannot start %1. Its disk may not allow programs to run.").arg(executable_));
    }
}

void TargetRow::preview() {
    const QFileInfo page(executable_);
    try {
        // It outlasts the dialog, and keeps its port, to which the browser ties saved games.
        auto* server = static_cast<PreviewServer*>(workbench_.findChild<QObject*>("preview " + page.path()));
        if (!server) {
            server = new PreviewServer(page.path(), &workbench_);
            server->setObjectName("preview " + page.path());
        }
        if (const QUrl url = server->urlOf(page.fileName()); !QDesktopServices::openUrl(url)) {
            emit failed(tr("No browser is set up. Open %1 in one.").arg(url.toString()));
        }
    } catch (const Failure& failure) {
        emit failed(asSentence(translatedMessage(failure.diagnostic.message)));
    }
}

} // namespace retake
