-- Walks to and fro. A player who lands on it squashes it; any other touch kills the player.

local BOUNCE_HEIGHT = 44
-- A falling player whose feet are at most this far below its back has landed on it.
local STOMP_DEPTH = 7

local function at_ledge(self)
    local ahead = self.way < 0 and self.left - 1 or self.right + 1
    return self.grounded and not level.solid_at(ahead, self.y + 2)
end

local function squash(self, player)
    self.squashed = true
    self:steer(0)
    self:play("squashed")
    player:bounce(BOUNCE_HEIGHT)
    sound.play("stomp.wav")
    vars.score = vars.score + self.reward -- `reward` is a field of the prefab.
end

function start(self)
    self.way = -1
end

function tick(self)
    if self.squashed then
        if self.clip_finished then
            self:destroy()
        end
        return
    end
    if self.wall == self.way or at_ledge(self) then
        self.way = -self.way
    end
    self:steer(self.way)
end

function touch(self, other)
    if self.squashed or not other.is_player then
        return
    end
    if other.vy > 0 and other.bottom <= self.top + STOMP_DEPTH then
        squash(self, other)
    else
        other:kill()
    end
end
