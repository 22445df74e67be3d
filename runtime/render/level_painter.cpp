#include "runtime/render/level_painter.h"

#include "runtime/render/cell_painter.h"

#include <deque>

namespace retake {
namespace {

bool hasTiles(LayerKind kind) {
    return kind == LayerKind::Tiles || kind == LayerKind::Rules;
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
    return Rect::fromEdges(pixels.x + reach.x, pixels.y + size.y + reach.y,
                           pixels.right() - size.x + reach.right(), pixels.bottom() + reach.bottom())
        .translated(layer.offset);
}

class LevelPainter::Work {
public:
    void paintEntities(const LayerPass& pass, const EntitySource& source) {
        entities.setOuterSwap(&pass.swap);
        source(pass.layer, pass.view, [&pass, this](const EntityLook& look) {
            entities.paint(look, Point{} - pass.view.topLeft(), pass.ink);
            if (pass.sorter.isOpen()) {
                pass.sorter.mark(pass.list, roundToInt(look.position.y) - pass.view.y);
            }
        });
    }

    CellPainter cells;
    EntityPainter entities;
    DepthSorter sorter;
    Recolorer recolorer;
    std::deque<Swap> swaps; ///< The level's, those of the groups around a layer, and its own.
};

LevelPainter::LevelPainter() : work_(std::make_unique<Work>()) {}

LevelPainter::~LevelPainter() = default;

void LevelPainter::paint(DrawList& list, const Project& project, const Level& level, Rect view,
                         const LayerOptions& options, const EntitySource& entities, int shrink) {
    DepthSorter& sorter = work_->sorter;
    sorter.abandon();
    work_->entities.begin(project, list, options.tick, options.palettes);
    work_->recolorer.begin(project, list, options.tick, options.palettes);
    const PaletteEffects none;
    const PaletteEffects& effects = options.palettes ? *options.palettes : none;
    std::deque<Swap>& swaps = work_->swaps;
    swaps.assign(1, effects.swapOf({}, level.props->palette));
    for (const PlacedLayer& layer : level.placedLayers()) {
        swaps.resize(layer.depth + 1);
        swaps.push_back(effects.swapOf(layer.layer->id(), layer.layer->props->palette, &swaps.back()));

        // Hidden layers count here and value layers do not, so that the editor sorts as the game does.
        const LayerKind kind = layer.layer->props->kind;
        if (layer.layer->props->depthSort && (hasTiles(kind) || kind == LayerKind::Entities)) {
            sorter.open(list);
        } else if (kind != LayerKind::Group && kind != LayerKind::Values) {
            sorter.close(list);
        }
        if (!isShown(layer, options)) {
            continue;
        }

        const double opacity = layer.opacity * (options.opacityOf ? options.opacityOf(layer) : 1);
        const Ink ink = Ink{layer.tint, layer.blend}.faded(opacity);
        if (ink.tint.alpha() == 0) {
            continue;
        }
        const Rect own = view.translated(Point{} - layerShift(layer, options.camera));
        const LayerPass pass{
            list,         sorter, project,          layer,       own, ink, level.props->renderOrder,
            options.tick, shrink, work_->recolorer, swaps.back()};
        if (kind == LayerKind::Image) {
            paintImage(pass);
        } else if (kind != LayerKind::Entities) {
            work_->cells.paint(pass);
        } else if (entities) {
            work_->paintEntities(pass, entities);
        }
    }
    sorter.close(list);
}

} // namespace retake
