#pragma once

#include "plugins/tiled/element.h"
#include "plugins/tiled/vocabulary.h"
#include "runtime/content/project.h"
#include "runtime/storage/files.h"

namespace retake::tiled {

/// What all parts of one conversion share.
class Writing {
public:
    Writing(Project source, const Level& level, std::string imageFolder);

    Project project; ///< With the tilesets that are made for value layers.
    Remarks remarks;
    std::vector<FileContent> images;

    /// Throws a Failure when it is missing or damaged.
    template <class T>
    const T& require(const std::string& name) const {
        const T* asset = project.find<T>(name);
        if (!asset) {
            throw Failure(project.whyMissing({T::kind, name}));
        }
        return *asset;
    }

    /// An <image> for part of an image asset, which gets a file of its own, once.
    Element image(const std::string& name, std::optional<Rect> part = {}, Color colorKey = {});
    int objectNumber(Id entity) const;

    /// Its class and its properties.
    void addProperties(Element& owner, const std::vector<CustomField>& fields, const Record& values,
                       const std::string& place);
    /// Remarks on each key of `record` that is among `keys`.
    void remarkOnLost(const Record& record, std::initializer_list<const char*> keys, const std::string& owner,
                      const std::string& place);

private:
    Element property(const std::string& name, const CustomField& field, const Value& value,
                     const std::string& place);

    std::string imageFolder_;
    FileNames imageNames_;
    std::map<std::tuple<std::string, Point, Point, std::uint32_t>, std::string> imagePaths_;
    std::map<Id, int> objectNumbers_;
};

/// Keeps the numbers that came from Tiled, and gives the other ids those after them.
std::map<Id, int> numbersFor(char prefix, const std::vector<Id>& ids);
/// A polygon or polyline.
Element pointsElement(std::string name, const std::vector<Vec2>& points);

} // namespace retake::tiled
