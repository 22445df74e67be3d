-- Hangs until the player is near and in sight, swoops at them, and flies home. A jump on it knocks it out.

fields = {
    sight = {default = 140, min = 0, max = 400, unit = "px", help = "How near the player wakes it."},
    speed = {default = 52, min = 1, max = 400, unit = "px/s"},
    stamina = {default = 2.5, min = 0, max = 60, unit = "s", help = "How long it chases."},
    reward = {type = "int", default = 5, help = "What a jump on it adds to the score."},
}

local BOUNCE_HEIGHT = 40

local function sees(self, player)
    local near = player and self:distance_to(player) < self.sight
    return near and not level.ray(self.x, self.y, player.x, player.top)
end

local function fly_toward(self, x, y)
    self.facing = x < self.x and -1 or 1
    return self:move_toward(x, y, self.speed)
end

function start(self)
    self.home = {x = self.x, y = self.y}
end

-- One round of its life: `tick` is not called again while it waits.
function tick(self)
    wait_until(function() return sees(self, game.player()) end)
    self:play("flap")
    sound.play("squeak.wav")
    local tired_at = game.time() + self.stamina
    wait_until(function()
        local player = game.player()
        return not player or game.time() > tired_at or fly_toward(self, player.x, player.y - 2)
    end)
    wait_until(function() return fly_toward(self, self.home.x, self.home.y) end)
    self:play("hang")
    wait(1)
end

function touch(self, other)
    if other.is_player and other.vy > 0 and other.bottom < self.y then
        other:bounce(BOUNCE_HEIGHT)
        sound.play("stomp.wav")
        vars.score = vars.score + self.reward
        self:destroy()
    end
end
