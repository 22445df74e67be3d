-- Ends a game: keeps its score, and opens the menu of the entity named "ending".

local ending = {}

function ending.finish(won, words)
    vars.outcome = won and "won" or "lost"
    local place = saves.add_score("score", vars.score)
    sound.stop_music(0.5)
    sound.play(won and "win.wav" or "lose.wav")
    local holder = game.find("ending")
    local score = place == 1 and "a new best of " .. vars.score or vars.score .. " points"
    holder.menu.title = words .. ": " .. score
    screen.open_menu(holder)
end

return ending
