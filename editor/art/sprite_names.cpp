#include "editor/art/sprite_names.h"

#include "editor/core/trigger_scope.h"

namespace retake {
namespace {

bool hasName(const SpriteProps& sprite, const std::string& kind, const std::string& name) {
    if (kind == "clip") {
        return sprite.findClip(name) != nullptr;
    }
    return std::ranges::any_of(sprite.marks, [&](const FrameMarks& marks) {
        return (kind == "hit_box"            ? std::ranges::count(marks.boxes, name, &HitBox::name)
                : kind == "attachment_point" ? std::ranges::count(marks.points, name, &AttachmentPoint::name)
                                             : std::ranges::count(marks.events, name)) > 0;
    });
}

class SpriteRenaming {
public:
    SpriteRenaming(const Project& project, const std::string& sprite, const std::string& kind,
                   const std::string& from, const std::string& to)
        : project_(project), sprite_(sprite), kind_(kind), from_(from), to_(to) {
        isOnlyOne_ = std::ranges::none_of(project.names(AssetKind::Sprite), [&](const std::string& name) {
            const auto* other = project.find<Sprite>(name);
            return name != sprite && other && hasName(*other->props, kind, from);
        });
        for (const Field& component : Components::schema().fields) {
            for (const Field& field : component.schema->fields) {
                if (field.names == kind || (component.key == "sprite" && field.key == kind)) {
                    fields_.push_back({component.key, field.key});
                }
            }
        }
    }

    Project applied() const {
        Project next = project_;
        for (const std::string& name : project_.names(AssetKind::Prefab)) {
            const auto* prefab = project_.find<Prefab>(name);
            if (Record record = prefab ? in(*prefab) : Record(); prefab && record != prefab->props.record()) {
                next = next.with(name, Prefab(Props<PrefabProps>(std::move(record))));
            }
        }
        for (const std::string& name : project_.names(AssetKind::Level)) {
            if (const auto* level = project_.find<Level>(name)) {
                if (Level renamed = in(*level);
                    renamed.props != level->props || renamed.layers != level->layers) {
                    next = next.with(name, std::move(renamed));
                }
            }
        }
        return next;
    }

private:
    struct ComponentField {
        std::string component;
        std::string key;

        Path path() const { return {"components", component, key}; }
    };

    bool showsSprite(const Record& components) const {
        return components["sprite"].record()["sprite"].text() == sprite_;
    }

    bool follows(const Record& components, const ComponentField& field) const {
        // That one names a point of its parent's sprite.
        return components[field.component].record()[field.key].text() == from_ &&
               (field.key == "attach_to" ? isOnlyOne_ : showsSprite(components));
    }

    Record in(const Prefab& prefab) const {
        const Record& old = prefab.props.record();
        Record record = rowsIn(PrefabProps::schema(), old, {project_, nullptr, &prefab});
        for (const ComponentField& field : fields_) {
            if (follows(old["components"].record(), field)) {
                record = withValueAt(record, field.path(), to_.empty() ? Value() : to_);
            }
        }
        return record;
    }

    Level in(const Level& level) const {
        Level next = level;
        next.props =
            Props<LevelProps>(rowsIn(LevelProps::schema(), level.props.record(), {project_, &level}));
        for (Ptr<Layer>& shared : next.layers) {
            Layer layer = *shared;
            shared->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                if (entity->props->components.empty()) {
                    return;
                }
                if (Record record = in(level, *entity); record != entity->props.record()) {
                    layer.entities =
                        layer.entities.with({Props<EntityProps>(std::move(record)), entity->line});
                }
            });
            shared = layer.entities.byId().sharesAllWith(shared->entities.byId()) ? shared
                                                                                  : share(std::move(layer));
        }
        return next;
    }

    Record in(const Level& level, const Entity& entity) const {
        const Record& old = entity.props.record();
        const auto* prefab = project_.find<Prefab>(entity.props->prefab);
        const Record components = mergedComponents(prefab, *entity.props);
        Record record = rowsIn(EntityProps::schema(), old, {project_, &level, prefab, &*entity.props});
        for (const ComponentField& field : fields_) {
            const bool inheritsNewName = prefab && !valueAt(old, field.path()).isSet() &&
                                         follows(prefab->props.record()["components"].record(), field);
            // An entity that has another sprite than its prefab must not inherit the wrong name.
            if (components[field.component].isSet() && follows(components, field) != inheritsNewName) {
                record = withValueAt(record, field.path(), inheritsNewName ? from_ : to_);
            }
        }
        return record;
    }

    Value rowsIn(const Field& field, const Value& value, const TriggerScope& scope) const {
        if (field.element && field.element->schema && value.as<List>()) {
            List list = value.list();
            for (Value& element : list) {
                element = rowsIn(*field.element, element, scope);
            }
            return list;
        }
        return field.schema && value.as<Record>() ? rowsIn(*field.schema, value.record(), scope) : value;
    }

    Record rowsIn(const Schema& schema, const Record& record, const TriggerScope& scope) const {
        const bool isRow = schema.find("who") && !to_.empty();
        const bool setsField = isRow && std::ranges::any_of(fields_, [&](const ComponentField& field) {
                                   return record["field"].text() == field.component + '.' + field.key;
                               });
        Record next = record;
        for (const auto& [key, value] : record) {
            const Field* field = schema.find(key);
            if (!field) {
                continue;
            }
            if (isRow && (field->names == kind_ || (setsField && key == "value")) && value.text() == from_) {
                const std::optional<Makeup> party = scope.partyOf(schema, record);
                next.set(key, (party ? showsSprite(party->components) : isOnlyOne_) ? to_ : value);
            } else if (Value inner = rowsIn(*field, value, scope); inner != value) {
                next.set(key, std::move(inner));
            }
        }
        return next;
    }

    const Project& project_;
    const std::string& sprite_;
    const std::string& kind_;
    const std::string& from_;
    const std::string& to_;
    bool isOnlyOne_;
    std::vector<ComponentField> fields_;
};

} // namespace

Project withSpriteUsesRenamed(const Project& project, const std::string& sprite, const std::string& kind,
                              const std::string& from, const std::string& to) {
    return from.empty() ? project : SpriteRenaming(project, sprite, kind, from, to).applied();
}

} // namespace retake
