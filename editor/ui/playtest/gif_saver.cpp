#include "editor/ui/playtest/gif_saver.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/playtest/rewinder.h"
#include "runtime/storage/disk.h"

#include "editor/core/wording.h"
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace retake {
namespace {

constexpr int usualSeconds = 5;
/// The file is made in memory.
constexpr int mostSeconds = 120;

struct GifChoice {
    TickRange ticks;
    int scale = 1;
};

std::optional<GifChoice> askForStretch(QWidget* parent, TickRange kept, TickRange offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Save as GIF"));
    auto* rows = new QFormLayout(&dialog);
    const auto addTime = [&](const QString& label, std::int64_t tick) {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(label);
        field->setRange(double(kept.first) / ticksPerSecond, double(kept.last) / ticksPerSecond);
        field->setValue(double(tick) / ticksPerSecond);
        field->setSuffix(" s");
        rows->addRow(label, field);
        return field;
    };
    QDoubleSpinBox* from = addTime(tr("From"), offered.first);
    QDoubleSpinBox* to = addTime(tr("To"), offered.last);
    auto* scale = new QSpinBox;
    scale->setRange(1, 4);
    scale->setSuffix(" ×");
    rows->addRow(tr("Scale"), scale);
    QLabel* advice = makeLabel({}, "faint");
    rows->addRow(advice);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Ok);
    save->setText(tr("Save…"));
    save->setProperty("role", "primary");
    rows->addRow(buttons);

    const auto check = [=] {
        const double seconds = to->value() - from->value();
        save->setEnabled(seconds > 0 && seconds <= mostSeconds);
        advice->setText(seconds <= 0            ? tr("It must end after it begins.")
                        : seconds > mostSeconds ? tr("It can be at most %1 seconds long.").arg(mostSeconds)
                                                : tr("Shift+drag on the timeline also chooses the stretch."));
    };
    check();
    for (const QDoubleSpinBox* field : {from, to}) {
        QObject::connect(field, &QDoubleSpinBox::valueChanged, &dialog, check);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto tickOf = [](const QDoubleSpinBox* field) {
        return std::llround(field->value() * ticksPerSecond);
    };
    return GifChoice{{tickOf(from), tickOf(to)}, scale->value()};
}

} // namespace

GifSaver::GifSaver(Workbench& workbench) : workbench_(workbench), progress_(new QProgressBar) {
    setObjectName("gifSaver");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    progress_->setTextVisible(false);
    progress_->setFixedSize(100, 6);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(makeLabel(tr("Saving the GIF"), "faint"));
    row->addWidget(progress_);
    QToolButton* cancel = makeIconButton("close", tr("Cancel"), [this] {
        job_.cancel();
        hide();
    });
    cancel->setIconSize({12, 12});
    row->addWidget(cancel);
    workbench.statusBar()->addPermanentWidget(this);
    hide();
    connect(&job_, &BackgroundJob::failed, &workbench, qOverload<const Diagnostic&>(&Workbench::notify));
    connect(&job_, &BackgroundJob::finished, this, &QWidget::hide);
}

void GifSaver::save(const Rewinder& rewinder) {
    if (job_.isBusy()) {
        workbench_.notify(tr("Another GIF is still being saved."));
        return;
    }
    const Ptr<Footage> footage = rewinder.shown()->footage;
    const TickRange kept{footage->firstPicture(), footage->length()};
    const std::int64_t usual = std::int64_t(usualSeconds) * ticksPerSecond;
    const std::int64_t first = std::max(rewinder.tick() - usual, kept.first);
    const std::optional<GifChoice> choice =
        askForStretch(&workbench_, kept, rewinder.selection().value_or(TickRange{first, first + usual}));
    if (!choice) {
        return;
    }
    QFileDialog chooser(&workbench_, tr("Save as GIF"), workbench_.workspace().folder(),
                        tr("Animated GIF (*.gif)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("gif");
    chooser.selectFile(toQt(footage->standing(choice->ticks.first).level).section('/', -1) + ".gif");
    if (chooser.exec() != QDialog::Accepted) {
        return;
    }
    progress_->setValue(0);
    show();
    job_.start([this, footage, choice = *choice, path = chooser.selectedFiles().front()](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](int percent) { post([this, percent] { progress_->setValue(percent); }); };
        if (const std::optional<std::string> gif = gifOf(*footage, choice.ticks, choice.scale, stop, tell)) {
            writeFile(path.toStdU16String(), *gif);
            const QString said =
                tr("Wrote %1: %2, %3.")
                    .arg(QFileInfo(path).fileName(), timeText(choice.ticks.last - choice.ticks.first),
                         QLocale::c().formattedDataSize(std::ssize(*gif), 1, QLocale::DataSizeSIFormat));
            post([this, said] { workbench_.notify(said); });
        }
    });
}

} // namespace retake
