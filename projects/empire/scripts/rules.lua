-- What units and cities can do, whoever commands them. Realms are numbered from 1; 0 is the free cities.

local map = require "map"
local pieces = require "pieces"

local rules = {}

rules.KINDS = {
    soldier = {name = "Soldiers", way = "land", moves = 3, health = 12, attack = 4, turns = 3},
    rider = {name = "Riders", way = "land", moves = 5, health = 8, attack = 5, turns = 4},
    galley = {name = "Galley", way = "sea", moves = 6, health = 12, attack = 4, turns = 4},
}
rules.SIGHT = 4

local UNITS_PER_CITY = 2
local CITY_COVER = 1.25

function rules.clear()
    rules.units, rules.cities, rules.seen = {}, {}, {{}, {}, {}}
end

function rules.count(things, realm)
    local total = 0
    for _, thing in ipairs(things) do
        total = total + (thing.realm == realm and 1 or 0)
    end
    return total
end

local function look_around(realm, cell)
    if not cell.in_sight then
        cell.in_sight = select(3, map.spread({cell}, function() return 1 end, rules.SIGHT))
    end
    local seen = rules.seen[realm]
    for _, other in ipairs(cell.in_sight) do
        seen[other.index] = true
    end
end

function rules.add_city(city)
    city.cell.city = city
    table.insert(rules.cities, city)
    pieces.add_city(city)
    if city.realm > 0 then
        look_around(city.realm, city.cell)
    end
end

function rules.add_unit(unit)
    local kind = rules.KINDS[unit.kind]
    unit.health, unit.moves = unit.health or kind.health, unit.moves or kind.moves
    unit.cell.unit = unit
    table.insert(rules.units, unit)
    pieces.add_unit(unit)
    look_around(unit.realm, unit.cell)
end

local function remove(unit)
    unit.cell.unit, unit.dead = nil, true
    unit.piece:destroy()
    for index, other in ipairs(rules.units) do
        if other == unit then
            return table.remove(rules.units, index)
        end
    end
end

-- As `map.spread`. It passes through its own realm's units, but cannot stop on one.
function rules.reach(unit, limit)
    local way = rules.KINDS[unit.kind].way
    return map.spread({unit.cell}, function(cell)
        return (not cell.unit or cell.unit.realm == unit.realm) and map.TERRAIN[cell.terrain][way] or nil
    end, limit or unit.moves)
end

function rules.can_stop(unit, cell)
    return not cell.unit or cell.unit == unit
end

-- Without the cell that it starts in.
function rules.path_to(cell, before)
    local path = {}
    while before[cell.index] do
        table.insert(path, 1, cell)
        cell = before[cell.index]
    end
    return path
end

local function capture(city, realm)
    local loser = city.realm
    city.realm, city.builds, city.progress = realm, "soldier", 0
    if rules.count(rules.cities, loser) == 0 then
        for index = #rules.units, 1, -1 do
            if rules.units[index].realm == loser then
                remove(rules.units[index])
            end
        end
    end
    pieces.change_hands(city)
end

-- `cell` is one that it can reach and stop in.
function rules.move(unit, cell)
    local costs, before = rules.reach(unit)
    unit.cell.unit = nil
    unit.cell, cell.unit = cell, unit
    unit.moves = unit.moves - costs[cell.index]
    for _, step in ipairs(rules.path_to(cell, before)) do
        look_around(unit.realm, step)
        pieces.step(unit, step)
    end
    if cell.city and cell.city.realm ~= unit.realm then
        unit.moves = 0
        capture(cell.city, unit.realm)
    end
end

-- On average. The wounded hit less hard.
function rules.damage(unit, enemy)
    local kind = rules.KINDS[unit.kind]
    local cover = map.TERRAIN[enemy.cell.terrain].cover * (enemy.cell.city and CITY_COVER or 1)
    return kind.attack * (0.6 + 0.6 * unit.health / kind.health) / cover
end

-- It ends the unit's turn. An enemy that survives hits back at half strength.
function rules.attack(unit, enemy)
    local function hit(by, target, share)
        target.health = target.health - math.floor(rules.damage(by, target) * share + random.number())
        if target.health <= 0 then
            remove(target)
        end
    end
    unit.moves = 0
    pieces.strike(unit, enemy)
    hit(unit, enemy, 1)
    if not enemy.dead then
        hit(enemy, unit, 0.5)
    end
end

local function launch_site(city)
    local way = rules.KINDS[city.builds].way
    for _, cell in ipairs {city.cell, table.unpack(city.cell.around)} do
        if not cell.unit and map.TERRAIN[cell.terrain][way] then
            return cell
        end
    end
end

function rules.has_room(realm)
    return rules.count(rules.units, realm) <= UNITS_PER_CITY * rules.count(rules.cities, realm)
end

function rules.begin_turn(realm)
    for _, unit in ipairs(rules.units) do
        if unit.realm == realm then
            local kind = rules.KINDS[unit.kind]
            local rest = unit.cell.city and 4 or unit.moves == kind.moves and 1 or 0
            unit.health, unit.moves = math.min(kind.health, unit.health + rest), kind.moves
        end
    end
    for _, city in ipairs(rules.cities) do
        if city.realm == realm then
            local turns = rules.KINDS[city.builds].turns
            city.progress = math.min(city.progress + 1, turns)
            local site = city.progress == turns and rules.has_room(realm) and launch_site(city)
            if site then
                city.progress = 0
                rules.add_unit {realm = realm, kind = city.builds, cell = site}
            end
        end
    end
end

return rules
