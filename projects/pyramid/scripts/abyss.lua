-- Lies in a layer behind the cubes, since what a script spawns goes into its own layer.

local hopping = require "hopping"

local function show_fall(hopper)
    if not hopper.exists then
        return
    end
    local copy = game.spawn("faller", hopper.x, hopper.y)
    copy.sprite.sprite = hopper.sprite.sprite
    copy.facing = hopper.facing
    copy:play(hopper.clip)
    hopping.drop(copy)
    copy:destroy()
end

function start(self)
    signal.on("fell_behind", show_fall)
end
