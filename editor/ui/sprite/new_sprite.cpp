#include "editor/ui/sprite/new_sprite.h"

#include "editor/art/sheets.h"
#include "editor/art/sprite_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/formats/importing.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/editors.h"
#include "editor/ui/sprite/slicing_page.h"
#include "runtime/content/palette.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace retake {
namespace {

class NewSpriteDialog : public QDialog {
public:
    NewSpriteDialog(Workbench& workbench, const std::string& image)
        : QDialog(&workbench), workbench_(workbench) {
        setWindowTitle(tr("New sprite"));
        name_->setObjectName("name");
        name_->setText(toQt(unusedName(workbench.project(), AssetKind::Sprite, "sprite")));
        name_->selectAll();
        ways_->setObjectName("ways");
        ways_->setExpanding(false);
        ways_->addTab(tr("Blank"));
        ways_->addTab(tr("From a sheet"));
        remark_->setObjectName("remark");
        problem_->setObjectName("problem");
        problem_->setWordWrap(true);
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Create"));
        buttons_->button(QDialogButtonBox::Ok)->setProperty("role", "primary");

        auto* heading = new QFormLayout;
        heading->addRow(tr("Name"), name_);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(heading);
        layout->addWidget(ways_);
        layout->addWidget(blank_);
        layout->addWidget(sheet_, 1);
        layout->addWidget(remark_);
        layout->addWidget(problem_);
        layout->addWidget(buttons_);
        fillBlankPage();
        fillImages(image);

        connect(name_, &QLineEdit::textChanged, this, &NewSpriteDialog::judge);
        connect(count_, &QSpinBox::valueChanged, this, &NewSpriteDialog::judge);
        connect(sheet_, &SlicingPage::sliced, this, &NewSpriteDialog::judge);
        connect(images_, &QComboBox::currentIndexChanged, this, &NewSpriteDialog::showImage);
        connect(ways_, &QTabBar::currentChanged, this, &NewSpriteDialog::showWay);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        ways_->setCurrentIndex(image.empty() ? 0 : 1);
        showImage();
        showWay();
        name_->setFocus();
    }

    std::string name() const { return fromQt(name_->text().trimmed()); }

    Project applied(const Project& project) const {
        if (animation_) {
            return importSource(project, {}, *animation_, {.spriteName = name()}).project;
        }
        if (isBlank()) {
            return withBlankSprite(project, name(), size_->value(), count_->value(),
                                   fromQt(palettes_->currentData().toString()));
        }
        const auto [next, image] = withChosenImage(project);
        Project sliced = withSlicedSprite(next, name(), image, sheet_->slicing());
        if (project.slot(AssetKind::Image, image) || require<Sprite>(sliced, name()).props->image == image) {
            return sliced;
        }
        // A file that was only cut up does not stay, and must not take the name of the sheet.
        const AssetKey passing{AssetKind::Image, unusedName(project, AssetKind::Image, "images/sliced.png")};
        return withSlicedSprite(project.with(passing.name, require<Image>(next, image)), name(), passing.name,
                                sheet_->slicing())
            .without(passing);
    }

private:
    bool isBlank() const { return ways_->currentIndex() == 0; }

    void fillBlankPage() {
        size_->setValue({16, 16});
        count_->setObjectName("frames");
        count_->setRange(1, mostEditedFrames);
        palettes_->setObjectName("colours");
        palettes_->addItem(tr("True colour"));
        for (const std::string& name : workbench_.project().names(AssetKind::Palette)) {
            if (const auto* palette = workbench_.project().find<Palette>(name);
                palette && palette->props->base.empty()) {
                palettes_->addItem(tr("Palette %1").arg(toQt(name)), toQt(name));
            }
        }
        palettes_->setToolTip(tr("Art that is painted with a palette can cycle and swap its colours"));
        auto* rows = new QFormLayout(blank_);
        rows->setContentsMargins(0, 8, 0, 0);
        rows->addRow(tr("Frame size"), size_);
        rows->addRow(tr("Frames"), count_);
        rows->addRow(tr("Colours"), palettes_);
    }

    void fillImages(const std::string& chosen) {
        images_->setObjectName("image");
        images_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        images_->setPlaceholderText(tr("Choose…"));
        for (const std::string& name : workbench_.project().names(AssetKind::Image)) {
            images_->addItem(toQt(name));
        }
        images_->setCurrentIndex(images_->findText(toQt(chosen)));
    }

    QWidget* makeSourceRow() {
        QToolButton* button = makeIconButton("open", tr("Choose a file…"), [this] { browse(); });
        button->setObjectName("browse");
        return sideBySide({images_, button});
    }

    /// A file from outside is listed with its path.
    void browse() {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose the sprite's image"),
                                         workbench_.workspace().folder(), importFilter(AssetKind::Image));
        if (!path.isEmpty()) {
            images_->addItem(QFileInfo(path).fileName(), path);
            images_->setCurrentIndex(images_->count() - 1);
            acceptIfAnimation(path);
        }
    }

    /// It has its frames and clips already, so there is nothing to slice.
    void acceptIfAnimation(const QString& path) {
        const Project& project = workbench_.project();
        try {
            Source source = Source::read(fromQt(path), project, fromQt(workbench_.workspace().folder()));
            if (source.isAnimation() && newNameFault(project, {AssetKind::Sprite, name()}).empty()) {
                workbench_.report("new sprite", source.remarks());
                animation_ = std::move(source);
                accept();
            }
        } catch (const Failure&) {
            // `showImage` has said why.
        }
    }

    std::pair<Project, std::string> withChosenImage(const Project& project) const {
        const std::string path = fromQt(images_->currentData().toString());
        if (path.empty()) {
            return {project, fromQt(images_->currentText())};
        }
        const auto [next, key] =
            withImportedFile(project, fromQt(workbench_.workspace().folder()), path, "sprites/");
        if (key.kind != AssetKind::Image) {
            throw Failure(path, 0, fromQt(tr("a sprite is made from an image")));
        }
        return {next, key.name};
    }

    void showImage() {
        Ptr<Image> chosen;
        unreadable_.clear();
        try {
            if (images_->currentIndex() >= 0) {
                const auto [project, image] = withChosenImage(workbench_.project());
                require<Image>(project, image);
                chosen = project.get<Image>(image);
                if (!name_->isModified()) {
                    name_->setText(toQt(unusedName(project, AssetKind::Sprite,
                                                   fromQt(QFileInfo(toQt(image)).completeBaseName()))));
                }
            }
        } catch (const Failure& failure) {
            unreadable_ = images_->currentText() + ": " + translatedMessage(failure.diagnostic.message);
        }
        sheet_->showImage(chosen);
    }

    void showWay() {
        blank_->setVisible(isBlank());
        sheet_->setVisible(!isBlank());
        judge();
        layout()->activate();
        const QPoint middle = frameGeometry().center();
        resize(isBlank() ? QSize(360, 0) : QSize(820, 500));
        if (isVisible()) {
            move(middle - rect().center());
        }
    }

    void judge() {
        int count = isBlank() ? count_->value() : 0;
        for (const std::vector<Rect>& row : isBlank() ? Slices() : sheet_->slices()) {
            count += int(row.size());
        }
        const Point size = isBlank() ? size_->value() : commonSize(sheet_->slices());
        QString fault = isBlank() ? "" : unreadable_.isEmpty() ? sheet_->fault() : unreadable_;
        try {
            if (count > 0) {
                sheetSize(size, count);
                fault = translatedMessage(newNameFault(workbench_.project(), {AssetKind::Sprite, name()}));
            }
        } catch (const Failure& failure) {
            fault = translatedMessage(failure.diagnostic.message);
        }
        remark_->setText(tr("%1 of %2").arg(counted(count, "%n frame", "%n frames"), sizeText(size)));
        remark_->setVisible(fault.isEmpty());
        problem_->setText(fault == unreadable_ ? fault : capitalised(fault));
        problem_->setVisible(!fault.isEmpty());
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
    }

    Workbench& workbench_;
    QString unreadable_;
    std::optional<Source> animation_;
    QLineEdit* name_ = new QLineEdit;
    QTabBar* ways_ = new QTabBar;
    QWidget* blank_ = new QWidget;
    PixelPair* size_ = new PixelPair("size", 1, [this] { judge(); });
    QSpinBox* count_ = new QSpinBox;
    QComboBox* palettes_ = new QComboBox;
    QComboBox* images_ = new QComboBox;
    SlicingPage* sheet_ = new SlicingPage(makeSourceRow());
    QLabel* remark_ = makeLabel({}, "faint");
    QLabel* problem_ = makeLabel({}, "error");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<AssetKey> askForNewSprite(Workbench& workbench, const std::string& image) {
    NewSpriteDialog dialog(workbench, image);
    if (dialog.exec() != QDialog::Accepted ||
        !workbench.workspace().edit(tr("New sprite"),
                                    [&](const Project& project) { return dialog.applied(project); })) {
        return std::nullopt;
    }
    AssetKey key{AssetKind::Sprite, dialog.name()};
    workbench.open({key});
    return key;
}

} // namespace retake
