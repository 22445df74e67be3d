#pragma once

#include "runtime/content/project.h"

// The small steps that edits are made of. Each throws a Failure when what it names is missing or damaged.
namespace retake {

Id freshId();

template <class T>
const T& require(const Project& project, const std::string& name) {
    const T* found = project.find<T>(name);
    if (!found) {
        throw Failure(project.whyMissing({T::kind, name}));
    }
    return *found;
}

const Layer& requireLayer(const Level& level, Id layer);

Project withLevel(const Project& project, const std::string& level,
                  const std::function<void(Level&)>& change);
Project withLayer(const Project& project, const std::string& level, Id layer,
                  const std::function<void(Layer&)>& change);

/// `record` with a value checked against its field. Where no schema reaches, as among custom values, it is
/// held as a file would give it. An unset value clears the field.
Record withField(const Schema& schema, const Record& record, const Path& path, const Value& value);
/// The same, for a field of an asset.
Project withField(const Project& project, const AssetKey& key, const Path& path, const Value& value);

/// `wanted`, or with a number added if the project has it already.
std::string unusedName(const Project& project, AssetKind kind, const std::string& wanted);
/// Why a new asset cannot have this name, or empty.
std::string newNameFault(const Project& project, const AssetKey& key);

} // namespace retake
