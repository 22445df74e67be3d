#include "runtime/content/stamp.h"

#include "runtime/content/layer.h"

namespace retake {

const Binding<StampCell>& StampCell::schema() {
    using T = StampCell;
    static const auto binding =
        Binding<T>("a stamp's cell")
            .add("at", &T::at, "From the stamp's top left cell.", {.min = 0, .max = limits::cellsPerSide})
            .add("tileset", &T::tileset, "Empty for a value.", {.asset = AssetKind::Tileset})
            .add("tile", &T::tile, "Column and row in the tileset.",
                 {.min = 0, .max = limits::tilesPerSheetSide - 1})
            .add("flips", &T::flips,
                 "The sum of 8 horizontal, 4 vertical, 2 diagonal and 1 for a third of a turn.",
                 {.min = 0, .max = 15})
            .add("value", &T::value, "For a value layer.", {.min = 0, .max = highestCellValue});
    return binding;
}

const Binding<StampLayer>& StampLayer::schema() {
    using T = StampLayer;
    static const auto binding =
        Binding<T>("a stamp's layer")
            .add("name", &T::name, "In a stamp of several layers, the name of the layer that it paints on.")
            .add("cells", &T::cells, "The cells that are not empty.");
    return binding;
}

const Binding<StampProps>& StampProps::schema() {
    using T = StampProps;
    static const auto binding =
        Binding<T>("a stamp")
            .add("size", &T::size, "Columns and rows.",
                 {.min = 1, .max = limits::cellsPerSide, .hidden = true})
            .add("origin", &T::origin,
                 "The cell it was taken from, which tells a staggered grid which rows are shifted.",
                 {.min = -limits::cellsPerSide, .max = limits::cellsPerSide, .hidden = true})
            .add("layers", &T::layers, "Bottom first.", {.hidden = true});
    return binding;
}

} // namespace retake
