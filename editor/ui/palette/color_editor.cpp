#include "editor/ui/palette/color_editor.h"

#include "editor/art/color_ramps.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/palette/parts.h"

#include "editor/core/wording.h"
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>

namespace retake {
namespace {

constexpr int stripHeight = 12;
constexpr int stripGap = 4;

void fillAcross(QPainter& painter, const QRectF& area, QPointF end, const QList<QColor>& colors) {
    QLinearGradient gradient(area.topLeft(), end);
    for (int index = 0; index < colors.size(); ++index) {
        gradient.setColorAt(double(index) / double(colors.size() - 1), colors[index]);
    }
    painter.fillRect(area, gradient);
}

/// Three digits stand for six. Nothing while the text is unfinished.
std::optional<Color> colorOfHex(QString text, bool finished) {
    text = text.remove('#').trimmed();
    if (text.size() == 3 && finished) {
        text = QString(2, text[0]) + QString(2, text[1]) + QString(2, text[2]);
    }
    return Color::parse('#' + fromQt(text.toLower()));
}

} // namespace

ColorSquare::ColorSquare() {
    setObjectName("colorSquare");
    setMinimumSize(80, 80);
    setCursor(Qt::CrossCursor);
}

void ColorSquare::display(const QColor& color) {
    if (color.spec() == QColor::Hsv) {
        color_ = color;
    } else if (color.rgba() != color_.rgba()) {
        color_ = QColor::fromHsvF(color.hsvHueF() < 0 ? color_.hsvHueF() : color.hsvHueF(),
                                  color.value() == 0 ? color_.hsvSaturationF() : color.hsvSaturationF(),
                                  color.valueF(), color.alphaF());
    }
    update();
}

QRectF ColorSquare::areaOf(Zone zone) const {
    const int square = height() - 2 * (stripHeight + stripGap);
    const int strip = square + stripGap + (zone == Zone::Alpha ? stripHeight + stripGap : 0);
    return zone == Zone::Square ? QRect(0, 0, width(), square) : QRect(0, strip, width(), stripHeight);
}

void ColorSquare::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    const QRectF square = areaOf(Zone::Square);
    const QRectF hues = areaOf(Zone::Hue);
    const QRectF alphas = areaOf(Zone::Alpha);
    fillAcross(painter, square, square.topRight(), {Qt::white, QColor::fromHsvF(color_.hsvHueF(), 1, 1)});
    fillAcross(painter, square, square.bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
    fillAcross(painter, hues, hues.topRight(),
               {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    paintChecker(painter, alphas);
    fillAcross(painter, alphas, alphas.topRight(),
               {QColor::fromRgba(color_.rgb() & RGB_MASK), QColor(color_.rgb())});

    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(
            QPointF(square.width() * color_.hsvSaturationF(), square.height() * (1 - color_.valueF())), 4, 4);
        for (const auto& [strip, part] : {std::pair(hues, color_.hsvHueF()), {alphas, color_.alphaF()}}) {
            painter.drawRoundedRect(QRectF(1 + (width() - 6) * part, strip.top(), 4, stripHeight - 1), 2, 2);
        }
    }
}

void ColorSquare::mousePressEvent(QMouseEvent* event) {
    const double y = event->position().y() + stripGap / 2.0;
    dragged_ = y >= areaOf(Zone::Alpha).top() ? Zone::Alpha
               : y >= areaOf(Zone::Hue).top() ? Zone::Hue
                                              : Zone::Square;
    mouseMoveEvent(event);
}

void ColorSquare::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = areaOf(dragged_);
    const auto across = float(std::clamp(event->position().x() / (area.width() - 1), 0.0, 1.0));
    const auto down = float(std::clamp(event->position().y() / (area.height() - 1), 0.0, 1.0));
    // Whoever chooses a colour for something clear wants to see it.
    const float alpha = color_.alpha() == 0 ? 1 : color_.alphaF();
    color_ = QColor::fromHsvF(dragged_ == Zone::Hue ? std::min(across, 0.999F) : color_.hsvHueF(),
                              dragged_ == Zone::Square ? across : color_.hsvSaturationF(),
                              dragged_ == Zone::Square ? 1 - down : color_.valueF(),
                              dragged_ == Zone::Alpha ? across : alpha);
    update();
    emit edited();
}

void ColorSquare::mouseReleaseEvent(QMouseEvent*) {
    emit finished();
}

ColorEditor::ColorEditor() : square_(new ColorSquare), hex_(new LineInput) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(square_, 0, 0, 1, 6);
    grid->setRowStretch(0, 1);
    const auto addNumber = [&](const char* name, const QString& title, int most, int row, int column) {
        auto* box = new NumberBox(name, 0, most);
        box->setToolTip(title);
        grid->addWidget(makeLabel(title.left(1), "faint"), row, 2 * column);
        grid->addWidget(box, row, 2 * column + 1);
        grid->setColumnStretch(2 * column + 1, 1);
        connect(box, &QSpinBox::editingFinished, this, &ColorEditor::finished);
        return box;
    };
    rgba_ = {addNumber("red", tr("Red"), 255, 1, 0), addNumber("green", tr("Green"), 255, 1, 1),
             addNumber("blue", tr("Blue"), 255, 1, 2)};
    hsv_ = {addNumber("hue", tr("Hue"), 359, 2, 0), addNumber("saturation", tr("Saturation"), 100, 2, 1),
            addNumber("value", tr("Value"), 100, 2, 2)};
    grid->addWidget(makeLabel("#", "faint"), 3, 0);
    grid->addWidget(hex_, 3, 1, 1, 3);
    rgba_[3] = addNumber("alpha", tr("Alpha"), 255, 3, 2);
    hex_->setObjectName("hex");
    hex_->setToolTip(tr("Hex: rrggbb or rrggbbaa"));
    hex_->setValidator(new QRegularExpressionValidator(QRegularExpression(" *#?[0-9a-fA-F]{0,8} *"), this));

    connect(square_, &ColorSquare::edited, this, [this] { takeUp(square_->color()); });
    connect(square_, &ColorSquare::finished, this, &ColorEditor::finished);
    for (NumberBox* box : rgba_) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            const auto level = [this](int at) { return rgba_[at]->value() * 255 / rgba_[at]->maximum(); };
            takeUp(QColor(level(0), level(1), level(2), level(3)));
        });
    }
    for (int changed = 0; changed < 3; ++changed) {
        connect(hsv_[changed], &QSpinBox::valueChanged, this, [this, changed](int number) {
            const QColor& old = square_->color();
            std::array parts{old.hsvHueF(), old.hsvSaturationF(), old.valueF()};
            parts[changed] = float(number) / (changed == 0 ? 360 : 100);
            takeUp(QColor::fromHsvF(parts[0], parts[1], parts[2], old.alphaF()));
        });
    }
    connect(hex_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const std::optional<Color> typed = colorOfHex(text, false)) {
            const QScopedValueRollback typing(typingHex_, true);
            takeUp(toQt(*typed));
        }
    });
    connect(hex_, &QLineEdit::editingFinished, this, [this] {
        if (const std::optional<Color> typed = colorOfHex(hex_->text(), true); typed && typed != color()) {
            takeUp(toQt(*typed));
        }
        showFields();
        emit finished();
    });
    showFields();
}

void ColorEditor::display(Color shown, bool vga) {
    vga_ = vga;
    if (shown != color()) {
        square_->display(toQt(shown));
    }
    showFields();
}

Color ColorEditor::color() const {
    return vga_ ? withVgaPrecision(fromQt(square_->color())) : fromQt(square_->color());
}

void ColorEditor::takeUp(const QColor& next) {
    square_->display(next);
    showFields();
    emit edited(color());
}

void ColorEditor::showFields() {
    const Color now = color();
    const std::array channels{now.red(), now.green(), now.blue(), now.alpha()};
    for (int index = 0; index < 4; ++index) {
        const bool narrow = vga_ && index < 3;
        if (const int most = narrow ? 63 : 255; most != rgba_[index]->maximum()) {
            const QSignalBlocker quiet(rgba_[index]);
            rgba_[index]->setMaximum(most);
        }
        rgba_[index]->display(channels[index] >> (narrow ? 2 : 0));
    }
    hsv_[0]->display(square_->color().hsvHue());
    hsv_[1]->display(qRound(square_->color().hsvSaturationF() * 100));
    hsv_[2]->display(qRound(square_->color().valueF() * 100));
    if (!typingHex_) {
        hex_->display(toQt(now.text()).mid(1));
    }
}

} // namespace retake
