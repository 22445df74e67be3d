#include "editor/core/edits.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/yaml_writer.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace retake {
namespace {

bool isTaken(const Project& project, const AssetKey& key) {
    // Names that differ only by case are one file on Windows.
    const std::vector<std::string> names = project.names(key.kind);
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return toQt(name).compare(toQt(key.name), Qt::CaseInsensitive) == 0;
    });
}

} // namespace

Id freshId() {
    Random random(QRandomGenerator::global()->generate64());
    return Id::random(random);
}

const Layer& requireLayer(const Level& level, Id layer) {
    const Layer* found = level.findLayer(layer);
    if (!found) {
        throw Failure("", 0, phrase("that layer is no longer in the level"));
    }
    return *found;
}

Project withLevel(const Project& project, const std::string& level,
                  const std::function<void(Level&)>& change) {
    Level next = require<Level>(project, level);
    change(next);
    return project.with(level, std::move(next));
}

Project withLayer(const Project& project, const std::string& level, Id layer,
                  const std::function<void(Layer&)>& change) {
    const auto& old = require<Level>(project, level);
    Layer next = requireLayer(old, layer);
    change(next);
    return project.with(level, old.withLayer(std::move(next)));
}

Record withField(const Schema& schema, const Record& record, const Path& path, const Value& value) {
    const Field* field = schema.fieldAt(path);
    const bool typed = field && value.isSet() && (field->type != Type::Record || field->schema);
    return withValueAt(record, path, typed ? checked(*field, value) : asWritten(value));
}

Project withField(const Project& project, const AssetKey& key, const Path& path, const Value& value) {
    const Ptr<AssetSlot> slot = project.slot(key);
    if (!slot || !slot->asset()) {
        throw Failure(project.whyMissing(key));
    }
    const Asset* old = slot->asset().get();
    return project.withAsset(
        key, assetWithRecord(key.kind, withField(*schemaOf(key.kind), *old->record(), path, value), old));
}

std::string unusedName(const Project& project, AssetKind kind, const std::string& wanted) {
    const std::size_t dot =
        infoOf(kind).suffix.empty() ? std::min(wanted.rfind('.'), wanted.size()) : wanted.size();
    static const QRegularExpression counter("-\\d+$");
    const std::string stem = fromQt(toQt(wanted.substr(0, dot)).remove(counter));
    std::string name = wanted;
    for (int number = 2; isTaken(project, {kind, name}); ++number) {
        name = stem + '-' + std::to_string(number) + wanted.substr(dot);
    }
    return name;
}

std::string newNameFault(const Project& project, const AssetKey& key) {
    if (std::string fault = assetNameFault(key.name); !fault.empty()) {
        return fault;
    }
    if (AssetKey::ofPath(key.path()) != key) {
        return key.kind == AssetKind::Image
                   ? phrase("an image is a .png file in images/, sprites/ or tilesets/")
                   : phrase("the name must keep its file extension");
    }
    return isTaken(project, key)
               ? phrase("the project already has the %1 %2", infoOf(key.kind).noun, inQuotes(key.name))
               : "";
}

} // namespace retake
