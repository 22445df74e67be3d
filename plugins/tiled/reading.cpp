#include "plugins/tiled/reading.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QDir>

namespace retake::tiled {
namespace {

constexpr std::size_t longestChain = 32;

std::string fileNameOf(const std::string& path) {
    return fromQt(QFileInfo(toQt(path)).fileName());
}

/// Whether it only serves Tiled's own editor or repeats what follows from the rest.
bool isBookkeeping(const Element& element, const std::string& key) {
    static const std::set<std::string> everywhere{
        "version", "tiledversion", "nextlayerid", "nextobjectid", "compressionlevel", "tilecount",
        "columns", "startx",       "starty",      "width",        "height",           "guess"};
    return everywhere.contains(key) || (key == "tile" && element.name != "object");
}

Image pictureOf(std::string_view bytes, const std::string& path, std::vector<std::string>& remarks) {
    Imported read = readSource(bytes, path);
    const std::vector<std::string> images = read.assets.names(AssetKind::Image);
    if (images.empty()) {
        throw Failure(path, 0, phrase("is not a picture"));
    }
    remarks = std::move(read.remarks);
    const Image& image = *read.assets.find<Image>(images.front());
    for (const std::string& sprite : read.assets.names(AssetKind::Sprite)) {
        const Rect first = frameArt(read.assets, *read.assets.find<Sprite>(sprite), 0).rect;
        if (first != image.rect()) {
            remarks.emplace_back(phrase("only its first frame is used"));
            return image.blank(first.size(), 0).withTexels(Rect::at({}, first.size()), image.texels(first));
        }
    }
    return image;
}

} // namespace

std::string pathBeside(const Element& user, const std::string& relative) {
    const QDir folder = QFileInfo(toQt(*user.file)).dir();
    return fromQt(QDir::cleanPath(folder.absoluteFilePath(toQt(relative).replace('\\', '/'))));
}

std::string stemOf(const std::string& path) {
    return fromQt(QFileInfo(toQt(path)).completeBaseName());
}

void extendChain(std::vector<const Element*>& chain, const Element& next) {
    const bool isCycle = std::ranges::count(chain, &next) > 0;
    chain.push_back(&next);
    if (isCycle || chain.size() > longestChain) {
        std::string steps;
        for (const Element* step : chain) {
            const bool isType = step->name == "propertytype" || step->name == "objecttype";
            steps.append(steps.empty() ? "" : " > ")
                .append(isType ? step->text("name") : fileNameOf(*step->file));
        }
        chain[chain.size() - 2]->fail(isCycle
                                          ? phrase("a cycle of references: %1", steps)
                                          : phrase("a cycle or too long a chain of references: %1", steps));
    }
}

void passOver(const Element& element) {
    element.used = true;
    for (const Element::Attribute& attribute : element.attributes) {
        attribute.used = true;
    }
    std::ranges::for_each(element.children, passOver);
}

void refuseMisfits(const Schema& schema, const Record& record, const Element& place) {
    Diagnostics problems;
    conform(schema, record, "", problems);
    if (!problems.empty()) {
        place.fail(phrase("the %1 is past a limit: %2", place.name, problems.front().message));
    }
}

std::string Reading::bytesOf(const std::string& path, const Element* user) const {
    source_.progress(done_);
    try {
        // Reading a pipe or a device might never end.
        if (const QFileInfo info(toQt(path)); info.exists() && !info.isFile()) {
            throw Failure(path, 0, phrase("is not an ordinary file"));
        }
        return source_.read(path);
    } catch (const Failure& failure) {
        if (!user) {
            throw;
        }
        user->fail(phrase("the %1 needs the file %2: %3", user->name, path, failure.diagnostic.message));
    }
}

const Element& Reading::document(const std::string& path, const Element* user) {
    auto found = documents_.find(path);
    if (found == documents_.end()) {
        found = documents_.emplace(path, parseDocument(bytesOf(path, user), path)).first;
    }
    return found->second;
}

const Element& Reading::named(const Element& user, const char* key, const std::string& kind) {
    const std::string name = user.text(key);
    const Element& root = document(pathBeside(user, name), &user);
    if (root.name != kind) {
        const bool isItself = root.file == user.file;
        user.fail(isItself
                      ? phrase("a cycle of references: %1 names itself as a %2", inQuotes(name), kind)
                      : phrase("%1 must hold a %2, but holds %3", inQuotes(name), kind, inQuotes(root.name)));
    }
    return root;
}

std::string Reading::image(const Element& element) {
    const Element* embedded = element.child("data");
    const std::string path = embedded ? "embedded_" + hexText(Hasher().add(embedded->content).value(), 16) +
                                            '.' + element.text("format", "png")
                                      : pathBeside(element, element.text("source"));
    if (embedded) {
        passOver(element);
    }
    if (const auto known = images_.find(path); known != images_.end()) {
        return known->second;
    }
    const std::string bytes =
        embedded ? QByteArray::fromBase64(QByteArray::fromStdString(embedded->content)).toStdString()
                 : bytesOf(path, &element);
    try {
        std::vector<std::string> remarks;
        const std::string name = add(stemOf(path), pictureOf(bytes, path, remarks));
        for (const std::string& text : remarks) {
            remark(element, fileNameOf(path).append(": ").append(text));
        }
        return images_[path] = name;
    } catch (const Failure& failure) {
        element.fail(phrase("the image %1 %2", path, failure.diagnostic.message));
    }
}

std::string Reading::addAsset(AssetKind kind, const std::string& wanted, const Ptr<Asset>& asset) {
    // The maps of a world often embed copies of one tileset.
    const auto [first, last] = granted_.equal_range({kind, wanted});
    for (auto earlier = first; earlier != last && kind != AssetKind::Level; ++earlier) {
        const Asset& other = *assets.slot(kind, earlier->second)->asset();
        if (kind == AssetKind::Image ? static_cast<const Image&>(other) == static_cast<const Image&>(*asset)
                                     : *other.record() == *asset->record()) {
            return earlier->second;
        }
    }
    std::string name = names_[kind].take(wanted);
    if (kind == AssetKind::Image) {
        name = "images/" + name + ".png";
    }
    assets = assets.withAsset({kind, name}, asset);
    granted_.emplace(AssetKey{kind, wanted}, name);
    return name;
}

void Reading::remark(const Element& place, const std::string& text) {
    remarks_.add(text, fileNameOf(*place.file) + ':' + std::to_string(place.line));
}

double Reading::clamped(const Element& place, const char* what, double value, double least, double most) {
    if (value < least || value > most) {
        remark(place, phrase("%1 is brought within %2 to %3", what, numberText(least), numberText(most)));
    }
    return std::clamp(value, least, most);
}

void Reading::advance(double bytes) {
    done_ = std::min(done_ + bytes * sharePerByte_, stageEnd_);
    source_.progress(done_);
}

void Reading::beginStage(double from, double to, double bytes) {
    done_ = from;
    stageEnd_ = to;
    sharePerByte_ = (to - from) / std::max(bytes, 1.0);
    advance(0);
}

void Reading::remarkOnUnused(const Element& element) {
    for (const Element::Attribute& attribute : element.attributes) {
        // JSON spells out even what is not set.
        if (const std::string value = attribute.used ? "" : attribute.value.text();
            !value.empty() && value != "0" && value != "false" && !isBookkeeping(element, attribute.key)) {
            remark(element,
                   phrase("%1 of the %2 is not carried over", inQuotes(attribute.key), element.name));
        }
    }
    for (const Element& child : element.children) {
        if (child.used) {
            remarkOnUnused(child);
        } else if (child.name != "editorsettings" &&
                   (child.name != "properties" || !child.children.empty())) {
            remark(child, phrase("%1 of the %2 is not carried over", inQuotes(child.name), element.name));
        }
    }
}

Imported Reading::finish() {
    for (const auto& [path, root] : documents_) {
        remarkOnUnused(root);
    }
    source_.progress(1);
    return {assets, remarks_.lines()};
}

} // namespace retake::tiled
