#include "runtime/render/level_painter.h"

#include "runtime/content/effect_components.h"
#include "runtime/render/cell_painter.h"
#include "runtime/render/effects/effect_pass.h"

#include <deque>
#include <utility>

namespace retake {
namespace {

/// An entity whose feet are further above a pool than this is not reflected in it.
constexpr int tallestReflected = 256;

bool hasTiles(LayerKind kind) {
    return kind == LayerKind::Tiles || kind == LayerKind::Rules;
}

Point shadowOffsetOf(const LayerProps& layer) {
    return hasTiles(layer.kind) || layer.kind == LayerKind::Entities ? layer.dropShadow : Point{};
}

bool isShown(const PlacedLayer& layer, const LayerOptions& options) {
    const LayerKind kind = layer.layer->props->kind;
    return layer.visible && kind != LayerKind::Group && (hasTiles(kind) || !options.tilesOnly) &&
           (kind != LayerKind::Values || options.showValues);
}

void paintImage(const LayerPass& pass) {
    const LayerProps& props = *pass.layer.layer->props;
    const Ptr<Image> image = pass.project.get<Image>(props.image);
    if (!image || image->rect().empty()) {
        return;
    }
    const Rect view = pass.view;
    const Point size = image->size();
    const Rect area = Rect{props.repeatX ? view.x : 0, props.repeatY ? view.y : 0,
                           props.repeatX ? view.width : size.x, props.repeatY ? view.height : size.y}
                          .intersected(view);
    if (area.empty()) {
        return;
    }
    const ArtIndex art = pass.recolorer.add({image, image->rect(), {}, props.image}, &pass.swap);
    const Point shift = Point{} - view.topLeft();

    // Copying is quicker than a pattern, until the copies are so small that there are too many.
    const int smallestCopy = 16 << pass.shrink;
    if ((props.repeatX && size.x < smallestCopy) || (props.repeatY && size.y < smallestCopy)) {
        pass.list.repeat(art, shift, area.translated(shift), pass.ink);
        return;
    }
    for (int y = area.y - floorMod(area.y, size.y); y < area.bottom(); y += size.y) {
        for (int x = area.x - floorMod(area.x, size.x); x < area.right(); x += size.x) {
            pass.list.draw(art, Point{x, y} + shift, pass.ink);
        }
    }
}

} // namespace

Point layerShift(const PlacedLayer& layer, std::optional<Point> camera) {
    const Point at = camera.value_or(Point{});
    const auto lag = [](int position, double parallax) {
        // Groups multiply their parallax, so it has no bound of its own.
        constexpr int farthest = 1 << 28;
        return position == 0 ? 0 : std::clamp(roundToInt(position * (1 - parallax)), -farthest, farthest);
    };
    return layer.offset + Point{lag(at.x, layer.parallax.x), lag(at.y, layer.parallax.y)};
}

Rect pixelsTouched(const Project& project, const PlacedLayer& layer, Rect cells) {
    cells = cells.intersected(layer.cells);
    const Rect reach = TileReach().ofCells(project, layer, cells);
    if (cells.empty() || reach.empty()) {
        return {};
    }
    const Rect pixels = layer.grid.pixelsOf(cells);
    const Point size = layer.grid.cellRect({}).size();
    const Rect art =
        Rect::fromEdges(pixels.x + reach.x, pixels.y + size.y + reach.y,
                        pixels.right() - size.x + reach.right(), pixels.bottom() + reach.bottom())
            .translated(layer.offset);
    return art.united(art.translated(shadowOffsetOf(*layer.layer->props)));
}

class LevelPainter::Work {
public:
    /// What a picture is of.
    enum class Subject { Level, Reflection, UpsideDownEntities };

    /// A picture being painted.
    struct Picture {
        DrawList& list;
        const Project& project;
        const Level& level;
        Rect view;
        const LayerOptions& options;
        const EntitySource& entities;
        int shrink;
        Subject subject;
    };

    void paint(const Picture& picture) {
        const auto& [list, project, level, view, options, entities, shrink, subject] = picture;
        picture_ = &picture;
        sorter_.abandon();
        entities_.begin(project, list, options.tick, options.palettes);
        recolorer_.begin(project, list, options.tick, options.palettes);
        level.placeLayers(layers_);
        effects_.reset();
        if (options.atmosphere && shrink == 0 && !options.tilesOnly) {
            walls_.follow(project, level, orDefaults(options.atmosphere->level.lighting).faceDepth);
            effects_.emplace(EffectPass{list, project, level, layers_, *options.atmosphere, view,
                                        options.camera, options.tick, walls_, recolorer_, blockers_});
        }
        dark_ = effects_ && orDefaults(options.atmosphere->level.lighting).isDark();
        shaded_ = false;

        const PaletteEffects none;
        const PaletteEffects& palettes = options.palettes ? *options.palettes : none;
        swaps_.assign(1, palettes.swapOf({}, level.props->palette));
        for (const PlacedLayer& layer : layers_) {
            swaps_.resize(layer.depth + 1);
            swaps_.push_back(palettes.swapOf(layer.layer->id(), layer.layer->props->palette, &swaps_.back()));
            prepareFor(layer);
            if (isShown(layer, options) &&
                (subject != Subject::UpsideDownEntities || layer.layer->props->kind == LayerKind::Entities)) {
                paintLayer(layer);
            }
        }
        sorter_.close(list);
        if (effects_) {
            finishEffects();
        }
    }

    std::string_view excess() const { return effects_ ? effects_->excess() : ""; }

private:
    /// Hidden layers count here and value layers do not, so that the editor sorts and shades as the game
    /// does.
    void prepareFor(const PlacedLayer& layer) {
        const LayerKind kind = layer.layer->props->kind;
        if (kind == LayerKind::Group || kind == LayerKind::Values) {
            return;
        }
        const bool sorts = layer.layer->props->depthSort && kind != LayerKind::Image;
        // The layers up to here are lit all at once, which is far quicker than tile by tile.
        if (sorts || kind == LayerKind::Entities || layer.emissive || layer.blend != Blend::Normal) {
            shade();
        }
        sorts ? sorter_.open(picture_->list) : sorter_.close(picture_->list);
    }

    void shade() {
        if (dark_ && !std::exchange(shaded_, true)) {
            addShade(*effects_);
        }
    }

    void paintLayer(const PlacedLayer& layer) {
        const LayerOptions& options = picture_->options;
        const LayerProps& props = *layer.layer->props;
        const bool takesLight =
            shaded_ && !layer.emissive && layer.blend != Blend::Multiply && layer.blend != Blend::Subtract;
        const Ink ink = Ink{layer.tint, layer.blend, takesLight ? Lit::PerPixel : Lit::Emissive}.faded(
            layer.opacity * (options.opacityOf ? options.opacityOf(layer) : 1));
        if (ink.tint.alpha() == 0) {
            return;
        }
        const bool hasEffects =
            effects_ && props.kind == LayerKind::Entities && picture_->subject != Subject::UpsideDownEntities;
        if (hasEffects) {
            addWaters(layer, ink, true);
        }
        if (const Point offset = shadowOffsetOf(props);
            offset != Point{} && !options.tilesOnly && picture_->subject != Subject::UpsideDownEntities) {
            paintContent(layer, Ink{Color::of(0, 0, 0, ink.tint.alpha())}.faded(props.shadowOpacity), offset);
        }
        paintContent(layer, ink, {});
        if (hasEffects) {
            addEmitters([&](Id own) { return own == props.id; }, ink);
            addWaters(layer, ink, false);
        }
    }

    void paintContent(const PlacedLayer& layer, Ink ink, Point offset) {
        const Picture& picture = *picture_;
        const Rect own =
            picture.view.translated(Point{} - layerShift(layer, picture.options.camera) - offset);
        const LayerPass pass{picture.list,
                             sorter_,
                             picture.project,
                             layer,
                             own,
                             ink,
                             picture.level.props->renderOrder,
                             picture.options.tick,
                             picture.shrink,
                             recolorer_,
                             swaps_.back()};
        const LayerKind kind = layer.layer->props->kind;
        if (kind == LayerKind::Image) {
            paintImage(pass);
        } else if (kind != LayerKind::Entities) {
            cells_.paint(pass);
        } else if (picture.entities) {
            paintEntities(pass);
        }
    }

    void paintEntities(const LayerPass& pass) {
        entities_.setOuterSwap(&pass.swap);
        const Rect view = pass.view;
        if (picture_->subject == Subject::UpsideDownEntities) {
            picture_->entities(pass.layer, view.united(view.translated({0, -tallestReflected})),
                               [&pass, this](EntityLook look) {
                                   look.scale.y = -look.scale.y;
                                   look.rotation = -look.rotation;
                                   look.text = nullptr;
                                   look.shadow = nullptr;
                                   paintEntity(pass, look);
                               });
        } else {
            picture_->entities(pass.layer, view,
                               [&pass, this](const EntityLook& look) { paintEntity(pass, look); });
        }
    }

    void paintEntity(const LayerPass& pass, const EntityLook& look) {
        entities_.paint(look, Point{} - pass.view.topLeft(), pass.ink);
        if (sorter_.isOpen()) {
            sorter_.mark(pass.list, roundToInt(look.position.y) - pass.view.y);
        }
    }

    void addEmitters(const auto& isOfLayer, Ink ink) {
        for (const EffectSource& source : effects_->atmosphere.sources) {
            if (source.has->particles && isOfLayer(source.layer)) {
                addEmitter(*effects_, source, ink);
                sorter_.mark(picture_->list, roundToInt(source.position.y) + effects_->shiftOf(source).y);
            }
        }
    }

    /// Water that is seen from above lies beneath the entities of its layer, and any other in front of them.
    void addWaters(const PlacedLayer& layer, Ink ink, bool beneath) {
        for (const EffectSource& source : effects_->atmosphere.sources) {
            const WaterComponent* water = source.has->water.get();
            if (water && water->active && source.layer == layer.layer->id() &&
                picture_->subject == Subject::Level &&
                beneath == (water->reflects == WaterComponent::Reflects::Standing)) {
                addWater(*effects_, source, ink, [this](DrawList& inset, Rect part, bool standing) {
                    reflect(inset, part, standing);
                });
                sorter_.mark(picture_->list,
                             beneath ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max());
            }
        }
    }

    void reflect(DrawList& inset, Rect part, bool standing) {
        if (!reflections_) {
            reflections_ = std::make_unique<Work>();
        }
        inset.fill(inset.window(), {standing ? Color{} : effects_->atmosphere.background});
        reflections_->paint({inset, picture_->project, picture_->level, part, picture_->options,
                             picture_->entities, 0,
                             standing ? Subject::UpsideDownEntities : Subject::Reflection});
    }

    void finishEffects() {
        shade();
        if (picture_->subject == Subject::Level) {
            addEmitters(
                [&](Id own) {
                    return std::ranges::none_of(layers_, [&](const PlacedLayer& each) {
                        return each.layer->id() == own && each.layer->props->kind == LayerKind::Entities;
                    });
                },
                {.lit = Lit::PerPixel});
            addWeather(*effects_);
        }
        if (dark_) {
            addLights(*effects_);
        }
    }

    const Picture* picture_ = nullptr;
    std::optional<EffectPass> effects_;
    bool dark_ = false;
    bool shaded_ = false;

    std::vector<PlacedLayer> layers_;
    std::deque<Swap> swaps_; ///< The level's, those of the groups around a layer, and its own.
    CellPainter cells_;
    EntityPainter entities_;
    DepthSorter sorter_;
    Recolorer recolorer_;
    Walls walls_;
    std::vector<Rect> blockers_;
    std::unique_ptr<Work> reflections_; ///< Made when first needed.
};

LevelPainter::LevelPainter() : work_(std::make_unique<Work>()) {}

LevelPainter::~LevelPainter() = default;

void LevelPainter::paint(DrawList& list, const Project& project, const Level& level, Rect view,
                         const LayerOptions& options, const EntitySource& entities, int shrink) {
    work_->paint({list, project, level, view, options, entities, shrink, Work::Subject::Level});
}

std::string_view LevelPainter::excess() const {
    return work_->excess();
}

} // namespace retake
