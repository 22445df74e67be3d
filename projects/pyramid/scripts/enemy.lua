-- Drops onto a cube below the top. It chases the frog for a while, and then bounces down and off.

local hopping = require "hopping"

fields = {
    chases = {type = "int", default = 0, min = 0, max = 999, help = "For how many hops."},
    hop_time = {default = 0.35, min = 0.1, max = 2, unit = "s"},
    rest = {default = 0.25, min = 0, max = 2, unit = "s", help = "After each hop."},
    call = {type = "sound", default = "bounce.wav", help = "Plays as it lands."},
}

local function way_down()
    return hopping.WAYS[random.integer(1, 2)]
end

local function way_to(self, frog)
    local best, nearest = way_down(), math.huge
    for _, way in ipairs(hopping.WAYS) do
        local column, row = self.column + way.column, self.row + way.row
        local distance = math.abs(column - frog.column) + math.abs(row - frog.row)
        if distance < nearest and hopping.has_cube(column, row) then
            best, nearest = way, distance
        end
    end
    return best
end

function start(self)
    local frog = game.find_tagged("frog")[1]
    local side = way_down()
    hopping.place(self, frog.home.column + side.column, frog.home.row + side.row)
    self.y = self.y - 80
    wait_for(tween.to(self, 0.7, {y = self.y + 80}, "in_quad"))
    self.arrived = true
    local hops = 0
    repeat
        sound.play(self.call, 0.6)
        wait(self.rest)
        hops = hops + 1
    until not hopping.hop(self, hops <= self.chases and way_to(self, frog) or way_down(), self.hop_time)
    self:destroy()
end
