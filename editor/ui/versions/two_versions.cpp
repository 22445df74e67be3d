#include "editor/ui/versions/two_versions.h"

#include "editor/core/images.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "runtime/render/level_renderer.h"

#include "editor/core/wording.h"
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace retake {
namespace {

/// Of the size of `room`, with the area and a little of what is around it.
QImage levelPicture(const Project& project, const Level& level, Box area, QSize room) {
    const Vec2 wanted = area.grown(16).size();
    const double fit = std::min({room.width() / wanted.x, room.height() / wanted.y, 4.0});
    const double scale = fit > 1 ? std::floor(fit) : fit;
    const Vec2 size = Vec2{double(room.width()), double(room.height())} / scale;
    RenderOptions options;
    options.backdrop = level.props->background;
    options.shrink = std::clamp(int(-std::log2(scale)), 0, mostShrink);
    const Rect pixels = Box{area.center() - size / 2, area.center() + size / 2}.covering();
    const Surface surface =
        LevelRenderer().render(project, level, shrunkArea(pixels, options.shrink), options);
    return viewOf(surface).copy().scaled(room, Qt::IgnoreAspectRatio,
                                         scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
}

} // namespace

TwoVersions::TwoVersions(QSize pictureSize)
    : pictures_{makeLabel({}, "faint"), makeLabel({}, "faint")},
      captions_{makeLabel({}, "faint"), makeLabel({}, "faint")} {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    for (int side = 0; side < 2; ++side) {
        pictures_[side]->setFixedSize(pictureSize);
        pictures_[side]->setAlignment(Qt::AlignCenter);
        grid->addWidget(captions_[side], 0, side, Qt::AlignHCenter);
        grid->addWidget(pictures_[side], 1, side, Qt::AlignHCenter);
    }
    hide();
}

void TwoVersions::setCaptions(const QString& left, const QString& right) {
    captions_[0]->setText(left);
    captions_[1]->setText(right);
}

void TwoVersions::showPlace(const Project& left, const Project& right, const Place& place,
                            std::optional<Box> area) {
    const auto pictureIn = [&](const Project& project) {
        const QSize room = pictures_[0]->size();
        if (!place.asset || !project.slot(*place.asset)) {
            return QPixmap();
        }
        if (const Level* level =
                place.asset->kind == AssetKind::Level ? project.find<Level>(place.asset->name) : nullptr) {
            QPixmap picture = QPixmap::fromImage(levelPicture(
                project, *level, area.value_or(Box::of(level->bounds())), room * devicePixelRatioF()));
            picture.setDevicePixelRatio(devicePixelRatioF());
            return picture;
        }
        const QImage art = pictureOf(project, *place.asset);
        return art.isNull() ? QPixmap() : fitted(art, room.height(), devicePixelRatioF());
    };
    const std::array shown{pictureIn(left), pictureIn(right)};
    for (std::size_t side = 0; side < shown.size(); ++side) {
        shown[side].isNull() ? pictures_[side]->setText(tr("Not there"))
                             : pictures_[side]->setPixmap(shown[side]);
    }
    setVisible(!shown[0].isNull() || !shown[1].isNull());
}

QTreeWidget* makeDetailList(const char* name) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setIndentation(12);
    list->setIconSize({14, 14});
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    return list;
}

} // namespace retake
