#pragma once

#include "plugins/tiled/reading.h"

namespace retake::tiled {

/// Fills `reading.types` from the nearest .tiled-project in the folder of `root` or above it, and from the
/// file of object types that it names. One that cannot be read only costs a remark at `root`.
void readProjectTypes(Reading& reading, const Element& root);

/// Gathers properties as custom fields. A later one replaces an earlier one of its name.
class PropertyReader {
public:
    explicit PropertyReader(Reading& reading) : reading_(reading) {}

    /// The members of a class with their defaults, if the project declares it.
    PropertyReader& addClass(const std::string& name);
    /// Those that `owner` lists.
    PropertyReader& addOwn(const Element& owner);
    /// Its class as a field, the members of that, and its own.
    PropertyReader& addAll(const Element& owner);
    /// Declares only the fields that `inherited` lacks.
    void store(HasCustomFields& target, const std::vector<CustomField>& inherited = {}) const;

private:
    struct Property {
        std::string name;
        CustomField field;
        Value value;
        const Element* place;
    };

    void addMembers(const Element& type, const std::string& prefix);
    void add(const Element& property, const std::string& name, const Element* declared);
    void addList(const Element& property, const std::string& name);
    Property scalar(const Element& property, const std::string& type, const Element* enumType);
    void put(Property property);
    const Element* typeNamed(const std::string& name) const;

    Reading& reading_;
    std::vector<Property> properties_;
    std::vector<const Element*> openClasses_;
    int visits_ = 0;
};

} // namespace retake::tiled
