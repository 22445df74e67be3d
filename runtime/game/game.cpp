#include "runtime/game/game.h"

#include "runtime/script/lua_host.h"

namespace retake {

Game::Game(Project project, const GameStart& start) : world_(std::move(project), start, makeLuaHost) {}

} // namespace retake
