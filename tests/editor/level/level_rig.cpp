#include "tests/editor/level/level_rig.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/cells/figures.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/level/install.h"
#include "runtime/storage/disk.h"
#include "runtime/tiling/starter_rules.h"

#include <QDialog>
#include <QTest>

namespace retake::test {
namespace {

Project withSheet(const Project& project, const Grid& grid) {
    const Point size{12 * grid.cellSize.x, 4 * grid.cellSize.y};
    std::vector<Color> pixels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            pixels.push_back(LevelRig::colorOf({x / grid.cellSize.x, y / grid.cellSize.y}));
        }
    }
    TilesetProps props;
    props.image = "tilesets/sheet.png";
    props.tileSize = grid.cellSize;
    props.terrainSets = {withLayout({}, *findTerrainLayout("blob_12x4"), {}, 1)};
    return project.with(props.image, Image::trueColor(size, pixels))
        .with("sheet", Tileset(Props<TilesetProps>::of(props)));
}

} // namespace

LevelRig::LevelRig(const LevelProps& props) {
    writeFile(fromQt(folder_.filePath("project.yaml")), "format: 1\n");
    bench_ = std::make_unique<Workbench>(std::make_unique<Workspace>(folder_.path()));
    installLevel(*bench_);
    bench_->addPanel({.id = "inspector", .title = "Inspector", .area = Qt::LeftDockWidgetArea},
                     bench_->tabs().inspectors());
    workspace().edit("Start", [&](const Project& project) {
        return withSheet(project, props).with("cave", blankLevel(props));
    });
    workspace().save();
    bench_->resize(1300, 800);
    bench_->open({AssetKey{AssetKind::Level, "cave"}});
    bench_->show();
    bench_->activateWindow();
    [[maybe_unused]] const bool active = QTest::qWaitForWindowActive(bench_.get());
    focus().setView({.grid = false, .cameraFrame = false, .minimap = false});
    QCoreApplication::processEvents();
    canvas().setView(canvas().viewport().center(), 1);
}

LevelProps LevelRig::smallLevel(GridShape shape) {
    LevelProps props;
    props.shape = shape;
    props.size = {12, 10};
    props.cellSize = shape == GridShape::Square      ? Point{16, 16}
                     : shape == GridShape::Hexagonal ? Point{28, 32}
                                                     : Point{32, 16};
    props.hexSide = 16;
    return props;
}

Color LevelRig::colorOf(Point tile) {
    return Color::of(20 + tile.x * 20, 200 - tile.y * 50, 90);
}

void LevelRig::edit(const std::function<void(Level&)>& change) const {
    workspace().edit("Prepare",
                     [&](const Project& project) { return withLevel(project, focus().levelName(), change); });
    QCoreApplication::processEvents();
}

Id LevelRig::addRules() const {
    RuleSetProps rules{"sheet", {layoutRules(1, *findTerrainLayout("blob_12x4"), {})}};
    rules.groups[0].name = "Walls";
    workspace().edit("Rules", [&](const Project& project) {
        return project.with("walls", RuleSet(Props<RuleSetProps>::of(rules)));
    });
    bench_->trigger("layer.add.rules");
    QCoreApplication::processEvents();
    const auto readsActive = [&](const Ptr<Layer>& other) { return other->props->source == focus().layer(); };
    const auto made = std::ranges::find_if(level().layers, readsActive);
    return made == level().layers.end() ? Id() : (*made)->id();
}

void LevelRig::pick(Rect block) const {
    bench_->toolbox().choose([&](ToolChoices& choices) { choices.stamp = Stamp::ofTiles("sheet", block); });
}

QPoint LevelRig::at(Point cell) const {
    const PlacedLayer placed = *focus().placedLayer();
    return canvas().toScreen(placed.grid.cellCenter(cell) + Vec2::of(placed.offset)).toPoint();
}

void LevelRig::hover(Point cell, Qt::KeyboardModifiers modifiers) const {
    QMouseEvent event(QEvent::MouseMove, at(cell), canvas().mapToGlobal(at(cell)), Qt::NoButton, Qt::NoButton,
                      modifiers);
    QCoreApplication::sendEvent(&canvas(), &event);
}

void LevelRig::press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QTest::mousePress(&canvas(), button, modifiers, at(cell));
}

void LevelRig::release(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseRelease(&canvas(), button, modifiers, at(cell));
    QCoreApplication::processEvents();
}

void LevelRig::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    press(from, button, modifiers);
    hover(to, modifiers);
    release(to, button, modifiers);
}

void LevelRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    canvas().setFocus();
    QTest::keyClick(&canvas(), key, modifiers);
    QCoreApplication::processEvents();
}

void LevelRig::answer(const QString& command, const std::function<void(QWidget&)>& fill) const {
    QTimer::singleShot(0, bench_.get(), [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            fill(*dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
    });
    bench_->trigger(command);
    bench_->activateWindow();
    [[maybe_unused]] const bool active = QTest::qWaitForWindowActive(bench_.get());
}

QString LevelRig::cells(Rect area) const {
    QStringList rows;
    for (int y = area.y; y < area.bottom(); ++y) {
        QString& row = rows.emplace_back();
        for (int x = area.x; x < area.right(); ++x) {
            const Cell cell = shownCell(layer(), {x, y});
            const bool isValue = layer().props->kind == LayerKind::Values;
            row += QChar(cell.empty() ? '.' : isValue ? '0' + int(cell.bits) : 'a' + cell.tile().x);
        }
    }
    return rows.join(' ');
}

int LevelRig::cellCount() const {
    return int(cellsOf(layer().cells).size());
}

Color LevelRig::shownAt(Point cell) const {
    return fromQt(canvas().grab().toImage().pixelColor(at(cell)));
}

} // namespace retake::test
