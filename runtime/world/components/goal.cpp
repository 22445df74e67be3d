#include "runtime/render/pixel_font.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

constexpr int padding = 8;
constexpr int largestScale = 2;

} // namespace

void reachGoals(WorldState& world, LiveEntity& player) {
    for (const LiveEntity* other : player.touching) {
        const Ptr<GoalComponent>& goal = other->components->goal;
        if (!goal || other->destroyed || world.winMessage || !world.nextLevel.empty()) {
            continue;
        }
        if (goal->nextLevel.empty()) {
            world.winMessage = goal->message;
        } else if (checkAsset(world, *other, "goal", "next_level")) {
            world.nextLevel = goal->nextLevel;
        } else {
            continue;
        }
        noteMoment(world, Moment::Kind::Goal, other);
        playFieldSound(world, *other, "goal", "sound");
    }
}

void drawWinMessage(const WorldState& world, DrawList& list) {
    if (world.winMessage) {
        drawBanner(world, list, *world.winMessage, Color{0xffffd866});
    }
}

void drawBanner(const WorldState& world, DrawList& list, const std::string& message, Color edge) {
    if (message.empty()) {
        return;
    }
    const Point screen = world.camera.view().size();
    const Point room{screen.x - 2 * padding, screen.y / 2};
    const std::string text = wrappedText(world.variables.substituted(message), room.x);
    const Point plain = measureText(text);
    // Larger screens get larger letters.
    const int scale = std::max(std::min({room.x / std::max(plain.x, 1), room.y / std::max(plain.y, 1),
                                         largestScale + screen.y / 360}),
                               1);

    // A band above the middle, where it does not hide the player.
    const int height = plain.y * scale + 2 * padding;
    const Rect band{0, std::max(screen.y / 3 - height / 2, 0), screen.x, height};
    list.fill(band, {Color{0xd01b1d24}});
    list.fill({0, band.y, screen.x, 1}, {edge});
    list.fill({0, band.bottom() - 1, screen.x, 1}, {edge});
    drawText(list, text, {screen.x / 2, band.y + padding},
             {Color::white(), Color{0xff1b1d24}, scale, TextAlign::Center});
}

} // namespace retake
