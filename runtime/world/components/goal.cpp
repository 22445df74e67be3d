#include "runtime/render/pixel_font.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

constexpr int padding = 8;
constexpr int largestScale = 2;

/// Breaks lines at spaces so that they fit, where they can.
std::string wrapped(std::string text, int width) {
    std::size_t lineStart = 0;
    std::size_t lastSpace = std::string::npos;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] != ' ' && text[at] != '\n') {
            continue;
        }
        const std::string_view line = std::string_view(text).substr(lineStart, at - lineStart);
        if (lastSpace != std::string::npos && measureText(line).x > width) {
            text[lastSpace] = '\n';
            lineStart = lastSpace + 1;
        }
        const bool ends = at < text.size() && text[at] == '\n';
        lineStart = ends ? at + 1 : lineStart;
        lastSpace = ends ? std::string::npos : at;
    }
    return text;
}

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
        playFieldSound(world, *other, "goal", "sound");
    }
}

void drawWinMessage(const WorldState& world, DrawList& list) {
    if (!world.winMessage || world.winMessage->empty()) {
        return;
    }
    const Point screen = world.camera.view().size();
    const Point room{screen.x - 2 * padding, screen.y / 2};
    const std::string text = wrapped(world.variables.substituted(*world.winMessage), room.x);
    const Point plain = measureText(text);
    // Larger screens get larger letters.
    const int scale = std::max(std::min({room.x / std::max(plain.x, 1), room.y / std::max(plain.y, 1),
                                         largestScale + screen.y / 360}),
                               1);

    // A band above the middle, where it does not hide the player.
    const int height = plain.y * scale + 2 * padding;
    const Rect band{0, std::max(screen.y / 3 - height / 2, 0), screen.x, height};
    const Color gold{0xffffd866};
    list.fill(band, {Color{0xd01b1d24}});
    list.fill({0, band.y, screen.x, 1}, {gold});
    list.fill({0, band.bottom() - 1, screen.x, 1}, {gold});
    drawText(list, text, {screen.x / 2, band.y + padding},
             {Color::white(), Color{0xff1b1d24}, scale, TextAlign::Center});
}

} // namespace retake
