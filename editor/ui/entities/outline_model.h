#pragma once

#include "editor/tools/level_focus.h"

#include <QAbstractItemModel>
#include <QIcon>
#include <QPointer>

#include <unordered_map>

namespace retake {

/// A level's entity layers, top first, with their entities by name and each child under its parent. It shows
/// the level as it was at the last `load`. Renaming a row or dropping rows on another edits the project.
class OutlineModel : public QAbstractItemModel {
public:
    /// Where an entity is now, or how many a layer lists.
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// While `search` has words, only entities that match them all are listed, straight under their layers.
    void load(LevelFocus* focus, const QString& search);
    /// Whether loading again after this change of a level would give other rows.
    static bool isOutdatedBy(const Level& before, const Level& after);

    /// No id for the row of a layer.
    Id entityOf(const QModelIndex& index) const;
    /// The entity's or the layer's.
    Id idOf(const QModelIndex& index) const { return nodeOf(index).id; }
    QModelIndex indexOf(Id entity) const;
    std::size_t entityCount() const { return nodeOfEntity_.size(); }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override { return int(nodeOf(parent).children.size()); }
    int columnCount(const QModelIndex&) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Node {
        Id id;
        Ptr<Entity> entity; ///< Null for a layer.
        QString label;
        bool faint = false; ///< Hidden or locked.
        int listed = 0;     ///< Of a layer.
        int parent = 0;
        int row = 0;
        std::vector<int> children;
    };

    const Node& nodeOf(const QModelIndex& index) const { return nodes_[index.internalId()]; }
    void addLayer(const PlacedLayer& placed, const QStringList& words);
    void nestChildren();
    void link();

    QPointer<LevelFocus> focus_;
    std::vector<Node> nodes_ = std::vector<Node>(1); ///< The first is the root.
    std::unordered_map<std::uint64_t, int> nodeOfEntity_;
    mutable std::map<std::string, QIcon> icons_;
};

} // namespace retake
