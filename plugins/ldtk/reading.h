#pragma once

#include "editor/formats/map_source.h"
#include "plugins/ldtk/json_node.h"
#include "runtime/base/phrase.h"

#include <set>

namespace retake::ldtk {

/// What all parts of one import share: its files, and what has been made so far.
class Reading {
public:
    explicit Reading(const MapSource& from) : source(from) {}

    /// Says each thing once.
    void remark(std::string text);
    /// A name that is safe as a file's, and that no asset of the kind has been given in any letter case.
    std::string claimName(AssetKind kind, const std::string& wanted);
    /// Adds the image under a name of its own, which it returns.
    std::string addImage(const std::string& wanted, Image image);
    /// Counts a picture that is about to be drawn. Fails at `cause` when the import has made too many pixels.
    void spendPixels(Point size, const Node& cause);

    /// The absolute path of a file that the project names.
    std::string pathOf(const Node& relative) const;
    /// Fails at the line that names the file when it cannot be read.
    std::string readFile(const Node& relative, const std::string& noun) const;
    /// Of an animation, the first frame.
    Image readPicture(const Node& relative);

    const MapSource& source;
    Imported made;
    std::map<std::uint64_t, std::string> backgrounds; ///< Names of images, by a hash of what they show.

private:
    std::set<std::string> remarks_;
    std::map<std::pair<AssetKind, QString>, int> names_;
    std::map<std::string, Image> pictures_;
    std::int64_t pixels_ = 0;
};

/// The same text always gives the same id.
Id idOf(const std::string& text);
/// With _ for all that a key or a tag cannot hold.
std::string wordOf(const std::string& text);

/// The definition that `uid` names.
template <class T>
T& definitionOf(std::map<int, T>& definitions, const Node& uid, const char* noun) {
    const auto found = definitions.find(uid.uid());
    if (found == definitions.end()) {
        uid.fail(phrase("the project defines no %1 with the uid %2", noun, uid.uid()));
    }
    return found->second;
}

} // namespace retake::ldtk
