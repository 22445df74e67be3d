-- Its sprite has a clip for each heading, clockwise from the right.

fields = {
    pilot = {type = "int", default = 1, min = 1, max = 4, help = "Which local player flies it."},
    turn_rate = {default = 15, min = 1, max = 60, unit = "/s", help = "Steps in a second. 24 make a turn."},
    thrust = {default = 170, min = 0, max = 1000, unit = "px/s²"},
    drag = {default = 0.9, min = 0, max = 10, help = "The share of its speed that it loses in a second."},
    reload = {default = 0.2, min = 0.02, max = 2, unit = "s"},
    shield = {default = 3, min = 0, max = 10, unit = "s", help = "How long a new ship cannot be hit."},
}

local STEPS = 24
local UP = 18
local SHOT_SPEED = 230

local function turn(self)
    local way = (input.held("right", self.pilot) and 1 or 0) - (input.held("left", self.pilot) and 1 or 0)
    -- A tap turns one step at once.
    self.turning = way == 0 and 0 or self.turning - self.turn_rate * game.dt
    if self.turning < 0 then
        self.turning = self.turning + 1
        self.step = (self.step + way) % STEPS
        self:play("heading_" .. self.step)
    end
end

local function drive(self, x, y)
    local burning = input.held("thrust", self.pilot)
    local push = burning and self.thrust or 0
    self.vx = self.vx + (x * push - self.vx * self.drag) * game.dt
    self.vy = self.vy + (y * push - self.vy * self.drag) * game.dt
    self.sound.playing = burning
    self.particles.active = burning
    self.particles.direction = (self.step * 360 / STEPS + 180) % 360
    self.particles.offset = {x = -8 * x, y = -8 * y}
end

local function fire(self, x, y)
    if input.held("fire", self.pilot) and game.time() >= self.loaded_at then
        self.loaded_at = game.time() + self.reload
        local shot = game.spawn("shot", self.x + 10 * x, self.y + 10 * y)
        shot.vx, shot.vy = self.vx + x * SHOT_SPEED, self.vy + y * SHOT_SPEED
        sound.play("shoot.wav")
    end
end

local function crash(self, danger)
    if danger.shatter then
        danger:shatter()
    end
    game.spawn("blast", self.x, self.y)
    sound.play("wreck.wav")
    camera.shake(4)
    signal.send("wrecked", self.pilot)
    self:destroy()
end

function start(self)
    self.step, self.turning, self.loaded_at = UP, 0, 0
    self.shielded_until = game.time() + self.shield
end

function tick(self)
    turn(self)
    local angle = self.step * 2 * math.pi / STEPS
    drive(self, math.cos(angle), math.sin(angle))
    fire(self, math.cos(angle), math.sin(angle))
    if game.time() < self.shielded_until then
        draw.circle(self.x, self.y, 14, game.ticks() % 12 < 6 and "#80f0ffc0" or "#80f0ff50")
        return
    end
    for _, other in ipairs(self:touching()) do
        if other.exists and other:has_tag("danger") then
            return crash(self, other)
        end
    end
end
