-- Rolling ground to run along, with pits to jump.

fields = {
    height = {default = 0.35, min = 0.1, max = 0.9, help = "The share of the area that is ground."},
    climb = {type = "int", default = 2, min = 0, max = 6, unit = "cells", help = "The highest step."},
    pits = {default = 0.15, min = 0, max = 0.5, help = "The chance of a pit after each stretch."},
}

outcomes = {"sky", "ground"}

function generator(area, options)
    local bottom = area.row + area.rows - 1
    local usual = math.max(1, math.floor(area.rows * options.height))
    local height, left, in_pit = usual, 6, false
    local plan = {}
    for column = area.column, area.column + area.columns - 1 do
        if left == 0 then
            in_pit = not in_pit and math.random() < options.pits
            left = in_pit and math.random(2, 3) or math.random(3, 8)
            if not in_pit then
                local step = math.random(-options.climb, options.climb)
                local strays = math.abs(height + step - usual) > 2 * options.climb
                height = math.max(1, strays and height - step or height + step)
            end
        end
        left = left - 1
        for row = area.row, bottom do
            plan[row] = plan[row] or {}
            plan[row][column] = not in_pit and row > bottom - height and "ground" or "sky"
        end
    end
    return plan
end
