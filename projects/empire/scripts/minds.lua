-- Computer players. Each plays one realm's turn, a unit in each tick. The general knows only the land that
-- its realm has seen, and the enemies that are in sight.

local map = require "map"
local rules = require "rules"

local minds = {}

local HURT = 0.4
local RALLY_DISTANCE = 7
local UNSEEN_PENALTY = 6
local LOOK_AHEAD = 3
local CELLS_PER_TICK = 150

local work = 0

-- Spreads wide searches over several ticks, so that no frame is late.
local function pace()
    work = (work + 1) % CELLS_PER_TICK
    if work == 0 then
        wait_ticks()
    end
end

local function each_unit(realm, act)
    for _, unit in ipairs(table.move(rules.units, 1, #rules.units, 1, {})) do
        if unit.realm == realm and not unit.dead then
            act(unit)
            wait_ticks()
        end
    end
end

local function stops_of(unit)
    local _, _, reached = rules.reach(unit)
    local stops = {}
    for _, cell in ipairs(reached) do
        stops[#stops + 1] = rules.can_stop(unit, cell) and cell or nil
    end
    return stops
end

local function is_spotted(enemy, realm)
    for _, things in ipairs {rules.units, rules.cities} do
        for _, own in ipairs(things) do
            if own.realm == realm and map.distance(own.cell, enemy.cell) <= rules.SIGHT then
                return true
            end
        end
    end
    return false
end

-- The weakest that it can get at, so that all who can pick the same one; and where to strike from.
local function best_fight(unit, stops)
    local prey, from
    for _, cell in ipairs(stops) do
        for _, other in ipairs(cell.around) do
            local enemy = other.unit
            if enemy and enemy.realm ~= unit.realm and (not prey or enemy.health < prey.health) then
                if is_spotted(enemy, unit.realm) then
                    prey, from = enemy, cell
                end
            end
        end
    end
    return prey, from
end

-- What going to a cell is worth, as a number of steps that count against it. Nil for no reason to go.
local function appeal(unit, cell, is_hurt)
    if not rules.seen[unit.realm][cell.index] then
        return not is_hurt and UNSEEN_PENALTY or nil
    elseif cell.city then
        local is_own = cell.city.realm == unit.realm
        return is_own == is_hurt and (not is_own or rules.can_stop(unit, cell)) and 0 or nil
    end
    local enemy = not is_hurt and cell.unit
    if enemy and enemy.realm ~= unit.realm and map.distance(unit.cell, cell) <= RALLY_DISTANCE then
        return is_spotted(enemy, unit.realm) and enemy.health / 2 or nil
    end
end

-- The next stage on the way to the most appealing place, and its cost. Unseen cells are not looked past.
local function find_stage(unit, is_hurt, cost_of)
    local sails = rules.KINDS[unit.kind].way == "sea"
    local goal, cheapest, asked = unit.cell, math.huge, {}
    local costs, before = map.spread({unit.cell}, cost_of, math.huge, function(cell, cost)
        pace()
        for _, other in ipairs(cell.around) do
            local counts = not asked[other.index] and not (sails and other.city)
            local against = counts and appeal(unit, other, is_hurt)
            asked[other.index] = true
            if against and cost + against < cheapest then
                goal, cheapest = cost_of(other) and other or cell, cost + against
            end
        end
        return cost >= cheapest
    end)
    while costs[goal.index] > unit.moves + LOOK_AHEAD do
        goal = before[goal.index]
    end
    return goal, costs[goal.index]
end

local function march(unit, stops, is_hurt)
    local way, seen = rules.KINDS[unit.kind].way, rules.seen[unit.realm]
    local function cost_of(cell)
        return seen[cell.index] and map.TERRAIN[cell.terrain][way] or nil
    end
    local stage, cost = find_stage(unit, is_hurt, cost_of)
    local from_stage = map.spread({stage}, cost_of, cost + LOOK_AHEAD, pace)
    local best = unit.cell
    for _, cell in ipairs(stops) do
        best = (from_stage[cell.index] or math.huge) < (from_stage[best.index] or math.huge) and cell or best
    end
    rules.move(unit, best)
end

local function command(unit)
    local stops = stops_of(unit)
    for _, cell in ipairs(stops) do
        if cell.city and cell.city.realm ~= unit.realm then
            return rules.move(unit, cell)
        end
    end
    local is_hurt = unit.health <= rules.KINDS[unit.kind].health * HURT
    local prey, from = best_fight(unit, stops)
    if prey and (not is_hurt or rules.damage(unit, prey) >= prey.health) then
        rules.move(unit, from)
        rules.attack(unit, prey)
    elseif not (is_hurt and unit.cell.city) then
        march(unit, stops, is_hurt)
    end
end

local function has_galley(realm)
    for _, things in ipairs {rules.units, rules.cities} do
        for _, thing in ipairs(things) do
            if thing.realm == realm and (thing.kind or thing.builds) == "galley" then
                return true
            end
        end
    end
    return false
end

function minds.general(realm)
    for _, city in ipairs(rules.cities) do
        if city.realm == realm and city.progress == 0 then
            local can_afford = rules.count(rules.cities, realm) > 2
            local sails = can_afford and map.is_coast(city.cell) and not has_galley(realm)
            city.builds = sails and "galley" or random.pick {"soldier", "rider"}
        end
    end
    each_unit(realm, command)
end

-- A yardstick: any legal move, and then any legal attack.
function minds.at_random(realm)
    for _, city in ipairs(rules.cities) do
        if city.realm == realm and city.progress == 0 then
            city.builds = random.pick {"soldier", "rider", map.is_coast(city.cell) and "galley" or nil}
        end
    end
    each_unit(realm, function(unit)
        rules.move(unit, random.pick(stops_of(unit)))
        for _, cell in ipairs(random.shuffle {table.unpack(unit.cell.around)}) do
            if cell.unit and cell.unit.realm ~= realm then
                return rules.attack(unit, cell.unit)
            end
        end
    end)
end

return minds
