-- Runs the game: ships, waves of rocks, saucers, and the end.

local ending = require "ending"

fields = {
    waves = {type = "int", default = 3, min = 1, max = 20, help = "Each has one more rock than the last."},
    spare_ships = {type = "int", default = 3, min = 0, max = 9, help = "For each pilot. A wave adds one."},
    saucer_interval = {default = 18, min = 1, max = 120, unit = "s"},
}

local SHIPS = {"ship-red", "ship-teal"}

local function launch(self, pilot)
    game.spawn(SHIPS[pilot], self.x + (2 * pilot - vars.pilots - 1) * 24, self.y)
end

local function replace_ship(self, pilot)
    if vars.spare_ships > 0 then
        vars.spare_ships = vars.spare_ships - 1
        wait(1.5)
        launch(self, pilot)
        return
    end
    self.flying = self.flying - 1
    wait(1.5)
    if self.flying == 0 and vars.outcome == "" then
        ending.finish(false, "Lost in space")
    end
end

local function send_saucer()
    local _, _, width, height = level.bounds()
    if vars.outcome == "" then
        game.spawn("saucer", random.pick {-16, width + 16}, random.number(20, height - 20))
    end
end

local function play_wave(self, wave)
    local _, _, width, height = level.bounds()
    vars.wave = wave
    self.announcing = true
    sound.play("wave.wav")
    wait(1.5)
    self.announcing = false
    -- They come in from the edges.
    for _ = 1, wave + 1 do
        local along = random.number()
        local on_top = random.chance(0.5)
        game.spawn("rock-huge", on_top and along * width or -20, on_top and -20 or along * height)
    end
    wait_until(function() return #game.find_tagged("rock") == 0 end)
    vars.spare_ships = vars.spare_ships + 1
end

local function run(self)
    for wave = 1, self.waves do
        play_wave(self, wave)
    end
    if vars.outcome == "" then
        vars.score = vars.score + 1000 * vars.spare_ships
        for _, ship in ipairs(game.find_tagged("ship")) do
            ship.shielded_until = math.huge
        end
        ending.finish(true, "Sector cleared")
    end
end

function start(self)
    vars.score, vars.saucers_hit, vars.outcome = 0, 0, ""
    vars.spare_ships = self.spare_ships * vars.pilots
    self.flying = vars.pilots
    for pilot = 1, vars.pilots do
        launch(self, pilot)
    end
    signal.on("wrecked", replace_ship, self)
    timer.every(self.saucer_interval, send_saucer)
    task.start(run, self)
end

function tick(self)
    local _, _, width = level.bounds()
    vars.rocks = #game.find_tagged("rock")
    local spare = {screen = true, clip = "heading_18", opacity = 0.7}
    for index = 1, vars.spare_ships do
        draw.sprite("ship-red", width + 4 - 18 * index, 14, spare)
    end
    if self.announcing then
        local style = {screen = true, align = "center", scale = 2, color = "#ffb868", outline = "#3a1848"}
        draw.text("Wave " .. vars.wave .. " of " .. self.waves, width / 2, 52, style)
    end
end
