#include "editor/analysis/replay.h"

#include "runtime/game/run.h"

namespace retake {

bool replay(const Project& project, const Take& take, const std::string& file, const std::stop_token& stop,
            const SeeTick& see) {
    Run run(project, take, file);
    while (see(run.game(), run.game().takeOutput()) && run.replaying()) {
        if (stop.stop_requested()) {
            return false;
        }
        run.step();
    }
    return true;
}

} // namespace retake
