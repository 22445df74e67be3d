-- When a player touches this entity, the loose earth beside it crumbles away, a column at a time.
-- The script only clears values: the rule layers draw the cave's walls and plants, and collision follows.

local LAYER = "Ground"
local LOOSE_EARTH = 5 -- Its number in that layer's legend.
local TICKS_PER_COLUMN = 3
local ROWS_IN_REACH = 4

-- Gives whether the column had any loose earth.
local function crumble(column, middle_row)
    local found = false
    for row = middle_row - ROWS_IN_REACH, middle_row + ROWS_IN_REACH do
        if level.value(LAYER, column, row) == LOOSE_EARTH then
            level.set_value(LAYER, column, row, 0)
            found = true
        end
    end
    return found
end

function touch(self, other)
    if other.is_player and not self.column then
        self.column, self.row = level.cell_at(LAYER, self.right, self.top)
        sound.play("crumble.wav")
    end
end

function tick(self)
    if not self.column or game.ticks() % TICKS_PER_COLUMN ~= 0 then
        return
    end
    if crumble(self.column, self.row) then
        self.column = self.column + 1
    else
        self:destroy()
    end
end
