#include "editor/ui/palette/dialogs.h"

#include "editor/art/palette_art.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/formats/importers.h"
#include "editor/formats/palette_files.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/art_preview.h"
#include "editor/ui/palette/parts.h"
#include "editor/ui/palette/swatch_grid.h"
#include "runtime/storage/disk.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace retake {
namespace {

/// What a dialog would do with its present choices.
struct Outcome {
    Ptr<Image> before;
    Ptr<Image> after;
    QString note;
    Edit edit; ///< Empty when the note says why it cannot be done.
};

QString noteOf(const Diagnostic& why) {
    const QString message = translatedMessage(why.message);
    return why.file.empty() ? asSentence(message) : toQt(why.file) + ": " + message;
}

/// Choices on the left; on the right an image as it is and as it would be, worked out in the background.
class PreviewDialog : public QDialog {
public:
    PreviewDialog(Workbench& workbench, const QString& title, const QString& verb)
        : QDialog(&workbench), workbench_(workbench) {
        setWindowTitle(title);
        resize(900, 520);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        confirm_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        confirm_->setObjectName("confirm");
        confirm_->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        note_->setObjectName("note");
        note_->setWordWrap(true);
        swatches_->setAttribute(Qt::WA_TransparentForMouseEvents);

        auto* side = new QWidget;
        side->setFixedWidth(270);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->addLayout(form);
        column->addWidget(swatches_, 1);
        column->addWidget(note_);
        auto* grid = new QGridLayout(this);
        grid->addWidget(side, 0, 0);
        grid->addLayout(pictures_, 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);
        for (const auto& [caption, view] :
             {std::pair(tr("Before"), before_), std::pair(tr("After"), after_)}) {
            auto* titled = new QVBoxLayout;
            titled->addWidget(makeLabel(caption, "faint"));
            titled->addWidget(view);
            pictures_->addLayout(titled, 1);
        }
        for (const auto& pair : {std::pair(before_, after_), std::pair(after_, before_)}) {
            connect(pair.first, &ZoomView::viewChanged, this, [pair] {
                if (pair.first->underMouse()) {
                    pair.second->setView(pair.first->viewport().center(), pair.first->zoom());
                }
            });
        }
    }

    QFormLayout* form = new QFormLayout;

    /// `work` runs on another thread, and may throw a Failure.
    void preview(const std::function<Outcome()>& work) {
        pending_ = true;
        confirm_->setEnabled(true);
        work_.start([work] {
            try {
                return work();
            } catch (const Failure& failure) {
                return Outcome{.note = noteOf(failure.diagnostic)};
            }
        });
    }

    /// Waits for the outcome of the last choices.
    void accept() override {
        accepting_ = pending_;
        confirm_->setEnabled(!pending_);
        if (pending_ || !edit_) {
            return;
        }
        try {
            Project next = edit_(workbench_.project());
            workbench_.workspace().edit(windowTitle(), [&](const Project&) { return next; });
            QDialog::accept();
        } catch (const Failure& failure) {
            note_->setText(noteOf(failure.diagnostic));
        }
    }

private:
    void takeUp(const Outcome& outcome) {
        pending_ = false;
        edit_ = outcome.edit;
        const bool wide = outcome.before && outcome.before->size().x * 2 > outcome.before->size().y * 3;
        pictures_->setDirection(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        before_->setImages(outcome.before ? std::vector{outcome.before} : std::vector<Ptr<Image>>());
        after_->setImages(outcome.after ? std::vector{outcome.after} : std::vector<Ptr<Image>>());
        swatches_->setColors(outcome.after ? outcome.after->palette() : std::vector<Color>());
        note_->setText(outcome.note);
        if (accepting_ && isVisible()) {
            accept();
        }
        confirm_->setEnabled(bool(edit_));
    }

    Workbench& workbench_;
    QPushButton* confirm_;
    QBoxLayout* pictures_ = new QHBoxLayout;
    ArtPreview* before_ = new ArtPreview;
    ArtPreview* after_ = new ArtPreview;
    SwatchGrid* swatches_ = new SwatchGrid({16}, 24);
    QLabel* note_ = makeLabel(tr("Working…"), "faint");
    Edit edit_;
    bool pending_ = false;
    bool accepting_ = false;
    BackgroundWork<Outcome> work_{[this](const Outcome& outcome) { takeUp(outcome); }};
};

NumberBox* makeCountBox(int count) {
    auto* box = new NumberBox("count", 2, mostPaletteColors);
    box->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
    box->setAlignment(Qt::AlignLeft);
    box->setValue(count);
    return box;
}

QComboBox* makeChoice(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

bool lookAlike(const Image& a, const Image& b) {
    for (int y = 0; y < a.size().y; ++y) {
        const Rect row{0, y, a.size().x, 1};
        if (!std::ranges::equal(a.colors(row), b.colors(row), [](Color one, Color other) {
                return one == other || (one.alpha() == 0 && other.alpha() == 0);
            })) {
            return false;
        }
    }
    return true;
}

/// The edit is done again only if a file changed on disk meanwhile.
Outcome outcomeOf(const Project& start, const std::string& image, const Edit& edit) {
    const Project result = edit(start);
    return {start.get<Image>(image), result.get<Image>(image), {}, [=](const Project& now) {
                return diff(start, now).empty() ? result : edit(now);
            }};
}

QString noteOnLeaving(const Project& project, const std::string& image) {
    const std::string palette = paletteOfImage(project, image);
    return palette.empty()
               ? QString()
               : tr(" It leaves the palette %1, whose swaps and cycling will no longer change it.")
                     .arg(toQt(palette));
}

Image pictureInFile(const QString& path) {
    const std::string file = fromQt(QFileInfo(path).fileName());
    const Project assets = readSource(readFile(path.toStdU16String()), file).assets;
    const std::vector<std::string> images = assets.names(AssetKind::Image);
    if (images.empty()) {
        throw Failure(file, 0, fromQt(tr("holds no picture")));
    }
    return require<Image>(assets, images.front());
}

Outcome extraction(const Ptr<Image>& image, int count, const std::function<std::string()>& name) {
    // Its own order may hold ramps.
    const bool fits = image->isIndexed() && int(image->palette().size()) <= count;
    const std::vector<Color> colors = fits ? image->palette() : extractPalette({image.get()}, count);
    return {
        image, fits ? image : share(toIndexed(*image, colors)),
        tr("%1. The image itself stays as it is.")
            .arg(counted(std::ssize(colors), "%n colour", "%n colours")),
        [colors, name](const Project& old) {
            if (const std::string fault = newNameFault(old, {AssetKind::Palette, name()}); !fault.empty()) {
                throw Failure("", 0, fault);
            }
            return old.with(name(), Palette(Props<PaletteProps>::of({.colors = colors})));
        }};
}

} // namespace

void askToConvertToIndexed(Workbench& workbench, const std::string& image) {
    const Project project = workbench.project();
    PreviewDialog dialog(workbench, tr("Convert to Indexed"), tr("Convert"));
    QComboBox* palette = makeChoice("palette");
    palette->addItem(tr("Its own colours"));
    for (const std::string& name : project.names(AssetKind::Palette)) {
        if (baseOf(project, name) == name) {
            palette->addItem(toQt(name), toQt(name));
        }
    }
    NumberBox* count = makeCountBox(mostPaletteColors);
    QComboBox* dither = makeChoice("dither");
    dither->addItems({tr("None"), tr("Ordered"), tr("Error diffusion")});
    dialog.form->addRow(tr("Palette"), palette);
    dialog.form->addRow(tr("Most colours"), count);
    dialog.form->addRow(tr("Dithering"), dither);

    const auto update = [&] {
        const Indexing how{fromQt(palette->currentData().toString()), count->value(),
                           Dither(dither->currentIndex())};
        count->setEnabled(how.palette.empty());
        dialog.preview([project, image, how] {
            Outcome outcome = outcomeOf(project, image, [image, how](const Project& old) {
                return withImageIndexed(old, image, how);
            });
            outcome.note =
                counted(std::ssize(outcome.after->palette()), "%n colour", "%n colours") +
                (lookAlike(*outcome.before, *outcome.after) ? tr(". It looks exactly the same.")
                                                            : tr(". Some pixels change.")) +
                (how.palette == paletteOfImage(project, image) ? "" : noteOnLeaving(project, image));
            return outcome;
        });
    };
    QObject::connect(palette, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(dither, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(count, &QSpinBox::valueChanged, &dialog, update);
    update();
    dialog.exec();
}

void askToConvertToTrueColor(Workbench& workbench, const std::string& image) {
    const Project project = workbench.project();
    if (!require<Image>(project, image).isIndexed()) {
        throw Failure("", 0, fromQt(tr("this image is true colour already")));
    }
    PreviewDialog dialog(workbench, tr("Convert to True Colour"), tr("Convert"));
    QLabel* effect =
        makeLabel(tr("Each pixel will hold its own colour.%1").arg(noteOnLeaving(project, image)));
    effect->setWordWrap(true);
    dialog.form->addRow(effect);
    dialog.preview([project, image] {
        return outcomeOf(project, image,
                         [image](const Project& old) { return withImageInTrueColor(old, image); });
    });
    dialog.exec();
}

void askToExtractPalette(Workbench& workbench, const std::string& image) {
    const Project project = workbench.project();
    PreviewDialog dialog(workbench, tr("Extract Palette"), tr("Extract"));
    QComboBox* source = makeChoice("source");
    for (const std::string& name : project.names(AssetKind::Image)) {
        source->addItem(toQt(name));
    }
    source->setCurrentText(toQt(image));
    auto* browse = new QPushButton(tr("From a File…"));
    browse->setObjectName("browse");
    browse->setAutoDefault(false);
    NumberBox* count = makeCountBox(32);
    auto* name = new QLineEdit;
    name->setObjectName("name");
    dialog.form->addRow(tr("Image"), source);
    dialog.form->addRow("", browse);
    dialog.form->addRow(tr("Most colours"), count);
    dialog.form->addRow(tr("Name"), name);

    const std::function<std::string()> chosenName = [name] { return fromQt(name->text().trimmed()); };
    const auto update = [&] {
        const std::string own = fromQt(source->currentText());
        const QString path = source->currentData().toString();
        if (!name->isModified()) {
            const QString stem = QFileInfo(toQt(own)).completeBaseName();
            name->setText(toQt(unusedName(project, AssetKind::Palette, fromQt(stem))));
        }
        dialog.preview([project, own, path, chosenName, most = count->value()] {
            if (own.empty()) {
                return Outcome{.note = tr("The project has no images. Choose a file.")};
            }
            return extraction(share(path.isEmpty() ? require<Image>(project, own) : pictureInFile(path)),
                              most, chosenName);
        });
    };
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QString path =
            QFileDialog::getOpenFileName(&dialog, tr("Choose an image"), {}, importFilter(AssetKind::Image));
        if (!path.isEmpty()) {
            source->addItem(QFileInfo(path).fileName(), path);
            source->setCurrentIndex(source->count() - 1);
        }
    });
    QObject::connect(source, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(count, &QSpinBox::valueChanged, &dialog, update);
    update();
    if (dialog.exec() == QDialog::Accepted) {
        workbench.open({AssetKey{AssetKind::Palette, chosenName()}});
    }
}

void askToExportPalette(Workbench& workbench, const std::string& palette) {
    const std::vector<Color> colors =
        PaletteFamily::of(workbench.project(), {AssetKind::Palette, palette}).colors();
    if (colors.empty()) {
        throw Failure("", 0, fromQt(tr("the palette has no colours to export")));
    }
    QStringList filters;
    for (const PaletteFormatInfo& info : paletteFormats) {
        filters.append(QString("%1 (*.%2)").arg(translated(info.title), toQt(info.extension)));
    }
    QFileDialog dialog(&workbench, tr("Export Palette"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto filtered = [&] {
        return paletteFormats[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))];
    };
    const auto followFilter = [&] { dialog.setDefaultSuffix(toQt(filtered().extension)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter();
    dialog.selectFile(toQt(palette).section('/', -1));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // An extension that was typed outweighs the list.
    const QFileInfo file(dialog.selectedFiles().front());
    const std::string suffix = fromQt(file.suffix().toLower());
    const auto* typed = std::ranges::find(paletteFormats, suffix, &PaletteFormatInfo::extension);
    const PaletteFormatInfo info =
        filtered().extension == suffix || typed == paletteFormats.end() ? filtered() : *typed;
    writeFile(file.filePath().toStdU16String(), writePalette(colors, info.format, palette));
    workbench.notify(tr("Wrote %1.").arg(file.fileName()));
}

} // namespace retake
