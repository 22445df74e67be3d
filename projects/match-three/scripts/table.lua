-- Plays the board that is painted on the layer "Board": a gem lies on each tile.

local board = require "board"
local ending = require "ending"
local gems = require "gems"

fields = {
    target = {type = "int", default = 1000, min = 1, help = "Points to make here. All locks must go too."},
    moves = {type = "int", default = 20, min = 1, max = 999},
    kinds = {type = "int", default = 5, min = 3, max = 6, help = "Fewer kinds of gem make longer cascades."},
    next_board = {type = "level", help = "With none, this board wins the game."},
}

local POINTS_PER_GEM = 20
local POINTS_PER_SPARE_MOVE = 50
local DRAG_DISTANCE = 8
local HINT_SECONDS = 6

local function read_cells()
    local cells = {}
    local _, _, width, height = level.bounds()
    local columns, rows = level.cell_at("Board", width, height)
    for row = 0, rows do
        for column = 0, columns do
            if level.tile("Board", column, row) then
                local x, y = level.cell_center("Board", column, row)
                cells[#cells + 1] = {column = column, row = row, x = x, y = y}
            end
        end
    end
    return board.link(cells)
end

local function cell_under_pointer(self)
    local column, row = level.cell_at("Board", input.pointer())
    for _, cell in ipairs(self.cells) do
        if cell.column == column and cell.row == row then
            return cell
        end
    end
end

-- Waits for a gem to be dragged towards a neighbour, and gives both cells.
local function await_drag(self)
    local hint_at = game.time() + HINT_SECONDS
    while true do
        wait_ticks()
        if input.pointer_pressed() then
            self.held = cell_under_pointer(self)
        end
        local x, y = input.drag()
        local from = self.held
        if from and math.max(math.abs(x), math.abs(y)) >= DRAG_DISTANCE then
            local across = math.abs(x) > math.abs(y)
            local to = from[across and (x > 0 and "right" or "left") or (y > 0 and "below" or "above")]
            self.held = nil
            if to then
                return from, to
            end
        elseif not input.pointer_held() then
            self.held = nil
        end
        if game.time() > hint_at then
            hint_at = game.time() + 2
            board.find_move(self.cells).gem:start_flash("#ffffffc0", 0.6)
        end
    end
end

local function count_locks(self)
    vars.locks = 0
    for _, cell in ipairs(self.cells) do
        vars.locks = vars.locks + (cell.locked and 1 or 0)
    end
end

local function announce(self, words, seconds)
    self.news, self.news_until = words, game.time() + seconds
end

local function cascade(self)
    local depth, found = 1, board.matches(self.cells)
    while #found > 0 do
        local points = #found * POINTS_PER_GEM * depth
        vars.score = vars.score + points
        vars.longest_cascade = math.max(vars.longest_cascade, depth)
        announce(self, depth > 1 and "Cascade x" .. depth .. "  +" .. points or "+" .. points, 1)
        sound.play("match-" .. math.min(depth, 4) .. ".wav")
        gems.clear(found)
        count_locks(self)
        board.collapse(self.cells, self.kinds)
        gems.fall(self.cells)
        depth, found = depth + 1, board.matches(self.cells)
    end
end

local function try_swap(self, a, b)
    if a.locked or b.locked then
        local lock = a.locked or b.locked
        lock:start_flash()
        sound.play("refuse.wav")
        return
    end
    local works = board.makes_line(a, b)
    sound.play("swap.wav")
    board.swap(a, b)
    gems.slide({a, b}, 0.15)
    if works then
        vars.moves = vars.moves - 1
        cascade(self)
    else
        sound.play("refuse.wav")
        board.swap(a, b)
        gems.slide({a, b}, 0.15)
    end
end

-- False when no order of the gems has a move.
local function ensure_move(self)
    if board.find_move(self.cells) then
        return true
    end
    announce(self, "No move: shuffling", 1.5)
    sound.play("shuffle.wav")
    vars.shuffles = vars.shuffles + 1
    local found = board.shuffle(self.cells)
    gems.slide(self.cells, 0.7)
    return found
end

local function play(self)
    while vars.score - self.brought < self.target or vars.locks > 0 do
        if vars.moves == 0 or not ensure_move(self) then
            return ending.finish(false, "Out of moves")
        end
        try_swap(self, await_drag(self))
    end
    vars.score = vars.score + vars.moves * POINTS_PER_SPARE_MOVE
    if self.next_board == "" then
        return ending.finish(true, "Every board cleared")
    end
    announce(self, "Board cleared!", 2)
    sound.play("win.wav")
    wait(1.5)
    game.go_to(self.next_board)
end

function start(self)
    self.cells, self.brought, self.news_until = read_cells(), vars.score, 0
    vars.moves = self.moves
    board.deal(self.cells, self.kinds)
    for _, cell in ipairs(self.cells) do
        gems.add(cell, cell.row)
        if level.tile_field("Board", cell.column, cell.row, "locked") then
            cell.locked = game.spawn("lock", cell.x, cell.y)
        end
    end
    count_locks(self)
    task.start(play, self)
end

local function draw_figure(label, figure, y)
    draw.text(label, 72, y, {screen = true, align = "center", color = "#98a0d8"})
    draw.text(figure, 72, y + 11, {screen = true, align = "center", scale = 2})
end

function tick(self)
    local made = math.min(1, (vars.score - self.brought) / self.target)
    draw.box(16, 12, 128, 182, {screen = true, fill = true, color = "#120c24d8"})
    draw.box(16, 12, 128, 182, {screen = true, color = "#3c3470"})
    draw_figure("Score", vars.score, 20)
    draw.box(28, 56, 116, 62, {screen = true, fill = true, color = "#2a2256"})
    draw.box(28, 56, 28 + 88 * made, 62, {screen = true, fill = true, color = "#50d868"})
    draw.text("Goal " .. self.brought + self.target, 72, 65, {screen = true, align = "center"})
    draw_figure("Moves", vars.moves, 86)
    if vars.locks > 0 then
        draw_figure("Locks", vars.locks, 122)
    end
    if game.time() < self.news_until then
        draw.text(self.news, 72, 164, {screen = true, align = "center", color = "#ffd070"})
    end
    if self.held then
        draw.box(self.held.x - 12, self.held.y - 12, self.held.x + 12, self.held.y + 12, "#ffffffc0")
    end
end
