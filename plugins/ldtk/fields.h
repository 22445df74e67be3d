#pragma once

#include "plugins/ldtk/atlas.h"

namespace retake::ldtk {

/// Where the owner of some fields is.
struct FieldPlace {
    std::string level;
    int cellSide = 16; ///< Points count cells of this size.
};

/// Turns the fields of entities and levels into custom fields.
class Fields {
public:
    Fields(Reading& reading, const Node& definitions, Atlases& atlases);

    /// Lets references find an entity. Every one is added before any field is read.
    void addEntity(const std::string& iid, const std::string& level);

    /// The declarations, with the defaults that the project gives them.
    HasCustomFields declare(const Node& definitions) const;
    /// Sets the values that differ from those of `declared`.
    void fill(HasCustomFields& owner, const HasCustomFields& declared, const Node& instances,
              const FieldPlace& place) const;

private:
    CustomField fieldOf(const Node& definition) const;
    Value valueOf(const CustomField& field, const Node& node, const FieldPlace& place, List& elsewhere) const;

    Reading& reading_;
    Atlases& atlases_;
    std::map<std::string, std::vector<std::string>> enums_;
    std::map<std::string, std::string> levelOf_; ///< By an entity's iid.
};

} // namespace retake::ldtk
