-- The hexes of the layer "Terrain". `cells` lists them in reading order; each has its `index`, `column`,
-- `row`, `x`, `y`, `terrain`, the cells `around` it, and perhaps a `city` and a `unit`.

local map = {}

map.SEA, map.SHALLOWS, map.SAND, map.GRASS, map.FOREST, map.HILLS = 1, 2, 3, 4, 5, 6

map.TERRAIN = {
    {name = "Sea", sea = 1, cover = 1, color = "#1c4478"},
    {name = "Shallows", sea = 1, cover = 1, color = "#3890b8"},
    {name = "Sand", land = 1, cover = 1, color = "#e0cc8c"},
    {name = "Grass", land = 1, cover = 1, color = "#70b450"},
    {name = "Forest", land = 2, cover = 1.25, color = "#2f7c40"},
    {name = "Hills", land = 3, cover = 1.5, color = "#a89c94"},
}

function map.at(column, row)
    return column >= 0 and column < map.columns and map.cells[row * map.columns + column + 1] or nil
end

function map.under(x, y)
    return map.at(level.cell_at("Terrain", x, y))
end

-- In steps. Odd rows lie half a cell to the right.
function map.distance(a, b)
    local down = b.row - a.row
    local across = (b.column - b.row // 2) - (a.column - a.row // 2)
    return math.max(math.abs(down), math.abs(across), math.abs(down + across))
end

function map.read()
    local _, _, width, height = level.bounds()
    local rows
    map.columns, rows = level.cell_at("Terrain", width - 18, height - 14)
    map.columns, map.cells = map.columns + 1, {}
    for index = 1, map.columns * (rows + 1) do
        local column, row = (index - 1) % map.columns, (index - 1) // map.columns
        local x, y = level.cell_center("Terrain", column, row)
        local terrain = math.max(map.SEA, level.value("Terrain", column, row))
        map.cells[index] = {
            index = index, column = column, row = row, x = x, y = y, terrain = terrain, around = {},
        }
    end
    for _, cell in ipairs(map.cells) do
        local shift = cell.row % 2
        for _, step in ipairs {{1, 0}, {shift, 1}, {shift - 1, 1}} do
            local other = map.at(cell.column + step[1], cell.row + step[2])
            if other then
                table.insert(cell.around, other)
                table.insert(other.around, cell)
            end
        end
    end
end

function map.is_coast(cell)
    for _, other in ipairs(cell.around) do
        if (other.terrain >= map.SAND) ~= (cell.terrain >= map.SAND) then
            return true
        end
    end
    return false
end

function map.regenerate()
    local values = {water = map.SEA, sand = map.SAND, grass = map.GRASS, hill = map.HILLS}
    generate.island {layer = "Terrain", land = 0.5, scale = 10, beach = 0.15, hills = 0.12, values = values}
    local woods = generate.caves {columns = 64, rows = 64, rock = 0.42, smoothing = 1, connected = false}
    map.read()
    for _, cell in ipairs(map.cells) do
        if cell.terrain == map.SEA and map.is_coast(cell) then
            cell.terrain = map.SHALLOWS
        elseif cell.terrain == map.GRASS and woods[cell.row % 64][cell.column % 64] == "rock" then
            cell.terrain = map.FOREST
        end
        level.set_value("Terrain", cell.column, cell.row, cell.terrain)
    end
end

-- Spreads from `sources` as far as `limit`. `cost_of(cell)` is nil where there is no way.
-- Gives each reached cell's cost and the cell before it, by index, and those cells with the cheapest first.
-- `visit(cell, cost)` is called for each of them. It may wait, and ends the search by giving true.
function map.spread(sources, cost_of, limit, visit)
    local costs, before, reached = {}, {}, {}
    local waiting, dearest = {[0] = table.move(sources, 1, #sources, 1, {})}, 0
    for _, cell in ipairs(sources) do
        costs[cell.index] = 0
    end
    local cost = 0
    while cost <= dearest do
        for _, cell in ipairs(waiting[cost] or {}) do
            reached[#reached + 1] = cell
            for _, other in ipairs(cell.around) do
                -- A step costs the same from every side, so the first way found to a cell is the cheapest.
                local step = not costs[other.index] and cost_of(other)
                if step and cost + step <= limit then
                    local total = cost + step
                    costs[other.index], before[other.index] = total, cell
                    waiting[total] = waiting[total] or {}
                    table.insert(waiting[total], other)
                    dearest = math.max(dearest, total)
                end
            end
            if visit and visit(cell, cost) then
                return costs, before, reached
            end
        end
        cost = cost + 1
    end
    return costs, before, reached
end

function map.land_cost(cell)
    return map.TERRAIN[cell.terrain].land
end

-- The cells of the largest island.
function map.mainland()
    local known, largest = {}, {}
    for _, cell in ipairs(map.cells) do
        if map.land_cost(cell) and not known[cell.index] then
            local _, _, island = map.spread({cell}, map.land_cost, math.huge)
            for _, part in ipairs(island) do
                known[part.index] = true
            end
            largest = #island > #largest and island or largest
        end
    end
    return largest
end

return map
