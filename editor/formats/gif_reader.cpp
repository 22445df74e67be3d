#include "editor/art/sheets.h"
#include "editor/formats/artwork.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/content/palette.h"

#include <gif_lib.h>

#include <bitset>
#include <utility>

namespace retake {
namespace {

/// One picture of the file, which is laid over what the ones before it left.
struct Patch {
    Rect area;
    GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
    std::vector<Color> table;
    std::vector<GifPixelType> indices;
    std::bitset<256> drawn; ///< The indices that it has, other than its clear one.

    Color colorOf(int index) const { return index < std::ssize(table) ? table[index] : Color::of(0, 0, 0); }
};

struct Film {
    Point size;
    bool loops = false;
    std::vector<Patch> patches;
};

class FilmReader {
public:
    explicit FilmReader(std::string_view bytes) : rest_(bytes), file_(DGifOpen(this, supply, nullptr)) {
        expect(file_ != nullptr);
    }

    Film read() {
        film_.size = checkedPictureSize(file_->SWidth, file_->SHeight);
        for (GifRecordType type = UNDEFINED_RECORD_TYPE; type != TERMINATE_RECORD_TYPE;) {
            expect(DGifGetRecordType(file_.get(), &type) == GIF_OK);
            if (type == EXTENSION_RECORD_TYPE) {
                readExtension();
            } else if (type == IMAGE_DESC_RECORD_TYPE) {
                readPatch();
            }
        }
        if (film_.patches.empty()) {
            refuseDamaged(phrase("it has no picture"));
        }
        return std::move(film_);
    }

private:
    struct Closer {
        void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
    };

    static int supply(GifFileType* file, GifByteType* bytes, int count) {
        auto& reader = *static_cast<FilmReader*>(file->UserData);
        const std::size_t given = reader.rest_.copy(reinterpret_cast<char*>(bytes), count);
        reader.rest_.remove_prefix(given);
        reader.ranOut_ = reader.ranOut_ || int(given) < count;
        return int(given);
    }

    void expect(bool worked) const {
        if (ranOut_) {
            refuseCutOff();
        }
        if (!worked) {
            refuseDamaged(phrase("its pictures cannot be unpacked"));
        }
    }

    /// A block is its length and then its bytes.
    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        expect(DGifGetExtension(file_.get(), &code, &block) == GIF_OK);
        if (block && code == GRAPHICS_EXT_FUNC_CODE) {
            expect(DGifExtensionToGCB(block[0], block + 1, &next_.control) == GIF_OK);
        } else if (block && code == APPLICATION_EXT_FUNC_CODE) {
            const std::string_view name(reinterpret_cast<const char*>(block + 1), block[0]);
            film_.loops = film_.loops || name == "NETSCAPE2.0" || name == "ANIMEXTS1.0";
        }
        while (block) {
            expect(DGifGetExtensionNext(file_.get(), &block) == GIF_OK);
        }
    }

    void readPatch() {
        expect(DGifGetImageHeader(file_.get()) == GIF_OK);
        const GifImageDesc& place = file_->Image;
        Patch patch = std::exchange(next_, {});
        patch.area = Rect::at({place.Left, place.Top}, checkedPictureSize(place.Width, place.Height));
        if (film_.patches.size() == mostImportedFrames) {
            refusePastLimit(mostImportedFrames, "frames");
        }
        sheetSize(film_.size, int(film_.patches.size()) + 1);
        const std::int64_t pixels = std::int64_t(place.Width) * place.Height;
        unpacked_ += pixels;
        if (unpacked_ > mostUnpackedPixels) {
            refusePastLimit(mostUnpackedPixels, "pixels");
        }
        // A code of 12 bits stands for at most 4,096 pixels.
        ranOut_ = std::ssize(rest_) * 4096 < pixels;
        const ColorMapObject* map = place.ColorMap ? place.ColorMap : file_->SColorMap;
        expect(map != nullptr);
        for (const GifColorType& color : std::span(map->Colors, map->ColorCount)) {
            patch.table.push_back(Color::of(color.Red, color.Green, color.Blue));
        }

        patch.indices.resize(pixels);
        using Passes = std::vector<std::pair<int, int>>;
        for (const auto& [first, step] :
             place.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < place.Height; y += step) {
                expect(DGifGetLine(file_.get(), &patch.indices[std::size_t(y) * place.Width], place.Width) ==
                       GIF_OK);
            }
        }
        for (const int index : patch.indices) {
            patch.drawn[index] = index != patch.control.TransparentColor;
        }
        film_.patches.push_back(std::move(patch));
    }

    std::string_view rest_;
    bool ranOut_ = false;
    std::unique_ptr<GifFileType, Closer> file_;
    Film film_;
    Patch next_;
    std::int64_t unpacked_ = 0;
};

/// How the indices of each patch become texels.
struct Coloring {
    std::vector<Color> palette; ///< Empty for true colour.
    std::vector<std::array<Texel, 256>> texels;
    Texel clear = 0;
};

bool mayShowClear(const Film& film) {
    const Patch& first = film.patches.front();
    return first.area != Rect::at({}, film.size) || first.control.TransparentColor != NO_TRANSPARENT_COLOR ||
           std::ranges::any_of(
               film.patches, [](const Patch& patch) { return patch.control.DisposalMode > DISPOSE_DO_NOT; });
}

/// Keeps the entries of `start` in their places and adds those that it lacks. Nothing when they do not fit.
std::optional<Coloring> indexedColoring(const Film& film, const std::vector<Color>& start) {
    Coloring coloring{start};
    std::vector<Color>& palette = coloring.palette;
    std::bitset<mostPaletteColors> used;
    for (const Patch& patch : film.patches) {
        std::array<Texel, 256>& texels = coloring.texels.emplace_back();
        for (int index = 0; index < 256; ++index) {
            if (!patch.drawn[index]) {
                continue;
            }
            const Color color = patch.colorOf(index);
            const bool inPlace = index < std::ssize(start) && start[index] == color;
            const Texel entry = inPlace ? index : std::ranges::find(palette, color) - palette.begin();
            if (entry == mostPaletteColors) {
                return std::nullopt;
            }
            if (entry == palette.size()) {
                palette.push_back(color);
            }
            used[entry] = true;
            texels.at(index) = entry;
        }
    }
    if (mayShowClear(film)) {
        const int own = film.patches.front().control.TransparentColor;
        int clear = own >= 0 && own < std::ssize(start) && !used[own] ? own : int(palette.size());
        if (clear == mostPaletteColors) {
            if (used.all()) {
                return std::nullopt;
            }
            for (--clear; used[clear]; --clear) {
            }
        }
        palette.resize(std::max<std::size_t>(palette.size(), clear + 1));
        palette[clear].argb &= 0xffffff;
        coloring.clear = clear;
    }
    return coloring;
}

Coloring coloringOf(const Film& film) {
    for (const std::vector<Color>& start : {film.patches.front().table, std::vector<Color>()}) {
        if (std::optional<Coloring> indexed = indexedColoring(film, start)) {
            return std::move(*indexed);
        }
    }
    Coloring coloring;
    for (const Patch& patch : film.patches) {
        std::array<Texel, 256>& texels = coloring.texels.emplace_back();
        for (int index = 0; index < 256; ++index) {
            texels.at(index) = patch.colorOf(index).argb;
        }
    }
    return coloring;
}

Image painted(Image screen, const Patch& patch, const std::array<Texel, 256>& texelOf) {
    const Rect shown = patch.area.intersected(screen.rect());
    for (int top = shown.y; top < shown.bottom(); top += Image::blockSide) {
        const Rect band = Rect{shown.x, top, shown.width, Image::blockSide}.intersected(shown);
        std::vector<Texel> texels = screen.texels(band);
        for (int y = 0; y < band.height; ++y) {
            const GifPixelType* row = &patch.indices[std::size_t(top + y - patch.area.y) * patch.area.width];
            for (int x = 0; x < band.width; ++x) {
                if (row[x] != patch.control.TransparentColor) {
                    texels[y * band.width + x] = texelOf[row[x]];
                }
            }
        }
        screen = screen.withTexels(band, texels);
    }
    return screen;
}

} // namespace

Artwork readGif(std::string_view bytes) {
    const Film film = FilmReader(bytes).read();
    const Coloring coloring = coloringOf(film);
    const SpriteProps grid{.frameSize = film.size, .frameCount = int(film.patches.size())};
    const Image empty = blankImage(film.size, coloring.palette, coloring.clear);

    Artwork artwork{empty.blank(sheetSize(film.size, grid.frameCount), coloring.clear)};
    Image screen = empty;
    std::vector<int> durations;
    for (int frame = 0; frame < grid.frameCount; ++frame) {
        const Patch& patch = film.patches[frame];
        const Image shown = painted(screen, patch, coloring.texels[frame]);
        artwork.image = withPiece(artwork.image, shown, shown.rect(),
                                  grid.frameRect(frame, artwork.image.size()).topLeft());
        // As browsers have it: the background is clear, and a delay below 20 ms means 100.
        if (patch.control.DisposalMode == DISPOSE_BACKGROUND) {
            screen = withPiece(shown, empty, patch.area, patch.area.topLeft());
        } else if (patch.control.DisposalMode != DISPOSE_PREVIOUS) {
            screen = shown;
        }
        durations.push_back(patch.control.DelayTime < 2 ? 100 : patch.control.DelayTime * 10);
    }
    if (grid.frameCount > 1) {
        artwork.sprite = grid;
        artwork.sprite->clips = {wholeClip(durations, film.loops ? ClipMode::Forward : ClipMode::Once)};
    }
    return artwork;
}

} // namespace retake
