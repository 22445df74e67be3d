#include "editor/ui/common/theme.h"

#include "editor/core/wording.h"
#include "editor/ui/common/accessibility.h"
#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace retake {
namespace {

const Theme darkTheme{.window = 0x1b1d24,
                      .panel = 0x23262f,
                      .field = 0x181a20,
                      .canvas = 0x121318,
                      .raised = 0x323642,
                      .line = 0x383c49,
                      .text = 0xe2e4ea,
                      .faint = 0x959bab,
                      .accent = 0xff8a3d,
                      .onAccent = 0x1b1d24,
                      .selection = 0x54402f,
                      .error = 0xff6b6b,
                      .warning = 0xffd166,
                      .success = 0x6fd08c};
const Theme lightTheme{.window = 0xe6e7eb,
                       .panel = 0xf6f6f8,
                       .field = 0xffffff,
                       .canvas = 0xcfd2d9,
                       .raised = 0xdcdee5,
                       .line = 0xc5c8d2,
                       .text = 0x22252e,
                       .faint = 0x626878,
                       .accent = 0xd95f0e,
                       .onAccent = 0xffffff,
                       .selection = 0xfbd9c0,
                       .error = 0xc92a2a,
                       .warning = 0x9a6700,
                       .success = 0x23804a};
const Theme* current = &darkTheme;

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Draws the SVG at the size that is asked for, so that it is sharp at any scale.
class LineIcon : public QIconEngine {
public:
    LineIcon(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new LineIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        QRect square(0, 0, side, side);
        square.moveCenter(area.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor ink = color_.isValid() ? color_ : state == QIcon::On ? theme().accent : theme().text;
        const QString key = QString("icon %1 %2 %3 %4").arg(name_, ink.name()).arg(size.width()).arg(mode);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size.boundedTo(size.transposed()));
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            QSvgRenderer(resource(":/icons/" + name_ + ".svg").replace("currentColor", ink.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    QColor color_;
};

class PlainStyle : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle(tr("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ItemView_ActivateItemOnSingleClick:
        case SH_MenuBar_AltKeyNavigation: // Alt is a modifier of the tools.
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ToolBarExtensionExtent ? 24 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        switch (which) {
        case SP_MessageBoxWarning:
            return icon("warning", theme().warning);
        case SP_MessageBoxCritical:
            return icon("error", theme().error);
        case SP_MessageBoxQuestion:
            return icon("help");
        case SP_MessageBoxInformation:
            return icon("info");
        case SP_LineEditClearButton:
            return icon("close");
        case SP_ToolBarHorizontalExtensionButton:
        case SP_ToolBarVerticalExtensionButton:
            return icon("more");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    return palette;
}

} // namespace

const Theme& theme() {
    return *current;
}

bool isLightTheme() {
    return current == &lightTheme;
}

void applyTheme(bool light) {
    current = light ? &lightTheme : &darkTheme;
    const Theme& colors = theme();
    QString sheet = QString::fromUtf8(resource(":/themes/retake.qss"));
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colors.window},
                                                               {"@panel", colors.panel},
                                                               {"@field", colors.field},
                                                               {"@raised", colors.raised},
                                                               {"@line", colors.line},
                                                               {"@text", colors.text},
                                                               {"@faint", colors.faint},
                                                               {"@accent", colors.accent},
                                                               {"@onAccent", colors.onAccent},
                                                               {"@selection", colors.selection},
                                                               {"@error", colors.error}}) {
        sheet.replace(name, color.name());
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new PlainStyle);
        installAccessibility();
    }
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(sheet);
}

QIcon icon(const QString& name, const QColor& color) {
    return name.isEmpty() ? QIcon() : QIcon(new LineIcon(name, color));
}

QString iconName(AssetKind kind) {
    static constexpr std::array<const char*, assetKinds.size()> names{
        "level",   "tileset", "layer-rules", "stamp", "sprite", "prefab",
        "palette", "script",  "sound",       "font",  "image",  "take"};
    return names[std::size_t(kind)];
}

} // namespace retake
