#include "tests/editor/inspector/studio.h"

#include "editor/ui/assets/install.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/pixel/install.h"
#include "editor/ui/script/install.h"
#include "editor/ui/sprite/install.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

namespace retake::test {
namespace {

const std::map<QString, QByteArray> files{
    {"project.yaml", "format: 1\nactions:\n  - {name: jump, controls: [space]}\n"},
    {"sprites/hero.sprite.yaml", "image: sprites/hero.png\nframe_size: [8, 8]\n"
                                 "clips:\n  - {name: idle, frames: [0]}\n  - {name: run, frames: [1, 2]}\n"},
    {"prefabs/bat.prefab.yaml", "components:\n  sprite: {sprite: hero}\n  body: {density: 2}\n"
                                "fields:\n  - {key: health, type: int}\n  - {key: prey, type: entity}\n"
                                "values: {health: 3}\n"},
    {"scripts/bat.lua", "-- flaps\r\nlocal x = 1\r\n"},
    {"takes/hop.take.yaml", "level: cave\ninputs: |\n  30\n  30 jump\n"}};

Project withEntities(const Project& project) {
    Layer layer{Props<LayerProps>().with("id", *Id::parse("things")).with("kind", "entities")};
    for (const auto& [id, y] : {std::pair("a", 10.0), std::pair("b", 20.0)}) {
        layer.entities = layer.entities.with({Props<EntityProps>()
                                                  .with("id", *Id::parse(id))
                                                  .with("prefab", "bat")
                                                  .with("position", Vec2{y, y})});
    }
    return project.with("cave", Level().withLayer(layer));
}

} // namespace

Studio::Studio() {
    for (const auto& [path, bytes] : files) {
        QDir(folder_.path()).mkpath(QFileInfo(path).path());
        QFile file(folder_.filePath(path));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
    }
    QImage sheet(4, 1, QImage::Format_ARGB32);
    for (int x = 0; const Qt::GlobalColor color : {Qt::red, Qt::green, Qt::blue, Qt::white}) {
        sheet.setPixelColor(x++, 0, color);
    }
    sheet.scaled(32, 8).save(folder_.filePath("sprites/hero.png"));
    {
        Workspace first(folder_.path());
        first.edit("Place", withEntities);
        first.save();
    }
    if (qApp->styleSheet().isEmpty()) {
        applyTheme(false);
    }
    bench_ = std::make_unique<Workbench>(std::make_unique<Workspace>(folder_.path()));
    installAssets(*bench_);
    installPixels(*bench_);
    installSprites(*bench_);
    installScripts(*bench_);
    bench_->addPanel({"inspector", "Inspector"}, bench_->tabs().inspectors())->setFixedWidth(290);
    bench_->resize(1100, 760);
    bench_->show();
    if (!QTest::qWaitForWindowActive(bench_.get())) {
        throw std::runtime_error("the window did not open");
    }
}

const EntityProps& Studio::entity(const char* id) const {
    return *project().find<Level>("cave")->findEntity(*Id::parse(id))->props;
}

Document* Studio::open(AssetKind kind, const std::string& name) const {
    return bench_->open({AssetKey{kind, name}});
}

Project Studio::reopened() const {
    workspace().save();
    return Workspace(folder_.path()).project();
}

QWidget* Studio::visible(const QString& name) const {
    QTest::qWait(0); // Lets new rows be laid out.
    const QList<QWidget*> named = bench_->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

void Studio::click(const QString& name) const {
    QTest::mouseClick(widget(name), Qt::LeftButton);
}

void Studio::type(const QString& name, const QString& text) const {
    QWidget* input = widget(name);
    input->setFocus();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(input, text);
}

void Studio::choose(const QString& name, const QString& item) const {
    auto* box = widget<QComboBox>(name);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QVERIFY2(box->view()->currentIndex().isValid(), qPrintable(item));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Studio::chooseInMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(text));
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
}

void Studio::rightClick(const QString& name) const {
    QContextMenuEvent event(QContextMenuEvent::Mouse, {4, 4}, widget(name)->mapToGlobal(QPoint(4, 4)));
    QApplication::sendEvent(widget(name), &event);
}

void Studio::answer(const QString& title, const std::function<void(QWidget&)>& fill) const {
    auto* watch = new QTimer(bench_.get());
    QObject::connect(watch, &QTimer::timeout, watch, [watch, title, fill] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->windowTitle() == title) {
            watch->stop();
            fill(*dialog);
        }
    });
    watch->start(5);
}

void Studio::answerWithFile(const QString& title, const QString& path) const {
    answer(title, [path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

} // namespace retake::test
