-- Founds the realms and gives them their turns. Its entity is also the camera.

local ending = require "ending"
local hud = require "hud"
local human = require "human"
local keeping = require "keeping"
local map = require "map"
local minds = require "minds"
local rules = require "rules"

fields = {
    new_land = {default = true, help = "Generates the terrain for each game, in place of what is painted."},
    city_count = {type = "int", default = 16, min = 3, max = 40},
    city_spacing = {type = "int", default = 6, min = 2, max = 12, unit = "cells"},
}

local function nearest(cell, others)
    local least = math.huge
    for _, other in ipairs(others) do
        least = math.min(least, map.distance(cell, other))
    end
    return least
end

local function found_realms(self)
    local sites = {}
    for _, cell in ipairs(random.shuffle(map.mainland())) do
        local is_open = cell.terrain <= map.GRASS
        if #sites < self.city_count and is_open and nearest(cell, sites) >= self.city_spacing then
            table.insert(sites, cell)
        end
    end
    -- Capitals lie as far apart as they can.
    local capitals = {}
    for realm = 1, math.min(vars.rivals + 1, #sites) do
        local others = realm == 1 and {sites[1]} or capitals
        table.sort(sites, function(a, b) return nearest(a, others) < nearest(b, others) end)
        capitals[realm] = table.remove(sites)
        rules.add_city {realm = realm, cell = capitals[realm], builds = "soldier", progress = 0}
        rules.add_unit {realm = realm, kind = "rider", cell = capitals[realm]}
    end
    for _, cell in ipairs(sites) do
        rules.add_city {realm = 0, cell = cell, builds = "soldier", progress = 0}
    end
end

local function rival_cities()
    return #rules.cities - rules.count(rules.cities, 0) - rules.count(rules.cities, 1)
end

local function is_decided()
    return rules.count(rules.cities, 1) == 0 or rival_cities() == 0
end

local function play_turn(self, realm)
    self.moving = realm
    if realm > 1 or vars.blue_mind == "general" then
        minds.general(realm)
    elseif vars.blue_mind == "random" then
        minds.at_random(realm)
    else
        self.ended = false
        human.play_turn(self, function() return self.ended or is_decided() end, keeping.note)
    end
end

local function run(self)
    local realm = 1
    while not is_decided() do
        play_turn(self, realm)
        wait_ticks()
        realm = realm % (vars.rivals + 1) + 1
        vars.turn = vars.turn + (realm == 1 and 1 or 0)
        rules.begin_turn(realm)
    end
    local won = rival_cities() == 0
    vars.score = 100 * rules.count(rules.cities, 1) + (won and 20 * math.max(0, 150 - vars.turn) or 0)
    ending.finish(won, won and "The land is yours" or "Your realm has fallen")
end

function start(self)
    rules.clear()
    if vars.campaign then
        keeping.restore()
    else
        vars.turn = 1
        if self.new_land then
            map.regenerate()
        else
            map.read()
        end
        found_realms(self)
    end
    for _, city in ipairs(rules.cities) do
        if city.realm == 1 then
            human.look_at(self, city.cell.x, city.cell.y)
        end
    end
    signal.on("end_turn", function() self.ended = true end)
    for kind in pairs(rules.KINDS) do
        signal.on("build_" .. kind, function()
            human.build(kind)
            keeping.note()
        end)
    end
    task.start(run, self)
end

function tick(self)
    vars.cities, vars.units = rules.count(rules.cities, 1), rules.count(rules.units, 1)
    human.scroll(self)
    human.show_plan()
    hud.show(self.moving == 1 and hud.describe(human.pointed_cell()) or "The rivals are moving")
end
