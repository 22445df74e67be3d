#include "editor/ui/playtest/game_view.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/playtest/mark_painter.h"
#include "editor/ui/playtest/rewinder.h"
#include "runtime/player/window.h"

#include <QKeyEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr std::pair<int, const char*> namedKeys[] = {
    {Qt::Key_Left, "left"},   {Qt::Key_Right, "right"},
    {Qt::Key_Up, "up"},       {Qt::Key_Down, "down"},
    {Qt::Key_Space, "space"}, {Qt::Key_Return, "enter"},
    {Qt::Key_Enter, "enter"}, {Qt::Key_Tab, "tab"},
    {Qt::Key_Backtab, "tab"}, {Qt::Key_Escape, "escape"},
    {Qt::Key_Shift, "shift"}, {Qt::Key_Control, "ctrl"},
    {Qt::Key_Alt, "alt"},     {Qt::Key_Backspace, "backspace"},
};

/// What a US keyboard has at this X11 or Wayland key code, if a letter or digit; else 0.
char letterAt(quint32 code) {
    constexpr std::pair<quint32, std::string_view> rows[] = {
        {10, "1234567890"}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};
    for (const auto& [first, letters] : rows) {
        if (code >= first && code - first < letters.size()) {
            return letters[code - first];
        }
    }
    return 0;
}

/// Empty for a key that no action can use.
std::string controlOf(const QKeyEvent& event) {
    const int key = event.key();
    for (const auto& [code, name] : namedKeys) {
        if (code == key) {
            return name;
        }
    }
    // As in the player: where a layout has other letters or no digits, the key's place decides.
    const char placed = letterAt(event.nativeScanCode());
    if (placed != 0 && (placed <= '9' || key > Qt::Key_AsciiTilde)) {
        return {placed};
    }
    if (key >= Qt::Key_0 && key <= Qt::Key_9 && !event.modifiers().testFlag(Qt::KeypadModifier)) {
        return {char(key)};
    }
    return key >= Qt::Key_A && key <= Qt::Key_Z ? std::string{char('a' + key - Qt::Key_A)} : "";
}

/// The same from press to release, whatever Shift does meanwhile.
quint32 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(event.key());
}

const char* controlOf(Qt::MouseButton button) {
    return button == Qt::LeftButton     ? "mouse_left"
           : button == Qt::RightButton  ? "mouse_right"
           : button == Qt::MiddleButton ? "mouse_middle"
                                        : nullptr;
}

/// Such as "jump: Space / Z". Empty when only a controller has it.
QString keysText(const Action& action) {
    const QMap<QString, QString> arrows{{"left", "←"}, {"right", "→"}, {"up", "↑"}, {"down", "↓"}};
    QStringList keys;
    for (const std::string& control : action.controls) {
        if (!control.starts_with("pad_") && control.find("stick_") == std::string::npos) {
            const QString name = toQt(control).replace('_', ' ');
            keys << arrows.value(name, capitalised(name));
        }
    }
    const QString text = toQt(action.name) + ": " + keys.join(" / ");
    return keys.isEmpty() ? QString() : QString(text).replace(' ', QChar::Nbsp);
}

} // namespace

GameView::GameView(const Rewinder& rewinder) : rewinder_(rewinder) {
    setObjectName("gameView");
    setAccessibleName(tr("Game"));
    // Not by click: the click that brings the keys back is not meant for the game.
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 120);
}

void GameView::attach(GameThread* game) {
    game_ = game;
    heldKeys_.clear();
}

void GameView::setScaling(Scaling scaling) {
    scaling_ = scaling;
    update();
}

void GameView::setActions(const std::vector<Action>& actions) {
    bound_.clear();
    QStringList parts;
    for (const Action& action : actions) {
        bound_.insert(action.controls.begin(), action.controls.end());
        parts << keysText(action);
    }
    parts.removeAll({});
    controls_ = parts.join("     ");
}

void GameView::releaseKeys() {
    heldKeys_.clear();
    if (game_) {
        game_->input().releaseAll();
    }
}

void GameView::setInspecting(bool inspecting) {
    inspecting_ = inspecting;
    setCursor(inspecting ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

/// Does nothing with no game.
void GameView::withFrame(const std::function<void(const QImage&, const std::vector<WorldMark>&)>& use) const {
    if (game_ && rewinder_.isRewound()) {
        use(viewOf(rewinder_.frame()), {});
    } else if (game_) {
        game_->withFrame(use);
    }
}

QRect GameView::areaOf(QSize screen) const {
    const Point pixels = (Vec2{double(width()), double(height())} * devicePixelRatioF()).floored();
    return screen.isEmpty() ? QRect() : toQt(fitScreen({screen.width(), screen.height()}, pixels, scaling_));
}

QRect GameView::screenArea() const {
    QRect area;
    withFrame([&](const QImage& frame, const std::vector<WorldMark>&) { area = areaOf(frame.size()); });
    return area;
}

QString GameView::notice() const {
    const RunStatus status = game_ ? game_->status() : RunStatus();
    if (const std::optional<std::int64_t> done = rewinder_.caughtUp(); done > 0) {
        return tr("Resuming: %1%. %2 cancels.")
            .arg(*done * 100 / std::max(rewinder_.tick(), *done))
            .arg(keyOf("play.pause", "F9"));
    }
    if (rewinder_.isRewound() && !inspecting_) {
        const QString how = hasFocus() ? tr("Press a key to play on from here.")
                                       : tr("%1 plays on from here.").arg(keyOf("play.pause", "F9"));
        return rewinder_.hasPicture() ? tr("Rewound. %1").arg(how)
                                      : tr("This picture is no longer kept. %1").arg(how);
    }
    if (status.stop && !rewinder_.isRewound()) {
        return tr("Stopped in a script. %1 goes on.").arg(keyOf("play.start", "F5"));
    }
    if (inspecting_) {
        return tr("Click an entity to inspect it.");
    }
    if (status.phase == RunPhase::Paused) {
        return tr("Paused. %1 goes on, %2 steps a tick, %3 rewinds.")
            .arg(keyOf("play.pause", "F9"), keyOf("play.step", "F10"), keyOf("play.rewind", "F4"));
    }
    if (status.phase == RunPhase::TakeEnded) {
        return hasFocus() ? tr("End of the take. Press a key to take over.")
                          : tr("End of the take. Click here to take over.");
    }
    return hasFocus() || status.replaying() ? "" : tr("Click here to give the game the keys.");
}

/// Function keys stay the editor's, and so do Ctrl+S and the like unless the game uses that modifier.
bool GameView::claims(const QKeyEvent& key) const {
    const auto isEditors = [&](Qt::KeyboardModifier modifier, const char* control) {
        return key.modifiers().testFlag(modifier) && !bound_.contains(control);
    };
    return (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35) && !isEditors(Qt::ControlModifier, "ctrl") &&
           !isEditors(Qt::AltModifier, "alt");
}

bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (game_ && (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)) {
        game_->setHearsControllers(event->type() == QEvent::WindowActivate);
    }
    return QWidget::event(event);
}

void GameView::focusOutEvent(QFocusEvent* event) {
    releaseKeys();
    QWidget::focusOutEvent(event);
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const std::string control = controlOf(*event);
    if (!game_ || control.empty() || !claims(*event)) {
        return;
    }
    if (control == "escape" && !bound_.contains(control)) {
        emit escaped();
        return;
    }
    heldKeys_[physicalKey(*event)] = control;
    game_->input().press(control);
    // Shift alone may be the start of Shift+F5.
    if (!event->isAutoRepeat() && (control != "shift" || bound_.contains(control))) {
        emit pressed();
    }
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!game_ || event->isAutoRepeat()) {
        return;
    }
    const auto released = heldKeys_.extract(physicalKey(*event));
    const auto sharesControl = [&](const auto& held) { return held.second == released.mapped(); };
    if (released && std::none_of(heldKeys_.begin(), heldKeys_.end(), sharesControl)) {
        game_->input().release(released.mapped());
    }
}

void GameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton &&
        (inspecting_ || (event->modifiers().testFlag(Qt::ControlModifier) && !bound_.contains("ctrl")))) {
        if (const std::optional<Vec2> pixel = pixelAt(event->position())) {
            emit pointedOut(*pixel);
        }
        return;
    }
    mouseMoveEvent(event);
    if (!hasFocus()) {
        setFocus(Qt::MouseFocusReason);
    } else if (const char* control = controlOf(event->button()); control && game_) {
        game_->input().press(control);
        emit pressed();
    }
}

void GameView::mouseReleaseEvent(QMouseEvent* event) {
    if (const char* control = controlOf(event->button()); control && game_) {
        game_->input().release(control);
    }
}

void GameView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Vec2> pixel = pixelAt(event->position()); pixel && !inspecting_) {
        game_->input().movePointer(pixel->floored());
    }
}

/// Of the game's screen. Nothing before the first frame.
std::optional<Vec2> GameView::pixelAt(QPointF position) const {
    std::optional<Vec2> pixel;
    withFrame([&](const QImage& frame, const std::vector<WorldMark>&) {
        if (const QRect area = areaOf(frame.size()); !area.isEmpty()) {
            const QPointF inside = position * devicePixelRatioF() - area.topLeft();
            pixel = {inside.x() * frame.width() / area.width(), inside.y() * frame.height() / area.height()};
        }
    });
    return pixel;
}

void GameView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!game_) {
        return;
    }
    const double pixel = 1 / devicePixelRatioF();
    QRect area;
    std::vector<WorldMark> marks;
    double scale = 1;
    painter.scale(pixel, pixel);
    withFrame([&](const QImage& frame, const std::vector<WorldMark>& shown) {
        area = areaOf(frame.size());
        if (!area.isEmpty()) {
            marks = shown;
            scale = pixel * area.width() / frame.width();
            painter.fillRect(area.adjusted(-1, -1, 1, 1), hasFocus() ? theme().accent : theme().line);
            painter.fillRect(area, Qt::black);
            painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                  scaling_ == Scaling::Smooth || area.width() < frame.width());
            painter.drawImage(area, frame);
        }
    });
    painter.resetTransform();
    if (!area.isEmpty()) {
        const QRectF screen = QTransform::fromScale(pixel, pixel).mapRect(QRectF(area));
        paintWorldMarks(painter, marks, screen, scale);
        paintCaption(painter, screen);
    }
}

/// Under the screen. Where there is no room, a notice lies over it and the controls are left out.
void GameView::paintCaption(QPainter& painter, const QRectF& screen) const {
    constexpr int gap = 12;
    constexpr int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const QString said = notice();
    const QRectF below(2 * gap, screen.bottom() + 1.5 * gap, width() - 4 * gap, height());
    QRectF text = painter.boundingRect(below, flags, said.isEmpty() ? controls_ : said);
    const double lowest = height() - 1.5 * gap;
    if (said.isEmpty()) {
        if (text.bottom() <= lowest && !game_->status().replaying()) {
            painter.setPen(theme().faint);
            painter.drawText(below, flags, controls_);
        }
        return;
    }
    text.moveBottom(std::min(text.bottom(), lowest));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line);
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(QRectF(text.toRect()).adjusted(0.5 - gap, -6.5, gap - 0.5, 6.5), 6, 6);
    painter.setPen(theme().text);
    painter.drawText(QRectF(below.x(), text.y(), below.width(), text.height()), flags, said);
}

} // namespace retake
