#include "editor/art/color_keys.h"

#include "editor/core/edits.h"
#include "runtime/content/color_key.h"

namespace retake {
namespace {

void forEachKey(const Project& project, const std::string& image,
                const std::function<void(const AssetKey& user, Color key)>& visit) {
    const auto search = [&]<class T>(const T*) {
        for (const std::string& name : project.names(T::kind)) {
            if (const T* user = project.find<T>(name);
                user && user->props->image == image && user->props->colorKey.alpha() != 0) {
                visit({T::kind, name}, user->props->colorKey);
            }
        }
    };
    search(static_cast<const Sprite*>(nullptr));
    search(static_cast<const Tileset*>(nullptr));
}

} // namespace

std::vector<Color> colorKeysOf(const Project& project, const std::string& image) {
    std::vector<Color> keys;
    forEachKey(project, image, [&](const AssetKey&, Color key) { keys.push_back(key); });
    return keys;
}

bool isKeyed(Color color, const std::vector<Color>& keys) {
    return std::ranges::any_of(keys, [color](Color key) { return isColorKey(color, key); });
}

Project withKeysFollowing(const Project& project, const std::string& image,
                          const std::vector<Color>& colors) {
    const std::vector<Color>& old = require<Image>(project, image).palette();
    Project next = project;
    forEachKey(project, image, [&](const AssetKey& user, Color key) {
        const auto hides = [keys = std::vector{key}](Color color) { return isKeyed(color, keys); };
        const std::size_t entry = std::ranges::find_if(old, hides) - old.begin();
        if (entry < std::min(old.size(), colors.size()) && std::ranges::none_of(colors, hides)) {
            next = withField(next, user, {"color_key"}, Color{colors[entry].argb | 0xff000000});
        }
    });
    return next;
}

} // namespace retake
