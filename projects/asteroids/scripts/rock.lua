-- Drifts until it is hit, and then leaves two of the next size.

fields = {
    speed = {default = 20, min = 0, max = 200, unit = "px/s"},
    points = {type = "int", default = 20},
    pieces = {type = "prefab", help = "What it splits into. With none, it turns to dust."},
}

local function shatter(self)
    vars.score = vars.score + self.points
    sound.play("crack.wav", 0.7)
    game.spawn("blast", self.x, self.y)
    if self.pieces ~= "" then
        game.spawn(self.pieces, self.x, self.y)
        game.spawn(self.pieces, self.x, self.y)
    end
    self:destroy()
end

function start(self)
    local x, y = random.direction()
    local speed = self.speed * random.number(0.7, 1.2)
    self.vx, self.vy = x * speed, y * speed
    self.shatter = shatter
end
