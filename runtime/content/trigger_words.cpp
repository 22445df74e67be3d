#include "runtime/content/trigger_words.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

Value typedValue(const Record& record, const Field& field) {
    Diagnostics reportedByChecks;
    const Value typed =
        record[field.key].isSet() ? conform(field, record[field.key], "", reportedByChecks) : Value();
    return typed.isSet() && reportedByChecks.empty() ? typed : field.defaultValue;
}

std::string partyWords(const Level* level, const Schema& row, const Record& record) {
    const auto valueOf = [&](const char* key) { return typedValue(record, *row.find(key)); };
    const std::string who = valueOf("who").text();
    const bool acts = row.fields.front().key == "step" || record["test"].text() == "count";
    if (who == "entity") {
        return entityWords(level, *valueOf("entity").as<Id>());
    }
    if (who == "tagged") {
        return acts ? phrase("all tagged %1", valueOf("tag").text())
                    : phrase("anything tagged %1", valueOf("tag").text());
    }
    if (who == "prefab") {
        return acts ? phrase("every %1", valueOf("prefab").text())
                    : phrase("any %1", valueOf("prefab").text());
    }
    if (who == "linked") {
        return phrase("its %1", valueOf("link").text());
    }
    return who == "player" ? phrase("the player") : who == "other" ? phrase("whoever set it off") : who;
}

} // namespace

std::string entityWords(const Level* level, Id entity) {
    const Entity* found = level ? level->findEntity(entity) : nullptr;
    if (!found) {
        return entity ? phrase("the entity %1", entity.text()) : phrase("no entity");
    }
    const EntityProps& props = *found->props;
    if (!props.name.empty() || !props.prefab.empty()) {
        return props.name.empty() ? props.prefab : props.name;
    }
    return props.shape == EntityShape::None ? phrase("the entity")
                                            : phrase("the %1", found->props.record()["shape"].text());
}

std::string comparisonWords(Comparison comparison) {
    constexpr std::array words{"is", "is not", "is less than", "is at most", "is more than", "is at least"};
    return words.at(std::size_t(comparison));
}

std::string fieldWords(const Level* level, const Schema& row, const Record& record, const Field& field) {
    const Value value = typedValue(record, field);
    if (field.key == "who") {
        return partyWords(level, row, record);
    }
    if (field.key == "is") {
        return comparisonWords(
            Comparison(std::ranges::find(field.choices, value.text()) - field.choices.begin()));
    }
    if (const Id* entity = value.as<Id>()) {
        return !*entity && field.key == "place" ? phrase("this") : entityWords(level, *entity);
    }
    if (const Vec2* point = value.as<Vec2>()) {
        return numberText(point->x) + ", " + numberText(point->y);
    }
    if (const bool* flag = value.as<bool>()) {
        return !*flag ? "" : field.key == "wait" ? phrase("and wait") : field.key;
    }
    if (const auto id = level && field.names == "layer" ? Id::parse(value.text()) : std::nullopt) {
        if (const Layer* layer = level->findLayer(*id); layer && !layer->props->name.empty()) {
            return layer->props->name;
        }
    }
    if (value.text().empty() && field.key == "clip" && row.fields.front().key == "event") {
        return phrase("any clip");
    }
    if (value.text().empty() && field.key == "palette" && record["step"].text().ends_with("_palette")) {
        return phrase("no swap");
    }
    if (field.type == Type::Text && !field.word && field.names.empty() && field.key != "value") {
        return inQuotes(value.text());
    }
    return value.text() + (field.unit.empty() || field.unit == "%" ? "" : " ") + field.unit;
}

std::string rowWords(const Level* level, const Schema& row, const Record& record) {
    std::string sentence;
    for (const SentencePart& part : sentenceOf(row, record)) {
        if (part.field && part.field->key == "prompt") {
            return sentence.substr(0, sentence.rfind(" with"));
        }
        const std::string words = part.field ? fieldWords(level, row, record, *part.field) : part.words;
        sentence += (sentence.empty() || words.empty() ? "" : " ") + words;
    }
    return sentence;
}

std::string triggerWords(const Level* level, const Trigger& trigger) {
    const auto& schema = TriggerEvent::schema();
    return trigger.name.empty() ? phrase("When %1", rowWords(level, schema, schema.encode(trigger.event)))
                                : trigger.name;
}

void forEachRow(const Value& trigger, const std::function<void(const Schema&, const Value& row)>& visit) {
    const Record& record = trigger.record();
    visit(TriggerEvent::schema(),
          record["when"].isSet() ? record["when"] : Value(Record()).atLine(trigger.line()));
    for (const Value& test : record["if"].list()) {
        visit(TriggerTest::schema(), test);
    }
    for (const char* branch : {"do", "else"}) {
        for (const Value& step : record[branch].list()) {
            visit(TriggerStep::schema(), step);
            for (const Value& answer : step.record()["answers"].list()) {
                for (const Value& inner : answer.record()["do"].list()) {
                    visit(PlainStep::schema(), inner);
                }
            }
        }
    }
}

const List& triggersIn(const Record& components) {
    return components["triggers"].record()["list"].list();
}

} // namespace retake
