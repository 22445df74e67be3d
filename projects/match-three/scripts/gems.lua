-- How the gems of a board look and move. Each function waits until they are at rest.

local gems = {}

local KINDS = {"ruby", "amber", "citrine", "emerald", "sapphire", "amethyst"}
local GRAVITY = 900

function gems.add(cell, row)
    cell.gem = game.spawn("gem", level.cell_center("Board", cell.column, row))
    cell.gem:play(KINDS[cell.kind])
end

function gems.slide(cells, seconds)
    for _, cell in ipairs(cells) do
        tween.to(cell.gem, seconds, {x = cell.x, y = cell.y}, "in_out_quad")
    end
    wait(seconds)
end

local function vanish(gem)
    gem:burst()
    wait_for(tween.to(gem, 0.3, {rotation = 360, scale_x = 0.1, scale_y = 0.1}, "in_quad"))
    gem.visible = false
    -- Its sparks are still falling.
    wait(0.2)
    gem:destroy()
end

local function drop(lock)
    tween.to(lock.sprite, 0.4, {opacity = 0})
    wait_for(tween.to(lock, 0.4, {y = lock.y + 30, rotation = 40}, "in_back"))
    lock:destroy()
end

-- A locked gem only loses its lock.
function gems.clear(cells)
    for _, cell in ipairs(cells) do
        if cell.locked then
            task.start(drop, cell.locked)
            sound.play("unlock.wav")
            cell.locked = nil
        else
            task.start(vanish, cell.gem)
            cell.kind, cell.gem = nil, nil
        end
    end
    wait(0.3)
end

-- All start at once under one gravity, so a column keeps together.
function gems.fall(cells)
    local longest = 0
    for _, cell in ipairs(cells) do
        if not cell.gem then
            gems.add(cell, cell.entry)
            cell.gem.sprite.opacity = 0
            tween.to(cell.gem.sprite, 0.2, {opacity = 1})
        end
        if cell.gem.y < cell.y then
            local seconds = math.sqrt(2 * (cell.y - cell.gem.y) / GRAVITY)
            tween.to(cell.gem, seconds, {y = cell.y}, "in_quad")
            longest = math.max(longest, seconds)
        end
    end
    wait(longest + 0.05)
end

return gems
