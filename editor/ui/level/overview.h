#pragma once

#include "runtime/render/level_renderer.h"

#include <QImage>
#include <QObject>
#include <QThreadPool>

#include <deque>

namespace retake {

/// The level's background, unless drawing it twice would show.
Color backdropOf(const Level& level);

/// A level seen from afar, kept in pieces that are drawn in the background.
class Overview : public QObject {
    Q_OBJECT

public:
    explicit Overview(std::string level);
    ~Overview() override;

    /// What pieces are drawn from, from now on. The caller says what has changed.
    void setScene(const Project& project, const LayerOptions& options);
    /// In level pixels.
    void invalidate(Rect pixels);
    /// Fills `target` with what there is of the shrunk pixels from `corner` on, and has the rest drawn.
    /// Returns the parts of `target` for which there is nothing yet.
    std::vector<Rect> fetch(QImage& target, Point corner, int shrink);
    bool isBusy() const { return working_; }

signals:
    /// These level pixels are worth fetching again.
    void refreshed(retake::Rect pixels);

private:
    using Key = std::pair<int, Point>; ///< The shrink, and the column and row of the piece.

    struct Piece {
        QImage picture; ///< Null when nothing shows in it.
        bool drawn = false;
        bool queued = false;
        Rect stale; ///< In shrunk pixels.
        std::uint64_t lastUse = 0;
    };

    void drawNext();
    void store(const Key& key, Rect area, const QImage& patch);
    void forgetOldest();

    std::string level_;
    Project project_;
    LayerOptions options_;
    std::map<Key, Piece> pieces_;
    std::deque<Key> queue_;
    int shrink_ = 0;
    std::uint64_t fetches_ = 0;
    bool working_ = false;
    LevelRenderer renderer_; ///< The worker's.
    QThreadPool worker_;
};

} // namespace retake
