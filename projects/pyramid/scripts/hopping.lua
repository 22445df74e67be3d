-- Moving over the cubes, which are the tiles of the layer "Cubes". A hopper has a `column` and a `row`.

local hopping = {}

hopping.WAYS = {
    {action = "down_right", column = 1, row = 0},
    {action = "down_left", column = 0, row = 1},
    {action = "up_left", column = -1, row = 0},
    {action = "up_right", column = 0, row = -1},
}

local HEIGHT = 14

function hopping.has_cube(column, row)
    return level.tile("Cubes", column, row) ~= nil
end

function hopping.place(hopper, column, row)
    hopper.column, hopper.row = column, row
    hopper.x, hopper.y = level.cell_center("Cubes", column, row)
end

function hopping.drop(thing)
    wait_for(tween.to(thing, 0.8, {y = thing.y + 240}, "in_quad"))
end

-- What falls off the back must pass behind the cubes, so a copy falls in a layer below them.
local function fall(hopper, behind)
    if behind then
        hopper.visible = false
        signal.send("fell_behind", hopper)
    end
    wait_ticks(2)
    hopping.drop(hopper)
end

-- Waits until it has landed. False when it went over the edge instead.
function hopping.hop(hopper, way, seconds, suffix)
    local from_x, from_y = hopper.x, hopper.y
    hopper.column, hopper.row = hopper.column + way.column, hopper.row + way.row
    local to_x, to_y = level.cell_center("Cubes", hopper.column, hopper.row)
    hopper.facing = to_x > from_x and 1 or -1
    hopper:play("leap" .. (suffix or ""))
    local ticks = math.ceil(seconds / game.dt)
    for step = 1, ticks do
        local part = step / ticks
        hopper.x = from_x + (to_x - from_x) * part
        hopper.y = from_y + (to_y - from_y) * part - HEIGHT * 4 * part * (1 - part)
        wait_ticks()
    end
    if not hopping.has_cube(hopper.column, hopper.row) then
        hopper.falling = true
        if hopper:has_tag("frog") then
            sound.play("fall.wav")
        end
        fall(hopper, to_y < from_y)
        return false
    end
    hopper:play("sit" .. (suffix or ""))
    return true
end

return hopping
