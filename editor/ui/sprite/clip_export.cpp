#include "editor/art/clip_pictures.h"
#include "editor/art/sheets.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/formats/gif_writer.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/sprite/sprite_actions.h"
#include "runtime/storage/disk.h"

#include "editor/core/wording.h"
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace retake {
namespace {

std::string gifOf(const ClipSheet& sheet, bool loops) {
    std::vector<TimedPicture> pictures;
    for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
        const Rect frame = sheet.frames[index];
        pictures.push_back({rearranged(sheet.image, frame.size(), {{frame, {}}}), sheet.milliseconds[index]});
    }
    return encodeGif(pictures, loops);
}

} // namespace

void askToExportClip(SpriteFocus& focus) {
    // Only copies are used from here on: the tab may close while a question is open.
    Workbench& workbench = focus.workbench();
    const auto [project, sprite] = std::pair(focus.project(), focus.sprite());
    const QString stem = toQt(focus.name()).section('/', -1);
    const Clip everyFrame{"", frameRun(0, focus.frameCount())};

    QDialog dialog(&workbench);
    dialog.setWindowTitle(tr("Export clip"));
    dialog.setMinimumWidth(300);
    auto* clips = new QComboBox;
    clips->setObjectName("clip");
    for (const Clip& clip : sprite.clips) {
        clips->addItem(toQt(clip.name));
    }
    clips->addItem(tr("All frames"));
    clips->setCurrentIndex(std::max(focus.clipIndex(), 0));
    auto* formats = new QComboBox;
    formats->setObjectName("format");
    formats->addItem(tr("Animated GIF"), "gif");
    formats->addItem(tr("PNG sheet"), "png");
    auto* scale = new QSpinBox;
    scale->setObjectName("scale");
    scale->setRange(1, 32);
    scale->setSuffix(" ×");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
    buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
    auto* rows = new QFormLayout(&dialog);
    rows->addRow(tr("Clip"), clips);
    rows->addRow(tr("As"), formats);
    rows->addRow(tr("Scale"), scale);
    rows->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }

    const int index = clips->currentIndex();
    const Clip& clip = index < std::ssize(sprite.clips) ? sprite.clips[index] : everyFrame;
    const ClipSheet sheet = sheetOfClip(project, sprite, clip, scale->value());
    const QString suffix = formats->currentData().toString();
    QFileDialog chooser(&workbench, tr("Save the clip"), workbench.workspace().folder(),
                        formats->currentText() + " (*." + suffix + ')');
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(suffix);
    chooser.selectFile(stem + (clip.name.empty() ? "" : '-' + toQt(clip.name).replace('/', '-')) + '.' +
                       suffix);
    if (chooser.exec() == QDialog::Accepted) {
        const QString path = chooser.selectedFiles().front();
        writeFile(path.toStdU16String(), suffix == "gif" ? gifOf(sheet, clip.mode != ClipMode::Once)
                                                         : encodePng(toQImage(sheet.image)));
        workbench.notify(tr("Wrote %1: %2 of %3.")
                             .arg(QFileInfo(path).fileName(),
                                  counted(std::ssize(sheet.frames), "%n frame", "%n frames"),
                                  sizeText(sheet.frames.front().size())));
    }
}

} // namespace retake
