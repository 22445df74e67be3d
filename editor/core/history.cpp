#include "editor/core/history.h"

#include "runtime/content/diff.h"

namespace retake {
namespace {

/// The paths through the persistent maps that an edit copies.
constexpr std::size_t bytesPerPart = 1536;

std::size_t bytesOf(const Value& value);

/// Lists and records that `next` shares cost nothing. The decoded form takes about as much again.
std::size_t bytesOnlyIn(const Record& record, const Record& next) {
    std::size_t bytes = 0;
    for (const auto& [key, value] : record) {
        const bool isShared = &value.list() == &next[key].list() && &value.record() == &next[key].record();
        bytes += 2 * (sizeof(Record::Entry) + (isShared && value.text().empty() ? 0 : bytesOf(value)));
    }
    return bytes;
}

std::size_t bytesOf(const Value& value) {
    std::size_t bytes = value.as<std::string>() || value.as<Unparsed>() ? value.text().size() : 0;
    for (const Value& element : value.list()) {
        bytes += sizeof(Value) + bytesOf(element);
    }
    for (const auto& [key, inner] : value.record()) {
        bytes += sizeof(Record::Entry) + bytesOf(inner);
    }
    return bytes;
}

template <class T>
std::size_t bytesOnlyIn(const ChunkMap<T>& map, const ChunkMap<T>& next) {
    constexpr std::size_t heapPerCell = std::is_same_v<T, Cell> ? 0 : 32;
    std::size_t bytes = 0;
    const typename ChunkMap<T>::Chunk* previous = nullptr;
    ChunkMap<T>::forEachDifference(map, next, [&](Point, const auto* chunk, const auto*) {
        // A filled area is one chunk many times over.
        bytes += 128 + (chunk && chunk != previous ? chunk->size() * (sizeof(T) + heapPerCell) : 0);
        previous = chunk;
    });
    return bytes;
}

std::size_t bytesOnlyIn(const Level& level, const Level& next) {
    static const Layer none;
    std::size_t bytes = &level.props.record() == &next.props.record()
                            ? 0
                            : bytesOnlyIn(level.props.record(), next.props.record());
    for (const Ptr<Layer>& layer : level.layers) {
        const Layer* found = next.findLayer(layer->id());
        if (found == layer.get()) {
            continue;
        }
        const Layer& other = found ? *found : none;
        bytes += bytesPerPart + bytesOnlyIn(layer->cells, other.cells) +
                 bytesOnlyIn(layer->stacks, other.stacks) + bytesOnlyIn(layer->disputed, other.disputed);
        EntitySet::ById::forEachDifference(
            layer->entities.byId(), other.entities.byId(), [&](auto, const Ptr<Entity>& entity, const auto&) {
                bytes += entity ? sizeof(EntityProps) + 512 + bytesOnlyIn(entity->props.record(), {}) : 0;
            });
    }
    return bytes;
}

std::size_t bytesOnlyIn(const Image& image, const Image* next) {
    const bool isAlike = next && next->size() == image.size() && next->isIndexed() == image.isIndexed();
    std::size_t bytes = 0;
    for (const Rect& area : isAlike ? Image::differences(image, *next) : std::vector{image.rect()}) {
        bytes += std::size_t(std::max(area.width, Image::blockSide)) *
                 std::max(area.height, Image::blockSide) * (image.isIndexed() ? 1 : sizeof(Color));
    }
    for (std::size_t index = 0; index < image.layers().size(); ++index) {
        const bool hasPeer = next && index < next->layers().size();
        bytes += bytesOnlyIn(*image.layers()[index].pixels,
                             hasPeer ? next->layers()[index].pixels.get() : nullptr);
    }
    return bytes;
}

std::size_t bytesOnlyIn(AssetKind kind, const Asset& asset, const Asset* next) {
    switch (kind) {
    case AssetKind::Level:
        return bytesOnlyIn(static_cast<const Level&>(asset),
                           next ? static_cast<const Level&>(*next) : Level());
    case AssetKind::Image:
        return bytesOnlyIn(static_cast<const Image&>(asset), static_cast<const Image*>(next));
    case AssetKind::Script:
        return static_cast<const Script&>(asset).bytes.size();
    case AssetKind::Sound:
        return static_cast<const Sound&>(asset).bytes.size();
    case AssetKind::Font:
        return static_cast<const Font&>(asset).bytes.size();
    default:
        return bytesOnlyIn(*asset.record(), next ? *next->record() : Record());
    }
}

} // namespace

std::size_t bytesOnlyIn(const Project& project, const Project& next) {
    const ProjectDiff changes = diff(project, next);
    std::size_t bytes =
        sizeof(Steps::Step) +
        (changes.settings ? bytesOnlyIn(project.settings.record(), next.settings.record()) : 0);
    const auto loaded = [](const Ptr<AssetSlot>& slot) {
        return slot && slot->isLoaded() ? slot->asset().get() : nullptr;
    };
    for (const AssetChange& change : changes.assets) {
        const Asset* asset = loaded(change.before);
        bytes += bytesPerPart + (asset ? bytesOnlyIn(change.key.kind, *asset, loaded(change.after)) : 0);
    }
    return bytes;
}

void Steps::push(const QString& label, const Project& project, const Project& current) {
    steps_.push_back({label, project, bytesOnlyIn(project, current)});
    bytes_ += steps_.back().bytes;
    while (bytes_ > budget_ && steps_.size() > 1) {
        bytes_ -= steps_.front().bytes;
        steps_.pop_front();
    }
}

Steps::Step Steps::pop() {
    Step step = std::move(steps_.back());
    steps_.pop_back();
    bytes_ -= step.bytes;
    return step;
}

void Steps::clear() {
    steps_.clear();
    bytes_ = 0;
}

} // namespace retake
