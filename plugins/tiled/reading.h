#pragma once

#include "editor/formats/map_source.h"
#include "plugins/tiled/element.h"
#include "plugins/tiled/vocabulary.h"

namespace retake::tiled {

/// What all parts of one import share: the files read so far, and the assets and remarks made of them.
class Reading {
public:
    explicit Reading(const MapSource& source) : source_(source) {}

    Project assets;
    /// The classes and enums of the Tiled project, by name.
    std::map<std::string, const Element*> types;

    /// Read once, and valid while this is. If it cannot be read, the Failure is at `user`, when there is one.
    const Element& document(const std::string& path, const Element* user);
    /// The file that an attribute names, whose root must be `kind`.
    const Element& named(const Element& user, const char* key, const std::string& kind);
    /// Adds the picture of an <image> to the assets, once, and gives its name.
    std::string image(const Element& element);

    /// Adds an asset under an unused name like `wanted`, unless it was added under that wish already.
    template <class T>
    std::string add(const std::string& wanted, T asset) {
        return addAsset(T::kind, wanted, share(std::move(asset)));
    }

    void remark(const Element& place, const std::string& text);
    /// `value` within the limits, with a remark if it was not.
    double clamped(const Element& place, const char* what, double value, double least, double most);
    /// Tells of the bytes of cell data that are done, and throws once the user has cancelled.
    void advance(double bytes);
    /// The progress of what is read next runs between these shares, over that many bytes.
    void beginStage(double from, double to, double bytes);

    /// Also remarks on whatever the files hold that nothing asked for.
    Imported finish();

private:
    std::string bytesOf(const std::string& path, const Element* user) const;
    std::string addAsset(AssetKind kind, const std::string& wanted, const Ptr<Asset>& asset);
    void remarkOnUnused(const Element& element);

    const MapSource& source_;
    std::map<std::string, Element> documents_;
    std::map<std::string, std::string> images_; ///< Names by path.
    std::map<AssetKind, FileNames> names_;
    std::multimap<AssetKey, std::string> granted_; ///< Names by the name that was wanted.
    Remarks remarks_;
    double done_ = 0;
    double stageEnd_ = 1;
    double sharePerByte_ = 0;
};

/// Absolute, for a path that is relative to the file of `user`.
std::string pathBeside(const Element& user, const std::string& relative);
std::string stemOf(const std::string& path);
/// Throws a Failure at `next` when it is in `chain` already or the chain is too long; else appends it.
void extendChain(std::vector<const Element*>& chain, const Element& next);
/// Marks all that it holds as asked for.
void passOver(const Element& element);
void refuseMisfits(const Schema& schema, const Record& record, const Element& place);

/// Throws a Failure at `place` when a value is past a limit of its field.
template <Bound T>
Props<T> fitted(const T& object, const Element& place) {
    Record record = T::schema().encode(object);
    refuseMisfits(T::schema(), record, place);
    return Props<T>(std::move(record));
}

} // namespace retake::tiled
