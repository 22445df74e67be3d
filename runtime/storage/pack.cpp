#include "runtime/storage/pack.h"

#include "runtime/base/hash.h"
#include "runtime/base/phrase.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/deflate.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/project_reader.h"

#include <cstring>

namespace retake {
namespace {

constexpr std::string_view signature = "RETAKEPK";
constexpr std::uint32_t packVersion = 1;
constexpr std::uint32_t largestEntry = 0x7fffffff;
constexpr std::uint32_t trueColor = 0xffffffff;
static_assert(std::endian::native == std::endian::little, "pixels are copied as they lie in memory");

template <class T>
void append(std::string& out, std::span<const T> items) {
    out.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

void appendNumber(std::string& out, std::size_t number) {
    const auto word = std::uint32_t(number);
    append<std::uint32_t>(out, {&word, 1});
}

std::uint32_t checksum(std::string_view bytes) {
    return std::uint32_t(Hasher().add(bytes).value());
}

class Cursor {
public:
    Cursor(std::string_view bytes, std::string file) : rest_(bytes), file_(std::move(file)) {}

    bool atEnd() const { return rest_.empty(); }

    void require(bool holds) const {
        if (!holds) {
            throw Failure(file_, 0, phrase("the game's data is damaged; copy or export the game again"));
        }
    }

    std::string_view bytes(std::size_t count) {
        require(count <= rest_.size());
        rest_.remove_prefix(count);
        return {rest_.data() - count, count};
    }

    template <class T>
    std::vector<T> items(std::size_t count) {
        const std::string_view source = bytes(count * sizeof(T));
        std::vector<T> found(count);
        std::copy(source.begin(), source.end(), reinterpret_cast<char*>(found.data()));
        return found;
    }

    std::uint32_t number(std::uint32_t highest = 0xffffffff) {
        const std::uint32_t value = items<std::uint32_t>(1)[0];
        require(value <= highest);
        return value;
    }

private:
    std::string_view rest_;
    std::string file_;
};

std::string encodeImage(const Image& image) {
    std::string out;
    appendNumber(out, image.size().x);
    appendNumber(out, image.size().y);
    appendNumber(out, image.isIndexed() ? image.palette().size() : trueColor);
    if (image.isIndexed()) {
        append<Color>(out, image.palette());
        append<std::uint8_t>(out, image.indices(image.rect()));
    } else {
        append<Color>(out, image.colors(image.rect()));
    }
    return out;
}

class PackFiles : public Files {
public:
    PackFiles(std::string bytes, std::string file) : bytes_(std::move(bytes)), file_(std::move(file)) {
        if (!bytes_.starts_with(signature)) {
            throw Failure(file_, 0, phrase("not a Retake game's data; copy or export the game again"));
        }
        Cursor cursor(bytes_, file_);
        cursor.bytes(signature.size());
        const std::uint32_t version = cursor.number();
        cursor.require(version > 0);
        if (version > packVersion) {
            throw Failure(file_, 0,
                          phrase("made by a newer Retake; use the executable that was exported with it"));
        }
        const std::uint32_t expected = cursor.number();
        cursor.require(expected == checksum(std::string_view(bytes_).substr(signature.size() + 8)));
        while (!cursor.atEnd()) {
            Entry& entry = entries_[std::string(cursor.bytes(cursor.number()))];
            entry.size = cursor.number(largestEntry);
            entry.data = cursor.bytes(cursor.number());
        }
    }

    std::vector<std::string> paths() const override {
        std::vector<std::string> all;
        all.reserve(entries_.size());
        for (const auto& entry : entries_) {
            all.push_back(entry.first);
        }
        return all;
    }

    bool exists(const std::string& path) const override { return entries_.contains(path); }

    std::string read(const std::string& path) const override {
        const auto found = entries_.find(path);
        auto bytes =
            found == entries_.end() ? std::nullopt : inflated(found->second.data, found->second.size);
        Cursor({}, file_).require(bytes.has_value());
        return std::move(*bytes);
    }

    Image readImage(const std::string& path) const override {
        const std::string bytes = read(path);
        Cursor cursor(bytes, file_);
        const Point size{int(cursor.number(limits::imageSide)), int(cursor.number(limits::imageSide))};
        const std::size_t pixels = std::size_t(size.x) * size.y;
        const std::uint32_t colors = cursor.number();
        if (colors == trueColor) {
            return Image::trueColor(size, cursor.items<Color>(pixels));
        }
        cursor.require(colors <= 256);
        std::vector<Color> palette = cursor.items<Color>(colors);
        return Image::indexed(size, cursor.items<std::uint8_t>(pixels), std::move(palette));
    }

private:
    struct Entry {
        std::size_t size = 0;
        std::string_view data;
    };

    std::string bytes_;
    std::string file_;
    std::map<std::string, Entry> entries_;
};

void appendEntry(std::string& out, const FileContent& file) {
    if (file.bytes.size() > largestEntry) {
        throw Failure(file.path, 0, phrase("larger than the limit of 2 GB for a file of an exported game"));
    }
    const std::string data = deflated(file.bytes);
    appendNumber(out, file.path.size());
    out += file.path;
    appendNumber(out, file.bytes.size());
    appendNumber(out, data.size());
    out += data;
}

} // namespace

std::string writePack(const Project& project) {
    std::string entries;
    appendEntry(entries, writeSettings(project.settings));
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        const AssetKey& key = slot->key();
        if (key.kind == AssetKind::Take || key.kind == AssetKind::Stamp || isEditorScript(key)) {
            continue;
        }
        if (!slot->asset()) {
            throw Failure(project.whyMissing(key));
        }
        if (key.kind == AssetKind::Image) {
            appendEntry(entries, {key.path(), encodeImage(static_cast<const Image&>(*slot->asset()))});
            continue;
        }
        for (const FileContent& file : writeAsset(key, *slot->asset())) {
            appendEntry(entries, file);
        }
    }
    std::string pack(signature);
    appendNumber(pack, packVersion);
    appendNumber(pack, checksum(entries));
    return pack + entries;
}

Project readPack(std::string bytes, const std::string& file) {
    Diagnostics reportedAtExport;
    return readProject(std::make_shared<const PackFiles>(std::move(bytes), file), reportedAtExport);
}

Project readPack(const std::filesystem::path& path) {
    return readPack(readFile(path), nameOf(path));
}

} // namespace retake
