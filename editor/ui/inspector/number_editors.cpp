#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/inspector/editors.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/base/text.h"

#include "editor/core/wording.h"
#include <QKeyEvent>
#include <QPainter>

namespace retake {
namespace {

/// A number, or one coordinate of a point.
struct BoundNumber {
    BoundField bound;
    double Vec2::*axis = nullptr;

    const Field& field() const { return bound.field(); }
    bool isWhole() const { return field().type == Type::Int || field().whole; }

    double of(const Value& value) const {
        if (const auto* point = value.as<Vec2>()) {
            return point->*axis;
        }
        return value.as<double>() ? *value.as<double>() : parseNumber(value.text()).value_or(0);
    }

    std::optional<double> common() const {
        const Value shared = bound.common([this](const Value& value) { return Value(of(value)); });
        return shared.isSet() ? std::optional(*shared.as<double>()) : std::nullopt;
    }

    double allowed(double number) const {
        return std::clamp(isWhole() ? std::round(number) : number, field().min, field().max);
    }

    /// What one press of an arrow key adds.
    double step() const {
        if (isWhole() || field().unit == "px") {
            return 1;
        }
        const double range = field().max - field().min;
        return range <= 64 ? 0.01 : field().unit.empty() ? 0.1 : range < 10000 ? 1 : 10;
    }

    BoundField::ValueChange changing(const std::function<double(double)>& change) const {
        return [self = *this, change](const Value& old) -> Value {
            const double number = self.allowed(change(self.of(old)));
            if (!self.axis) {
                return self.isWhole() ? Value(std::int64_t(number)) : Value(number);
            }
            Vec2 point = *old.as<Vec2>();
            point.*self.axis = number;
            return point;
        };
    }

    BoundField::ValueChange stepping(int steps) const {
        // Rounding keeps 0.1 + 0.2 out of the file.
        return changing([by = steps * step()](double old) { return std::round((old + by) * 1e6) / 1e6; });
    }
};

int stepsFor(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1;
}

QString shortText(double number) {
    QString text = QString::number(number + 0.0, 'f', 4);
    while (text.endsWith('0')) {
        text.chop(1);
    }
    return text.endsWith('.') ? text.chopped(1) : text;
}

/// Turns a sideways drag on its parent into one undo step. Escape takes it back.
class Scrubber : public QObject {
public:
    Scrubber(QWidget* handle, BoundNumber number)
        : QObject(handle), handle_(handle), number_(std::move(number)) {
        handle->setCursor(Qt::SizeHorCursor);
        handle->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            return press(static_cast<QMouseEvent&>(*event));
        case QEvent::MouseMove:
            return gesture_ && move(static_cast<QMouseEvent&>(*event));
        case QEvent::MouseButtonRelease:
        case QEvent::Hide:
            end(true);
            return false;
        case QEvent::ShortcutOverride:
            event->setAccepted(gesture_ != nullptr);
            return gesture_ != nullptr;
        case QEvent::KeyPress:
            return static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && end(false);
        default:
            return false;
        }
    }

private:
    bool press(const QMouseEvent& event) {
        if (event.button() != Qt::LeftButton) {
            return false;
        }
        gesture_ = std::make_unique<Gesture>(number_.bound.model().workbench.workspace(),
                                             tr("Change %1").arg(number_.bound.label().toLower()));
        lastX_ = event.globalPosition().x();
        travelled_ = 0;
        handle_->grabKeyboard();
        return true;
    }

    bool move(const QMouseEvent& event) {
        const bool fewValues = number_.isWhole() && number_.field().max - number_.field().min <= 100;
        const double x = event.globalPosition().x();
        const int before = int(travelled_);
        travelled_ += (x - std::exchange(lastX_, x)) * stepsFor(event.modifiers()) / (fewValues ? 8 : 2);
        if (const int steps = int(travelled_); steps != before) {
            gesture_->replace(steps == 0 ? Edit([](const Project& start) { return start; })
                                         : number_.bound.editing(number_.stepping(steps)));
        }
        return true;
    }

    bool end(bool keep) {
        const std::unique_ptr<Gesture> gesture = std::move(gesture_);
        if (gesture) {
            handle_->releaseKeyboard();
            keep ? gesture->commit() : gesture->cancel();
        }
        return gesture != nullptr;
    }

    QWidget* handle_;
    BoundNumber number_;
    std::unique_ptr<Gesture> gesture_;
    double lastX_ = 0;
    double travelled_ = 0; ///< In steps.
};

/// Takes effect while it is typed. A number past a limit waits for Enter, and then becomes the limit.
class NumberInput : public LineInput {
public:
    explicit NumberInput(BoundNumber number) : number_(std::move(number)) {
        const QString axis = !number_.axis ? "" : number_.axis == &Vec2::x ? "x" : "y";
        setObjectName(number_.bound.name() + (axis.isEmpty() ? "" : '.' + axis));
        setAccessibleName((number_.bound.label() + ' ' + axis).trimmed());
        if (number_.axis) {
            auto* handle = new FieldLabel(axis);
            handle->setParent(this);
            handle->setGeometry(6, 0, 11, height());
            new Scrubber(handle, number_);
            setTextMargins(10, 0, 0, 0);
        }
        connect(this, &QLineEdit::textEdited, this, [this] {
            if (const auto entered = typed(); entered && *entered == number_.allowed(*entered)) {
                set(*entered);
            }
        });
        connect(this, &QLineEdit::editingFinished, this, &NumberInput::finish);
    }

    void sync() {
        if (const std::optional<double> now = number_.common(); now != shown_ || !hasFocus()) {
            shown_ = now;
            showNumber();
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            step((event->key() == Qt::Key_Up ? 1 : -1) * stepsFor(event->modifiers()));
        } else {
            LineInput::keyPressEvent(event);
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
        if (event->isAccepted()) {
            step((event->angleDelta().y() > 0 ? 1 : -1) * stepsFor(event->modifiers()));
        }
    }

    /// The click that brings the focus selects the number, ready to be typed over.
    void focusInEvent(QFocusEvent* event) override {
        LineInput::focusInEvent(event);
        selectsOnClick_ = event->reason() == Qt::MouseFocusReason;
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        LineInput::mouseReleaseEvent(event);
        if (std::exchange(selectsOnClick_, false) && !hasSelectedText()) {
            selectAll();
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        LineInput::focusOutEvent(event);
        number_.bound.model().workbench.workspace().endMerging();
    }

    void paintEvent(QPaintEvent* event) override {
        LineInput::paintEvent(event);
        QPainter painter(this);
        const Field& field = number_.field();
        const QString unit = translated(field.unit);
        if (shown_ && textMargins().left() + fontMetrics().horizontalAdvance(text() + unit) + 16 <= width()) {
            painter.setPen(theme().faint);
            painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit);
        }
        if (shown_ && !number_.isWhole() && field.min == 0 && field.max == 1) {
            painter.fillRect(QRectF(4, height() - 3, (width() - 8) * *shown_, 2), theme().accent);
        }
    }

private:
    std::optional<double> typed() const { return parseNumber(fromQt(text().trimmed().replace(',', '.'))); }

    void showNumber() { display(shown_ ? std::optional(shortText(*shown_)) : std::nullopt); }

    void set(double number) {
        shown_ = number;
        number_.bound.change(number_.changing([number](double) { return number; }), true);
    }

    void step(int steps) { number_.bound.change(number_.stepping(steps), true); }

    void finish() {
        if (const auto number = typed(); isModified() && number && number_.allowed(*number) != shown_) {
            set(number_.allowed(*number));
        }
        showNumber();
        setModified(false);
        number_.bound.model().workbench.workspace().endMerging();
    }

    BoundNumber number_;
    std::optional<double> shown_;
    bool selectsOnClick_ = false;
};

} // namespace

FormPart makeNumberEditor(const BoundField& bound) {
    auto* input = new NumberInput({bound});
    return {input, [input] { input->sync(); }};
}

FormPart makePointEditor(const BoundField& bound) {
    auto* x = new NumberInput({bound, &Vec2::x});
    auto* y = new NumberInput({bound, &Vec2::y});
    return {sideBySide({x, y}, 3), [x, y] {
                x->sync();
                y->sync();
            }};
}

void addScrubbing(QWidget* handle, const BoundField& bound) {
    new Scrubber(handle, {bound});
}

} // namespace retake
