#pragma once

#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/tileset/install.h"
#include "editor/ui/tileset/tileset_document.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>

namespace retake::test {

inline const Id groundLayer = *Id::parse("ground");
inline const QString highlandFile = RETAKE_SOURCE_DIR "/projects/platformer/tilesets/highland.png";

/// Stands in for the level editor, which lies above the tileset's.
class LevelTab : public Document {
public:
    LevelTab(Workbench& bench, const std::string& name) : focus_(bench.workspace(), bench.toolbox(), name) {}
    LevelFocus* levelFocus() override { return &focus_; }

private:
    LevelFocus focus_;
};

/// A window on a saved project with the empty level "main" and the sheet "land", which has 12 x 10 tiles of
/// 16 pixels and a 47-tile terrain in its first four rows.
struct Desk {
    Desk() {
        const auto write = [&](const QString& path, const char* text) {
            QDir().mkpath(QFileInfo(folder.filePath(path)).path());
            QFile file(folder.filePath(path));
            return file.open(QIODevice::WriteOnly) && file.write(text) > 0;
        };
        write("project.yaml", "format: 1\n");
        write("tilesets/land.tileset.yaml",
              "image: tilesets/land.png\ntiles:\n  - {tile: [11, 9], probability: 2, later_key: kept}\n");
        QFile::copy(highlandFile, folder.filePath("tilesets/land.png"));
        {
            Workspace first(folder.path());
            first.edit("Add level", [](const Project& project) {
                return project.with("main", Level().withLayer({Props<LayerProps>().with("id", groundLayer)}));
            });
            first.save();
        }
        applyTheme(false);
        bench = std::make_unique<Workbench>(std::make_unique<Workspace>(folder.path()));
        bench->addPanel({"inspector", "Inspector"}, bench->tabs().inspectors());
        bench->tabs().inspectors()->setFixedWidth(290);
        bench->tabs().inspectors()->show();
        bench->addDocumentKind(AssetKind::Level,
                               [this](const std::string& name) { return new LevelTab(*bench, name); });
        installTileset(*bench);
        bench->resize(1120, 740);
        bench->show();
    }

    const Project& project() const { return bench->project(); }
    Workspace& workspace() const { return bench->workspace(); }
    const Tileset& tileset(const std::string& name = "land") const {
        return require<Tileset>(project(), name);
    }
    TileProps tile(Point at) const { return tileset().find(at) ? *tileset().find(at) : TileProps(); }
    TilesetFocus& focus() const { return static_cast<TilesetDocument*>(bench->document())->focus(); }

    /// Throws when there is none, which fails the test.
    template <class Widget = QWidget>
    Widget* part(const char* name) const {
        QCoreApplication::processEvents();
        for (QWidget* found : bench->findChildren<QWidget*>(name)) {
            if (auto* typed = dynamic_cast<Widget*>(found); typed && found->isVisible()) {
                return typed;
            }
        }
        throw std::runtime_error(std::string("nothing in view is called ") + name);
    }

    void open(const std::string& name, const char* modeButton) const {
        bench->open({AssetKey{AssetKind::Tileset, name}});
        click(modeButton);
    }

    void click(const char* button) const {
        auto* found = part<QAbstractButton>(button);
        QTest::mouseClick(found, Qt::LeftButton, {}, {6, found->height() / 2});
        QCoreApplication::processEvents();
    }

    void type(const char* name, const QString& text) const {
        QTest::keyClick(part(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(part(name), text);
    }

    /// `within` is a share of the tile's width and height.
    QPoint on(Point at, Vec2 within = {0.5, 0.5}) const {
        const auto* view = part<TilesetView>("sheet");
        const Box box = view->boxOf(at);
        return view->toScreen(box.min + Vec2{box.size().x * within.x, box.size().y * within.y}).toPoint();
    }

    static void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                     Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(widget, button, modifiers, from);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, button, modifiers, to);
    }

    void dragTiles(Point from, Point to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton) const {
        drag(part("sheet"), on(from), on(to), modifiers, button);
    }

    static void drop(QWidget* target, const QStringList& files) {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& file : files) {
            urls.append(QUrl::fromLocalFile(file));
        }
        data.setUrls(urls);
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &enter);
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &release);
    }

    /// Writes a picture outside the project, and gives its path.
    QString file(const QString& name, const QImage& picture) const {
        picture.save(outside.filePath(name));
        return outside.filePath(name);
    }

    void undo() const {
        workspace().undo();
        QCoreApplication::processEvents();
    }

    bool survivesReopening() const {
        workspace().save();
        return sameContent(Workspace(folder.path()).project(), project());
    }

    QTemporaryDir folder;
    QTemporaryDir outside;
    std::unique_ptr<Workbench> bench;
};

inline QImage plainPicture(int width, int height, const QColor& color) {
    QImage picture(width, height, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

} // namespace retake::test
