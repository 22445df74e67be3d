#include "editor/core/file_merge.h"

#include "editor/core/folder_files.h"
#include "editor/core/level_merge.h"
#include "editor/core/memory_files.h"
#include "editor/core/qt_types.h"
#include "editor/core/record_merge.h"
#include "editor/core/yaml_comments.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"
#include "runtime/storage/tiles_file.h"
#include "runtime/tiling/rule_layers.h"

#include "runtime/storage/disk.h"
#include "runtime/storage/yaml_writer.h"
#include <set>

namespace retake {
namespace {

Level levelOf(const std::string& yaml) {
    MemoryFiles files;
    files.files[AssetKey{AssetKind::Level, "merged"}.path()] = {QByteArray::fromStdString(yaml), {}};
    Diagnostics problems;
    return yaml.empty() ? Level() : readLevel(files, "merged", problems);
}

/// Mine, but for those that they removed, and those that they added.
std::string withMergedComments(std::string yaml, const Versions& versions) {
    const auto setOf = [](const YamlComments& comments) {
        return std::set(comments.begin(), comments.end());
    };
    const YamlComments theirs = commentsIn(versions.theirs);
    YamlComments merged = commentsIn(versions.mine);
    const std::set inBase = setOf(commentsIn(versions.base));
    const std::set inMine = setOf(merged);
    const std::set inTheirs = setOf(theirs);
    std::erase_if(merged,
                  [&](const YamlComment& each) { return inBase.contains(each) && !inTheirs.contains(each); });
    std::ranges::copy_if(theirs, std::back_inserter(merged), [&](const YamlComment& each) {
        return !inBase.contains(each) && !inMine.contains(each);
    });
    return withComments(std::move(yaml), merged);
}

/// The project and the level without its cells, as far as they can be read from the working folder.
struct Surroundings {
    explicit Surroundings(const QString& tilesPath) {
        const QString whole = QFileInfo(tilesPath).absoluteFilePath();
        const qsizetype levels = whole.lastIndexOf('/' + toQt(infoOf(AssetKind::Level).folder));
        try {
            level = levelOf(readFile(
                (whole.section('.', 0, -2) + toQt(infoOf(AssetKind::Level).suffix)).toStdU16String()));
            Diagnostics problems;
            project = levels < 0 ? project
                                 : openProject(std::make_shared<const FolderFiles>(whole.left(levels)),
                                               problems, problems);
        } catch (const Failure&) {
            // The cells say enough about their layers to be merged.
        }
    }

    Project project;
    Level level;
};

MergedFile mergeTiles(const QString& path, const Versions& versions) {
    const Surroundings around(path);
    std::vector<Layer> listed;
    std::ranges::transform(around.level.layers, std::back_inserter(listed),
                           [](auto& layer) { return *layer; });
    const std::size_t known = listed.size();
    const auto layersOf = [&](const std::string& text) {
        std::vector<Layer> layers = listed;
        Diagnostics unlisted;
        readTiles(text.empty() ? "end" : text, "", layers, unlisted);
        return layers;
    };
    const auto read = [&] {
        return std::array{layersOf(versions.base), layersOf(versions.mine), layersOf(versions.theirs)};
    };
    std::array sides = read();
    // A layer that the level does not list must be on all three sides, and of a kind that can hold the cells
    // of each.
    for (const std::vector<Layer>& side : sides) {
        for (const Layer& layer : std::span(side).subspan(known)) {
            const auto same = std::ranges::find(listed, layer.id(), &Layer::id);
            if (same == listed.end()) {
                listed.push_back({layer.props});
            } else if (layer.props->kind == LayerKind::Rules || same->props->kind == LayerKind::Values) {
                same->props = layer.props;
            }
        }
    }
    if (listed.size() > known) {
        sides = read();
    }
    std::array<Level, 3> levels;
    for (std::size_t side = 0; side < levels.size(); ++side) {
        levels[side].props = around.level.props;
        std::ranges::transform(sides[side], std::back_inserter(levels[side].layers), share<Layer>);
    }
    const LevelMerge merge = mergeLevels(levels[0], levels[1], levels[2]);
    RuleCache rules;
    return {writeTiles(updateRuleLayers(around.project, levels[1], merge.level, rules), ""), merge.isClean};
}

std::optional<MergedFile> mergeYaml(const std::string& name, const Versions& versions) {
    const auto kind = std::ranges::find_if(assetKinds, [&](const AssetKindInfo& info) {
        return schemaOf(info.kind) && name.ends_with(info.suffix);
    });
    if (kind != assetKinds.end() && kind->kind == AssetKind::Level) {
        const LevelMerge merge =
            mergeLevels(levelOf(versions.base), levelOf(versions.mine), levelOf(versions.theirs));
        return MergedFile{writeLevel(merge.level, "merged").front().bytes, merge.isClean};
    }
    const bool isSettings = name == settingsPath;
    if (!isSettings && kind == assetKinds.end()) {
        return std::nullopt;
    }
    const auto fieldsOf = [&](const std::string& text) {
        Diagnostics problems;
        return text.empty() ? Record()
               : isSettings ? readSettings(text, problems).record()
                            : *readAsset(kind->kind, text, name, problems)->record();
    };
    const std::optional<Record> merged =
        cleanlyMerged(fieldsOf(versions.base), fieldsOf(versions.mine), fieldsOf(versions.theirs));
    if (!merged) {
        return std::nullopt;
    }
    return MergedFile{isSettings ? writeSettings(Props<Settings>(*merged)).bytes
                                 : writeYaml(*merged, *schemaOf(kind->kind), name)};
}

} // namespace

std::optional<MergedFile> mergeFile(const QString& path, const Versions& versions) {
    if (versions.mine.empty() || versions.theirs.empty()) {
        return std::nullopt;
    }
    try {
        if (path.endsWith(".tiles")) {
            return mergeTiles(path, versions);
        }
        std::optional<MergedFile> merged = mergeYaml(fromQt(QFileInfo(path).fileName()), versions);
        if (merged) {
            merged->text = withMergedComments(std::move(merged->text), versions);
        }
        return merged;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace retake
