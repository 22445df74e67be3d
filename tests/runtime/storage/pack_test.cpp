#include "runtime/storage/deflate.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/pack.h"
#include "tests/runtime/storage/memory_files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

namespace {

Project smallGame() {
    const std::vector colors{Color{0x80102030}, Color{0x00ffffff}, Color::white()};
    return opened({{settingsPath, "format: 1\ntitle: Château\n"},
                   {"levels/été.level.yaml", "layers:\n  - id: ground\n"},
                   {"levels/été.tiles", "layer ground\nchunk 0,0\n0: \"cave\"1,2h\nend\n"},
                   {"tilesets/cave.tileset.yaml", "image: tilesets/cave.png\n"},
                   {"scripts/empty.lua", ""},
                   {"sounds/jump.wav", std::string("RIFF\0\xff\r\n", 8)}})
        .with("tilesets/cave.png",
              Image::indexed({3, 2}, std::vector<std::uint8_t>{0, 1, 2, 2, 1, 9}, colors))
        .with("images/sky.png", Image::trueColor({1, 3}, colors));
}

std::string refusalOf(const std::string& pack) {
    return failureOf([&] { readPack(pack, packFileName); });
}

std::string littleEndian(std::initializer_list<std::uint32_t> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * 4};
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void aGameComesBackWholeFromAnAccentedPath() {
        const Project game = smallGame();
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("été.pack").toStdString();
        VERIFY_PROBLEM(failureOf([&] { readPack(path); }), folder.filePath("été.pack"), "cannot be read");
        writeFile(path, writePack(game));
        const Project back = readPack(path);
        QCOMPARE(saved(back), saved(game));
        for (const char* name : {"tilesets/cave.png", "images/sky.png"}) {
            QVERIFY(back.find<Image>(name) && *back.find<Image>(name) == *game.find<Image>(name));
        }
        QVERIFY(back.find<Image>("tilesets/cave.png")->isIndexed());
        QVERIFY(writePack(back) == writePack(game));
    }

    void takesAndStampsStayBehind() {
        QVERIFY(writePack(smallGame().with("run", Take()).with("tree", SavedStamp())) ==
                writePack(smallGame()));
    }

    void aDamagedAssetStopsTheExport() {
        const Project project = opened({{"prefabs/a.prefab.yaml", "tags: []\ntags: []\n"}});
        VERIFY_PROBLEM(failureOf([&] { writePack(project); }), "prefabs/a.prefab.yaml:2: error:", "already");
    }

    void everyCutAndEveryChangedByteIsNoticed() {
        const std::string pack = writePack(smallGame());
        for (std::size_t position = 0; position < pack.size(); ++position) {
            VERIFY_PROBLEM(refusalOf(pack.substr(0, position)), "game.pack:1: error:", "export");
            std::string changed = pack;
            changed[position] ^= 1;
            VERIFY_PROBLEM(refusalOf(changed), "game.pack:1: error:", "export");
        }
    }

    void aNewerPackSaysSo() {
        VERIFY_PROBLEM(refusalOf("RETAKEPK" + littleEndian({2})), "game.pack:1: error:", "newer Retake");
    }

    void anImagePastTheLimitIsRefused() {
        const auto imageOfWidth = [](std::uint32_t width) {
            const std::string path = "images/a.png";
            const std::string image = littleEndian({width, 1, 0}) + std::string(width, '\0');
            const std::string data = deflated(image);
            const std::string entries =
                writePack({}).substr(16) + littleEndian({std::uint32_t(path.size())}) + path +
                littleEndian({std::uint32_t(image.size()), std::uint32_t(data.size())}) + data;
            const auto checksum = std::uint32_t(Hasher().add(entries).value());
            return readPack("RETAKEPK" + littleEndian({1, checksum}) + entries, packFileName)
                .get<Image>(path);
        };
        QVERIFY(imageOfWidth(16384));
        QVERIFY(!imageOfWidth(16385));
    }

    void anyBytesInflateToThemselves() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            std::string bytes(round % 50 == 49 ? 70000 : round, '\0');
            const int highest = round % 2 ? 255 : 2;
            std::generate(bytes.begin(), bytes.end(), [&] { return char(random.between(0, highest)); });
            QVERIFY(inflated(deflated(bytes), bytes.size()) == bytes);
            QVERIFY(!inflated(deflated(bytes), bytes.size() + 1));
        }
    }
};

RETAKE_TEST(PackTest)
#include "pack_test.moc"
