#include "runtime/script/call.h"
#include "runtime/world/screen.h"

namespace retake::script {

namespace {

int open(Call& call) {
    openMenu(call.world.state(), call.entity(1));
    return 0;
}

int close(Call& call) {
    closeMenu(call.world.state());
    return 0;
}

int quit(Call& call) {
    quitGame(call.world.state());
    return 0;
}

constexpr Function functions[] = {
    {"open_menu(menu: Entity)", "Shows that entity's menu. Any other comes back when it closes.", 500, open},
    {"close_menu()", "Closes the menu that shows.", 500, close},
    {"menu(): Entity?", "The entity whose menu shows.", 5,
     [](Call& call) { return call.give(shownMenu(call.world.state())); }},
    {"quit()", "Closes the game's window.", 5, quit},
};

} // namespace

Api screenApi() {
    return {.module = "screen", .functions = functions};
}

} // namespace retake::script
