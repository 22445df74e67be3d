-- A saved game holds the variables and the terrain, so the rest of a campaign goes into `vars.campaign`.

local map = require "map"
local rules = require "rules"

local keeping = {}

local function plain(things)
    local list = {}
    for index, thing in ipairs(things) do
        list[index] = {}
        for key, value in pairs(thing) do
            if key ~= "piece" then
                list[index][key] = key == "cell" and value.index or value
            end
        end
    end
    return list
end

function keeping.note()
    local seen = {}
    for realm, known in ipairs(rules.seen) do
        local marks = {}
        for index = 1, #map.cells do
            marks[index] = known[index] and "x" or "-"
        end
        seen[realm] = table.concat(marks)
    end
    vars.campaign = {units = plain(rules.units), cities = plain(rules.cities), seen = seen}
end

function keeping.restore()
    local campaign = vars.campaign
    map.read()
    for realm, marks in ipairs(campaign.seen) do
        for index in marks:gmatch("()x") do
            rules.seen[realm][index] = true
        end
    end
    for _, city in ipairs(campaign.cities) do
        city.cell = map.cells[city.cell]
        rules.add_city(city)
    end
    for _, unit in ipairs(campaign.units) do
        unit.cell = map.cells[unit.cell]
        rules.add_unit(unit)
    end
end

return keeping
