#include "runtime/world/start.h"
#include "runtime/base/phrase.h"

namespace retake {

std::string firstLevelName(const Project& project) {
    if (!project.settings->firstLevel.empty()) {
        return project.settings->firstLevel;
    }
    const std::vector<std::string> names = project.names(AssetKind::Level);
    if (names.empty()) {
        throw Failure(settingsPath, 0, phrase("the project has no level to play"));
    }
    return names[0];
}

Vec2 withinLimit(Vec2 point, double limit) {
    const auto held = [&](double number) {
        return std::isnan(number) ? 0 : std::clamp(number, -limit, limit);
    };
    return {held(point.x), held(point.y)};
}

} // namespace retake
