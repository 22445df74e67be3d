#include "editor/ui/debug/debug_settings.h"

#include "editor/core/qt_types.h"
#include "runtime/script/debug_lines.h"

#include <QSettings>

namespace retake {
namespace {

const Script* scriptAt(const Project& project, const std::string& file) {
    const std::optional<AssetKey> key = AssetKey::ofPath(file);
    return key && key->kind == AssetKind::Script ? project.find<Script>(key->name) : nullptr;
}

QString fileOf(const Workspace& workspace) {
    return workspace.folder() + "/.retake/debug.ini";
}

auto placeOf(const Breakpoint& breakpoint) {
    return std::tie(breakpoint.file, breakpoint.line);
}

/// The path that a script has after the change, which may have renamed it.
std::string followRename(const Change& change, const std::string& file) {
    const Script* old = scriptAt(change.before, file);
    if (old && !scriptAt(change.after, file)) {
        for (const AssetChange& asset : change.diff.assets) {
            const Script* added = asset.before ? nullptr : scriptAt(change.after, asset.key.path());
            if (added && added->bytes == old->bytes) {
                return asset.key.path();
            }
        }
    }
    return file;
}

} // namespace

DebugSettings::DebugSettings(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    load();
    connect(&workspace, &Workspace::changed, this, &DebugSettings::follow);
    connect(&workspace, &Workspace::wasSaved, this, [this] {
        if (!breakpoints_.empty()) {
            save();
        }
    });
}

void DebugSettings::load() {
    QSettings stored(fileOf(workspace_), QSettings::IniFormat);
    watches_ = stored.value("watches").toStringList();
    stopsOnErrors_ = stored.value("stopOnErrors", true).toBool();
    const int count = stored.beginReadArray("breakpoints");
    for (int index = 0; index < count; ++index) {
        stored.setArrayIndex(index);
        if (!stored.contains("file")) {
            break;
        }
        const Breakpoint read{fromQt(stored.value("file").toString()), stored.value("line").toInt(),
                              fromQt(stored.value("condition").toString()),
                              stored.value("enabled", true).toBool()};
        if (read.line > 0 && scriptAt(workspace_.project(), read.file)) {
            breakpoints_.push_back(read);
        }
    }
}

/// With the lines of the scripts as they are on disk, since unsaved edits may be thrown away.
void DebugSettings::save() const {
    QSettings stored(fileOf(workspace_), QSettings::IniFormat);
    stored.clear();
    if (!watches_.isEmpty()) {
        stored.setValue("watches", watches_);
    }
    stored.setValue("stopOnErrors", stopsOnErrors_);
    stored.beginWriteArray("breakpoints");
    for (int index = 0; const Breakpoint& each : breakpoints()) {
        stored.setArrayIndex(index++);
        stored.setValue("file", toQt(each.file));
        stored.setValue("line", followLine(workspace_.project(), workspace_.saved(), each.file, each.line));
        stored.setValue("condition", toQt(each.condition));
        stored.setValue("enabled", each.enabled);
    }
    stored.endArray();
}

void DebugSettings::commit() {
    std::ranges::stable_sort(breakpoints_, {}, placeOf);
    breakpoints_.erase(std::ranges::unique(breakpoints_, {}, placeOf).begin(), breakpoints_.end());
    save();
    emit changed();
}

void DebugSettings::follow(const Change& change) {
    if (breakpoints_.empty() || !change.diff.touches(AssetKind::Script)) {
        return;
    }
    const std::vector<Breakpoint> before = breakpoints_;
    for (Breakpoint& each : breakpoints_) {
        each.line = followLine(change.before, change.after, each.file, each.line);
        each.file = followRename(change, each.file);
    }
    if (breakpoints_ != before) {
        commit();
    } else {
        emit changed();
    }
}

std::vector<Breakpoint> DebugSettings::breakpoints() const {
    std::vector<Breakpoint> present = breakpoints_;
    std::erase_if(present,
                  [&](const Breakpoint& each) { return !scriptAt(workspace_.project(), each.file); });
    return present;
}

std::optional<Breakpoint> DebugSettings::breakpointAt(const std::string& file, int line) const {
    const auto found = std::ranges::find_if(
        breakpoints_, [&](const Breakpoint& each) { return each.file == file && each.line == line; });
    return found == breakpoints_.end() ? std::nullopt : std::optional(*found);
}

int DebugSettings::stoppingLine(const std::string& file, int line) const {
    const Script* script = scriptAt(workspace_.project(), file);
    return script && !breakpointAt(file, line) ? firstStoppingLine(script->bytes, line) : line;
}

void DebugSettings::toggle(const std::string& file, int line) {
    line = stoppingLine(file, line);
    breakpointAt(file, line) ? remove(file, line) : put({file, line});
}

void DebugSettings::put(const Breakpoint& breakpoint) {
    // Of two on one line, the first stays.
    breakpoints_.insert(breakpoints_.begin(), breakpoint);
    commit();
}

void DebugSettings::remove(const std::string& file, int line) {
    std::erase_if(breakpoints_,
                  [&](const Breakpoint& each) { return each.file == file && each.line == line; });
    commit();
}

void DebugSettings::removeAll() {
    breakpoints_.clear();
    commit();
}

void DebugSettings::setWatches(QStringList watches) {
    watches.removeDuplicates();
    watches_ = std::move(watches);
    commit();
}

void DebugSettings::setStopsOnErrors(bool stops) {
    stopsOnErrors_ = stops;
    commit();
}

} // namespace retake
