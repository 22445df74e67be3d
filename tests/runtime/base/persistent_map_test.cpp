#include "runtime/base/persistent_map.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

#include <map>

using namespace retake;

namespace {

using Map = PersistentMap<int, 12>;
using Model = std::map<std::uint64_t, int>;

Model contentOf(const Map& map) {
    Model content;
    map.forEach([&](auto key, const Ptr<int>& value) { content[key] = *value; });
    return content;
}

void changeAtRandom(Map& map, Model& model) {
    for (int count = *rc::gen::inRange(0, 60); count > 0; --count) {
        // Few distinct digits, so that keys share long prefixes and removals hit.
        const std::uint64_t key = *rc::gen::resize(100, rc::gen::inRange(0, 4096)) & 0x313;
        if (*rc::gen::arbitrary<bool>()) {
            model[key] = count;
            map = map.with(key, share(count));
        } else {
            model.erase(key);
            map = map.with(key, nullptr);
        }
    }
}

} // namespace

class PersistentMapTest : public QObject {
    Q_OBJECT

private slots:
    void behavesAsAMapAndKeepsOlderValues() {
        QVERIFY(rc::check([] {
            Map map;
            Model model;
            changeAtRandom(map, model);
            const Map older = map;
            const Model olderModel = model;
            changeAtRandom(map, model);
            RC_ASSERT(contentOf(map) == model);
            RC_ASSERT(map.size() == model.size());
            RC_ASSERT(contentOf(older) == olderModel);
        }));
    }

    void differencesTurnOneIntoTheOther() {
        QVERIFY(rc::check([] {
            Map map;
            Model model;
            changeAtRandom(map, model);
            const Map before = map;
            Model patched = model;
            changeAtRandom(map, model);
            Map::forEachDifference(before, map, [&](auto key, const Ptr<int>& old, const Ptr<int>& now) {
                RC_ASSERT(old == before.get(key));
                RC_ASSERT(old != now);
                patched.erase(key);
                if (now) {
                    patched[key] = *now;
                }
            });
            RC_ASSERT(patched == model);
        }));
    }
};

RETAKE_TEST(PersistentMapTest)
#include "persistent_map_test.moc"
