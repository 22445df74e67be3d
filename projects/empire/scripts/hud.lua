-- What is drawn over the world: health, the bar at the bottom, and the minimap.

local map = require "map"
local pieces = require "pieces"
local rules = require "rules"

local hud = {}

hud.WIDTH, hud.HEIGHT, hud.BAR = 480, 270, 24

local PANEL = "#182038e8"
local REALM_INKS = {[0] = "#ffffff", "#58a8ff", "#ff4040", "#ffd030"}
-- A cell's size on the minimap.
local ACROSS, DOWN = 2, 1.75

local runs = {}
local style = {screen = true, fill = true}

local function fill(left, top, right, bottom, color)
    style.color = color
    draw.box(left, top, right, bottom, style)
end

local function minimap_box()
    return hud.WIDTH - 4 - map.columns * ACROSS, 4, hud.WIDTH - 4, 4 + #map.cells // map.columns * DOWN
end

-- The place in the level that a point of the screen shows on the minimap, if any.
function hud.on_minimap(x, y)
    local left, top, right, bottom = minimap_box()
    local _, _, width, height = level.bounds()
    if x >= left and x < right and y >= top and y < bottom then
        return (x - left) / (right - left) * width, (y - top) / (bottom - top) * height
    end
end

-- Call it when more has been seen. Neighbours of one colour are drawn as one box.
function hud.survey()
    runs = {}
    local run
    for _, cell in ipairs(map.cells) do
        local color = rules.seen[1][cell.index] and map.TERRAIN[cell.terrain].color
        if color and run and run.color == color and cell.column > 0 then
            run.last = cell.column
        else
            run = color and {row = cell.row, first = cell.column, last = cell.column, color = color}
            runs[#runs + 1] = run or nil
        end
    end
end

local function draw_minimap()
    local left, top, right, bottom = minimap_box()
    local function mark(first, last, row, color, margin)
        fill(left + first * ACROSS - margin, top + row * DOWN - margin,
            left + (last + 1) * ACROSS + margin, top + (row + 1) * DOWN + margin, color)
    end
    fill(left - 1, top - 1, right + 1, bottom + 1, "#586890")
    fill(left, top, right, bottom, "#0c1020")
    for _, run in ipairs(runs) do
        mark(run.first, run.last, run.row, run.color, 0)
    end
    for _, city in ipairs(rules.cities) do
        if rules.seen[1][city.cell.index] then
            mark(city.cell.column, city.cell.column, city.cell.row, REALM_INKS[city.realm], 1)
        end
    end
    for _, unit in ipairs(rules.units) do
        if unit.piece.visible then
            mark(unit.cell.column, unit.cell.column, unit.cell.row, REALM_INKS[unit.realm], 0)
        end
    end
    local _, _, width, height = level.bounds()
    local x1, y1, x2, y2 = game.view()
    local across, down = (right - left) / width, (bottom - top) / height
    draw.box(left + x1 * across, top + y1 * down, left + x2 * across, top + y2 * down, {screen = true})
end

local function draw_health(unit)
    local x, y = unit.piece.x - 8, unit.piece.y + 9
    local share = unit.health / rules.KINDS[unit.kind].health
    local color = unit.realm == 1 and unit.moves == 0 and "#8890a8" or share > 0.4 and "#70e060" or "#ff7040"
    draw.box(x - 1, y - 1, x + 17, y + 3, {fill = true, color = "#181420"})
    draw.box(x, y, x + math.max(1, 16 * share), y + 2, {fill = true, color = color})
end

function hud.describe(cell)
    if not cell or not rules.seen[1][cell.index] then
        return "Unexplored"
    end
    local unit, city, terrain = cell.unit, cell.city, map.TERRAIN[cell.terrain]
    if unit and unit.piece.visible then
        local kind = rules.KINDS[unit.kind]
        return ("%s: health %d/%d, moves %d"):format(kind.name, unit.health, kind.health, unit.moves)
    elseif city and city.realm == 1 then
        local kind = rules.KINDS[city.builds]
        local state = rules.has_room(1) and city.progress .. "/" .. kind.turns or "needs another city"
        return ("City: %s, %s. Click to change"):format(kind.name, state)
    end
    return city and "A city to take" or terrain.name .. ": costs " .. (terrain.land or terrain.sea)
end

function hud.show(words)
    for _, unit in ipairs(rules.units) do
        unit.piece.visible = unit.realm == 1 or pieces.is_in_sight(unit.cell)
        if unit.piece.visible then
            draw_health(unit)
        end
    end
    draw_minimap()
    fill(0, hud.HEIGHT - hud.BAR, hud.WIDTH, hud.HEIGHT, PANEL)
    local standing = ("Turn %d  Cities %d"):format(vars.turn, vars.cities)
    draw.text(standing, 6, hud.HEIGHT - 17, {screen = true, color = "#f8c848"})
    draw.text(words, 122, hud.HEIGHT - 17, {screen = true})
end

return hud
