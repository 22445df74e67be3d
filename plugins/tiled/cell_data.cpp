#include "plugins/tiled/cell_data.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <QByteArray>
#include <QScopeGuard>
#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

#include <cstring>

namespace retake::tiled {
namespace {

constexpr std::size_t blockCells = 16384;
constexpr std::size_t cellBytes = sizeof(std::uint32_t);

bool isSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

class CellDecoder {
public:
    using Take = std::function<void(std::span<const std::uint32_t>)>;

    CellDecoder(const Element& holder, std::int64_t count, const Take& take)
        : holder_(holder), count_(count), take_(take), block_(std::min(std::size_t(count) + 1, blockCells)) {}

    void readCsv() {
        const char* at = holder_.content.data();
        const char* const end = at + holder_.content.size();
        const auto skipSpaces = [&] {
            while (at != end && isSpace(*at)) {
                ++at;
            }
        };
        for (skipSpaces(); at != end; skipSpaces()) {
            const char* const start = at;
            std::uint64_t number = 0;
            for (; *at >= '0' && *at <= '9' && number <= UINT32_MAX; ++at) {
                number = number * 10 + std::uint64_t(*at - '0');
            }
            const bool isNumber = at != start && number <= UINT32_MAX;
            skipSpaces();
            if (!isNumber || (at != end && *at++ != ',')) {
                const std::string_view rest(start, end);
                throw Failure(*holder_.file,
                              holder_.line + int(std::count(holder_.content.data(), start, '\n')),
                              phrase("the cells must be tile numbers with commas between, not %1",
                                     inQuotes(rest.substr(0, rest.find_first_of(",\r\n", 1)))));
            }
            block_[filled_ / cellBytes] = qToLittleEndian(std::uint32_t(number));
            fill(cellBytes);
        }
    }

    void readPlain(std::string_view bytes) {
        while (!bytes.empty()) {
            const std::size_t size = std::min(bytes.size(), room());
            std::memcpy(next(), bytes.data(), size);
            bytes.remove_prefix(size);
            fill(size);
        }
    }

    void readDeflated(QByteArray& bytes) {
        constexpr int zlibOrGzip = MAX_WBITS + 32;
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()), .avail_in = uInt(bytes.size())};
        int status = inflateInit2(&stream, zlibOrGzip);
        const auto release = qScopeGuard([&] { inflateEnd(&stream); });
        while (status == Z_OK) {
            stream.next_out = next();
            stream.avail_out = uInt(room());
            status = inflate(&stream, Z_NO_FLUSH);
            fill(room() - stream.avail_out);
        }
        if (status != Z_STREAM_END) {
            refusePacked(status == Z_BUF_ERROR ? nullptr : stream.msg ? stream.msg : zError(status));
        }
    }

    void readZstandard(const QByteArray& bytes) {
        const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
        ZSTD_inBuffer input{bytes.data(), std::size_t(bytes.size()), 0};
        for (std::size_t pending = 1; pending != 0 || input.pos < input.size;) {
            ZSTD_outBuffer output{next(), room(), 0};
            pending = ZSTD_decompressStream(context.get(), &output, &input);
            if (ZSTD_isError(pending)) {
                refusePacked(ZSTD_getErrorName(pending));
            }
            if (pending != 0 && input.pos == input.size && output.pos < output.size) {
                refusePacked(nullptr);
            }
            fill(output.pos);
        }
    }

    void finish() {
        flush();
        if (done_ < count_) {
            holder_.fail(phrase("the cells are cut off: there are %1 of the stated %2", done_, count_));
        }
    }

private:
    unsigned char* next() { return reinterpret_cast<unsigned char*>(block_.data()) + filled_; }
    std::size_t room() const { return block_.size() * cellBytes - filled_; }

    void fill(std::size_t bytes) {
        filled_ += bytes;
        if (room() == 0) {
            flush();
        }
    }

    void flush() {
        if (std::int64_t(filled_) > (count_ - done_) * std::int64_t(cellBytes)) {
            holder_.fail(phrase("the data runs past its stated size of %1 cells", count_));
        }
        const std::size_t cells = std::exchange(filled_, 0) / cellBytes;
        qFromLittleEndian<std::uint32_t>(block_.data(), qsizetype(cells), block_.data());
        done_ += std::int64_t(cells);
        take_(std::span(block_).first(cells));
    }

    /// With no reason, it ended early.
    [[noreturn]] void refusePacked(const char* reason) const {
        holder_.fail(reason ? phrase("the compressed cells are damaged: %1", reason)
                            : phrase("the compressed cells are cut off"));
    }

    const Element& holder_;
    std::int64_t count_;
    const Take& take_;
    std::vector<std::uint32_t> block_;
    std::size_t filled_ = 0; ///< In bytes.
    std::int64_t done_ = 0;
};

QByteArray base64Bytes(const Element& holder) {
    QByteArray text = QByteArray::fromStdString(holder.content);
    text.removeIf(isSpace);
    auto decoded = QByteArray::fromBase64Encoding(std::move(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        holder.fail(phrase("the cells are damaged: they are not base64"));
    }
    return std::move(decoded.decoded);
}

} // namespace

void decodeCells(const Element& data, const Element& holder, std::int64_t count,
                 const std::function<void(std::span<const std::uint32_t>)>& take) {
    enum Compression { None, Zlib, Gzip, Zstandard };
    CellDecoder decoder(holder, count, take);
    const int compression = data.choice("compression", std::array{"", "zlib", "gzip", "zstd"});
    if (data.choice("encoding", std::array{"csv", "base64"}) == 0) {
        decoder.readCsv();
    } else if (QByteArray bytes = base64Bytes(holder); compression == None) {
        decoder.readPlain({bytes.constData(), std::size_t(bytes.size())});
    } else if (compression == Zstandard) {
        decoder.readZstandard(bytes);
    } else {
        decoder.readDeflated(bytes);
    }
    decoder.finish();
}

std::string cellsAsCsv(std::span<const std::uint32_t> ids, int width) {
    std::string text = "\n";
    for (std::size_t index = 1; index <= ids.size(); ++index) {
        text.append(std::to_string(ids[index - 1])).append(index < ids.size() ? "," : "");
        text.append(index % width == 0 ? "\n" : "");
    }
    return text;
}

std::string cellsAsZlib(std::span<const std::uint32_t> ids) {
    QByteArray bytes(qsizetype(ids.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<std::uint32_t>(ids.data(), qsizetype(ids.size()), bytes.data());
    // Qt puts four bytes of size before the stream.
    return qCompress(bytes).sliced(4).toBase64().toStdString();
}

} // namespace retake::tiled
