#include "runtime/storage/asset_text.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/level_file.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {
namespace {

const std::string& bytesOf(AssetKind kind, const Asset& asset) {
    return kind == AssetKind::Script  ? static_cast<const Script&>(asset).bytes
           : kind == AssetKind::Sound ? static_cast<const Sound&>(asset).bytes
                                      : static_cast<const Font&>(asset).bytes;
}

} // namespace

Ptr<Asset> readAsset(AssetKind kind, std::string_view text, const std::string& file, Diagnostics& problems) {
    switch (kind) {
    case AssetKind::Script:
        return share(Script(std::string(text)));
    case AssetKind::Sound:
        return share(Sound(std::string(text)));
    case AssetKind::Font:
        return share(Font(std::string(text)));
    default:
        return assetWithRecord(kind, conform(*schemaOf(kind), readYaml(text, file), file, problems));
    }
}

std::vector<FileContent> writeAsset(const AssetKey& key, const Asset& asset) {
    if (key.kind == AssetKind::Level) {
        return writeLevel(static_cast<const Level&>(asset), key.name);
    }
    const Schema* schema = schemaOf(key.kind);
    return {
        {key.path(), schema ? writeYaml(*asset.record(), *schema, key.path()) : bytesOf(key.kind, asset)}};
}

std::vector<std::string> pathsOf(const AssetKey& key) {
    return key.kind == AssetKind::Level ? std::vector{key.path(), tilesPathOf(key.name)}
                                        : std::vector{key.path()};
}

Props<Settings> readSettings(std::string_view text, Diagnostics& problems) {
    const Record record = readYaml(text, settingsPath);
    const Value& format = record["format"];
    const std::int64_t version = parseInteger(format.text()).value_or(0);
    const std::string current = std::to_string(formatVersion);
    if (version < 1) {
        throw Failure(settingsPath, format.line(),
                      phrase("a Retake project gives its version in a line such as \"format: %1\"", current));
    }
    if (version > formatVersion) {
        throw NewerFormat(settingsPath, format.line(),
                          phrase("the project has format %1 and this Retake reads up to format %2; open it "
                                 "with a newer Retake",
                                 format.text(), current));
    }
    if (const List& actions = record["actions"].list(); std::ssize(actions) > limits::actions) {
        problems.push_back({settingsPath, actions[limits::actions].line(),
                            phrase("a project can have at most %1 actions", limits::actions)});
    }
    return Props<Settings>(conform(Settings::schema(), record.with("format", {}), settingsPath, problems));
}

FileContent writeSettings(const Props<Settings>& settings) {
    Schema schema = Settings::schema();
    schema.fields.insert(schema.fields.begin(), Field{{}, "format"});
    return {settingsPath, writeYaml(settings.record().with("format", formatVersion), schema, settingsPath)};
}

} // namespace retake
