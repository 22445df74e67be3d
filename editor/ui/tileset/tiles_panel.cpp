#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/parts.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QPointer>

namespace retake {
namespace {

constexpr int pictureSide = 48;

/// A tile's fields, with those that no other mode edits brought to light.
const Schema& tileSchema(TilesetKind kind) {
    const auto showing = [](const std::set<std::string>& keys) {
        Schema schema = TileProps::schema();
        for (Field& field : schema.fields) {
            field.hidden = field.hidden && !keys.contains(field.key);
        }
        return schema;
    };
    static const Schema ofSheet = showing({"probability"});
    static const Schema ofCollection = showing({"probability", "image"});
    return kind == TilesetKind::Sheet ? ofSheet : ofCollection;
}

FormSource selectedTiles(const TilesetFocus& focus) {
    FormSource source;
    source.schema = &tileSchema(focus.tileset().props->kind);
    source.read = [&focus](const Project& project) {
        std::vector<FormSubject> subjects;
        const auto* tileset = project.find<Tileset>(focus.name());
        if (tileset && focus.mode() == TilesetMode::Tiles) {
            for (const Point tile : focus.selection()) {
                subjects.push_back({entryOf(*tileset, tile)});
            }
        }
        return subjects;
    };
    source.write = [&focus](const Project& project, const RecordChange& change) {
        std::size_t subject = 0;
        return withTiles(project, focus.name(), focus.selection(),
                         [&](Point, const Record& entry) { return change(subject++, entry); });
    };
    return source;
}

class TilesPanel : public ModePanel {
public:
    TilesPanel(TilesetFocus& focus, QToolBar& tools);

    void refresh() override;
    void paint(const TilesetView& view, const Overlay& overlay) const override;
    QString hint() const override {
        return tr("Click or drag to select tiles. Shift adds to the selection, and Ctrl takes away.");
    }
    void erase() override;
    void runCommand() override;

private:
    bool isCollection() const { return focus_.tileset().props->kind == TilesetKind::Collection; }
    void paintWithSelection();

    TilesetFocus& focus_;
    QAction* paint_;
    QAction* add_;
    QAction* remove_;
    QLabel* picture_ = new QLabel;
    QLabel* title_ = makeLabel({}, "heading");
    QLabel* detail_ = makeNote();
    QLabel* outside_ = makeNote();
    Form* tileForm_;
};

TilesPanel::TilesPanel(TilesetFocus& focus, QToolBar& tools)
    : focus_(focus),
      paint_(addTool(
          tools, {"paintTiles", "brush", tr("Paint with Selection"), tr("Takes these tiles to the level")},
          [this] { paintWithSelection(); })),
      add_(addTool(tools, {"addImages", "add", tr("Add Images…"), tr("Makes a tile of each image")},
                   [this] { runCommand(); })),
      remove_(addTool(tools, {"removeTiles", "trash", tr("Remove"), tr("Takes the selected tiles out (Del)")},
                      [this] { erase(); })),
      tileForm_(new Form(focus.workbench(), selectedTiles(focus))) {
    tileForm_->setObjectName("tileForm");
    outside_->setObjectName("outside");
    picture_->setFixedSize(pictureSide + 2, pictureSide + 2);
    picture_->setFrameShape(QFrame::StyledPanel);
    auto* own = new Form(focus.workbench(), FormSource::ofAsset({AssetKind::Tileset, focus.name()}));
    stack({makeColumn({makeRow({picture_, makeColumn({title_, detail_})})}, panelMargin), tileForm_,
           makeColumn({makeLabel(tr("Tileset"), "heading"), outside_}, panelMargin), own});
}

void TilesPanel::refresh() {
    const std::optional<Point> tile = focus_.tile();
    paint_->setEnabled(tile.has_value());
    remove_->setEnabled(tile.has_value());
    add_->setVisible(isCollection());
    remove_->setVisible(isCollection());

    picture_->setVisible(tile.has_value());
    tileForm_->setVisible(tile.has_value());
    tileForm_->refresh();
    title_->setText(tile ? focus_.selectionTitle() : tr("No tile selected"));
    if (tile) {
        const Point size = focus_.sizeOf(*tile);
        picture_->setPixmap(fitted(focus_.pictureOf(*tile), pictureSide, devicePixelRatioF()));
        detail_->setText(focus_.selection().size() > 1 ? tr("Changes apply to all of them.")
                                                       : tr("%1 × %2 pixels").arg(size.x).arg(size.y));
    } else {
        detail_->setText(tr("Select tiles to set their probability and give them fields of your own."));
    }

    const Rect area = tileArea(focus_.project(), focus_.tileset());
    const std::vector<TileProps>& entries = focus_.tileset().props->tiles;
    const auto outside = std::count_if(entries.begin(), entries.end(),
                                       [&](const TileProps& entry) { return !area.contains(entry.tile); });
    outside_->setText(tr("The settings of %1 beyond the edge of the image are kept, in case it grows again.")
                          .arg(counted(outside, "%n tile", "%n tiles")));
    outside_->setVisible(outside > 0);
}

void TilesPanel::paint(const TilesetView& view, const Overlay& overlay) const {
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    for (const TileProps& entry : focus_.tileset().props->tiles) {
        const QRectF area = overlay.toScreen(view.boxOf(entry.tile));
        if (!view.isInView(entry.tile)) {
            continue;
        }
        if (entry.probability != 1 && area.width() >= 24) {
            overlay.label({area.center().x(), area.bottom() - 1}, QString::number(entry.probability));
        }
        if (!entry.fields.empty() || !entry.values.empty()) {
            overlay.painter.setPen(QColor(0, 0, 0, 130));
            overlay.painter.setBrush(overlay.accent);
            overlay.painter.drawEllipse(area.topRight() + QPointF(-5, 5), 3, 3);
        }
    }
}

void TilesPanel::erase() {
    if (isCollection()) {
        focus_.workspace().edit(tr("Remove tiles"), [&](const Project& project) {
            return withoutTiles(project, focus_.name(), focus_.selection());
        });
    }
}

void TilesPanel::runCommand() {
    // The tab may close while the file dialog is open.
    const QPointer<TilesetFocus> focus = &focus_;
    const QStringList files =
        isCollection() ? askImageFiles(&focus_.workbench(), focus_.workspace().folder()) : QStringList();
    if (focus) {
        addImageFiles(*focus, files);
    }
}

void TilesPanel::paintWithSelection() {
    focus_.paintWith([&](ToolChoices& choices) {
        choices.stamp = Stamp::ofTiles(focus_.name(), blockAround(focus_.selection()));
        choices.tool = ToolKind::Brush;
    });
}

} // namespace

ModePanel* makeTilesPanel(TilesetFocus& focus, QToolBar& tools) {
    return new TilesPanel(focus, tools);
}

void addImageFiles(TilesetFocus& focus, const QStringList& files) {
    const std::size_t before = focus.tileset().props->tiles.size();
    focus.workspace().edit(tr("Add images"), [&](Project project) {
        if (focus.tileset().props->kind != TilesetKind::Collection) {
            throw Failure(
                "", 0, fromQt(tr("only a collection takes more images; this tileset is cut from one sheet")));
        }
        std::vector<std::string> images;
        for (const QString& file : files) {
            images.push_back(importImage(project, fromQt(focus.workspace().folder()), fromQt(file)));
        }
        return withImageTiles(project, focus.name(), images);
    });
    std::vector<Point> added;
    for (const TileProps& entry : std::span(focus.tileset().props->tiles).subspan(before)) {
        added.push_back(entry.tile);
    }
    if (!added.empty()) {
        focus.select(std::move(added));
    }
}

} // namespace retake
