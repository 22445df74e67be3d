#include "editor/cli/plugin_flags.h"

#include "editor/core/qt_types.h"
#include "runtime/base/text.h"

namespace retake::cli {
namespace {

QString flagOf(const Field& field) {
    return toQt(field.key).replace('_', '-');
}

/// A list is given by repeating its flag, and a point as X,Y.
Value valueOf(const Field& field, const QStringList& given) {
    List parts;
    if (field.type == Type::List) {
        for (const QString& text : given) {
            parts.push_back(valueOf(*field.element, {text}));
        }
        return parts;
    }
    if (field.type != Type::Point) {
        return fromQt(given.last());
    }
    for (const QString& text : given.last().split(',')) {
        parts.emplace_back(fromQt(text.trimmed()));
    }
    return parts;
}

QString placeholderOf(const Field& field) {
    switch (field.type) {
    case Type::List:
        return placeholderOf(*field.element);
    case Type::Bool:
        return "true|false";
    case Type::Int:
    case Type::Number:
        return "N";
    case Type::Point:
        return "X,Y";
    default:
        return "TEXT";
    }
}

} // namespace

QList<QCommandLineOption> pluginFlags(PluginRole role) {
    QMap<QString, QCommandLineOption> flags;
    for (const Ptr<PluginOffer>& offer : pluginOffers(role)) {
        for (const Field& field : offer->options.fields) {
            const std::string choices =
                field.choices.empty() ? "" : " One of " + quotedList(field.choices) + '.';
            const QString help = offer->title + ": " + toQt(field.help + choices);
            flags.insert(flagOf(field), QCommandLineOption(flagOf(field), help, placeholderOf(field)));
        }
    }
    return flags.values();
}

Record pluginOptions(const Call& call, const PluginOffer& offer) {
    Record options;
    for (const QCommandLineOption& flag : pluginFlags(offer.role)) {
        if (!call.isSet(flag)) {
            continue;
        }
        const std::string name = fromQt(flag.names().front());
        const auto field = std::ranges::find(offer.options.fields, toQt(name), flagOf);
        if (field == offer.options.fields.end()) {
            throw WrongCall{"--" + name + " is no option of " + inQuotes(fromQt(offer.title))};
        }
        try {
            options.set(field->key, checked(*field, valueOf(*field, call.values(flag))));
        } catch (const Failure& failure) {
            throw WrongCall{"--" + name + ": " + failure.diagnostic.message};
        }
    }
    return options;
}

} // namespace retake::cli
