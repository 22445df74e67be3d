#include "editor/art/clip_edits.h"
#include "editor/art/clip_pictures.h"
#include "editor/art/layers.h"
#include "editor/art/slicing.h"
#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "runtime/content/palette.h"
#include "tests/editor/sprite/sheets.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace retake;
using namespace retake::test;

namespace {

using Kind = FrameMark::Kind;

constexpr const char* sheetName = "sprites/hero.png";

/// Six frames of one pixel, a to f.
Project hero() {
    return withText(Project().with(sheetName, drawn({"abcdef"})), AssetKind::Sprite, "hero", R"(
image: sprites/hero.png
frame_size: [1, 1]
author: me
clips:
  - {name: idle, frames: [0, 1], mood: calm}
  - {name: run, frames: [2, 3, 4], durations: [0, 250, 0]}
  - {name: nod, frames: [5, 0, 5]}
marks:
  - {frame: 3, boxes: [{name: body, size: [1, 1], soft: yes}], events: [step]}
)");
}

/// With "twin", a copy, and "still", which has no clips.
Project withOtherSprites(const Project& project) {
    return withText(project.with("twin", *project.find<Sprite>("hero")), AssetKind::Sprite, "still",
                    "image: sprites/hero.png\nframe_size: [1, 1]");
}

Project sliced(const Image& image, const Slicing& slicing) {
    return withSlicedSprite(Project().with("images/a.png", image), "hero", "images/a.png", slicing);
}

int pick(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Clip someClip() {
    Clip clip{"clip", frameRun(0, pick(1, 6)), pick(1, 120), ClipMode(pick(0, 3))};
    for (int left = pick(0, 6); left > 0; --left) {
        clip.durations.push_back(pick(0, 2) == 0 ? 0 : pick(1, 120));
    }
    return clip;
}

/// The step of each millisecond, found by playing the clip.
std::vector<std::pair<std::size_t, bool>> stepByStep(const Clip& clip, std::size_t milliseconds) {
    const int last = int(clip.frames.size()) - 1;
    int step = clip.mode == ClipMode::Reverse ? last : 0;
    int way = clip.mode == ClipMode::Reverse ? -1 : 1;
    std::vector<std::pair<std::size_t, bool>> shown; // And whether it begins there.
    while (shown.size() < milliseconds) {
        const bool stays = clip.mode == ClipMode::Once && step == last;
        shown.emplace_back(step, true);
        shown.insert(shown.end(), stays ? milliseconds : clip.durationOf(step) - 1, {step, false});
        way = clip.mode == ClipMode::PingPong && (step + way > last || step + way < 0) ? -way : way;
        step = floorMod(step + way, last + 1);
    }
    return shown;
}

} // namespace

class SpriteEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aClipKeepsToItsDurations() {
        QVERIFY(rc::check([] {
            const Clip clip = someClip();
            const auto shown = stepByStep(clip, 2001);
            std::size_t heard = 0;
            for (int tick = 0; tick <= 120; ++tick) {
                const std::size_t now = tick * 1000 / 60;
                RC_ASSERT(clip.stepAt(tick) == shown[now].first);
                std::vector<std::size_t> begun;
                for (; heard <= now; ++heard) {
                    if (shown[heard].second && std::ranges::count(begun, shown[heard].first) == 0) {
                        begun.push_back(shown[heard].first);
                    }
                }
                RC_ASSERT(clip.stepsBegun(tick) == begun);
            }
            std::int64_t whole = 0;
            for (std::size_t step = 0; step < clip.frames.size(); ++step) {
                whole += clip.durationOf(step);
            }
            RC_ASSERT(clip.length() * 1000 >= whole * 60 && (clip.length() - 1) * 1000 < whole * 60);
        }));
    }

    void newFramesJoinTheirClipsWithTheirMarks() {
        const Project copied = withFramesDuplicated(hero(), "hero", {3});
        QCOMPARE(sheetOf(copied), "a b c d d e f");
        QCOMPARE(played(copied, "run"), "c d d e");
        QCOMPARE(played(copied, "nod"), "f a f");
        QCOMPARE(spriteOf(copied).findClip("run")->durations, (Frames{0, 250, 250, 0}));
        QVERIFY(marksIn(spriteOf(copied), 4) == marksIn(spriteOf(hero()), 3));
        const Record& record = copied.find<Sprite>("hero")->props.record();
        QCOMPARE(record["author"].text(), "me");
        QCOMPARE(valueAt(record, {"clips", 0, "mood"}).text(), "calm");
        QCOMPARE(valueAt(record, {"marks", 1, "boxes", 0, "soft"}).text(), "yes");

        const Project blank = withBlankFrame(hero(), "hero", 3);
        QCOMPARE(played(blank, "run"), "c d . e");
        QVERIFY(findMark(spriteOf(blank), 4, {Kind::Box, "body"}) &&
                !findMark(spriteOf(blank), 4, {Kind::Event, "step"}));
    }

    void aSpriteWithoutClipsAnimatesOnceItHasTwoFrames() {
        const Project one = withText(Project().with(sheetName, drawn({"ab"})), AssetKind::Sprite, "hero",
                                     "image: sprites/hero.png");
        QCOMPARE(played(withBlankFrame(one, "hero", 0), ""), "ab ..");
    }

    void deletingDropsStepsMarksAndEmptyClips() {
        const Project next = withFramesDeleted(hero(), "hero", {1, 0, 2});
        QCOMPARE(played(next, "idle"), "none");
        QCOMPARE(played(next, "run"), "d e");
        QCOMPARE(played(next, "nod"), "f f");
        QCOMPARE(spriteOf(next).findClip("run")->durationOf(0), 250);
        QCOMPARE(spriteOf(next).marks.at(0).frame, 0);
        QVERIFY_THROWS_EXCEPTION(Failure, withFramesDeleted(hero(), "hero", frameRun(0, 6)));
        QVERIFY_THROWS_EXCEPTION(Failure, withFramesDeleted(hero(), "hero", {6}));
    }

    void aStretchPlaysInTheTimelinesOrder() {
        QCOMPARE(played(withFramesMoved(hero(), "hero", {4}, 2), "run"), "e c d");
        QCOMPARE(played(withFramesMoved(hero(), "hero", {2, 3, 4}, 0), "run"), "c d e");
        const Project joined = withFramesMoved(hero(), "hero", {0}, 3);
        QCOMPARE(played(joined, "run"), "c a d e");
        QCOMPARE(played(joined, "idle"), "b");
        QCOMPARE(played(joined, "nod"), "f a f");
        const Project reversed = withFramesReversed(hero(), "hero", {2, 3});
        QCOMPARE(played(reversed, "run"), "d c e");
        QCOMPARE(spriteOf(reversed).findClip("run")->durationOf(0), 250);
    }

    void otherSpritesAndMarksKeepTheirPictures() {
        QVERIFY(rc::check([] {
            Project project = withOtherSprites(hero());
            for (int left = pick(1, 6); left > 0; --left) {
                const int count = frameCountOf(project, "hero");
                const Frames frames{pick(0, count - 1), pick(0, count - 1)};
                const int what = pick(0, 3);
                project = what == 0   ? withFramesDuplicated(project, "hero", frames)
                          : what == 1 ? withBlankFrame(project, "hero", frames[0])
                          : what == 2 ? withFramesMoved(project, "hero", frames, pick(0, count))
                                      : withFramesReversed(project, "hero", frames);
            }
            RC_ASSERT(played(project, "run", "twin") == "c d e");
            const Clip* still = spriteOf(project, "still").findClip("");
            RC_ASSERT(picturesOf(project, "still", still ? still->frames : Frames{0}) == "a");
            RC_ASSERT(spriteOf(project, "twin").image == spriteOf(project).image);
            for (const FrameMarks& marks : spriteOf(project).marks) {
                RC_ASSERT(marks.events.empty() || picturesOf(project, "hero", {marks.frame}) == "d");
            }
        }));
    }

    void anImageThatServesMoreIsLeftAlone() {
        for (const Project& project :
             {withText(hero(), AssetKind::Tileset, "tiles", "image: sprites/hero.png"),
              withText(hero(), AssetKind::Sprite, "wide", "image: sprites/hero.png\nframe_size: [2, 1]"),
              withField(hero(), {AssetKind::Sprite, "hero"}, {"frame_count"}, 5)}) {
            const Project next = withFramesDeleted(project, "hero", {0});
            QCOMPARE(next.get<Image>(sheetName), project.get<Image>(sheetName));
            QCOMPARE(played(next, "run"), "c d e");
        }
    }

    void layersAndPalettesComeAlong() {
        const Image top = drawn({"x....."});
        Project next =
            hero().with(sheetName, stacked({{"back", share(drawn({"abcdef"}))}, {"top", share(top)}}));
        next = withFramesMoved(next, "hero", {0}, 6);
        QCOMPARE(sheetOf(next), "b c d e f x");
        QCOMPARE(glyphs(*next.find<Image>(sheetName)->layers().at(0).pixels, {0, 0, 6, 1}), "bcdefa");

        const Project colours =
            withText(Project(), AssetKind::Palette, "main", "colors: ['#ff0000', '#00ff00']");
        const Project blank = withBlankSprite(colours, "hero", {1, 1}, 2, "main");
        QCOMPARE(played(blank, ""), ". .");
        QCOMPARE(paletteOfImage(blank, sheetName), "main");
        QVERIFY(blank.find<Image>(sheetName)->palette() == blank.find<Palette>("main")->props->colors);
    }

    void aSheetOfSeveralRowsKnowsWhereItEnds() {
        const Project next = withBlankFrame(withBlankSprite({}, "hero", {1024, 1}, 2), "hero", 1);
        QCOMPARE(frameCountOf(next, "hero"), 3);
        QCOMPARE(frameCountOf(withFramesDuplicated(next, "hero", {0}), "hero"), 4);
    }

    void marksStayOnTheArtWhenFramesAreReshaped() {
        const Project project = withText(Project().with(sheetName, drawn({".a...c..", ".b...d.."})),
                                         AssetKind::Sprite, "hero", R"(
image: sprites/hero.png
frame_size: [4, 2]
marks: [{frame: 1, pivot: [1, 0], boxes: [{position: [1, 0], size: [1, 2]}], points: [{position: [4, 1]}]}])");
        const Project turned = withFramesReshaped(project, "hero", {Reshape::Kind::TurnRight});
        QCOMPARE(sheetOf(turned), "../ba/../.. ../dc/../..");
        QVERIFY(marksIn(spriteOf(turned), 1) == (std::vector<FrameMark>{{Kind::Pivot, "", {2, 1}},
                                                                        {Kind::Box, "body", {0, 1, 2, 1}},
                                                                        {Kind::Point, "hand", {1, 4}}}));
        const Project trimmed = withFramesReshaped(project, "hero", {Reshape::Kind::Crop, {1, 0, 1, 2}});
        QCOMPARE(sheetOf(trimmed), "a/b c/d");
        QVERIFY(spriteOf(trimmed).pivot == (Vec2{1, 1}));
        // Growing takes nothing from the frame next door.
        QCOMPARE(sheetOf(withFramesReshaped(project, "hero", {Reshape::Kind::Crop, {0, 0, 6, 1}})),
                 ".a.... .c....");
    }

    void clipsAreMadeAndTimed() {
        Project next = withFrameDurations(withBlankSprite({}, "hero", {1, 1}, 4), "hero", 0, {2}, 40);
        next = withClipAdded(next, "hero", "run", {3, 2});
        QCOMPARE(spriteOf(next).clips[0].frames, (Frames{0, 1}));
        QCOMPARE(spriteOf(next).clips[1].durations, (Frames{0, 40}));
        next = withFrameDurations(next, "hero", 1, {3}, 40);
        QVERIFY(spriteOf(next).clips[1].duration == 40 && spriteOf(next).clips[1].durations.empty());
        QCOMPARE(spriteOf(withClipFirst(next, "hero", 1)).findClip("")->name, "run");
        QCOMPARE(spriteOf(withClipAdded(next, "hero", "mix", {1, 2})).clips[2].durations, (Frames{0, 40}));
        QVERIFY_THROWS_EXCEPTION(Failure, withClipAdded(next, "hero", "run", {0}));

        QCOMPARE(parseFrames(" 0 - 2,5 4-3", 6), (Frames{0, 1, 2, 5, 4, 3}));
        QCOMPARE(framesText({0, 1, 2, 5, 4, 5}), "0-2, 5, 4-5");
        for (const char* bad : {"", "a", "1-", "-1", "6", "99999999999"}) {
            QVERIFY_THROWS_EXCEPTION(Failure, parseFrames(bad, 6));
        }
    }

    void renamingAClipRewritesOnlyItsUses() {
        Project project = withText(withOtherSprites(hero()), AssetKind::Prefab, "bat", R"(
components:
  sprite: {sprite: hero, clip: run}
  triggers:
    list:
      - do:
          - {step: animate, who: this, clip: run}
          - {step: animate, who: player, clip: run}
          - {step: set_field, who: this, field: sprite.clip, value: run}
)");
        Layer layer{Props<LayerProps>().with("id", *Id::parse("things")).with("kind", "entities")};
        layer.entities = layer.entities.with({Props<EntityProps>()
                                                  .with("id", *Id::parse("a"))
                                                  .with("prefab", "bat")
                                                  .withAt({"components", "sprite", "sprite"}, "twin")});
        project = project.with("cave", Level().withLayer(layer));
        const auto stepsOf = [](const Project& from) {
            const Value& steps = valueAt(from.find<Prefab>("bat")->props.record(),
                                         {"components", "triggers", "list", 0, "do"});
            return steps.list().at(0).record()["clip"].text() + ' ' +
                   steps.list().at(1).record()["clip"].text() + ' ' +
                   steps.list().at(2).record()["value"].text();
        };

        const Project next = withClipRenamed(project, "hero", 1, "dash");
        QCOMPARE(next.find<Prefab>("bat")->props->components.sprite->clip, "dash");
        QCOMPARE(stepsOf(next), "dash run dash");
        QCOMPARE(resolveComponents(next.get<Prefab>("bat"),
                                   *next.find<Level>("cave")->findEntity(*Id::parse("a"))->props)
                     ->sprite->clip,
                 "run");
        QCOMPARE(stepsOf(withClipRenamed(project.without({AssetKind::Sprite, "twin"}), "hero", 1, "dash")),
                 "dash dash dash");
        QCOMPARE(withClipDeleted(project, "hero", 1).find<Prefab>("bat")->props->components.sprite->clip, "");
    }

    void marksAreSetRenamedAndDropped() {
        const FrameMark box{Kind::Box, "body", {0, 0, 2, 3}};
        Project next = withMark(hero(), "hero", {0, 3}, box);
        QVERIFY(marksIn(spriteOf(next), 0) == std::vector{box} && findMark(spriteOf(next), 3, box) == box);
        QCOMPARE(nextMarkName(spriteOf(next), 1, Kind::Box), "body");
        QCOMPARE(nextMarkName(spriteOf(next), 0, Kind::Box), "box2");
        next = withMarkRenamed(next, "hero", frameRun(0, 6), box, "hull");
        QCOMPARE(spriteOf(next).marks.size(), 2U);
        QCOMPARE(valueAt(next.find<Sprite>("hero")->props.record(), {"marks", 1, "boxes", 0, "soft"}).text(),
                 "yes");
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 withMarkRenamed(withMark(next, "hero", {3}, box), "hero", {3}, box, "hull"));
        QVERIFY_THROWS_EXCEPTION(Failure, withMark(next, "hero", {0}, {Kind::Event, "two words"}));
        next = withoutMark(withoutMark(next, "hero", {0, 3}, {Kind::Box, "hull"}), "hero", {3},
                           {Kind::Event, "step"});
        QVERIFY(!next.find<Sprite>("hero")->props.record()["marks"].isSet());
    }

    void faultyMarksAreReportedAtTheirLines() {
        const Project project =
            withText(hero().with("twin", Sprite(Props<SpriteProps>::of(spriteOf(hero())))), AssetKind::Sprite,
                     "bad", R"(image: sprites/hero.png
clips: [{name: a, frames: [0], durations: [1, 2]}]
marks:
  - {frame: 1}
  - {frame: 0, boxes: [{name: a}, {name: a}]}
  - {frame: 0})");
        Frames lines;
        for (const Problem& problem : checkAsset(project, {AssetKind::Sprite, "bad"})) {
            lines.push_back(problem.diagnostic.line);
        }
        QCOMPARE(lines, (Frames{2, 4, 5, 6}));
        QVERIFY(checkAsset(project, {AssetKind::Sprite, "twin"}).empty());
    }

    void aPlainGridUsesItsImageAndAnyOtherIsPacked() {
        const Project plain = sliced(drawn({"ab", "c."}), {.clipPerRow = true, .frameSize = {1, 1}});
        QCOMPARE(spriteOf(plain).image, "images/a.png");
        QCOMPARE(sheetOf(plain), "a b c");
        QCOMPARE(played(plain, "row2"), "c");

        const Image sheet = drawn({"kkkkkkkkk", "kakkkkkcd"});
        Slicing slicing{.colorKey = paint('k'), .frameSize = {2, 1}, .margin = {1, 1}, .spacing = {1, 0}};
        QCOMPARE(played(sliced(sheet, slicing), ""), "a. cd");
        slicing.skipEmpty = false;
        QCOMPARE(played(sliced(sheet, slicing), ""), "a. .. cd");
        slicing.frameSize = {9, 9};
        QVERIFY_THROWS_EXCEPTION(Failure, sliced(sheet, slicing));
        QVERIFY_THROWS_EXCEPTION(Failure, findSlices(sheet.blank({16384, 16384}, 0), {.frameSize = {1, 1}}));
    }

    void islandsAreReadInOrderAndAligned() {
        const Image sheet = drawn({"....b..", "a...b.c", ".......", ".......", "ddd...."});
        Slicing slicing{.by = Slicing::By::Islands};
        QCOMPARE(sheetOf(sliced(sheet, slicing)), ".../.a. .b./.b. .../.c. .../ddd");
        slicing.join = 1;
        slicing.anchor = {0, 0};
        QCOMPARE(sheetOf(sliced(sheet, slicing)), "a../... b../b.c ddd/...");

        const std::array<std::uint8_t, 4> indices{1, 0, 1, 1};
        const Project keyed = sliced(Image::indexed({4, 1}, indices, {paint('k'), paint('a')}),
                                     {.by = Slicing::By::Islands, .colorKey = paint('k')});
        QCOMPARE(sheetOf(keyed), "a. aa");
        QVERIFY(keyed.find<Image>(sheetName)->isIndexed());
    }

    void everyPixelIsInExactlyOneIsland() {
        QVERIFY(rc::check([] {
            std::vector<std::string> rows(24, std::string(24, '.'));
            std::vector<Point> dots(pick(0, 60));
            for (Point& dot : dots) {
                dot = {pick(0, 23), pick(0, 23)};
                rows[dot.y][dot.x] = 'a';
            }
            const int join = pick(0, 2);
            // Slowly: join any two boxes that are near, until none are.
            std::vector<Rect> expected;
            for (const Point dot : dots) {
                Rect box = Rect::at(dot, {1, 1});
                while (std::erase_if(expected, [&](Rect other) {
                           const bool near = box.grown(join + 1).intersects(other);
                           box = near ? box.united(other) : box;
                           return near;
                       }) > 0) {
                }
                expected.push_back(box);
            }
            std::vector<Rect> found;
            for (const std::vector<Rect>& row :
                 findSlices(drawn(rows), {.by = Slicing::By::Islands, .join = join})) {
                found.insert(found.end(), row.begin(), row.end());
            }
            RC_ASSERT(std::ranges::is_permutation(found, expected));
        }));
    }

    void theGridAndTheKeyAreGuessed() {
        std::vector<std::string> rows(24, std::string(36, 'k'));
        for (int frame = 0; frame < 6; ++frame) {
            for (int y = 1; y < 11; ++y) {
                rows[frame / 3 * 12 + y].replace(frame % 3 * 12 + 2, 8, 8, 'a');
            }
        }
        const Slicing guess = guessedSlicing(drawn(rows));
        QVERIFY(guess.by == Slicing::By::Grid && guess.frameSize == (Point{12, 12}) &&
                guess.colorKey == paint('k'));
        // Three columns would part these too, but the first would hold two figures.
        std::vector<std::string> loose(23, std::string(33, '.'));
        for (const Point corner : {Point{1, 1}, Point{2, 13}, Point{12, 7}, Point{24, 3}}) {
            for (int y = corner.y; y < corner.y + 8; ++y) {
                loose[y].replace(corner.x, 8, 8, 'a');
            }
        }
        QVERIFY(guessedSlicing(drawn(loose)).by == Slicing::By::Islands);
        QVERIFY(guessedSlicing(drawn({"a..bb.c"})).by == Slicing::By::Islands);
        QVERIFY(guessedSlicing(drawn({"aaaa", "aaaa"})).colorKey == Color{});
    }

    void aClipsSheetIsOneTurnOnItsPivots() {
        const Project project = withMark(hero(), "hero", {3}, {Kind::Pivot, "", {1, 2}});
        Clip clip = *spriteOf(project).findClip("run");
        clip.mode = ClipMode::PingPong;
        const ClipSheet sheet = sheetOfClip(project, spriteOf(project), clip, 2);
        QCOMPARE(glyphs(sheet.image, sheet.image.rect()), "..dd..dd/..dd..dd/cc..ee../cc..ee..");
        QCOMPARE(sheet.milliseconds, (Frames{100, 250, 100, 250}));
    }
};

RETAKE_TEST(SpriteEditsTest)
#include "edits_test.moc"
