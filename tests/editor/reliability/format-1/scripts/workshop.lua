fields = {turns = 3}

function ring()
    game.spawn("coin", 100 + math.random(30), 60)
end

function tick(self)
    self.x = self.x + math.sin(game.time())
end
