#include "editor/host/generating.h"

#include "editor/host/hosted_job.h"
#include "runtime/base/phrase.h"
#include "runtime/content/level.h"

namespace retake {
namespace {

class Generating final : public HostedJob<sdk::GenerateJob> {
public:
    Generating(const PluginOffer& offer, const PluginCall& call, const Grid& grid, Rect area,
               std::uint64_t seed)
        : HostedJob(offer, call), grid_(grid), area_(area), seed_(seed) {}

    QRect area() const override { return toQt(area_); }
    quint64 seed() const override { return seed_; }
    void put(const QByteArray& given) override { cells = given; }

    QVariantMap grid() const override {
        const auto choice = [](const char* key, auto value) {
            return toQt(LevelProps::schema().find(key)->choices.at(std::size_t(value)));
        };
        return {{"shape", choice("grid", grid_.shape)},
                {"stagger_axis", choice("stagger_axis", grid_.staggerAxis)},
                {"stagger_index", choice("stagger_index", grid_.staggerIndex)}};
    }

    QByteArray cells;

private:
    Grid grid_;
    Rect area_;
    std::uint64_t seed_;
};

} // namespace

std::vector<std::uint8_t> runGenerator(const PluginOffer& generator, const Grid& grid, Rect area,
                                       std::uint64_t seed, const PluginCall& call) {
    if (std::min(area.width, area.height) < 1 || std::max(area.width, area.height) > limits::cellsPerSide) {
        throw Failure("", 0, phrase("a generator fills 1 to %1 cells a side", limits::cellsPerSide));
    }
    Generating job(generator, call, grid, area, seed);
    job.run(&sdk::Generator::generateCells);
    if (const qsizetype wanted = qsizetype(area.width) * area.height; job.cells.size() != wanted) {
        throw Failure(job.faultOf(phrase("gave %1 cells in place of %2", job.cells.size(), wanted)));
    }
    std::vector<std::uint8_t> cells(job.cells.cbegin(), job.cells.cend());
    if (const std::size_t highest = std::ranges::max(cells); highest >= generator.outcomes.size()) {
        throw Failure(job.faultOf(phrase("gave the number %1, which is none of its outcomes", highest)));
    }
    return cells;
}

} // namespace retake
