-- When the game is won or the last life is lost, keeps the high score and opens this entity's menu.

function start(self)
    wait_until(function() return game.won() or vars.lives <= 0 end)
    local place = saves.add_score("score", vars.score)
    local best = place == 1 and "A new best!" or "Best {best:score}"
    self.menu.title = game.won() and best or "Game over. " .. best
    if game.won() then
        self.menu.pauses = false
        wait(1) -- The key that won must not press "Play again".
    end
    screen.open_menu(self)
end
