#pragma once

#include "editor/art/layers.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/palette/color_bar.h"
#include "editor/ui/pixel/install.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/tileset/install.h"
#include "runtime/storage/disk.h"
#include "tests/support/test.h"

#include <QDialog>
#include <QTemporaryDir>
#include <QTimer>

namespace retake::test {

/// A window on one small image. Pictures are written as rows of letters: "." is clear, and "a" to "d" are
/// the other entries of `colors`.
struct PixelRig {
    static inline const std::string name = "images/art.png";
    static inline const std::vector<Color> colors{{}, {0xff400000}, {0xff900000}, {0xffe00000}, {0xff0000ff}};

    explicit PixelRig(const QString& rows, bool indexed = true) {
        writeFile(fromQt(folder.filePath("project.yaml")), "format: 1\n");
        applyTheme(false);
        bench = std::make_unique<Workbench>(std::make_unique<Workspace>(folder.path()));
        installPixels(*bench);
        installTileset(*bench);
        bench->addPanel({"inspector", "Inspector"}, bench->tabs().inspectors());
        QObject::connect(&workspace(), &Workspace::refused,
                         [this](const Diagnostic& why) { refusal = toQt(why.message); });
        put(name, imageOf(rows, indexed));
        workspace().save();
        bench->resize(1100, 700);
        bench->open({AssetKey{AssetKind::Image, name}});
        bench->show();
        activate();
        take('a');
        take('d', true);
    }

    static Image imageOf(const QString& rows, bool indexed) {
        const QStringList lines = rows.split(' ');
        std::vector<std::uint8_t> indices;
        for (const QChar letter : lines.join("")) {
            indices.push_back(letter == '.' ? 0 : letter.toLatin1() - 'a' + 1);
        }
        const Image image = Image::indexed({int(lines[0].size()), int(lines.size())}, indices, colors);
        return indexed ? image : Image::trueColor(image.size(), image.colors(image.rect()));
    }

    static QString blank(int width, int height) { return QStringList(height, QString(width, '.')).join(' '); }

    static QString rowsOf(const Image& image) {
        QStringList rows(image.size().y);
        for (int y = 0; y < image.size().y; ++y) {
            for (const Color color : image.colors({0, y, image.size().x, 1})) {
                rows[y] += QChar(
                    color.alpha() == 0 ? '.' : ".abcd?"[std::ranges::find(colors, color) - colors.begin()]);
            }
        }
        return rows.join(' ');
    }

    Workspace& workspace() const { return bench->workspace(); }
    PixelEditor& editor() const { return *PixelEditor::inFront(*bench); }
    PixelFocus& focus() const { return editor().focus(); }
    PixelCanvas& canvas() const { return editor().canvas(); }
    const Image& image() const { return *bench->project().find<Image>(name); }
    QString rows() const { return rowsOf(image()); }

    QString selected() const {
        const Easel& easel = focus().easel();
        QStringList rows(easel.area.height);
        for (int index = 0; index < easel.area.width * easel.area.height; ++index) {
            const QPoint at(index % easel.area.width, index / easel.area.width);
            rows[at.y()] += easel.selection.contains(at) ? '#' : '.';
        }
        return rows.join(' ');
    }

    template <class T>
    void put(const std::string& assetName, const T& asset) const {
        workspace().edit("Prepare", [&](const Project& project) { return project.with(assetName, asset); });
    }

    void activate() const {
        bench->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench.get()));
    }

    void take(char letter, bool secondary = false) const {
        const Texel entry = letter - 'a' + 1;
        editor().colorBar().pick(image().isIndexed() ? entry : colors[entry].argb, secondary);
    }

    void keys(const QString& sequences) const {
        canvas().setFocus();
        for (const QString& sequence : sequences.split(' ')) {
            QTest::keySequence(bench->windowHandle(), QKeySequence(sequence));
        }
    }

    QPointF at(Point pixel) const { return canvas().toScreen(Vec2::of(pixel) + Vec2{0.5, 0.5}); }

    void send(QEvent::Type type, QPointF position, Qt::KeyboardModifiers held = {},
              Qt::MouseButton button = Qt::LeftButton) const {
        const bool moves = type == QEvent::MouseMove;
        QMouseEvent event(type, position, position, moves ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, held);
        QCoreApplication::sendEvent(&canvas(), &event);
    }

    void dragOnScreen(const std::vector<QPointF>& path, Qt::KeyboardModifiers held = {},
                      Qt::MouseButton button = Qt::LeftButton) const {
        send(QEvent::MouseButtonPress, path.front(), held, button);
        for (const QPointF position : path) {
            send(QEvent::MouseMove, position, held, button);
        }
        send(QEvent::MouseButtonRelease, path.back(), held, button);
    }

    void drag(const std::vector<Point>& path, Qt::KeyboardModifiers held = {},
              Qt::MouseButton button = Qt::LeftButton) const {
        std::vector<QPointF> positions(path.size());
        std::ranges::transform(path, positions.begin(), [this](Point pixel) { return at(pixel); });
        dragOnScreen(positions, held, button);
    }

    void click(Point pixel, Qt::KeyboardModifiers held = {}, Qt::MouseButton button = Qt::LeftButton) const {
        drag({pixel}, held, button);
    }

    Color shownAt(Point pixel) const {
        return fromQt(canvas().grab().toImage().pixelColor(at(pixel).toPoint()));
    }

    /// Runs a command, and answers the modal dialogs that it opens, in turn.
    void answer(const QString& command, std::vector<std::function<void(QDialog&)>> answers) const {
        QTimer poll;
        std::size_t next = 0;
        poll.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                next < answers.size() ? answers[next](*dialog) : dialog->reject();
                ++next;
            }
        });
        poll.start(0);
        bench->trigger(command);
        QCOMPARE(next, answers.size());
        activate();
    }

    QTemporaryDir folder;
    QString refusal;
    std::unique_ptr<Workbench> bench;
};

} // namespace retake::test
