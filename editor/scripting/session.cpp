#include "editor/scripting/session.h"

#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <utility>

namespace retake::scripting {
namespace {

constexpr std::size_t mostHeld = std::size_t(256) << 20;
constexpr std::size_t mostPrinted = std::size_t(1) << 20;

const Layer& findLayer(const Level& level, const std::string& wanted) {
    if (const std::optional<Id> id = Id::parse(wanted); id && level.findLayer(*id)) {
        return *level.findLayer(*id);
    }
    for (const Ptr<Layer>& layer : level.layers) {
        if (layer->props->name == wanted) {
            return *layer;
        }
    }
    std::vector<std::string> names;
    names.reserve(level.layers.size());
    for (const Ptr<Layer>& layer : level.layers) {
        names.push_back(layer->props->name.empty() ? layer->id().text() : layer->props->name);
    }
    throw Failure("", 0, phrase("no layer %1 in the level; it has %2", inQuotes(wanted), quotedList(names)));
}

} // namespace

Session::Session(Project project, const ScriptCall& call)
    : random(call.seed),
      stop(call.stop),
      project_(std::move(project)),
      level_(call.level),
      selections_{{call.level, call.selection}} {}

const Project& Session::project() {
    for (auto& [id, sheet] : std::exchange(sheets_, {})) {
        if (sheet.changed) {
            sheet.layer.cells = std::move(sheet.cells).finish();
            project_ = project_.with(level_, levelAsWritten().withLayer(std::move(sheet.layer)));
        }
    }
    return project_;
}

void Session::become(Project next) {
    sheets_.clear();
    project_ = std::move(next);
}

const Level& Session::levelAsWritten() const {
    if (level_.empty()) {
        throw Failure("", 0, phrase("no level is open; open one, or call levels.open"));
    }
    return require<Level>(project_, level_);
}

const Level& Session::level() {
    project();
    return levelAsWritten();
}

void Session::open(const std::string& level) {
    require<Level>(project(), level);
    level_ = level;
}

PlacedLayer Session::layer(const std::string& layer) {
    return *level().placed(findLayer(level(), layer).id());
}

Sheet& Session::sheet(const std::string& layer) {
    const Level& level = levelAsWritten();
    const Layer& found = findLayer(level, layer);
    auto known = sheets_.find(found.id());
    if (known == sheets_.end()) {
        known = sheets_.emplace(found.id(), Sheet{*level.placed(found.id()), found, ChunkWriter(found.cells)})
                    .first;
    }
    return known->second;
}

const Tileset& Session::requireTileset(const std::string& name) const {
    return require<Tileset>(project_, name);
}

void Session::setCell(Sheet& sheet, Point at, Cell cell) {
    requireUnlocked(sheet.placed);
    if (sheet.placed.cells.contains(at) && sheet.cells.at(at) != cell) {
        holdChunkOf(sheet.layer.id(), at);
        sheet.cells.set(at, cell);
        sheet.changed = true;
    }
}

void Session::hold(std::size_t bytes) {
    held_ += bytes;
    if (held_ > mostHeld) {
        throw Failure("", 0, phrase("a script may write at most %1 MB to the project", mostHeld >> 20));
    }
}

void Session::holdChunkOf(Id layer, Point cell) {
    const Point chunk = chunkOf(cell);
    if (!chunks_.contains(std::tie(level_, layer, chunk))) {
        hold(sizeof(CellMap::Chunk));
        chunks_.emplace(level_, layer, chunk);
    }
}

void Session::print(std::string_view line) {
    if (printed.size() < mostPrinted) {
        printed.append(line).append("\n");
        printed.append(printed.size() < mostPrinted ? "" : "(the rest is not shown)\n");
    }
}

const Entity& requireEntity(Session& session, const std::string& id) {
    const Entity* entity = session.level().findEntity(Id::parse(id).value_or(Id()));
    if (!entity) {
        throw Failure(
            "", 0,
            phrase("no entity with the id %1 in level %2", inQuotes(id), inQuotes(session.levelName())));
    }
    return *entity;
}

void requireUnlocked(const PlacedLayer& layer) {
    if (layer.locked) {
        throw Failure("", 0, phrase("the layer %1 is locked", inQuotes(layer.layer->props->name)));
    }
}

void requireKind(const Layer& layer, LayerKind kind) {
    if (layer.props->kind != kind) {
        const std::vector<std::string>& kinds = LayerProps::schema().find("kind")->choices;
        throw Failure("", 0,
                      phrase("this needs a layer of kind %1, and %2 is of kind %3",
                             inQuotes(kinds[std::size_t(kind)]), inQuotes(layer.props->name),
                             inQuotes(kinds[std::size_t(layer.props->kind)])));
    }
}

} // namespace retake::scripting
