#pragma once

#include "editor/ui/trigger/pickers.h"

namespace retake {

/// A card of When, If and Do rows for each trigger of the list.
FormPart makeTriggerCards(const BoundField& list, const std::function<TriggerScope()>& scope);

/// Lists the kinds of a row, by group. `chosen` is given the record of a new row of that kind.
void addKinds(QMenu& menu, const Schema& row, const TriggerScope& scope,
              const std::function<void(const Record&)>& chosen);

/// An edit that puts `elements` at the end of a list.
Edit appending(const BoundField& list, const List& elements);

} // namespace retake
