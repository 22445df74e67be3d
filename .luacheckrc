-- What a game's script can see; docs/scripting.md describes it.
include_files = {"projects/**/scripts/**/*.lua"}
max_line_length = 110
-- A callback need not use all its parameters.
unused_args = false

local function names(list)
    local fields = {}
    for name in list:gmatch("%S+") do
        fields[#fields + 1] = name
    end
    return fields
end

local provided = names [[
    _G _VERSION assert error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset require
    select setmetatable tonumber tostring type xpcall
]]
for module, members in pairs {
    coroutine = "close create isyieldable resume running status wrap yield",
    math = [[abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad
             random sin sqrt tan tointeger type ult]],
    string = "byte char find format gmatch gsub len lower match rep reverse sub upper",
    table = "concat insert move pack remove sort unpack",
    utf8 = "char charpattern codepoint codes len offset",
    game = "deaths dt find find_in find_prefab find_tagged go_to player spawn ticks time view win won",
    level = "bounds cell_at cell_center field name ray set_tile set_value solid_at tile value",
    input = "held pointer pressed released screen_pointer",
    sound = "play",
} do
    provided[module] = {fields = names(members)}
end

std = {read_globals = provided, globals = names "start tick touch leave died destroyed vars"}
