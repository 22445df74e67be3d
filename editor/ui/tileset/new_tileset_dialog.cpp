#include "editor/ui/tileset/new_tileset_dialog.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/active_layer.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_painting.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/tileset/parts.h"
#include "editor/ui/tileset/sheet_guess.h"
#include "editor/ui/tileset/sheet_preview.h"
#include "editor/ui/tileset/tile_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace retake {
namespace {

QCheckBox* makeOption(const char* name, const QString& text, bool checked) {
    auto* option = new QCheckBox(text);
    option->setObjectName(name);
    option->setChecked(checked);
    return option;
}

class NewTilesetDialog : public QDialog {
public:
    explicit NewTilesetDialog(Workbench& workbench);

    void chooseOwn(const std::string& image);
    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
    }
    void dropEvent(QDropEvent* event) override { chooseFiles(droppedFiles(*event->mimeData())); }

private:
    QWidget* makeSources();
    QWidget* makeSettings();
    void browse() { chooseFiles(askImageFiles(this, workbench_.workspace().folder())); }
    void chooseFiles(const QStringList& files);
    void choose(std::vector<Ptr<AssetSlot>> images);
    void chooseBlank();
    void fitBlankSheet();
    void refresh();

    Workbench& workbench_;
    std::string level_; ///< The one in front, if any.
    NewTileset wanted_;
    Color keyColor_;

    QStackedWidget* pages_ = new QStackedWidget;
    SheetPreview* preview_ = new SheetPreview;
    QWidget* settings_ = nullptr;
    QFormLayout* form_ = nullptr;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* kind_ = new QComboBox;
    QSpinBox* width_ = makeSpinBox("tileWidth", 1, 4096, "px");
    QSpinBox* height_ = makeSpinBox("tileHeight", 1, 4096, "px");
    QWidget* size_ = makeRow({width_, height_});
    QSpinBox* columns_ = makeSpinBox("columns", 1, 64, tr("across"));
    QSpinBox* rows_ = makeSpinBox("rows", 1, 64, tr("down"));
    QWidget* count_ = makeRow({columns_, rows_});
    QSpinBox* margin_ = makeSpinBox("margin", 0, 1024, "px");
    QSpinBox* spacing_ = makeSpinBox("spacing", 0, 1024, "px");
    QCheckBox* keyed_ = makeOption("colorKey", {}, false);
    QLabel* keyNote_ = makeNote(tr("Click the picture to pick the colour that is drawn as clear."));
    QCheckBox* solid_ = makeOption("solid", tr("All non-empty tiles are solid"), true);
    QCheckBox* adapt_ = makeOption("adaptLevel", tr("Fit the level's cells to these tiles"), true);
    QLabel* adaptNote_ = makeNote();
    QLabel* summary_ = makeLabel({}, "faint");
    QLabel* problem_ = makeLabel({}, "error");
    QPushButton* create_ = makeButton(
        "create", tr("Create"), [this] { accept(); }, "primary");
};

NewTilesetDialog::NewTilesetDialog(Workbench& workbench)
    : QDialog(&workbench),
      workbench_(workbench),
      level_(workbench.levelFocus() ? workbench.levelFocus()->levelName() : "") {
    setObjectName("newTileset");
    setWindowTitle(tr("New Tileset"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    resize(860, 600);

    pages_->addWidget(
        makeEmptyState("tileset",
                       tr("Choose a sheet of tiles, or several images for a collection.\n"
                          "You can also drop files here, or start from a blank sheet and paint it."),
                       tr("Choose Images…"), [this] { browse(); }));
    pages_->addWidget(preview_);
    pages_->setAutoFillBackground(true);
    pages_->setPalette(QPalette(theme().raised, theme().canvas));
    preview_->setObjectName("preview");
    preview_->clicked = [this](Color color) {
        if (keyed_->isChecked() && color.alpha() != 0) {
            keyColor_ = {color.argb | 0xff000000};
            refresh();
        }
    };
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);

    // Maps on the other grids are seen from above, where most tiles are floor.
    solid_->setChecked(level_.empty() || workbench.levelFocus()->level().props->shape == GridShape::Square);
    settings_ = makeSettings();

    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(makeSources());
    side->addWidget(settings_);
    side->addStretch();
    side->addWidget(problem_);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(pages_, 0, 0);
    layout->addLayout(side, 0, 1);
    layout->addWidget(summary_, 1, 0);
    layout->addWidget(makeRow({nullptr, create_, makeButton("cancel", tr("Cancel"), [this] { reject(); })}),
                      1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnMinimumWidth(1, 290);
    create_->setDefault(true);
    refresh();
}

QWidget* NewTilesetDialog::makeSources() {
    QPushButton* own = makeButton("projectImages", tr("From Project"), {});
    auto* menu = new QMenu(own);
    for (const std::string& name : workbench_.project().names(AssetKind::Image)) {
        menu->addAction(toQt(name).replace("&", "&&"), this, [this, name] { chooseOwn(name); });
    }
    own->setMenu(menu);
    own->setEnabled(!menu->isEmpty());
    return makeColumn({makeRow({makeButton("browse", tr("Choose Images…"), [this] { browse(); }), own}),
                       makeButton("blank", tr("Blank Sheet to Paint"), [this] { chooseBlank(); })});
}

QWidget* NewTilesetDialog::makeSettings() {
    name_->setObjectName("name");
    kind_->setObjectName("kind");
    kind_->addItems({tr("One sheet, cut into tiles"), tr("An image for each tile")});
    for (QSpinBox* side : {width_, height_}) {
        side->setValue(wanted_.sheet.size.x);
    }

    columns_->setValue(8);
    rows_->setValue(4);

    auto* settings = new QWidget;
    form_ = new QFormLayout(settings);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(8);
    form_->addRow(tr("Name"), name_);
    form_->addRow(tr("Kind"), kind_);
    form_->addRow(tr("Tile size"), size_);
    form_->addRow(tr("Tiles"), count_);
    form_->addRow(tr("Margin"), margin_);
    form_->addRow(tr("Spacing"), spacing_);
    form_->addRow(tr("Colour key"), keyed_);
    form_->addRow(keyNote_);
    form_->addItem(new QSpacerItem(0, 6));
    form_->addRow(solid_);
    form_->addRow(
        makeNote(tr("So you can paint and play at once. Change single tiles later, under Collision.")));
    form_->addRow(adapt_);
    form_->addRow(adaptNote_);

    // Most tiles are square, so the height follows the width until it is set by itself.
    connect(width_, &QSpinBox::valueChanged, this, [this](int width) {
        if (wanted_.sheet.size.x == wanted_.sheet.size.y) {
            height_->setValue(width);
        }
    });
    for (QSpinBox* box : {width_, height_, columns_, rows_, margin_, spacing_}) {
        connect(box, &QSpinBox::valueChanged, this, &NewTilesetDialog::refresh);
    }
    for (QCheckBox* option : {keyed_, solid_, adapt_}) {
        connect(option, &QCheckBox::toggled, this, &NewTilesetDialog::refresh);
    }
    connect(name_, &QLineEdit::textChanged, this, &NewTilesetDialog::refresh);
    connect(kind_, &QComboBox::currentIndexChanged, this, &NewTilesetDialog::refresh);
    return settings;
}

void NewTilesetDialog::chooseOwn(const std::string& image) {
    const Project& project = workbench_.project();
    if (project.find<Image>(image)) {
        choose({project.slot(AssetKind::Image, image)});
    } else {
        problem_->setText(translatedMessage(project.whyMissing({AssetKind::Image, image})));
    }
}

void NewTilesetDialog::chooseFiles(const QStringList& files) {
    Project staged = workbench_.project();
    std::vector<Ptr<AssetSlot>> images;
    try {
        for (const QString& file : files) {
            const std::string name =
                importImage(staged, fromQt(workbench_.workspace().folder()), fromQt(file));
            images.push_back(staged.slot(AssetKind::Image, name));
        }
    } catch (const Failure& failure) {
        const Diagnostic& why = failure.diagnostic;
        problem_->setText(QFileInfo(toQt(why.file)).fileName() + ": " + translatedMessage(why.message));
        return;
    }
    if (!images.empty()) {
        choose(std::move(images));
    }
}

void NewTilesetDialog::choose(std::vector<Ptr<AssetSlot>> images) {
    wanted_.unpainted = false;
    wanted_.images = std::move(images);
    const AssetSlot& first = *wanted_.images.front();
    const auto& image = static_cast<const Image&>(*first.asset());
    const bool several = wanted_.images.size() > 1;
    if (!name_->isModified()) {
        const QString stem = several ? "collection" : QFileInfo(toQt(first.key().name)).completeBaseName();
        name_->setText(toQt(unusedName(workbench_.project(), AssetKind::Tileset, fromQt(stem))));
    }
    const Color key = guessedColorKey(image);
    keyColor_ = key.alpha() != 0 ? key : Color{image.pixel({}).argb | 0xff000000};
    keyed_->setChecked(key.alpha() != 0);

    const Sheet sheet = guessedSheet(image);
    kind_->setCurrentIndex(int(several ? TilesetKind::Collection : TilesetKind::Sheet));
    kind_->setEnabled(!several);
    width_->setValue(sheet.size.x);
    height_->setValue(sheet.size.y);
    margin_->setValue(sheet.margin);
    spacing_->setValue(sheet.spacing);
    refresh();
    name_->setFocus();
    name_->selectAll();
}

void NewTilesetDialog::chooseBlank() {
    wanted_.unpainted = true;
    if (!name_->isModified()) {
        name_->setText(toQt(unusedName(workbench_.project(), AssetKind::Tileset, "tiles")));
    }
    kind_->setCurrentIndex(int(TilesetKind::Sheet));
    kind_->setEnabled(false);
    keyed_->setChecked(false);
    margin_->setValue(0);
    spacing_->setValue(0);
    const auto* level = workbench_.project().find<Level>(level_);
    const Point size = level ? level->props->cellSize : NewTileset().sheet.size;
    width_->setValue(size.x);
    height_->setValue(size.y);
    refresh();
    name_->setFocus();
    name_->selectAll();
}

void NewTilesetDialog::fitBlankSheet() {
    constexpr int longestSide = 4096;
    const Point tile = wanted_.sheet.size;
    const Point size{std::min(columns_->value(), longestSide / tile.x) * tile.x,
                     std::min(rows_->value(), longestSide / tile.y) * tile.y};
    const AssetKey key{AssetKind::Image, unusedName(workbench_.project(), AssetKind::Image,
                                                    "tilesets/" + wanted_.name + ".png")};
    wanted_.sheet = {tile};
    wanted_.images = {std::make_shared<const AssetSlot>(key, Ptr<Asset>(share(Image().blank(size, 0))))};
}

void NewTilesetDialog::refresh() {
    wanted_.name = fromQt(name_->text().trimmed());
    wanted_.kind = TilesetKind(kind_->currentIndex());
    wanted_.sheet = {{width_->value(), height_->value()}, margin_->value(), spacing_->value()};
    wanted_.colorKey = keyed_->isChecked() ? keyColor_ : Color{};
    if (wanted_.unpainted) {
        fitBlankSheet();
    }

    const bool chosen = !wanted_.images.empty();
    const bool isSheet = wanted_.kind == TilesetKind::Sheet;
    const Point pixels =
        chosen ? static_cast<const Image&>(*wanted_.images.front()->asset()).size() : Point{};
    const Point grid = wanted_.sheet.count(pixels);
    const std::size_t count = isSheet ? std::size_t(grid.x) * grid.y : wanted_.images.size();
    solid_->setEnabled(count <= mostTileEntries);
    wanted_.solid = solid_->isChecked() && count <= mostTileEntries;

    const auto* level = workbench_.project().find<Level>(level_);
    const std::optional<Point> size = wanted_.tileSize();
    const bool adaptable = chosen && level && size && canAdapt(*level, *size);
    wanted_.adaptedLevel = adaptable && adapt_->isChecked() ? level_ : "";
    const auto sides = [](Point both) { return QString("%1 × %2").arg(both.x).arg(both.y); };
    if (adaptable) {
        adaptNote_->setText(tr("“%1” has nothing painted yet. Its cells go from %2 to %3 pixels, and it "
                               "stays as large as it is.")
                                .arg(toQt(level_), sides(level->props->cellSize), sides(*size)));
    }

    form_->setRowVisible(size_, isSheet);
    form_->setRowVisible(count_, wanted_.unpainted);
    form_->setRowVisible(margin_, isSheet && !wanted_.unpainted);
    form_->setRowVisible(spacing_, isSheet && !wanted_.unpainted);
    form_->setRowVisible(keyed_, !wanted_.unpainted);
    solid_->setText(wanted_.unpainted ? tr("All tiles are solid") : tr("All non-empty tiles are solid"));
    form_->setRowVisible(keyNote_, keyed_->isChecked());
    form_->setRowVisible(adapt_, adaptable);
    form_->setRowVisible(adaptNote_, adaptable);
    QPixmap swatch(16, 16);
    swatch.fill(toQt(keyColor_));
    keyed_->setIcon(keyed_->isChecked() ? QIcon(swatch) : QIcon());
    keyed_->setText(keyed_->isChecked() ? toQt(keyColor_.text()) : tr("Make one colour clear"));
    settings_->setEnabled(chosen);
    pages_->setCurrentIndex(chosen ? 1 : 0);
    preview_->showTileset(wanted_);
    summary_->setText(!chosen   ? QString()
                      : isSheet ? tr("%1 pixels, cut into %2 tiles").arg(sides(pixels), sides(grid))
                                : counted(count, "%n image", "%n images"));

    QString fault = translatedMessage(newNameFault(workbench_.project(), {AssetKind::Tileset, wanted_.name}));
    if (count == 0) {
        fault = tr("no whole tile fits in the image");
    }
    problem_->setText(chosen ? capitalised(fault) : QString());
    create_->setEnabled(fault.isEmpty());
}

void NewTilesetDialog::accept() {
    if (!create_->isEnabled() || !workbench_.workspace().edit(tr("New tileset"), [&](const Project& project) {
            return withNewTileset(project, wanted_);
        })) {
        return;
    }
    QDialog::accept();
    const Project& project = workbench_.project();
    const Point first = firstFilledTile(project, require<Tileset>(project, wanted_.name));
    activateLayerOfKind(workbench_, LayerKind::Tiles);
    workbench_.toolbox().choose([&](ToolChoices& choices) {
        choices.stamp = Stamp::ofTiles(wanted_.name, Rect::at(first, {1, 1}));
        choices.tool = ToolKind::Brush;
    });
    if (wanted_.unpainted) {
        paintTiles(workbench_, wanted_.name, {0, 0, 1, 1});
    } else if (level_.empty()) {
        workbench_.open({AssetKey{AssetKind::Tileset, wanted_.name}});
    }
}

} // namespace

void openNewTilesetDialog(Workbench& workbench, const std::string& image) {
    auto* dialog = new NewTilesetDialog(workbench);
    if (!image.empty()) {
        dialog->chooseOwn(image);
    }
    dialog->open();
}

} // namespace retake
