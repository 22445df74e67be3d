#include "editor/core/qt_types.h"
#include "editor/host/catalog.h"
#include "editor/host/options.h"
#include "editor/sdk/plugin.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/layer.h"

#include <QJsonArray>
#include <QJsonObject>

namespace retake {
namespace {

const QStringList& roleNouns() {
    static const QStringList nouns{"importer", "converter", "generator", "exporter"};
    return nouns;
}

[[noreturn]] void refuse(const std::string& why) {
    throw Failure("", 0, why);
}

/// A declaration as in `fields:`, which may also have a default, limits and a unit.
Field readOption(const QJsonObject& declared) {
    // The flags that `retake import`, `convert` and `export` have themselves.
    static const QStringList reserved{"force",  "h",        "help",   "into",   "json",   "o",
                                      "output", "playable", "record", "sprite", "target", "zip"};
    static const QRegularExpression flag("^[a-z][a-z0-9_]*$");
    const Field declaration{{.schema = &CustomField::schema()}, "option", "", Type::Record};
    const CustomField custom =
        CustomField::schema().decode(checked(declaration, fromVariant(declared.toVariantMap())).record());
    if (!flag.match(toQt(custom.key)).hasMatch()) {
        refuse(phrase("its key must be a word of a-z, 0-9 and _"));
    }
    if (reserved.contains(toQt(custom.key))) {
        refuse(phrase("the command line has that flag already"));
    }
    if (custom.type == Type::Enum && custom.choices.empty()) {
        refuse(phrase("an enum needs \"choices\""));
    }
    Field single =
        CustomField{custom.key, custom.type, false, custom.choices, custom.asset, custom.help}.field();
    single.unit = fromQt(declared["unit"].toString());
    single.min = declared["min"].toDouble(single.min);
    single.max = declared["max"].toDouble(single.max);
    if (single.min > single.max) {
        refuse(phrase(R"(its "min" is above its "max")"));
    }
    if (custom.type == Type::Int || custom.type == Type::Number) {
        single.defaultValue = std::clamp(0.0, single.min, single.max);
    }
    Field field = custom.list ? custom.field() : single;
    field.when = fromQt(declared["when"].toString());
    std::ranges::transform(declared["is"].toVariant().toStringList(), std::back_inserter(field.is),
                           &QString::toStdString);
    field.element = custom.list ? share(std::move(single)) : nullptr;
    field.defaultValue =
        checked(field, declared.contains("default") ? fromVariant(declared["default"].toVariant())
                                                    : field.defaultValue);
    return field;
}

Schema readOptions(const QJsonValue& listed) {
    if (!listed.isUndefined() && !listed.isArray()) {
        refuse(phrase("\"options\" must be a list"));
    }
    Schema schema{phrase("its list of options")};
    for (const auto entry : listed.toArray()) {
        const std::string key = fromQt(entry.toObject()["key"].toString());
        try {
            if (schema.find(key)) {
                refuse(phrase("it is declared twice"));
            }
            schema.fields.push_back(readOption(entry.toObject()));
        } catch (const Failure& failure) {
            throw Failure("", 0,
                          phrase("the option %1 is wrong: %2", inQuotes(key), failure.diagnostic.message));
        }
    }
    return schema;
}

void readFileKinds(const QJsonObject& entry, PluginOffer& offer) {
    static const QRegularExpression extension("^[a-z0-9_+-]+$");
    offer.extensions = entry["extensions"].toVariant().toStringList();
    if (offer.extensions.isEmpty() || offer.extensions.filter(extension) != offer.extensions) {
        refuse(phrase("it needs \"extensions\", in lower case and without dots"));
    }
    offer.signature =
        QRegularExpression(entry["signature"].toString(), QRegularExpression::DotMatchesEverythingOption);
    if (!offer.signature.isValid()) {
        refuse(
            phrase("its \"signature\" is no regular expression: %1", fromQt(offer.signature.errorString())));
    }
    for (const AssetKindInfo& info : assetKinds) {
        if (entry["makes"] == toQt(info.noun)) {
            offer.makes = info.kind;
        }
    }
}

std::vector<PluginOutcome> readOutcomes(const QJsonArray& listed) {
    std::vector<PluginOutcome> outcomes;
    for (const auto entry : listed) {
        outcomes.push_back(
            {fromQt(entry.toObject()["name"].toString()), entry.toObject()["value"].toInt(-1)});
    }
    const auto isWrong = [](const PluginOutcome& outcome) {
        return outcome.name.empty() || outcome.value < 0 || outcome.value > highestCellValue;
    };
    if (outcomes.empty() || outcomes.size() > 256 || std::ranges::any_of(outcomes, isWrong)) {
        refuse(phrase(R"(it needs 1 to 256 "outcomes", each with a "name" and a "value" from 0 to 255)"));
    }
    return outcomes;
}

PluginOffer readOffer(const QJsonObject& entry, const QString& file) {
    const qsizetype role = roleNouns().indexOf(entry["role"].toString());
    const QString id = entry["id"].toString();
    static const QRegularExpression word("^[\\w-]+$");
    if (role < 0 || !word.match(id).hasMatch()) {
        refuse(phrase(R"(each entry of "provides" needs an "id" of one word and a "role", one of: %1)",
                      fromQt(roleNouns().join(", "))));
    }
    PluginOffer offer{file, PluginRole(role), id, entry["title"].toString(id), entry["help"].toString()};
    try {
        offer.options = readOptions(entry["options"]);
        if (offer.role == PluginRole::Importer || offer.role == PluginRole::Converter) {
            readFileKinds(entry, offer);
        }
        if (offer.role == PluginRole::Generator) {
            offer.outcomes = readOutcomes(entry["outcomes"].toArray());
        }
    } catch (const Failure& failure) {
        refuse(phrase("in the %1 \"%2\", %3", fromQt(nounOf(offer.role)), fromQt(id),
                      failure.diagnostic.message));
    }
    return offer;
}

} // namespace

QString nounOf(PluginRole role) {
    return roleNouns().at(qsizetype(role));
}

void readMetadata(const QJsonObject& found, Plugin& plugin) {
    const QJsonObject own = found["MetaData"].toObject();
    plugin.name = own["name"].toString(plugin.name);
    plugin.version = own["version"].toString();
    plugin.description = own["description"].toString();

    const QString ours = RETAKE_PLUGIN_IID;
    if (const QString theirs = found["IID"].toString(); theirs != ours) {
        refuse(
            theirs.section('/', 0, 0) == ours.section('/', 0, 0)
                ? phrase(
                      "it was built for version %1 of the plugin interface, and this Retake has version %2",
                      fromQt(theirs.section('/', 1)), fromQt(ours.section('/', 1)))
                : phrase("it is a plugin for another program (%1)", fromQt(theirs)));
    }
    if (own["provides"].toArray().isEmpty()) {
        refuse(phrase("its metadata is missing, or has no list \"provides\""));
    }
    for (const auto entry : own["provides"].toArray()) {
        plugin.offers.push_back(share(readOffer(entry.toObject(), plugin.file)));
    }
}

} // namespace retake
