#include "runtime/render/entity_painter.h"

#include "runtime/content/effect_components.h"
#include "runtime/content/shown_frame.h"
#include "runtime/render/effects/specks.h"
#include "runtime/render/pixel_font.h"

namespace retake {
namespace {

int frameOf(const EntityLook& look, const Sprite& sprite) {
    return frameOfClip(*sprite.props, look.clip.empty() ? look.sprite->clip : look.clip, look.clipTicks);
}

/// `pivot` is that of the flipped frame.
Pose poseOf(const EntityLook& look, Point pivot, Point size) {
    const SpriteComponent& component = *look.sprite;
    return {Vec2::of(
                {component.flipX ? size.x - pivot.x : pivot.x, component.flipY ? size.y - pivot.y : pivot.y}),
            snappedRotation(look.rotation, component.directions),
            {component.flipX ? -look.scale.x : look.scale.x, component.flipY ? -look.scale.y : look.scale.y}};
}

bool hasTextInLevel(const EntityLook& look) {
    return look.text && !look.text->onScreen;
}

std::string_view textOf(const EntityLook& look) {
    return look.shownText.value_or(look.text->text);
}

Pose textPose(const EntityLook& look, const TextStyle& style) {
    return {{0, double(measureText(textOf(look), style).y)}, look.rotation, look.scale};
}

Rect boundsOfText(const Project& project, const EntityLook& look) {
    if (!hasTextInLevel(look)) {
        return {};
    }
    const TextStyle style = TextStyle::of(project, *look.text);
    return textBounds(textOf(look), {}, style, textPose(look, style));
}

bool drops(const EntityLook& look, ShadowComponent::Drop drop) {
    return look.sprite && look.shadow && look.shadow->drop == drop;
}

/// The oval at its feet, for a frame of that width.
std::pair<const Art&, Pose> blobOf(const EntityLook& look, int frameWidth) {
    const double width = frameWidth * std::abs(look.scale.x) * 0.8;
    const int even = std::clamp(2 * roundToInt(width / 2), 2, limits::particleSide);
    const double scale = std::max(width / limits::particleSide, 1.0);
    return {discArt(even, false), {Vec2{0.5, 0.5} * even, 0, {scale, scale * 0.4}}};
}

int farthestCorner(Rect around) {
    const Vec2 corner = Vec2::of({std::max(-around.x, around.right()), std::max(-around.y, around.bottom())});
    return around.empty() ? 0 : floorToInt(corner.length()) + 3; // Position, pivot and edge are each rounded.
}

} // namespace

EntityLook EntityLook::of(const Components& components) {
    return {.sprite = components.sprite.get(), .text = components.text.get()};
}

EntityLook EntityLook::placed(const EntityProps& entity, const Components& components) {
    EntityLook look = of(components);
    look.shadow = components.shadow.get();
    look.position = entity.position;
    look.rotation = entity.rotation;
    look.scale = entity.scale;
    return look;
}

void EntityPainter::begin(const Project& project, DrawList& list, std::int64_t tick,
                          const PaletteEffects* effects) {
    project_ = &project;
    list_ = &list;
    recolorer_.begin(project, list, tick, effects);
    setOuterSwap(nullptr);
}

void EntityPainter::setOuterSwap(const Swap* swap) {
    outer_ = swap;
    ++round_;
}

void EntityPainter::paint(const EntityLook& look, Point shift, Ink ink) {
    const Point anchor = look.position.rounded() + shift;
    if (look.sprite) {
        paintSprite(look, anchor, ink.tinted(look.sprite->tint).faded(look.sprite->opacity));
    }
    if (hasTextInLevel(look)) {
        const TextStyle style = TextStyle::of(*project_, *look.text);
        drawText(*list_, textOf(look), anchor, style, {ink.tint, ink.blend}, textPose(look, style));
    }
}

void EntityPainter::paintSprite(const EntityLook& look, Point anchor, Ink ink) {
    const SpriteComponent& component = *look.sprite;
    KnownSprite& known = known_[std::hash<std::string>()(component.sprite) % known_.size()];
    if (known.round != round_ || known.name != component.sprite) {
        known.round = round_;
        known.name = component.sprite;
        known.sprite = project_->find<Sprite>(component.sprite);
        known.frame = -1;
    }
    if (!known.sprite) {
        return;
    }
    const bool plain = component.palette.empty() && !look.fade && component.flash.alpha() == 0;
    if (const int frame = frameOf(look, *known.sprite); frame != known.frame || !plain || !known.plain) {
        Art art = frameArt(*project_, *known.sprite, frame);
        const Swap swap{component.palette, look.fade, outer_};
        known.frame = frame;
        known.size = art.rect.size();
        known.pivot = ShownFrame{&*known.sprite->props, frame, known.size}.pivot();
        known.flippedPivot = ShownFrame{&*known.sprite->props, frame, known.size, true, true}.pivot();
        known.index = art.image ? recolorer_.add(std::move(art), &swap, component.flash) : 0;
        known.plain = plain;
    }
    if (known.size == Point{}) {
        return;
    }
    if (look.shadow && look.shadow->drop != ShadowComponent::Drop::None) {
        const Ink dark = Ink{Color::of(0, 0, 0, ink.tint.alpha())}.faded(look.shadow->opacity);
        if (drops(look, ShadowComponent::Drop::Blob)) {
            const auto [art, pose] = blobOf(look, known.size.x);
            list_->draw(list_->add(art), anchor + look.shadow->offset, pose, dark);
        } else {
            paintFrame(look, known, anchor + look.shadow->offset, dark);
        }
    }
    ink.blend = component.blend == Blend::Normal ? ink.blend : component.blend;
    ink.smooth = component.smooth;
    if (ink.lit != Lit::Emissive) {
        // What only darkens is as dark as what it lies on already.
        ink.lit =
            ink.blend == Blend::Multiply || ink.blend == Blend::Subtract ? Lit::Emissive : component.lit;
        ink.feet = anchor - Point{0, 1};
    }
    paintFrame(look, known, anchor, ink);
}

void EntityPainter::paintFrame(const EntityLook& look, const KnownSprite& known, Point anchor, Ink ink) {
    const SpriteComponent& component = *look.sprite;
    const Point pivot{(component.flipX ? known.flippedPivot : known.pivot).x,
                      (component.flipY ? known.flippedPivot : known.pivot).y};
    if (look.rotation == 0 && look.scale == Vec2{1, 1}) {
        list_->draw(known.index, anchor - pivot, ink,
                    (component.flipX ? flip::horizontal : 0) | (component.flipY ? flip::vertical : 0));
    } else {
        list_->draw(known.index, anchor, poseOf(look, pivot, known.size), ink);
    }
}

Rect entityBounds(const Project& project, const EntityLook& look) {
    Rect bounds = boundsOfText(project, look);
    if (const Sprite* sprite = look.sprite ? project.find<Sprite>(look.sprite->sprite) : nullptr) {
        const int frame = frameOf(look, *sprite);
        if (const Art art = frameArt(project, *sprite, frame); art.image) {
            const ShownFrame shown{&*sprite->props, frame, art.rect.size(), look.sprite->flipX,
                                   look.sprite->flipY};
            const Rect own = poseOf(look, shown.pivot(), shown.size).bounds(shown.size);
            bounds = bounds.united(own);
            if (drops(look, ShadowComponent::Drop::Blob)) {
                const auto [blob, pose] = blobOf(look, shown.size.x);
                bounds = bounds.united(pose.bounds(blob.rect.size()).translated(look.shadow->offset));
            } else if (drops(look, ShadowComponent::Drop::Shape)) {
                bounds = bounds.united(own.translated(look.shadow->offset));
            }
        }
    }
    return bounds.empty() ? Rect{} : bounds.translated(look.position.rounded());
}

int spriteReach(const Project& project) {
    int reach = 0;
    project.assetsOf(AssetKind::Sprite).forEach([&](auto, const Ptr<AssetSlot>& slot) {
        if (const auto* sprite = static_cast<const Sprite*>(slot->asset().get())) {
            const Point size = frameArt(project, *sprite, 0).rect.size();
            reach = std::max(reach, farthestCorner(boundsOfFrames(*sprite->props, size)));
        }
    });
    project.assetsOf(AssetKind::Prefab).forEach([&](auto, const Ptr<AssetSlot>& slot) {
        if (const auto* prefab = static_cast<const Prefab*>(slot->asset().get())) {
            reach = std::max(
                reach, farthestCorner(boundsOfText(project, EntityLook::of(prefab->props->components))));
        }
    });
    return reach;
}

} // namespace retake
