#include "editor/cli/subcommand.h"
#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "runtime/render/level_renderer.h"
#include "runtime/storage/disk.h"

#include <QThread>
#include <future>

namespace retake::cli {
namespace {

constexpr std::int64_t mostPixels = std::int64_t(limits::imageSide) * limits::imageSide;

/// A shrunk picture's time goes into listing its cells, which a renderer does on one thread; so each thread
/// gets a renderer.
QImage drawnInBands(const Project& project, const Level& level, Rect area, const RenderOptions& options) {
    constexpr int bandHeight = 128;
    QImage picture(toQt(area).size(), QImage::Format_ARGB32_Premultiplied);
    std::atomic<int> nextTop = 0;
    const auto drawBands = [&, pixels = picture.bits()] {
        LevelRenderer renderer;
        for (int top = nextTop.fetch_add(bandHeight); top < area.height;
             top = nextTop.fetch_add(bandHeight)) {
            const Surface band = renderer.render(
                project, level, Rect{area.x, area.y + top, area.width, bandHeight}.intersected(area),
                options);
            for (int y = 0; y < band.size().y; ++y) {
                std::memcpy(pixels + (top + y) * picture.bytesPerLine(), band.row(y),
                            area.width * sizeof(Pixel));
            }
        }
    };
    std::vector<std::future<void>> helpers(std::max(QThread::idealThreadCount(), 1));
    std::ranges::generate(helpers, [&] { return std::async(std::launch::async, drawBands); });
    std::ranges::for_each(helpers, &std::future<void>::get);
    return picture;
}

/// Shrinks by powers of two while drawing, so that the cost follows the picture and not the level.
QImage pictureOf(const Project& project, const Level& level, RenderOptions options,
                 std::int64_t longestSide) {
    const Rect bounds = level.bounds();
    while (options.shrink < mostShrink &&
           std::max(bounds.width, bounds.height) >> (options.shrink + 1) >= longestSide) {
        ++options.shrink;
    }
    const Rect area = shrunkArea(bounds, options.shrink);
    if (std::int64_t(area.width) * area.height > mostPixels) {
        throw Failure("", 0,
                      "the level is " + std::to_string(bounds.width) + " x " + std::to_string(bounds.height) +
                          " pixels, and a picture holds at most 16384 x 16384; give --fit 8192 or less");
    }
    QImage picture = drawnInBands(project, level, area, options);
    if (std::max(area.width, area.height) <= longestSide) {
        return std::move(picture).convertToFormat(QImage::Format_ARGB32);
    }
    const int side = int(longestSide);
    const QSize size = toQt(bounds).size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

int run(const Call& call) {
    const QString output = call.required("output");
    const std::int64_t longestSide = call.wholeNumber("fit", 1).value_or(INT64_MAX);
    const Project project = OpenedProject(call).project;
    RenderOptions options;
    options.tilesOnly = call.isSet("tiles-only");
    options.clipToBounds = true;
    options.effects = !options.tilesOnly && !call.isSet("no-effects");
    const auto& level = require<Level>(project, fromQt(call.operand(1)));
    writeFile(output.toStdU16String(), encodePng(pictureOf(project, level, options, longestSide)));

    // What drawing loaded is what the picture depends on.
    std::vector<Ptr<AssetSlot>> drawn = project.everySlot();
    std::erase_if(drawn, [](const Ptr<AssetSlot>& slot) { return !slot->isLoaded(); });
    int status = Done;
    for (const Ptr<AssetSlot>& slot : drawn) {
        status = std::max(status, report(diagnosticsOf(checkAsset(project, slot->key()))));
    }
    return status;
}

} // namespace

Subcommand renderSubcommand() {
    return {"render",
            {"PROJECT", "LEVEL"},
            "Draws a whole level into a PNG, on transparency.",
            {{{"o", "output"}, "the file to write; required", "PNG"},
             {"fit", "shrink the picture to fit N x N pixels", "N"},
             {"tiles-only", "draw only the visible tile and rule layers"},
             {"no-effects", "leave out light, weather, particles and water"}},
            run};
}

} // namespace retake::cli
