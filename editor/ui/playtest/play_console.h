#pragma once

#include "editor/ui/common/console_view.h"

namespace retake {

class LiveGame;

/// What the game prints, and a line that runs Lua in it.
class PlayConsole : public ConsoleView {
public:
    explicit PlayConsole(LiveGame& live);

protected:
    void run(const QString& line) override;

private:
    void showScope();

    LiveGame& live_;
};

} // namespace retake
