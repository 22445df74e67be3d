#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/call.h"
#include "runtime/script/generating.h"
#include "runtime/script/reference.h"
#include "runtime/world/live_level.h"
#include "runtime/world/world_state.h"

#include <deque>

namespace retake::script {

namespace {

using generation::Generator;

constexpr int stepsPerCell = 40;
constexpr int stepsPerDugCell = 150;

/// What every generator takes besides its own options.
struct Placement {
    std::string layer;
    std::optional<int> column;
    std::optional<int> row;
    std::optional<int> columns;
    std::optional<int> rows;
    std::optional<std::int64_t> seed;
    Record values;
};

const Binding<Placement>& placementOptions() {
    using P = Placement;
    static const auto binding = Binding<P>("a generator")
                                    .add("layer", &P::layer, "", {.names = "layer"})
                                    .add("column", &P::column, "")
                                    .add("row", &P::row, "")
                                    .add("columns", &P::columns, "", {.min = 1})
                                    .add("rows", &P::rows, "", {.min = 1})
                                    .add("seed", &P::seed, "", {.min = -0x1p53, .max = 0x1p53})
                                    .add("values", &P::values, "");
    return binding;
}

Schema everyOption(const Generator& generator) {
    Schema schema = *generator.options;
    schema.fields.insert(schema.fields.end(), placementOptions().fields.begin(),
                         placementOptions().fields.end());
    return schema;
}

/// For each outcome the value to write, or nothing to leave its cells alone.
std::vector<std::optional<int>> valuesToWrite(const Generator& generator, const Record& chosen) {
    Schema schema;
    Record numbers = chosen;
    for (const generation::Outcome& outcome : generator.outcomes) {
        schema.fields.push_back(
            {{.min = 0, .max = highestCellValue}, outcome.name, "", Type::Int, outcome.value});
        numbers.set(outcome.name, chosen[outcome.name] == Value(false) ? Value() : chosen[outcome.name]);
    }
    numbers = generation::checkedOptions(schema, numbers);
    std::vector<std::optional<int>> values(generator.outcomes.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (const std::string& name = generator.outcomes[index].name; chosen[name] != Value(false)) {
            values[index] = int(*numbers[name].as<std::int64_t>());
        }
    }
    return values;
}

Rect areaOf(const Placement& placement, const std::optional<PlacedLayer>& layer) {
    const Point corner{placement.column.value_or(0), placement.row.value_or(0)};
    if ((!placement.columns || !placement.rows) && (!layer || layer->cells == cellSpace)) {
        throw Failure(
            "", 0, phrase("a generator needs columns and rows, or a layer of a level that is not endless"));
    }
    return Rect::at(corner, {placement.columns ? *placement.columns : layer->cells.right() - corner.x,
                             placement.rows ? *placement.rows : layer->cells.bottom() - corner.y});
}

void pushPlan(lua_State* lua, const Generator& generator, Rect area, const generation::Plan& plan) {
    lua_newtable(lua);
    const int rows = lua_gettop(lua);
    for (const generation::Outcome& outcome : generator.outcomes) {
        pushText(lua, outcome.name);
    }
    auto next = plan.begin();
    for (int row = area.y; row < area.bottom(); ++row) {
        lua_newtable(lua);
        for (int column = area.x; column < area.right(); ++column) {
            lua_pushvalue(lua, rows + 1 + *next++);
            lua_rawseti(lua, -2, column);
        }
        lua_rawseti(lua, rows, row);
    }
    lua_settop(lua, rows);
}

std::string optionsType(const Generator& generator) {
    return labelOf(generator.name) + "Options";
}

template <const Generator& (*Chosen)()>
int run(Call& call) {
    World& world = call.world;
    const LiveLevel& level = *world.state().level;
    luaL_checktype(call.lua, 1, LUA_TTABLE);
    callGenerator(call.lua, Chosen(), call.value(1).record(),
                  {*level.placed()->props, [&](const std::string& layer) { return level.layer(layer); },
                   std::bind_front(&World::setCellValue, &world), stepsPerDugCell, world.random()});
    return 1;
}

/// Written out from the generators' own declarations.
struct Declarations {
    Declarations() {
        add(generation::caves(), run<generation::caves>);
        add(generation::maze(), run<generation::maze>);
        add(generation::rooms(), run<generation::rooms>);
        add(generation::island(), run<generation::island>);
    }

    void add(const Generator& generator, int (*function)(Call&)) {
        functions.push_back({keep(signatureOf(generator)), keep(helpOf(generator)), 2000, function});
        std::string keys;
        for (const Field& field : everyOption(generator).fields) {
            keys += (keys.empty() ? "" : ", ") + field.key + "?: " + luaTypeOf(field);
        }
        std::string help;
        for (const Field& field : generator.options->fields) {
            help += (help.empty() ? "`" : " `") + field.key + "` (" + field.defaultValue.text() +
                    "): " + field.help;
        }
        types.push_back({keep(optionsType(generator) + ": {" + keys + "}"), keep(help)});
    }

    const char* keep(std::string text) { return texts.emplace_back(std::move(text)).c_str(); }

    std::deque<std::string> texts;
    std::vector<Function> functions;
    std::vector<Description> types{
        {"Plan: string[][]",
         "What a generator made of each cell, as `plan[row][column]` in the level's own numbers."}};
};

} // namespace

std::string signatureOf(const Generator& generator) {
    return generator.name + "(options: " + optionsType(generator) + "): Plan";
}

std::string helpOf(const Generator& generator) {
    std::string outcomes;
    for (const generation::Outcome& outcome : generator.outcomes) {
        outcomes +=
            (outcomes.empty() ? "`" : ", `") + outcome.name + "` (" + std::to_string(outcome.value) + ")";
    }
    return generator.help + " Its outcomes are " + outcomes + ".";
}

void callGenerator(lua_State* lua, const Generator& generator, Record arguments,
                   const GenerationTarget& target) {
    // An empty table reads as a list.
    arguments.set("values", arguments["values"] == Value(List()) ? Value() : arguments["values"]);
    Record options = generation::checkedOptions(everyOption(generator), arguments);
    const Placement placement = placementOptions().decode(options);
    for (const Field& field : placementOptions().fields) {
        options.set(field.key, {});
    }
    const auto values = valuesToWrite(generator, arguments["values"].record());
    const auto layer = placement.layer.empty() ? std::nullopt : std::optional(target.layer(placement.layer));
    const Rect area = areaOf(placement, layer);
    generation::checkArea(area);
    spend(lua, std::int64_t(area.width) * area.height * (stepsPerCell + (layer ? target.stepsPerValue : 0)));

    const std::uint64_t seed = placement.seed ? std::uint64_t(*placement.seed) : target.random.next();
    const generation::Plan plan =
        generator.generate({layer ? layer->grid : target.grid, area}, options, seed);
    for (int index = 0; layer && index < std::ssize(plan); ++index) {
        if (const std::optional<int> value = values[plan[index]]) {
            target.setValue(placement.layer, area.topLeft() + Point{index % area.width, index / area.width},
                            *value);
        }
    }
    pushPlan(lua, generator, area, plan);
}

Api generateApi() {
    static const Declarations declared;
    return {
        .module = "generate",
        .help =
            "The [generators](generators.md). Each fills `columns` x `rows` cells from `column`, `row`. "
            "With a value `layer` it also writes them there, by default all over it; `values`, such as "
            "`{wall = 2, passage = false}`, says what each outcome writes, and `false` leaves its cells "
            "alone. Without a `seed` it draws one from the game's generator. A cell costs 40 steps, or 190 "
            "if it is written.",
        .functions = declared.functions,
        .types = declared.types};
}

} // namespace retake::script
