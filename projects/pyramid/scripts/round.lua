-- Colours the cubes that the frog lands on, sends the enemies, and counts lives.

local ending = require "ending"

fields = {
    hops = {type = "int", default = 1, min = 1, max = 2, help = "How many a cube needs."},
    ball_interval = {default = 5, min = 0.5, max = 60, unit = "s"},
    snake_interval = {default = 18, min = 1, max = 120, unit = "s"},
    next_round = {type = "level", help = "With none, this round wins the game."},
}

-- The columns of the tileset are a cube's colours.
local DONE = 2
local MOST_CELLS = 16
local POINTS_PER_COLOUR = 25
local POINTS_PER_ROUND = 1000

local function release(enemy)
    game.spawn(enemy, 0, -100)
end

local function send_enemies(self)
    self.balls = timer.every(self.ball_interval, release, "ball")
    self.snakes = timer.every(self.snake_interval, release, "snake")
end

local function call_enemies_off(self)
    timer.cancel(self.balls)
    timer.cancel(self.snakes)
    for _, enemy in ipairs(game.find_tagged("enemy")) do
        enemy:destroy()
    end
end

local function win(self)
    signal.send("round_over")
    call_enemies_off(self)
    vars.score = vars.score + POINTS_PER_ROUND
    camera.flash("#ffffff80")
    if self.next_round == "" then
        return ending.finish(true, "Top of the world")
    end
    sound.play("win.wav")
    wait(1.5)
    game.go_to(self.next_round)
end

local function colour(self, cell)
    local cube = level.tile("Cubes", cell.column, cell.row)
    if cube.column == DONE then
        return
    end
    cube.column = math.min(DONE, cube.column + DONE // self.hops)
    level.set_tile("Cubes", cell.column, cell.row, cube)
    sound.play("paint.wav")
    vars.score = vars.score + POINTS_PER_COLOUR
    vars.cubes_left = vars.cubes_left - (cube.column == DONE and 1 or 0)
    if vars.cubes_left == 0 then
        win(self)
    end
end

local function lose_life(self)
    vars.lives = vars.lives - 1
    wait(0.8)
    call_enemies_off(self)
    if vars.lives <= 0 then
        return ending.finish(false, "Hopped out")
    end
    signal.send("next_life")
    send_enemies(self)
end

function start(self)
    vars.cubes_left = 0
    for column = 0, MOST_CELLS do
        for row = 0, MOST_CELLS do
            local cube = level.tile("Cubes", column, row)
            vars.cubes_left = vars.cubes_left + (cube and cube.column < DONE and 1 or 0)
        end
    end
    signal.on("landed", colour, self)
    signal.on("frog_lost", lose_life, self)
    send_enemies(self)
end

function tick(self)
    draw.text(vars.cubes_left .. " to go", 10, 28, {screen = true, outline = "#141028"})
    for life = 1, vars.lives do
        draw.sprite("frog", life * 18, 58, {screen = true})
    end
end
