#include "runtime/content/layer.h"
#include "runtime/base/phrase.h"

namespace retake {

const Binding<LegendEntry>& LegendEntry::schema() {
    using T = LegendEntry;
    static const auto binding =
        Binding<T>("a value")
            .add("value", &T::value, "The number in the cells.", {.min = 1, .max = highestCellValue})
            .add("name", &T::name, "What it stands for.")
            .add("color", &T::color, "How the editor shows it.")
            .add("collision", &T::collision, "How its cells meet things that move.",
                 {.choices = collisionNames()});
    return binding;
}

const Binding<LayerProps>& LayerProps::schema() {
    using T = LayerProps;
    const std::vector<std::string> withCells{"tiles", "values", "rules"};
    const std::vector<std::string> withArt{"tiles", "rules", "entities"};
    static const auto binding = withCustomFields(
        Binding<T>("a layer")
            .add("id", &T::id, "Names it in the .tiles file and in references. Never changes.",
                 {.hidden = true})
            .add("name", &T::name, "For you and for scripts to find it by.")
            .add("kind", &T::kind, "What it holds.",
                 {.choices = {"tiles", "values", "rules", "entities", "image", "group"}, .hidden = true})
            .add("group", &T::group, "The group layer that it is in.", {.hidden = true})
            .add("visible", &T::visible, "Hidden layers are not drawn, but still collide.")
            .add("locked", &T::locked, "Tools leave it alone.")
            .add("collides", &T::collides, "Turn off for decoration: solid tiles then block nothing.",
                 {.when = "kind", .is = withCells})
            .add("cell_size", &T::cellSize, "Zero means the level's.",
                 {.unit = "px", .min = 0, .max = limits::cellPixels, .when = "kind", .is = withCells})
            .add("offset", &T::offset, "Shifts all that it holds.",
                 {.unit = "px", .min = -1000000, .max = 1000000})
            .add("parallax", &T::parallax, "How fast it scrolls: 1 with the level, 0 fixed to the screen.",
                 {.min = -16, .max = 16})
            .add("opacity", &T::opacity, "0 is invisible, 1 is solid.", {.min = 0, .max = 1})
            .add("tint", &T::tint, "Multiplies its colours.")
            .add("blend", &T::blend, "How it mixes with what is below.", {.choices = blendNames()})
            .add("palette", &T::palette, "A swap: other colours for the art in it.",
                 {.asset = AssetKind::Palette})
            .add("image", &T::image, "The picture.",
                 {.asset = AssetKind::Image, .when = "kind", .is = {"image"}})
            .add("repeat_x", &T::repeatX, "Repeats it sideways.", {.when = "kind", .is = {"image"}})
            .add("repeat_y", &T::repeatY, "Repeats it up and down.", {.when = "kind", .is = {"image"}})
            .add("source", &T::source, "The value layer that its rules read.", {.hidden = true})
            .add("rules", &T::rules, "The rules that turn values into tiles.",
                 {.asset = AssetKind::RuleSet, .when = "kind", .is = {"rules"}})
            .add("seed", &T::seed, "Another seed makes other random choices.",
                 {.min = 0, .max = 999999999, .when = "kind", .is = {"rules"}})
            .add("depth_sort", &T::depthSort,
                 "Draws what is lower on the screen in front, together with the sorted layers next to it.",
                 {.when = "kind", .is = {"tiles", "rules", "entities"}})
            .add("emissive", &T::emissive, "Keeps its own colours in the dark, as a sky or lava does.")
            .add("blocks_light", &T::blocksLight,
                 "Its solid cells cast shadows, block sight and keep rain off.",
                 {.when = "kind", .is = withCells})
            .add("drop_shadow", &T::dropShadow,
                 "Draws its dark shape behind it, this far off. Zero for none.",
                 {.unit = "px",
                  .min = -limits::dropShadow,
                  .max = limits::dropShadow,
                  .when = "kind",
                  .is = withArt})
            .add("shadow_opacity", &T::shadowOpacity, "How dark the drop shadow is.",
                 {.min = 0, .max = 1, .when = "kind", .is = withArt})
            .add("legend", &T::legend, "What its numbers mean.", {.when = "kind", .is = {"values"}}));
    return binding;
}

int Layer::useTileset(const std::string& name) {
    const int index = int(std::find(tilesets.begin(), tilesets.end(), name) - tilesets.begin());
    if (index == limits::tilesetsPerLayer) {
        throw Failure("", 0, phrase("a layer can use at most %1 tilesets", limits::tilesetsPerLayer));
    }
    if (index == int(tilesets.size())) {
        tilesets.push_back(name);
    }
    return index;
}

} // namespace retake
