#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/assets/asset_document.h"
#include "editor/ui/assets/documents.h"
#include "editor/ui/assets/picture_view.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/editors.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace retake {
namespace {

/// A strip whose length is a multiple of its breadth is most likely a row or column of squares.
Point guessFrameSize(Point image) {
    const int side = std::min(image.x, image.y);
    return side > 0 && std::max(image.x, image.y) % side == 0 ? Point{side, side} : image;
}

class NewSpriteDialog : public QDialog {
public:
    NewSpriteDialog(Workbench& workbench, Ptr<Image> image, const std::string& stem)
        : QDialog(&workbench), workbench_(workbench), image_(std::move(image)) {
        setWindowTitle("New sprite");
        resize(680, 460);
        name_->setObjectName("name");
        name_->setText(toQt(unusedName(workbench.project(), AssetKind::Sprite, stem)));
        const Point guess = guessFrameSize(image_->size());
        setUp(*width_, "width", guess.x, image_->size().x);
        setUp(*height_, "height", guess.y, image_->size().y);
        remark_->setWordWrap(true);
        problem_->setWordWrap(true);
        buttons_->button(QDialogButtonBox::Ok)->setText("Create");
        buttons_->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
        sheet_->setFocusPolicy(Qt::ClickFocus);

        auto* side = new QWidget;
        side->setFixedWidth(220);
        auto* rows = new QFormLayout(side);
        rows->setContentsMargins({});
        rows->addRow("Name", name_);
        rows->addRow("Frame width", width_);
        rows->addRow("Frame height", height_);
        rows->addRow(remark_);
        rows->addRow(problem_);
        auto* layout = new QGridLayout(this);
        layout->setSpacing(12);
        layout->addWidget(sheet_, 0, 0);
        layout->addWidget(side, 0, 1);
        layout->addWidget(buttons_, 1, 0, 1, 2);
        layout->setColumnStretch(0, 1);

        connect(name_, &QLineEdit::textChanged, this, &NewSpriteDialog::preview);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        preview();
    }

    std::string name() const { return fromQt(name_->text().trimmed()); }

    /// A sheet of one row starts with a clip of all its frames.
    SpriteProps sprite() const {
        constexpr int longestClip = 64;
        SpriteProps props;
        props.frameSize = {width_->value(), height_->value()};
        const int columns = image_->size().x / props.frameSize.x;
        if (columns > 1 && columns <= longestClip && image_->size().y / props.frameSize.y == 1) {
            Clip& clip = props.clips.emplace_back(Clip{"idle"});
            for (int frame = 0; frame < columns; ++frame) {
                clip.frames.push_back(frame);
            }
        }
        return props;
    }

private:
    void setUp(QSpinBox& box, const char* name, int value, int most) {
        box.setObjectName(name);
        box.setRange(1, most);
        box.setValue(value);
        box.setSuffix(" px");
        connect(&box, &QSpinBox::valueChanged, this, &NewSpriteDialog::preview);
    }

    void preview() {
        sheet_->showSheet(image_, sprite());
        const Point size = image_->size();
        const bool exact = size.x % width_->value() == 0 && size.y % height_->value() == 0;
        remark_->setText(counted(sheet_->frameCount(), "frame") + " in an image of " + sizeText(size) +
                         (exact ? "." : ", with some pixels left over."));
        problem_->setText(toQt(newNameFault(workbench_.project(), {AssetKind::Sprite, name()})));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(problem_->text().isEmpty());
    }

    Workbench& workbench_;
    Ptr<Image> image_;
    SheetView* sheet_ = new SheetView;
    QLineEdit* name_ = new QLineEdit;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QLabel* remark_ = makeLabel({}, "faint");
    QLabel* problem_ = makeLabel({}, "error");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<AssetKey> askForNewSprite(Workbench& workbench) {
    Workspace& workspace = workbench.workspace();
    const QString path = QFileDialog::getOpenFileName(&workbench, "Choose the sprite's image",
                                                      workspace.folder(), importFilter(AssetKind::Image));
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const auto importInto = [&](const Project& project) {
        auto imported = withImportedFile(project, fromQt(workspace.folder()), fromQt(path), "sprites/");
        if (imported.second.kind != AssetKind::Image) {
            throw Failure(fromQt(path), 0, "a sprite is made from an image");
        }
        require<Image>(imported.first, imported.second.name);
        return imported;
    };
    const auto [trial, imageKey] = importInto(workspace.project());
    NewSpriteDialog dialog(workbench, trial.get<Image>(imageKey.name),
                           fromQt(QFileInfo(path).completeBaseName()));
    const auto add = [&](const Project& project) {
        const auto [next, image] = importInto(project);
        SpriteProps props = dialog.sprite();
        props.image = image.name;
        return next.with(dialog.name(), Sprite(Props<SpriteProps>::of(props)));
    };
    if (dialog.exec() != QDialog::Accepted || !workspace.edit("New sprite", add)) {
        return std::nullopt;
    }
    return AssetKey{AssetKind::Sprite, dialog.name()};
}

} // namespace retake
