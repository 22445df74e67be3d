#pragma once

#include "editor/core/workspace.h"

#include <QImage>
#include <QThreadPool>
#include <QTimer>

#include <set>

namespace retake {

/// The art that stands for a tileset, sprite, prefab, image, palette or stamp, at its own size. Null when the
/// asset has none.
QImage pictureOf(const Project& project, const AssetKey& key);
/// The picture in the middle of a clear square: enlarged by a whole number, or shrunk smoothly.
QPixmap fitted(const QImage& picture, int side, double pixelRatio);

/// Pictures of assets, levels included, made in the background and kept up to date.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int longestSide = 768;

    explicit Thumbnails(Workspace& workspace);
    ~Thumbnails() override;

    /// The latest picture, which is null at first. Asks for a new one if the asset has changed. A level's
    /// covers its bounds.
    QImage get(const AssetKey& key);

signals:
    /// `get` has something new to give or to do.
    void changed(const retake::AssetKey& key);

private:
    struct Entry {
        QImage picture;
        bool current = false;
        bool underWay = false;
    };

    void markStale(const Change& change);

    Workspace& workspace_;
    std::map<AssetKey, Entry> entries_;
    std::set<AssetKey> stale_;
    QTimer settle_;
    QThreadPool worker_;
};

} // namespace retake
