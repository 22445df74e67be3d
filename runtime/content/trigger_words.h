#pragma once

#include "runtime/content/level.h"
#include "runtime/content/triggers.h"

// Triggers in plain English, for the editor and the log. `level` names entities and layers, and may be null.
namespace retake {

/// What rows can read and set of any entity, besides its fields.
inline constexpr std::array<std::string_view, 6> entityProperties{"x", "y", "vx", "vy", "rotation", "facing"};

/// Its name, or its prefab's, or what it is.
std::string entityWords(const Level* level, Id entity);
std::string comparisonWords(Comparison comparison);
/// Splits a kind's sentence, or its translation, at the fields.
std::vector<SentencePart> partsOf(const Schema& row, std::string_view sentence);
/// What stands for the field in its row's sentence. For "who", that covers the fields that go with it.
std::string fieldWords(const Level* level, const Schema& row, const Record& record, const Field& field);
std::string rowWords(const Level* level, const Schema& row, const Record& record);
/// Its name, or else what sets it off.
std::string triggerWords(const Level* level, const Trigger& trigger);

/// Calls `visit` for the event, each condition and each step of a trigger's record, those of answers
/// included.
void forEachRow(const Value& trigger, const std::function<void(const Schema&, const Value& row)>& visit);
/// The triggers that an entity with these components has, as written.
const List& triggersIn(const Record& components);

} // namespace retake
