#include "editor/formats/importers.h"

#include "editor/core/qt_types.h"
#include "editor/formats/artwork.h"
#include "editor/formats/asset_stem.h"
#include "editor/formats/byte_reader.h"
#include "editor/formats/palette_files.h"
#include "runtime/base/phrase.h"
#include "runtime/content/palette.h"

#include <QFileInfo>

namespace retake {
namespace {

struct Importer {
    std::string_view title;
    std::vector<std::string_view> extensions;
    /// What its files hold at `signatureAt`, if anything. It counts for more than their extension.
    std::string_view signature;
    std::size_t signatureAt = 0;
    /// `stem` can name an asset. It may throw a Failure, with or without the file's name.
    std::function<Imported(std::string_view bytes, const std::string& stem, const std::string& file)> read;
};

template <Artwork (*Read)(std::string_view)>
Imported importArtwork(std::string_view bytes, const std::string& stem, const std::string&) {
    Artwork artwork = Read(bytes);
    const std::string image = "images/" + stem + ".png";
    Project assets;
    if (artwork.sprite) {
        artwork.sprite->image = image;
        assets = assets.with(stem, Sprite(Props<SpriteProps>::of(*artwork.sprite)));
    }
    if (!artwork.palette.empty()) {
        PaletteProps palette{.colors = artwork.palette};
        palette.images.assign(artwork.image.isIndexed() ? 1 : 0, image);
        assets = assets.with(stem, Palette(Props<PaletteProps>::of(palette)));
    }
    return {assets.with(image, std::move(artwork.image)), std::move(artwork.remarks)};
}

Imported importPalette(std::string_view bytes, const std::string& stem, const std::string& file) {
    const PaletteFile read = readPaletteFile(bytes, file);
    const PaletteProps palette{.colors = read.colors, .vga = read.format == PaletteFormat::Raw6};
    Imported imported{Project().with(stem, Palette(Props<PaletteProps>::of(palette)))};
    if (palette.vga) {
        imported.remarks = {phrase("no byte is above 63, so it is read as a 6-bit VGA palette")};
    }
    return imported;
}

template <class T>
Imported importAsItIs(std::string_view bytes, const std::string& stem, const std::string& file) {
    return {Project().with(stem + '.' + fromQt(QFileInfo(toQt(file)).suffix()), T(std::string(bytes)))};
}

bool isSigned(const Importer& importer, std::string_view bytes) {
    return bytes.substr(std::min(importer.signatureAt, bytes.size())).starts_with(importer.signature);
}

const std::vector<Importer>& importers() {
    static const std::vector<Importer> table{
        {phrase("a PNG image"), {"png"}, "\x89PNG\r\n\x1a\n", 0, importArtwork<readPng>},
        {phrase("an Aseprite file"), {"aseprite", "ase"}, "\xe0\xa5", 4, importArtwork<readAseprite>},
        {phrase("a GIF image"), {"gif"}, "GIF8", 0, importArtwork<readGif>},
        {phrase("a JPEG image"), {"jpg", "jpeg"}, "\xff\xd8\xff", 0, importArtwork<readJpeg>},
        {phrase("a BMP image"), {"bmp"}, "BM", 0, importArtwork<readBmp>},
        {phrase("a PCX image"), {"pcx"}, "\x0a", 0, importArtwork<readPcx>},
        {phrase("a palette"), {paletteExtensions.begin(), paletteExtensions.end()}, "", 0, importPalette},
        {phrase("a sound"), {"wav", "ogg", "mp3", "mid", "midi"}, "", 0, importAsItIs<Sound>},
        {phrase("a font"), {"ttf", "otf"}, "", 0, importAsItIs<Font>},
    };
    return table;
}

const Importer& importerFor(std::string_view bytes, const QFileInfo& file) {
    const std::string extension = fromQt(file.suffix().toLower());
    const auto named = std::ranges::find_if(importers(), [&](const Importer& importer) {
        return std::ranges::count(importer.extensions, extension) > 0;
    });
    if (named != importers().end() && isSigned(*named, bytes)) {
        return *named;
    }
    for (const Importer& importer : importers()) {
        // One byte alone could be anything's.
        if (importer.signature.size() > 1 && isSigned(importer, bytes)) {
            return importer;
        }
    }
    if (named == importers().end()) {
        std::string known;
        for (const Importer& importer : importers()) {
            for (const std::string_view each : importer.extensions) {
                known.append(" .").append(each);
            }
        }
        throw Failure("", 0, phrase("is not a kind of file that can be imported:%1", known));
    }
    if (bytes.size() < named->signatureAt + named->signature.size()) {
        refuseCutOff();
    }
    throw Failure("", 0, phrase("is not %1, whatever its name says", named->title));
}

} // namespace

Imported readSource(std::string_view bytes, const std::string& file) {
    try {
        const QFileInfo name(toQt(file));
        return importerFor(bytes, name).read(bytes, assetStem(file), file);
    } catch (const Failure& failure) {
        throw Failure(file, failure.diagnostic.line, failure.diagnostic.message);
    } catch (const std::bad_alloc&) {
        throw Failure(file, 0, phrase("needs more memory than there is"));
    }
}

} // namespace retake
