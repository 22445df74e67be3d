#include "runtime/world/sprite_mask.h"

namespace retake {

SpriteMask SpriteMask::ofBox(const std::array<Vec2, 4>& corners) {
    const Box around = Box::spanning(corners[0], corners[2]).united(Box::spanning(corners[1], corners[3]));
    return {.area = around.covering(), .corners = corners};
}

std::optional<SpriteMask> MaskMaker::maskOf(const Project& project, EntityLook look) {
    SpriteComponent plain = *look.sprite;
    plain.opacity = 1;
    plain.tint = Color::white();
    plain.flash = {};
    plain.palette.clear();
    look.sprite = &plain;
    list_.clear();
    painter_.begin(project, list_);
    painter_.paint(look);
    if (list_.commands().empty()) {
        return std::nullopt;
    }
    const DrawCommand& command = list_.commands().front();
    SpriteMask mask{command.area, arts.of(list_.arts()[command.art])};
    if (command.kind == DrawCommand::Kind::Posed) {
        mask.mapping = list_.mappings()[command.detail];
    } else {
        constexpr std::int64_t one = std::int64_t(1) << Mapping::fractionBits;
        const bool flipX = (command.flips & flip::horizontal) != 0;
        const bool flipY = (command.flips & flip::vertical) != 0;
        mask.mapping = {{flipX ? (mask.area.width - 1) * one : 0, flipX ? -one : one, 0},
                        {flipY ? (mask.area.height - 1) * one : 0, 0, flipY ? -one : one}};
    }
    return mask;
}

} // namespace retake
