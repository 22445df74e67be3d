-- The entities that show units and cities. Only the first realm's lift the fog.

local pieces = {}

local COLOURS = {[0] = "free", "blue", "red", "gold"}

local function dress(thing)
    thing.piece:play(COLOURS[thing.realm])
    thing.piece.sight.active = thing.realm == 1
end

function pieces.is_in_sight(cell)
    return fog.state(cell.x, cell.y) == "visible"
end

function pieces.add_city(city)
    city.piece = game.spawn("city", city.cell.x, city.cell.y - 4)
    dress(city)
end

function pieces.add_unit(unit)
    unit.piece = game.spawn("unit", unit.cell.x, unit.cell.y)
    unit.piece.sprite.sprite = unit.kind
    unit.piece.visible = unit.realm == 1 or pieces.is_in_sight(unit.cell)
    dress(unit)
end

-- These three wait, unless it happens out of sight.

function pieces.step(unit, cell)
    local piece = unit.piece
    piece.facing = cell.x > piece.x and 1 or -1
    if vars.blue_mind == "human" and pieces.is_in_sight(cell) then
        piece.visible = true
        sound.play("march.wav")
        wait_for(tween.to(piece, 0.1, {x = cell.x, y = cell.y}))
    end
    piece.x, piece.y = cell.x, cell.y
end

function pieces.strike(unit, enemy)
    local from, to = unit.cell, enemy.cell
    if vars.blue_mind == "human" and pieces.is_in_sight(to) then
        unit.piece.facing = to.x > from.x and 1 or -1
        wait_for(tween.to(unit.piece, 0.08, {x = (from.x + to.x) / 2, y = (from.y + to.y) / 2}))
        sound.play("clash.wav")
        enemy.piece:start_flash()
        wait_for(tween.to(unit.piece, 0.16, {x = from.x, y = from.y}))
    end
end

function pieces.change_hands(city)
    dress(city)
    if vars.blue_mind == "human" and pieces.is_in_sight(city.cell) then
        city.piece:start_flash("#ffffff", 0.6)
        sound.play("capture.wav")
        wait(0.2)
    end
end

return pieces
