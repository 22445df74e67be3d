#pragma once

#include "runtime/content/project.h"

namespace retake {

/// What an entity is made of.
struct Makeup {
    Record components;
    std::vector<CustomField> fields;

    /// What a row can read or set, by the names that rows use.
    std::vector<Field> settable() const;
};

/// Where a list of triggers is: on a level, on one of its entities, or on a prefab.
struct TriggerScope {
    const Project& project;
    const Level* level = nullptr;
    const Prefab* prefab = nullptr; ///< That of `entity`, if there is one.
    const EntityProps* entity = nullptr;

    std::optional<Makeup> own() const;
    /// Of those that the row is about, where that is known before the game runs.
    std::optional<Makeup> partyOf(const Schema& row, const Record& record) const;
    /// The clips or frame events of that party's sprite, as `kind` says.
    std::optional<std::vector<std::string>> spriteNames(const Schema& row, const Record& record,
                                                        const std::string& kind) const;
    /// By name or id. Null without a level.
    const Layer* findLayer(const std::string& name) const;
};

/// Why the row cannot use what it has in a field that it reads, or empty. References to missing assets and
/// entities are left to the checks that all fields get.
std::string rowFault(const TriggerScope& scope, const Schema& row, const Record& record, const Field& field);

/// The faults of every row, as warnings with their lines.
Diagnostics checkTriggers(const TriggerScope& scope, const List& triggers);

} // namespace retake
