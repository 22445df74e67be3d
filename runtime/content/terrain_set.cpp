#include "runtime/content/terrain_set.h"

namespace retake {

const Binding<Terrain>& Terrain::schema() {
    using T = Terrain;
    static const auto binding = Binding<T>("a terrain")
                                    .add("name", &T::name, "What the terrain brush calls it.")
                                    .add("color", &T::color, "How its marks show on the tileset.");
    return binding;
}

const Binding<TerrainTile>& TerrainTile::schema() {
    using T = TerrainTile;
    static const auto binding =
        Binding<T>("a terrain tile")
            .add("tile", &T::tile, "Its column and row.", {.min = 0, .max = limits::tilesPerSheetSide - 1})
            .add("marks", &T::marks,
                 "The terrain at each edge and corner, clockwise from the top; 0 for none. A ninth number is "
                 "the terrain in the middle.",
                 {.min = 0, .max = 254});
    return binding;
}

const Binding<TerrainSet>& TerrainSet::schema() {
    using T = TerrainSet;
    static const auto binding = Binding<T>("a terrain set")
                                    .add("name", &T::name, "What the terrain brush calls it.")
                                    .add("kind", &T::kind, "Which parts of neighbouring tiles must match.",
                                         {.choices = {"corner", "edge", "mixed"}})
                                    .add("terrains", &T::terrains, "The materials that meet in it.")
                                    .add("tiles", &T::tiles, "The marked tiles.", {.hidden = true});
    return binding;
}

} // namespace retake
