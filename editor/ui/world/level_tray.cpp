#include "editor/ui/world/level_tray.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/world/world_view.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr QSize pictureSize(88, 50);
constexpr QSize itemSize(104, 76);

} // namespace

LevelTray::LevelTray(Thumbnails& thumbnails, WorldView& view) : thumbnails_(thumbnails), view_(view) {
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(pictureSize);
    setFixedHeight(itemSize.height() + 10);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Levels in no world"));
    viewport()->setCursor(Qt::OpenHandCursor);
    connect(&thumbnails, &Thumbnails::changed, this, [this](const AssetKey& key) {
        const auto found = std::ranges::find(levels_, key.name, &WorldLevel::name);
        if (key.kind == AssetKind::Level && found != levels_.end() && isVisible()) {
            showPicture(int(found - levels_.begin()));
        }
    });
}

void LevelTray::showLevels(std::vector<WorldLevel> levels) {
    const bool same = std::ranges::equal(levels, levels_, {}, &WorldLevel::name, &WorldLevel::name);
    levels_ = std::move(levels);
    if (!same) {
        clear();
        for (const WorldLevel& level : levels_) {
            auto* added = new QListWidgetItem(toQt(level.name), this);
            added->setSizeHint(itemSize);
            added->setToolTip(plainTip(added->text()));
        }
    }
    for (int row = 0; row < count(); ++row) {
        showPicture(row);
    }
}

void LevelTray::showPicture(int row) {
    const QImage picture = thumbnails_.get({AssetKind::Level, levels_[row].name});
    QPixmap frame(pictureSize * devicePixelRatioF());
    frame.fill(Qt::transparent);
    if (!picture.isNull()) {
        const QImage small = picture.scaled(frame.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&frame).drawImage(frame.rect().center() - small.rect().center(), small);
    }
    frame.setDevicePixelRatio(devicePixelRatioF());
    item(row)->setIcon(frame);
}

std::optional<WorldLevel> LevelTray::levelAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.isValid() ? std::optional(levels_[index.row()]) : std::nullopt;
}

bool LevelTray::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && held_ && key->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress) {
            held_.reset();
            view_.takeOffer();
        }
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void LevelTray::mousePressEvent(QMouseEvent* event) {
    held_ = event->button() == Qt::LeftButton ? levelAt(event->pos()) : std::nullopt;
}

void LevelTray::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<WorldLevel> level = levelAt(event->pos());
        level && event->button() == Qt::LeftButton) {
        emit added(*level);
    }
}

void LevelTray::mouseMoveEvent(QMouseEvent* event) {
    if (held_) {
        view_.offer(*held_, view_.mapFromGlobal(viewport()->mapToGlobal(event->position())),
                    event->modifiers());
    }
}

void LevelTray::mouseReleaseEvent(QMouseEvent*) {
    const bool wasHeld = std::exchange(held_, std::nullopt).has_value();
    if (const std::optional<WorldLevel> level = view_.takeOffer(); level && wasHeld) {
        emit dropped(*level);
    }
}

} // namespace retake
