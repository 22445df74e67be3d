#include "editor/ui/pixel/image_dialogs.h"

#include "editor/art/palette_edits.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace retake {
namespace {

/// A form with a width and a height.
class SizeDialog : public QDialog {
public:
    SizeDialog(QWidget* parent, const QString& title, Point size)
        : QDialog(parent), across(makeSide("width", size.x)), down(makeSide("height", size.y)) {
        setWindowTitle(title);
        setMinimumWidth(320);
        form->addRow(tr("Width"), across);
        form->addRow(tr("Height"), down);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        ok = buttons->button(QDialogButtonBox::Ok);
        ok->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(form);
        layout->addWidget(buttons);
        across->setFocus();
        across->selectAll();
    }

    Point chosen() const { return {across->value(), down->value()}; }

    QFormLayout* form = new QFormLayout;
    QSpinBox* across;
    QSpinBox* down;
    QPushButton* ok;

private:
    static QSpinBox* makeSide(const char* name, int value) {
        auto* side = new QSpinBox;
        side->setObjectName(name);
        side->setRange(1, limits::imageSide);
        side->setSuffix(tr(" px"));
        side->setValue(value);
        return side;
    }
};

/// In true colour when `palette` is empty.
Project withBlankImage(const Project& project, const std::string& name, Point size,
                       const std::string& palette) {
    if (palette.empty()) {
        return project.with(name, Image().blank(size, 0));
    }
    const auto& chosen = require<Palette>(project, palette);
    const std::array<std::uint8_t, 1> first{};
    const Project listed = withField(project.with(name, Image::indexed({1, 1}, first, chosen.props->colors)),
                                     {AssetKind::Palette, palette}, {"images"}, [&] {
                                         List images = chosen.props.record()["images"].list();
                                         images.emplace_back(name);
                                         return images;
                                     }());
    const Project ready = withClearEntry(listed, name);
    const auto& format = require<Image>(ready, name);
    return ready.with(name, format.blank(size, format.clearTexel().value_or(0)));
}

} // namespace

void askNewImage(Workbench& workbench) {
    const Project& project = workbench.project();
    SizeDialog dialog(&workbench, tr("New Image"), {64, 64});
    auto* name =
        new QLineEdit(toQt(unusedName(project, AssetKind::Image, "images/image.png")).mid(7).chopped(4));
    name->setObjectName("name");
    auto* colors = new QComboBox;
    colors->setObjectName("colors");
    colors->addItem(tr("True colour"));
    for (const std::string& each : project.names(AssetKind::Palette)) {
        if (const auto* palette = project.find<Palette>(each); palette && palette->props->base.empty()) {
            colors->addItem(icon("palette"), toQt(each), toQt(each));
        }
    }
    QLabel* problem = makeLabel({}, "error");
    problem->setWordWrap(true);
    dialog.form->insertRow(0, tr("Name"), name);
    dialog.form->addRow(tr("Colours"), colors);
    dialog.form->addRow(problem);
    QWidget::setTabOrder(name, dialog.across);
    QWidget::setTabOrder(dialog.across, dialog.down);
    QWidget::setTabOrder(dialog.down, colors);

    const auto key = [&] {
        const QString stem = name->text().trimmed();
        return AssetKey{AssetKind::Image, fromQt("images/" + stem + (stem.endsWith(".png") ? "" : ".png"))};
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        const QString fault = text.trimmed().isEmpty() ? tr("it needs a name")
                                                       : translatedMessage(newNameFault(project, key()));
        problem->setText(capitalised(fault));
        dialog.ok->setEnabled(fault.isEmpty());
    });
    name->setFocus();
    name->selectAll();
    if (dialog.exec() == QDialog::Accepted &&
        workbench.workspace().edit(tr("New Image"), [&](const Project& old) {
            return withBlankImage(old, key().name, dialog.chosen(), fromQt(colors->currentData().toString()));
        })) {
        workbench.open({key()});
    }
}

std::optional<Reshape> askCanvasSize(QWidget* parent, Point size, bool fromCorner) {
    SizeDialog dialog(parent, tr("Canvas Size"), size);
    auto* anchors = new QButtonGroup(&dialog);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    for (int index = 0; index < 9; ++index) {
        QToolButton* button = makeIconButton("pixel-anchor", names[index], {});
        button->setObjectName(names[index]);
        button->setCheckable(true);
        button->setChecked(index == (fromCorner ? 0 : 4));
        anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    dialog.form->addRow(tr("Anchor"), grid);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const Point lost = size - dialog.chosen();
    const Point corner{lost.x * (anchors->checkedId() % 3) / 2, lost.y * (anchors->checkedId() / 3) / 2};
    return Reshape{Reshape::Kind::Crop, Rect::at(corner, dialog.chosen())};
}

std::optional<Reshape> askScale(QWidget* parent, Point size) {
    SizeDialog dialog(parent, tr("Scale"), size);
    auto* percent = new QSpinBox;
    percent->setObjectName("percent");
    percent->setRange(1, 6400);
    percent->setSingleStep(100);
    percent->setSuffix("%");
    percent->setValue(100);
    auto* linked = new QCheckBox(tr("Keep the proportions"));
    linked->setObjectName("linked");
    linked->setChecked(true);
    dialog.form->addRow(tr("Scale"), percent);
    dialog.form->addRow({}, linked);
    const std::array<std::pair<QSpinBox*, int>, 3> boxes{
        {{dialog.across, size.x}, {dialog.down, size.y}, {percent, 100}}};
    for (const auto& typed : boxes) {
        QObject::connect(typed.first, &QSpinBox::valueChanged, &dialog, [&, typed](int value) {
            for (const auto& [other, whole] : boxes) {
                if (other != typed.first && (linked->isChecked() || typed.first == percent)) {
                    const QSignalBlocker quiet(other);
                    other->setValue(roundToInt(double(whole) * value / typed.second));
                }
            }
        });
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Reshape{Reshape::Kind::Scale, Rect::at({}, dialog.chosen())};
}

bool confirmReshape(QWidget* parent, const QString& label, const std::vector<AssetKey>& users) {
    constexpr std::size_t mostNamed = 6;
    QStringList names;
    for (const AssetKey& user : std::span(users).first(std::min(users.size(), mostNamed))) {
        names.append(tr("the %1 “%2”").arg(translated(infoOf(user.kind).noun), toQt(user.name)));
    }
    if (users.size() > mostNamed) {
        names.append(tr("%1 more").arg(users.size() - mostNamed));
    }
    QMessageBox box(QMessageBox::Warning, label,
                    tr("This moves or cuts off the art of %1, so tiles and frames will no longer show what "
                       "they do now.\n\nTo make room safely, add rows with Canvas Size, anchored at the top "
                       "left. To change one tile, select it; to change every frame, open the sprite.")
                        .arg(QLocale().createSeparatedList(names)),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* anyway = box.addButton(tr("Do It Anyway"), QMessageBox::DestructiveRole);
    anyway->setObjectName("anyway");
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == anyway;
}

} // namespace retake
