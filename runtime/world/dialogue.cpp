#include "runtime/render/pixel_font.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

constexpr std::array confirmingActions{"interact", "confirm", "jump"};
constexpr int linesPerPage = 3;
constexpr int padding = 6;
constexpr int margin = 6;
constexpr int widestBox = 320;
constexpr Color paper{0xf01b1d24};
constexpr Color rim{0xffe8e2d0};
constexpr Color gold{0xffffd866};

/// Larger screens get larger letters.
int scaleFor(Point screen) {
    return std::max(std::min(screen.x / 384, screen.y / 216), 1);
}

int boxWidth(Point screen) {
    return std::min(screen.x / scaleFor(screen) - 2 * margin, widestBox);
}

std::vector<std::string> pagesOf(const std::string& text) {
    std::vector<std::string> pages(1);
    int lines = 1;
    for (const char letter : text.substr(0, text.find_last_not_of('\n') + 1)) {
        if (letter == '\n' && lines++ % linesPerPage == 0) {
            pages.emplace_back();
        } else {
            pages.back() += letter;
        }
    }
    return pages;
}

bool showsAnswers(const Speech& speech) {
    return speech.page + 1 == speech.pages.size() && speech.shown == speech.pages.back().size();
}

/// Draws in units of `scale` pixels.
struct Pen {
    DrawList& list;
    int scale;

    void fill(Rect area, Color color) const {
        list.fill(Rect::at(area.topLeft() * scale, area.size() * scale), {color});
    }
    void write(std::string_view text, Point at, Color color) const {
        drawText(list, text, at * scale, {.color = color, .scale = scale});
    }
    void box(Rect area) const {
        fill(area.grown(-1), paper);
        fill({area.x + 1, area.y, area.width - 2, 1}, rim);
        fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, rim);
        fill({area.x, area.y + 1, 1, area.height - 2}, rim);
        fill({area.right() - 1, area.y + 1, 1, area.height - 2}, rim);
    }
};

} // namespace

std::string wrappedText(std::string text, int width) {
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

bool confirmPressed(const WorldState& world) {
    return std::ranges::any_of(confirmingActions,
                               [&](const char* action) { return world.input.pressed(action); });
}

void openDialogue(WorldState& world, Speech speech) {
    speech.speaker = world.variables.substituted(speech.speaker);
    speech.text = world.variables.substituted(speech.text);
    for (std::string& answer : speech.answers) {
        answer = world.variables.substituted(answer);
    }
    speech.pages = pagesOf(wrappedText(speech.text, boxWidth(world.camera.view().size()) - 2 * padding - 6));
    Dialogue& dialogue = world.staging->dialogue;
    dialogue.speech = std::move(speech);
    ++dialogue.opened;
}

void stepDialogue(WorldState& world) {
    Dialogue& dialogue = world.staging->dialogue;
    if (!dialogue.speech) {
        return;
    }
    Speech& speech = *dialogue.speech;
    const std::string& page = speech.pages[speech.page];
    const int count = showsAnswers(speech) ? int(speech.answers.size()) : 0;
    const int turn = int(world.input.pressed("down")) - int(world.input.pressed("up"));
    if (count > 0 && turn != 0) {
        speech.chosen = floorMod(speech.chosen + turn, count);
    } else if (!confirmPressed(world) && !world.input.pressed(speech.action)) {
        // One letter a tick, with all the bytes that it takes.
        do {
            speech.shown = std::min(speech.shown + 1, page.size());
        } while (speech.shown < page.size() && (page[speech.shown] & 0xc0) == 0x80);
    } else if (speech.shown < page.size()) {
        speech.shown = page.size();
    } else if (speech.page + 1 < speech.pages.size()) {
        ++speech.page;
        speech.shown = 0;
    } else {
        dialogue.answer = count > 0 ? speech.chosen : -1;
        world.input.ignoreHeld();
        dialogue.speech.reset();
    }
}

void drawDialogue(const WorldState& world, DrawList& list) {
    if (!world.staging->dialogue.speech) {
        return;
    }
    const Speech& speech = *world.staging->dialogue.speech;
    const Rect view = world.camera.view();
    const Pen pen{list, scaleFor(view.size())};
    const Point screen{view.width / pen.scale, view.height / pen.scale};
    const std::string& page = speech.pages[speech.page];
    const int answers = speech.page + 1 == speech.pages.size() ? int(speech.answers.size()) : 0;
    const int heading = speech.speaker.empty() ? 0 : 1;
    const int lines = heading + int(std::ranges::count(page, '\n')) + 1;
    const Point size{boxWidth(view.size()), (lines + answers) * textLineHeight + 2 * padding - 2};

    // At the bottom, unless it would hide the player there.
    Rect box = Rect::at({(screen.x - size.x) / 2, screen.y - margin - size.y}, size);
    if (const LiveEntity* player = world.entities.players.first();
        player && player->position.y - view.y > box.y * pen.scale) {
        box.y = std::clamp(screen.y - margin - size.y, margin, margin + 2 * textLineHeight);
    }
    pen.box(box);
    const auto lineAt = [&](int line) {
        return box.topLeft() + Point{padding, padding - 1 + line * textLineHeight};
    };
    pen.write(speech.speaker, lineAt(0), gold);
    pen.write(std::string_view(page).substr(0, speech.shown), lineAt(heading), Color::white());
    if (speech.shown < page.size()) {
        return;
    }
    for (int index = 0; index < answers; ++index) {
        pen.write(speech.answers[index], lineAt(lines + index) + Point{10, 0},
                  index == speech.chosen ? gold : Color{0xff9aa0b0});
    }
    const int bob = int(world.tick / 20 % 2);
    for (int row = 0; row < 3; ++row) {
        if (answers > 0) {
            const Point at = lineAt(lines + speech.chosen);
            pen.fill({at.x + 2 + bob + row, at.y + 3 + row, 1, 5 - 2 * row}, gold);
        } else {
            pen.fill({box.right() - 11 + row, box.bottom() - 9 + bob + row, 5 - 2 * row, 1}, gold);
        }
    }
}

} // namespace retake
