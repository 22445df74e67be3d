#include "editor/host/options.h"

#include "editor/core/qt_types.h"

namespace retake {

QVariant toVariant(const Value& value) {
    if (const auto* flag = value.as<bool>()) {
        return *flag;
    }
    if (const auto* whole = value.as<std::int64_t>()) {
        return qint64(*whole);
    }
    if (const auto* number = value.as<double>()) {
        return *number;
    }
    if (const auto* color = value.as<Color>()) {
        return toQt(*color);
    }
    if (const auto* point = value.as<Vec2>()) {
        return toQt(*point);
    }
    if (value.as<List>()) {
        QVariantList list;
        std::ranges::transform(value.list(), std::back_inserter(list), toVariant);
        return list;
    }
    if (value.as<Record>()) {
        QVariantMap map;
        for (const auto& [key, inner] : value.record()) {
            map[toQt(key)] = toVariant(inner);
        }
        return map;
    }
    return toQt(value.text());
}

Value fromVariant(const QVariant& variant) {
    switch (variant.typeId()) {
    case QMetaType::Bool:
        return variant.toBool();
    case QMetaType::Int:
    case QMetaType::LongLong:
        return std::int64_t(variant.toLongLong());
    case QMetaType::Double:
        return variant.toDouble();
    case QMetaType::QColor:
        return fromQt(variant.value<QColor>());
    case QMetaType::QPointF:
        return fromQt(variant.toPointF());
    case QMetaType::QVariantList: {
        List list;
        std::ranges::transform(variant.toList(), std::back_inserter(list), fromVariant);
        return list;
    }
    case QMetaType::QVariantMap: {
        const QVariantMap map = variant.toMap();
        Record record;
        for (auto entry = map.begin(); entry != map.end(); ++entry) {
            record.set(fromQt(entry.key()), fromVariant(entry.value()));
        }
        return record;
    }
    default:
        return fromQt(variant.toString());
    }
}

Record withDefaults(const Schema& options, const Record& given) {
    Record all;
    for (const Field& field : options.fields) {
        all.set(field.key, given[field.key].isSet() ? checked(field, given[field.key]) : field.defaultValue);
    }
    return all;
}

} // namespace retake
