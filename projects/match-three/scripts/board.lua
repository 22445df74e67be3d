-- The rules, with nothing to see. A board is a list of cells, each with `column`, `row`, its four
-- neighbours, the `kind` of its gem, and whether that is `locked`.

local board = {}

local LINE = 3
local MOST_TRIES = 200

-- `cells` are in reading order.
function board.link(cells)
    local at = {}
    for _, cell in ipairs(cells) do
        at[cell.column .. "," .. cell.row] = cell
    end
    for _, cell in ipairs(cells) do
        cell.right = at[(cell.column + 1) .. "," .. cell.row]
        cell.below = at[cell.column .. "," .. (cell.row + 1)]
        cell.left = at[(cell.column - 1) .. "," .. cell.row]
        cell.above = at[cell.column .. "," .. (cell.row - 1)]
    end
    return cells
end

local function run_length(cell, way)
    local length, other = 0, cell[way]
    while other and other.kind == cell.kind do
        length, other = length + 1, other[way]
    end
    return length
end

local function is_in_line(cell)
    return run_length(cell, "left") + run_length(cell, "right") + 1 >= LINE
        or run_length(cell, "above") + run_length(cell, "below") + 1 >= LINE
end

function board.matches(cells)
    local found = {}
    for _, cell in ipairs(cells) do
        if is_in_line(cell) then
            found[#found + 1] = cell
        end
    end
    return found
end

function board.swap(a, b)
    a.kind, b.kind = b.kind, a.kind
    a.gem, b.gem = b.gem, a.gem
end

function board.makes_line(a, b)
    if not b or a.locked or b.locked then
        return false
    end
    board.swap(a, b)
    local does = is_in_line(a) or is_in_line(b)
    board.swap(a, b)
    return does
end

-- Two cells whose swap makes a line, or nothing.
function board.find_move(cells)
    for _, cell in ipairs(cells) do
        for _, way in ipairs {"right", "below"} do
            if board.makes_line(cell, cell[way]) then
                return cell, cell[way]
            end
        end
    end
end

-- Gives the cells that have no kind one that makes no line.
function board.deal(cells, kinds)
    for _, cell in ipairs(cells) do
        local tries = cell.kind and 0 or MOST_TRIES
        for _ = 1, tries do
            cell.kind = random.integer(1, kinds)
            if not is_in_line(cell) then
                break
            end
        end
    end
end

-- Rearranges the loose gems until there is a move and no line. False when that cannot be found.
function board.shuffle(cells)
    local loose = {}
    for _, cell in ipairs(cells) do
        loose[#loose + 1] = not cell.locked and cell or nil
    end
    for try = 1, MOST_TRIES do
        for _, cell in ipairs(loose) do
            if try == 1 or is_in_line(cell) or random.chance(0.1) then
                board.swap(cell, random.pick(loose))
            end
        end
        if #board.matches(cells) == 0 and board.find_move(cells) then
            return true
        end
    end
    return false
end

-- Gems fall into the cells that have no kind, past locks and holes, and new ones follow from above.
-- Each new one's cell gets `entry`: the row that it starts in.
function board.collapse(cells, kinds)
    local columns = {}
    for index = #cells, 1, -1 do
        local cell = cells[index]
        columns[cell.column] = columns[cell.column] or {}
        if not cell.locked then
            table.insert(columns[cell.column], cell)
        end
    end
    for _, column in pairs(columns) do
        local filled = 0
        for _, cell in ipairs(column) do
            if cell.kind then
                filled = filled + 1
                board.swap(cell, column[filled])
            end
        end
        for index = filled + 1, #column do
            column[index].kind = random.integer(1, kinds)
            column[index].entry = column[#column].row - (index - filled)
        end
    end
end

return board
