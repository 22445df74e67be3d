#include "editor/ui/entities/outline_model.h"

#include "editor/core/qt_types.h"
#include "editor/tools/entities/figure.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/selection.h"

#include <QMimeData>

#include "editor/core/wording.h"
#include <ranges>

namespace retake {
namespace {

constexpr const char* mimeType = "application/x-retake-entity-ids";
/// An entity with more ancestors than this, as one in a cycle has, is listed straight under its layer.
constexpr int deepestNesting = 24;

/// Tells apart entities that have different icons.
std::string lookOf(const EntityProps& entity) {
    return entity.prefab + '/' + entity.components["sprite"].record()["sprite"].text() +
           (entity.components["note"].isSet() ? '+' : '-') + char('0' + int(entity.shape));
}

bool matches(const QString& label, const EntityProps& entity, const QStringList& words) {
    return std::all_of(words.begin(), words.end(), [&](const QString& word) {
        return label.contains(word, Qt::CaseInsensitive) ||
               toQt(entity.prefab).contains(word, Qt::CaseInsensitive) || word == toQt(entity.id.text());
    });
}

} // namespace

void OutlineModel::load(LevelFocus* focus, const QString& search) {
    beginResetModel();
    focus_ = focus;
    nodes_.assign(1, {});
    nodeOfEntity_.clear();
    icons_.clear();
    if (focus) {
        const QStringList words = search.split(' ', Qt::SkipEmptyParts);
        const std::vector<PlacedLayer> layers = focus->level().placedLayers();
        for (const PlacedLayer& placed : std::views::reverse(layers)) {
            if (placed.layer->props->kind == LayerKind::Entities) {
                addLayer(placed, words);
            }
        }
        if (words.empty()) {
            nestChildren();
        }
        link();
    }
    endResetModel();
}

void OutlineModel::addLayer(const PlacedLayer& placed, const QStringList& words) {
    const int layer = int(nodes_.size());
    const bool faint = !placed.visible || placed.locked;
    nodes_.push_back({placed.layer->id(), nullptr, toQt(placed.layer->props->name), faint});
    placed.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
        if (QString label = toQt(entityLabel(*entity->props)); matches(label, *entity->props, words)) {
            nodeOfEntity_[entity->id().bits] = int(nodes_.size());
            nodes_.push_back({entity->id(), entity, std::move(label), faint, 0, layer});
        }
    });
    nodes_[layer].listed = int(nodes_.size()) - layer - 1;
}

void OutlineModel::nestChildren() {
    std::vector<int> parents(nodes_.size());
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        const Ptr<Entity>& entity = nodes_[node].entity;
        const auto parent = entity ? nodeOfEntity_.find(entity->props->parent.bits) : nodeOfEntity_.end();
        parents[node] = parent == nodeOfEntity_.end() ? 0 : parent->second;
    }
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        int ancestor = parents[node];
        for (int depth = 0; ancestor != 0 && depth < deepestNesting; ++depth) {
            ancestor = parents[ancestor];
        }
        if (parents[node] != 0 && ancestor == 0) {
            nodes_[node].parent = parents[node];
        }
    }
}

void OutlineModel::link() {
    for (int node = 1; node < int(nodes_.size()); ++node) {
        nodes_[nodes_[node].parent].children.push_back(node);
    }
    for (Node& node : nodes_) {
        if (&node != nodes_.data()) {
            std::stable_sort(node.children.begin(), node.children.end(), [&](int a, int b) {
                const int byName = nodes_[a].label.compare(nodes_[b].label, Qt::CaseInsensitive);
                const Vec2 first = nodes_[a].entity->props->position;
                const Vec2 second = nodes_[b].entity->props->position;
                return std::tuple(byName, first.x, first.y) < std::tuple(0, second.x, second.y);
            });
        }
        for (std::size_t row = 0; row < node.children.size(); ++row) {
            nodes_[node.children[row]].row = int(row);
        }
    }
}

bool OutlineModel::isOutdatedBy(const Level& before, const Level& after) {
    const auto changesRow = [](const EntityChange& change) {
        if (!change.before || !change.after) {
            return true;
        }
        const EntityProps& old = *change.before->props;
        const EntityProps& now = *change.after->props;
        return old.parent != now.parent || entityLabel(old) != entityLabel(now) || lookOf(old) != lookOf(now);
    };
    const LevelDiff changes = diff(before, after);
    return changes.layerList ||
           std::any_of(changes.layers.begin(), changes.layers.end(), [&](const LayerChange& layer) {
               return layer.props || std::any_of(layer.entities.begin(), layer.entities.end(), changesRow);
           });
}

Id OutlineModel::entityOf(const QModelIndex& index) const {
    return nodeOf(index).entity ? nodeOf(index).id : Id{};
}

QModelIndex OutlineModel::indexOf(Id entity) const {
    const auto found = nodeOfEntity_.find(entity.bits);
    return found == nodeOfEntity_.end() ? QModelIndex()
                                        : createIndex(nodes_[found->second].row, 0, quintptr(found->second));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return row >= 0 && row < rowCount(parent) && column == 0
               ? createIndex(row, 0, quintptr(nodeOf(parent).children[row]))
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    const int above = nodeOf(index).parent;
    return above == 0 ? QModelIndex() : createIndex(nodes_[above].row, 0, quintptr(above));
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const Node& node = nodeOf(index);
    const Entity* current = node.entity && focus_ ? focus_->level().findEntity(node.id) : nullptr;
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return node.label;
    }
    if (role == detailRole && current) {
        const Point at = current->props->position.rounded();
        return QString("%1, %2").arg(at.x).arg(at.y);
    }
    if (role == detailRole && !node.entity) {
        return QString("%L1").arg(node.listed);
    }
    if (role == Qt::ForegroundRole && (node.faint || !node.entity)) {
        return theme().faint;
    }
    if (role == Qt::DecorationRole && !node.entity) {
        return icon("layer-entities");
    }
    if (role == Qt::DecorationRole && current) {
        const auto [entry, isNew] = icons_.try_emplace(lookOf(*current->props));
        if (isNew) {
            entry->second = entityIcon(focus_->project(), *current->props, 16);
        }
        return entry->second;
    }
    if (role == Qt::ToolTipRole && current) {
        const EntityProps& props = *current->props;
        return plainTip(
            toQt(props.prefab.empty() ? props.id.text() : props.prefab + " · " + props.id.text()));
    }
    return {};
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString name = value.toString().trimmed();
    if (role != Qt::EditRole || !focus_ || name == nodeOf(index).label) {
        return false;
    }
    return focus_->workspace().edit(tr("Rename entity"), [&](const Project& project) {
        return withEntities(project, focus_->levelName(), {entityOf(index)}, [&](const Entity& entity, Vec2) {
            return withOwn(entity.props, "name", fromQt(name));
        });
    });
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags ofLayer =
        index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsDropEnabled : Qt::ItemIsDropEnabled;
    return nodeOf(index).entity ? ofLayer | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                                : ofLayer;
}

QStringList OutlineModel::mimeTypes() const {
    return {mimeType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const {
    QByteArray ids;
    for (const QModelIndex& index : indexes) {
        ids += QByteArray::fromStdString(entityOf(index).text()) + ' ';
    }
    auto* data = new QMimeData;
    data->setData(mimeType, ids);
    return data;
}

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction, int, int, const QModelIndex& parent) {
    EntityIds dropped;
    for (const QByteArray& text : data->data(mimeType).split(' ')) {
        if (const std::optional<Id> id = Id::parse(text.toStdString())) {
            dropped.insert(*id);
        }
    }
    const Id target = entityOf(parent);
    if (!focus_ || (target && dropped.contains(target))) {
        return false;
    }
    const bool ontoLayer = parent.isValid() && !target;
    return focus_->workspace().edit(
        target ? tr("Set parent") : tr("Move to layer"), [&](const Project& project) {
            const std::string& level = focus_->levelName();
            // Those that are dragged along with their parent keep it.
            EntityIds tops = dropped;
            std::erase_if(tops, [&](Id id) {
                const Entity* entity = focus_->level().findEntity(id);
                return !entity || (entity->props->parent && dropped.contains(entity->props->parent));
            });
            const Project next = withParent(project, level, tops, target);
            return ontoLayer ? withEntitiesOnLayer(next, level, dropped, idOf(parent)) : next;
        });
}

} // namespace retake
