#include "editor/host/game_icon.h"

#include "editor/core/images.h"
#include "runtime/content/movement_components.h"

#include <QPainter>

namespace retake {
namespace {

constexpr int iconSide = 256;

QImage playerArt(const Project& project) {
    for (const std::string& name : project.names(AssetKind::Prefab)) {
        const auto* prefab = project.find<Prefab>(name);
        if (!prefab || !prefab->props->components.sprite || !followsActions(prefab->props->components)) {
            continue;
        }
        if (const auto* sprite = project.find<Sprite>(prefab->props->components.sprite->sprite)) {
            return toQImage(frameArt(project, *sprite, 0));
        }
    }
    return {};
}

QImage withoutClearEdges(const QImage& art) {
    QRect drawn;
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            drawn |= qAlpha(art.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return art.copy(drawn);
}

} // namespace

QImage gameIcon(const Project& project, const std::string& image) {
    if (!image.empty() && !project.find<Image>(image)) {
        throw Failure(project.whyMissing({AssetKind::Image, image}));
    }
    const QImage art =
        image.empty() ? withoutClearEdges(playerArt(project)) : toQImage(*project.find<Image>(image));
    if (art.isNull()) {
        return {};
    }
    const int factor = iconSide / std::max(art.width(), art.height());
    const QImage scaled = factor >= 1
                              ? art.scaled(art.size() * factor)
                              : art.scaled(iconSide, iconSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage icon(iconSide, iconSide, QImage::Format_ARGB32);
    icon.fill(Qt::transparent);
    QPainter(&icon).drawImage((iconSide - scaled.width()) / 2, (iconSide - scaled.height()) / 2, scaled);
    return icon;
}

} // namespace retake
