local hopping = require "hopping"

fields = {
    hop_time = {default = 0.28, min = 0.1, max = 2, unit = "s"},
}

local REACH = 9

local function steer(self)
    while true do
        wait_ticks()
        for _, way in ipairs(hopping.WAYS) do
            if input.held(way.action) then
                sound.play("hop.wav")
                if not hopping.hop(self, way, self.hop_time, way.column + way.row < 0 and "_away" or "") then
                    return signal.send("frog_lost")
                end
                signal.send("landed", {column = self.column, row = self.row})
                wait(0.06)
                break
            end
        end
    end
end

local function come_back(self)
    hopping.place(self, self.home.column, self.home.row)
    self.visible, self.falling = true, false
    self:play("sit")
    self.steering = task.start(steer, self)
end

local function stop(self)
    task.cancel(self.steering)
end

function start(self)
    local column, row = level.cell_at("Cubes", self.x, self.y)
    self.home = {column = column, row = row}
    signal.on("next_life", come_back, self)
    signal.on("round_over", stop, self)
    come_back(self)
end

function tick(self)
    if self.falling or not task.running(self.steering) then
        return
    end
    for _, enemy in ipairs(game.find_tagged("enemy")) do
        if enemy.arrived and not enemy.falling and self:distance_to(enemy) < REACH then
            stop(self)
            self:start_flash("#ff4858", 0.8)
            sound.play("caught.wav")
            camera.shake(3)
            return signal.send("frog_lost")
        end
    end
end
