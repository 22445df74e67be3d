#include "plugins/ldtk/reading.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace retake::ldtk {

void Reading::remark(std::string text) {
    if (remarks_.insert(text).second) {
        made.remarks.push_back(std::move(text));
    }
}

std::string Reading::claimName(AssetKind kind, const std::string& wanted) {
    static const QRegularExpression unsafe(R"(["/\\:*?<>|\x00-\x1f]|^[. ]+| +$)");
    const QString stem = wanted.empty() ? "unnamed" : toQt(wanted).left(60).replace(unsafe, "_");
    QString name = stem;
    for (int& uses = names_[{kind, stem.toCaseFolded()}]; uses++ > 0;) {
        name = stem + '_' + QString::number(uses);
        if (names_[{kind, name.toCaseFolded()}]++ == 0) {
            break;
        }
    }
    const bool ownName = kind == AssetKind::Level || kind == AssetKind::Prefab || kind == AssetKind::Tileset;
    if (ownName && fromQt(name) != wanted) {
        remark(phrase("the %1 %2 is called %3, as its own name is taken or cannot name a file",
                      infoOf(kind).noun, inQuotes(wanted), inQuotes(fromQt(name))));
    }
    return fromQt(name);
}

std::string Reading::addImage(const std::string& wanted, Image image) {
    std::string name = "images/" + claimName(AssetKind::Image, wanted) + ".png";
    made.assets = made.assets.with(name, std::move(image));
    return name;
}

void Reading::spendPixels(Point size, const Node& cause) {
    pixels_ += std::int64_t(size.x) * size.y;
    if (std::max(size.x, size.y) > limits::imageSide) {
        cause.fail(phrase("this needs a picture past the limit of 16384 pixels a side"));
    }
    if (pixels_ > std::int64_t(limits::imageSide) * limits::imageSide) {
        cause.fail(
            phrase("backgrounds and entities need pictures past the limit of 268 million pixels in all"));
    }
}

std::string Reading::pathOf(const Node& relative) const {
    const QDir folder = QFileInfo(toQt(source.path)).dir();
    return fromQt(QDir::cleanPath(folder.absoluteFilePath(toQt(relative.text()).replace('\\', '/'))));
}

std::string Reading::readFile(const Node& relative, const std::string& noun) const {
    const std::string path = pathOf(relative);
    try {
        return source.read(path);
    } catch (const Failure& failure) {
        relative.fail(phrase("the %1 \"%2\": %3", noun, relative.text(), failure.diagnostic.message));
    }
}

Image Reading::readPicture(const Node& relative) {
    const std::string path = pathOf(relative);
    if (const auto known = pictures_.find(path); known != pictures_.end()) {
        return known->second;
    }
    const std::string bytes = readFile(relative, "image");
    const std::string label = phrase("the image \"%1\"", relative.text()) + ": ";
    Imported read;
    try {
        read = readSource(bytes, path);
    } catch (const Failure& failure) {
        relative.fail(label + failure.diagnostic.message);
    }
    const std::vector<std::string> images = read.assets.names(AssetKind::Image);
    if (images.empty()) {
        relative.fail(label + phrase("is not a picture"));
    }
    for (const std::string& text : read.remarks) {
        remark(label + text);
    }
    Image image = *read.assets.find<Image>(images[0]);
    for (const std::string& name : read.assets.names(AssetKind::Sprite)) {
        const Rect frame = read.assets.find<Sprite>(name)->props->frameRect(0, image.size());
        if (frame != image.rect()) {
            image = image.blank(frame.size(), 0).withTexels(Rect::at({}, frame.size()), image.texels(frame));
            remark(label + phrase("only its first frame is used, as in LDtk"));
        }
    }
    return pictures_[path] = image;
}

Id idOf(const std::string& text) {
    Random random(Hasher().add(text).value());
    return Id::random(random);
}

std::string wordOf(const std::string& text) {
    static const QRegularExpression other(R"([^\w\x{80}-\x{10ffff}])");
    return text.empty() ? "_" : fromQt(toQt(text).replace(other, "_"));
}

} // namespace retake::ldtk
