#pragma once

#include "editor/ui/playtest/game_thread.h"

#include <QWidget>

namespace retake {

class Rewinder;

/// Shows a game's frames or those that it is rewound to, and turns the keyboard and mouse into its input.
class GameView : public QWidget {
    Q_OBJECT

public:
    explicit GameView(const Rewinder& rewinder);

    /// The game must live until it is replaced. Null for none.
    void attach(GameThread* game);
    /// Decides which keys are the game's alone, and what the line of controls says.
    void setActions(const std::vector<Action>& actions);
    void setScaling(Scaling scaling);
    void releaseKeys();
    /// Whether a plain click points out an entity, in place of going to the game.
    void setInspecting(bool inspecting);

    /// Where the game's screen is, in this widget's device pixels. Empty before the first frame.
    QRect screenArea() const;
    /// What it says about the state of the game, or about the keys going elsewhere; empty while playing.
    QString notice() const;

signals:
    /// A key or button went down afresh.
    void pressed();
    /// Escape was pressed, and the game has no use for it.
    void escaped();
    /// A click that is not for the game, at a place on its screen.
    void pointedOut(retake::Vec2 pixel);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; }
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool claims(const QKeyEvent& key) const;
    void withFrame(const std::function<void(const QImage&, const std::vector<WorldMark>&)>& use) const;
    QRect areaOf(QSize screen) const;
    std::optional<Vec2> pixelAt(QPointF position) const;
    void paintCaption(QPainter& painter, const QRectF& screen) const;

    const Rewinder& rewinder_;
    GameThread* game_ = nullptr;
    std::set<std::string> bound_;
    QString controls_;
    bool inspecting_ = false;
    Scaling scaling_ = Scaling::Nearest;
    std::map<quint32, std::string> heldKeys_; ///< Controls by physical key; two keys can hold one.
};

} // namespace retake
