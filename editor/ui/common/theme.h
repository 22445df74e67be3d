#pragma once

#include "runtime/content/asset_kind.h"

#include <QColor>
#include <QIcon>

namespace retake {

struct Theme {
    QColor window; ///< Bars and the gaps between panels.
    QColor panel;
    QColor field;  ///< Inside inputs.
    QColor canvas; ///< Around a level or a sheet.
    QColor raised; ///< Buttons, and rows under the pointer.
    QColor line;
    QColor text;
    QColor faint; ///< Text of less importance.
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor error;
    QColor warning;
    QColor success;
};

const Theme& theme();
bool isLightTheme();
/// Styles the whole application. Labels and buttons may set the property "role" to "heading", "title",
/// "faint", "error" or "primary".
void applyTheme(bool light);

/// One of resources/icons, by its stem. It follows the theme unless it is given a colour.
QIcon icon(const QString& name, const QColor& color = {});
QString iconName(AssetKind kind);

} // namespace retake
