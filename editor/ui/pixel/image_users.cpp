#include "editor/ui/pixel/image_users.h"

#include "editor/core/edits.h"

namespace retake {

std::vector<ImageUser> usersOfImage(const Project& project, const std::string& image) {
    std::vector<ImageUser> users;
    for (const std::string& name : project.names(AssetKind::Tileset)) {
        if (const auto* tileset = project.find<Tileset>(name)) {
            const TilesetProps& props = *tileset->props;
            const bool isSheet = props.kind == TilesetKind::Sheet;
            if (isSheet ? props.image == image
                        : std::ranges::count(props.tiles, image, &TileProps::image) > 0) {
                users.push_back({{AssetKind::Tileset, name},
                                 isSheet ? std::optional(props.sheet()) : std::nullopt,
                                 props.colorKey});
            }
        }
    }
    for (const std::string& name : project.names(AssetKind::Sprite)) {
        if (const auto* sprite = project.find<Sprite>(name); sprite && sprite->props->image == image) {
            const auto* sheet = project.find<Image>(image);
            const bool isCut = sheet && sprite->props->frameSize != Point{};
            users.push_back(
                {{AssetKind::Sprite, name},
                 isCut ? std::optional(Sheet{sprite->props->frameSizeIn(sheet->size())}) : std::nullopt,
                 sprite->props->colorKey});
        }
    }
    return users;
}

bool upsets(const Project& project, const ImageUser& user, const std::string& image, const Reshape& reshape) {
    const Point before = require<Image>(project, image).size();
    const Point after = reshape.sizeAfter(before);
    const bool staysPut = reshape.kind == Reshape::Kind::Crop && reshape.area.topLeft() == Point{};
    const bool onlyGrows = staysPut && after.x >= before.x && after.y >= before.y;
    if (user.key.kind == AssetKind::Tileset && user.grid) {
        const Point old = user.grid->count(before);
        const Point now = user.grid->count(after);
        return !staysPut || now.x < old.x || now.y < old.y;
    }
    if (user.key.kind == AssetKind::Tileset) {
        return !onlyGrows &&
               std::ranges::any_of(
                   require<Tileset>(project, user.key.name).props->tiles, [&](const TileProps& tile) {
                       return tile.image == image && (tile.imageOffset != Point{} ||
                                                      tile.imageSize != Point{} || !tile.shapes.empty());
                   });
    }
    const SpriteProps& sprite = *require<Sprite>(project, user.key.name).props;
    if (!user.grid) {
        return !staysPut && !sprite.marks.empty();
    }
    // Frames are numbered row by row, so all are in place when the last one is.
    const int last = sprite.framesIn(before) - 1;
    return !staysPut || sprite.frameRect(last, before) != sprite.frameRect(last, after);
}

} // namespace retake
