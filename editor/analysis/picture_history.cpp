#include "editor/analysis/picture_history.h"

#include <QByteArray>

namespace retake {
namespace {

/// With the length of a second, this bounds the work of closing a block and of showing one tick.
constexpr std::size_t mostOpenBytes = 256 << 10;
/// The quickest level that finds every earlier frame's bytes.
constexpr int deflateLevel = 4;

} // namespace

struct PictureHistory::Block {
    std::int64_t first;
    QByteArray deflated;
    std::vector<std::uint32_t> offsets;
    std::vector<Ptr<Image>> images;

    std::size_t bytes() const {
        return sizeof(Block) + deflated.size() + std::span(offsets).size_bytes() +
               std::span(images).size_bytes();
    }
};

void PictureHistory::put(std::int64_t tick, const DrawList& list, Point size) {
    cutAt(tick);
    if (std::ssize(openOffsets_) >= ticksPerSecond || open_.bytes().size() > mostOpenBytes) {
        closeBlock();
    }
    openOffsets_.push_back(std::uint32_t(open_.write(list, size)));
}

std::optional<KeptPicture> PictureHistory::at(std::int64_t tick) const {
    if (tick < first() || tick >= end()) {
        return std::nullopt;
    }
    if (tick >= openFrom_) {
        return readPicture(open_.bytes(), open_.images(), openOffsets_[tick - openFrom_]);
    }
    const Block& block = **std::prev(std::ranges::upper_bound(closed_, tick, {}, &Block::first));
    const QByteArray bytes = qUncompress(block.deflated);
    return readPicture({bytes.data(), std::size_t(bytes.size())}, block.images,
                       block.offsets[tick - block.first]);
}

std::int64_t PictureHistory::first() const {
    return closed_.empty() ? openFrom_ : closed_.front()->first;
}

void PictureHistory::cutAt(std::int64_t tick) {
    while (!closed_.empty() && closed_.back()->first >= tick) {
        closedBytes_ -= closed_.back()->bytes();
        closed_.pop_back();
    }
    openFrom_ = std::min(openFrom_, tick);
    openOffsets_.resize(std::min(end(), tick) - openFrom_);
}

void PictureHistory::trimTo(std::size_t mostBytes) {
    while (bytes() > mostBytes && closed_.size() > (openOffsets_.empty() ? 1U : 0U)) {
        closedBytes_ -= closed_.front()->bytes();
        closed_.pop_front();
    }
}

void PictureHistory::closeBlock() {
    if (!openOffsets_.empty()) {
        QByteArray deflated = qCompress(reinterpret_cast<const uchar*>(open_.bytes().data()),
                                        std::ssize(open_.bytes()), deflateLevel);
        // A copy, as it has room for the worst case.
        deflated = QByteArray(deflated.constData(), deflated.size());
        closed_.push_back(share(Block{openFrom_, deflated, openOffsets_, open_.images()}));
        closedBytes_ += closed_.back()->bytes();
    }
    openFrom_ = end();
    openOffsets_.clear();
    std::exchange(open_, {});
}

} // namespace retake
