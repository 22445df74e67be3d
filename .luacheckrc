-- Written from the declarations of Retake's bindings; do not edit.
include_files = {"**/scripts/**/*.lua"}
max_line_length = 110
-- A callback need not use all its parameters.
unused_args = false
std = {
    globals = {
        "start", "tick", "touch", "leave", "died", "destroyed",
        "fields", "vars",
    },
    read_globals = {
        "_G",
        "_VERSION", "assert", "error", "getmetatable", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber", "tostring", "type", "xpcall",
        coroutine = {fields = {"close", "create", "isyieldable", "resume", "running", "status", "wrap", "yield"}},
        math = {fields = {"abs", "acos", "asin", "atan", "ceil", "cos", "deg", "exp", "floor", "fmod", "huge", "log", "max", "maxinteger", "min", "mininteger", "modf", "pi", "rad", "random", "sin", "sqrt", "tan", "tointeger", "type", "ult"}},
        string = {fields = {"byte", "char", "find", "format", "gmatch", "gsub", "len", "lower", "match", "rep", "reverse", "sub", "upper"}},
        table = {fields = {"concat", "insert", "move", "pack", "remove", "sort", "unpack"}},
        utf8 = {fields = {"char", "charpattern", "codepoint", "codes", "len", "offset"}},
        "print", "require",
        game = {fields = {"dt", "ticks", "time", "player", "find", "find_tagged", "find_prefab", "find_in", "spawn", "view", "go_to", "win", "won", "deaths"}},
        level = {fields = {"name", "bounds", "field", "cell_at", "cell_center", "tile", "tile_field", "set_tile", "value", "set_value", "solid_at", "ray"}},
        navigation = {fields = {"path", "range", "in_sight"}},
        input = {fields = {"held", "pressed", "released", "pointer", "screen_pointer"}},
        sound = {fields = {"play"}},
    },
}
