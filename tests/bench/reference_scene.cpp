#include "tests/bench/reference_scene.h"

#include "runtime/content/effect_components.h"
#include "runtime/content/palette.h"
#include "runtime/content/particles_component.h"

namespace retake::bench {
namespace {

constexpr int tilesPerSide = 8;
constexpr Point levelCells{256, 128};

Color anyColor(Random& random) {
    return {std::uint32_t(random.next()) | 0xff000000};
}

Image makeImage(int side, const auto& colorAt) {
    std::vector<Color> pixels(std::size_t(side) * side);
    for (int index = 0; index < side * side; ++index) {
        pixels[index] = colorAt(Point{index % side, index / side});
    }
    return Image::trueColor({side, side}, pixels);
}

Project withTileset(const Project& project, const std::string& name, bool holes, Random& random) {
    const std::string image = "tilesets/" + name + ".png";
    const auto colorAt = [&](Point) {
        return holes && random.between(0, 2) == 0 ? Color{} : anyColor(random);
    };
    return project.with(image, makeImage(tilesPerSide * ReferenceScene::tileSide, colorAt))
        .with(name, Tileset(Props<TilesetProps>::of({.image = image})));
}

Layer tileLayer(const std::string& tileset, double filled, Random& random) {
    Layer layer{Props<LayerProps>::of({.id = Id::random(random)}), {tileset}};
    ChunkWriter<Cell> writer({});
    for (int y = 0; y < levelCells.y; ++y) {
        for (int x = 0; x < levelCells.x; ++x) {
            const Point tile{random.between(0, tilesPerSide - 1), random.between(0, tilesPerSide - 1)};
            writer.set({x, y}, random.unit() < filled ? Cell::ofTile(0, tile) : Cell{});
        }
    }
    layer.cells = std::move(writer).finish();
    return layer;
}

} // namespace

ReferenceScene::ReferenceScene() {
    Random random(1);
    const auto ballColorAt = [&](Point at) {
        constexpr double radius = spriteSide / 2.0;
        return Vec2{at.x + 0.5 - radius, at.y + 0.5 - radius}.length() <= radius ? anyColor(random) : Color{};
    };
    project = withTileset(project, "ground", false, random);
    project = withTileset(project, "detail", true, random);
    project =
        project.with("sprites/ball.png", makeImage(spriteSide, ballColorAt))
            .with("ball", Sprite(Props<SpriteProps>::of({.image = "sprites/ball.png", .pivot = {0, 0}})));

    level.props = level.props.with("size", levelCells);
    level = level.withLayer(tileLayer("ground", 1, random));
    for (int count = 0; count < 3; ++count) {
        level = level.withLayer(tileLayer("detail", 0.3, random));
    }
    level = level.withLayer({Props<LayerProps>::of({.id = Id::random(random), .kind = LayerKind::Entities})});

    for (int count = 0; count < spriteCount; ++count) {
        motions_.push_back({{random.between(0, screen.x), random.between(0, screen.y)},
                            {random.between(1, 4), random.between(-3, 3)}});
    }
}

void ReferenceScene::indexArt(bool cycles) {
    Random random(2);
    PaletteProps palette{.colors = {Color{}}, .images = project.names(AssetKind::Image)};
    std::generate_n(std::back_inserter(palette.colors), mostPaletteColors - 1,
                    [&] { return anyColor(random); });
    for (int first = 1; cycles && first < mostPaletteColors; first += 15) {
        palette.ranges.push_back({"", first, first + 14, false, CycleMode::Forward, ticksPerSecond});
    }
    for (const std::string& name : palette.images) {
        const Image& image = *project.find<Image>(name);
        std::vector<std::uint8_t> indices;
        for (const Color color : image.colors(image.rect())) {
            indices.push_back(color.alpha() == 0 ? 0 : random.between(1, mostPaletteColors - 1));
        }
        project = project.with(name, Image::indexed(image.size(), indices, palette.colors));
    }
    project = project.with("colors", Palette(Props<PaletteProps>::of(palette)));
}

Rect ReferenceScene::view(int frame) const {
    constexpr Point room = levelCells * tileSide - screen;
    return Rect::at({frame * 3 % room.x, frame % room.y}, screen);
}

Point ReferenceScene::spriteCorner(int sprite, int frame) const {
    const Point at = motions_[sprite].start + motions_[sprite].step * frame;
    return {floorMod(at.x, screen.x - spriteSide), floorMod(at.y, screen.y - spriteSide)};
}

Pose ReferenceScene::spritePose(int sprite, int frame) {
    const double scale = 0.5 + 1.5 * (sprite % 97) / 96;
    return {Vec2{0.5, 0.5} * spriteSide, (sprite * 37 + frame * 3) % 360 + 0.5, {scale, scale}};
}

ReferenceEffects::ReferenceEffects(ReferenceScene& scene) : scene_(scene) {
    TilesetProps detail = *scene.project.find<Tileset>("detail")->props;
    for (int column = 0; column < tilesPerSide; ++column) {
        detail.tiles.push_back({.tile = {column, 0}, .collision = Collision::Solid});
    }
    scene.project = scene.project.with("detail", Tileset(Props<TilesetProps>::of(detail)));

    Random random(3);
    for (int count = 0; count < lightCount; ++count) {
        components_.push_back(
            {.light = share(LightComponent{.color = anyColor(random), .radius = lightRadius})});
    }
    // Half are glowing sparks, and half are dust that takes the light.
    for (int count = 0; count < emitterCount; ++count) {
        const bool glows = count % 2 == 0;
        components_.push_back({.particles = share(ParticlesComponent{
                                   .rate = particleCount / 2.0 / emitterCount,
                                   .lifetime = 2,
                                   .variety = 0,
                                   .spread = 360,
                                   .speed = 80,
                                   .look = ParticlesComponent::Look::Disc,
                                   .size = 6,
                                   .blend = glows ? Blend::Add : Blend::Normal,
                                   .emissive = glows,
                                   .sizeCurve = {{0, 1}, {1, 0.5}},
                                   .colors = {{0, anyColor(random)}, {1, Color{0x40ffffff}}}})});
    }
    for (const Components& has : components_) {
        sources_.push_back({&props_, &has, Id::random(random), scene.level.layers.back()->id()});
    }
}

Atmosphere ReferenceEffects::at(int frame) {
    constexpr Point room = ReferenceScene::screen - Point{2, 2} * lightRadius;
    for (int index = 0; index < std::ssize(sources_); ++index) {
        const Point place{(index * 571 + frame * (1 + index % 3)) % room.x, (index * 263 + frame) % room.y};
        EffectSource& source = sources_[index];
        source.position = Vec2::of(scene_.view(frame).topLeft() + place + Point{lightRadius, lightRadius});
        if (index >= lightCount) {
            emissions_[index - lightCount] = source.emissionAt(-limits::particleSeconds * ticksPerSecond);
            source.emissions = std::span(emissions_).subspan(index - lightCount, 1);
        }
    }
    return {{lighting_}, sources_};
}

} // namespace retake::bench
