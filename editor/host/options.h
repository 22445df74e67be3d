#pragma once

#include "runtime/content/schema.h"

#include <QVariantMap>

// Between the values of fields and what a plugin is given.
namespace retake {

/// A colour becomes a QColor, a point a QPointF, and an id its text.
QVariant toVariant(const Value& value);
Value fromVariant(const QVariant& variant);

/// Every option of the schema, as given or else its default. Throws a Failure for a value that does not fit.
Record withDefaults(const Schema& options, const Record& given);

} // namespace retake
