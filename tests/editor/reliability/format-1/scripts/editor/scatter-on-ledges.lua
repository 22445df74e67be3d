-- Stands a prefab on the ground, here and there in the selection or the level.

fields = {
    prefab = {type = "prefab", default = "coin"},
    chance = {default = 0.15, min = 0, max = 1, help = "For each cell of ground."},
    lift = {type = "int", default = 4, min = 0, max = 64, unit = "pixels", help = "How far above it."},
}

function command(options)
    local ground = layers.all("values")[1] or error("the level has no value layer to stand on")
    local layer = layers.all("entities")[1] or layers.add("entities")
    local area = cells.bounds(ground)
    local placed = {}
    for row = area.row, area.row + area.rows - 2 do
        for column = area.column, area.column + area.columns - 1 do
            local ledge = cells.value(ground, column, row) == 0 and cells.value(ground, column, row + 1) > 0
            if ledge and selection.has_cell(column, row) and math.random() < options.chance then
                local x, above = cells.center(ground, column, row)
                local _, below = cells.center(ground, column, row + 1)
                local position = {x = x, y = (above + below) / 2 - options.lift}
                table.insert(placed, entities.add(layer, {prefab = options.prefab, position = position}))
            end
        end
    end
    selection.set_entities(placed)
end
