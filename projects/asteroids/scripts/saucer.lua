-- Crosses the screen in a zigzag, and fires at the nearest ship.

fields = {
    speed = {default = 45, min = 1, max = 200, unit = "px/s"},
    reload = {default = 1.6, min = 0.1, max = 10, unit = "s"},
    scatter = {default = 25, min = 0, max = 180, unit = "°", help = "How far its aim can be off."},
    points = {type = "int", default = 500},
}

local SHOT_SPEED = 90

local function shatter(self)
    vars.score = vars.score + self.points
    vars.saucers_hit = vars.saucers_hit + 1
    sound.play("wreck.wav", 0.6)
    game.spawn("blast", self.x, self.y)
    self:destroy()
end

local function fire(self)
    self.vy = random.integer(-1, 1) * self.speed / 2
    local ship = game.find_nearest(self.x, self.y, "ship")
    if ship then
        local miss = math.rad(random.number(-self.scatter, self.scatter))
        local aim = math.atan(ship.y - self.y, ship.x - self.x) + miss
        local shot = game.spawn("saucer-shot", self.x, self.y)
        shot.vx, shot.vy = math.cos(aim) * SHOT_SPEED, math.sin(aim) * SHOT_SPEED
        sound.play("zap.wav")
    end
end

function start(self)
    local _, _, width = level.bounds()
    self.shatter = shatter
    self.vx = self.x < 0 and self.speed or -self.speed
    sound.play("saucer.wav")
    timer.every(self.reload, fire, self)
    wait((width + 40) / self.speed)
    self:destroy()
end
