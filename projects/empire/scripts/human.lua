-- The first realm's turn, by mouse or touch.

local hud = require "hud"
local map = require "map"
local rules = require "rules"

local human = {}

local SCROLL_SPEED = 300
local CLICK_SLACK = 4
local PREVIEW_COST = 24

-- The unit that is chosen, with `costs`, `before` and `reached` from `rules.reach`.
local chosen
local asked_city
local drag_from

local function choose(unit)
    chosen = nil
    if unit and not unit.dead then
        chosen = {unit = unit}
        chosen.costs, chosen.before, chosen.reached = rules.reach(unit, PREVIEW_COST)
    end
end

function human.look_at(eye, x, y)
    local _, _, width, height = level.bounds()
    eye.x = math.max(hud.WIDTH / 2, math.min(width - hud.WIDTH / 2, x))
    eye.y = math.max(hud.HEIGHT / 2, math.min(height - hud.HEIGHT / 2, y))
end

local function is_over_world()
    local x, y = input.screen_pointer()
    return y < hud.HEIGHT - hud.BAR and not hud.on_minimap(x, y)
end

function human.pointed_cell()
    return is_over_world() and map.under(input.pointer()) or nil
end

function human.scroll(eye)
    local function axis(less, more)
        return ((input.held(more) and 1 or 0) - (input.held(less) and 1 or 0)) * SCROLL_SPEED * game.dt
    end
    human.look_at(eye, eye.x + axis("left", "right"), eye.y + axis("up", "down"))
    if input.pointer_pressed() then
        drag_from = is_over_world() and {x = eye.x, y = eye.y}
    end
    local across, down = input.drag()
    local x, y = hud.on_minimap(input.screen_pointer())
    if input.pointer_held() and drag_from and math.abs(across) + math.abs(down) > CLICK_SLACK then
        human.look_at(eye, drag_from.x - across, drag_from.y - down)
    elseif input.pointer_held() and x and not drag_from then
        human.look_at(eye, x, y)
    end
end

local function is_enemy_at(cell)
    return cell.unit and cell.unit.realm ~= 1 and cell.unit.piece.visible
end

-- The way to a cell, or to the nearest side of an enemy there. Nil when there is none.
local function route_to(cell)
    local goal
    for _, other in ipairs(is_enemy_at(cell) and cell.around or {cell}) do
        local is_free = rules.seen[1][other.index] and rules.can_stop(chosen.unit, other)
        local cost = is_free and chosen.costs[other.index]
        goal = cost and (not goal or cost < chosen.costs[goal.index]) and other or goal
    end
    return goal and rules.path_to(goal, chosen.before)
end

local function order(cell)
    local unit, route = chosen.unit, route_to(cell)
    local costs, enemy, stop = chosen.costs, is_enemy_at(cell) and cell.unit, unit.cell
    choose(nil)
    if not route or unit.moves == 0 then
        return
    end
    for _, step in ipairs(route) do
        stop = costs[step.index] <= unit.moves and rules.can_stop(unit, step) and step or stop
    end
    rules.move(unit, stop)
    if enemy and not enemy.dead and map.distance(stop, cell) == 1 then
        rules.attack(unit, enemy)
    end
    hud.survey()
    choose(unit.moves > 0 and unit or nil)
end

local function click(cell)
    local own = cell.unit and cell.unit.realm == 1 and cell.unit
    if own and not (chosen and chosen.unit == own) then
        sound.play("select.wav")
        choose(own)
    elseif chosen and not own then
        order(cell)
    elseif cell.city and cell.city.realm == 1 then
        choose(nil)
        asked_city = cell.city
        screen.open_menu(game.find("works"))
    else
        choose(nil)
    end
end

local function choose_next(eye)
    local first, passed = nil, not chosen
    for _, unit in ipairs(rules.units) do
        if unit.realm == 1 and unit.moves > 0 and (passed or not first) then
            first = unit
            if passed then
                break
            end
        end
        passed = passed or unit == chosen.unit
    end
    choose(first)
    if first then
        human.look_at(eye, first.cell.x, first.cell.y)
    end
end

function human.build(kind)
    if kind == "galley" and not map.is_coast(asked_city.cell) then
        dialogue.say("Only a city on the coast can build galleys.")
    else
        asked_city.builds = kind
    end
end

function human.show_plan()
    if not chosen then
        return
    end
    local unit, cell = chosen.unit, human.pointed_cell()
    for _, other in ipairs(chosen.reached) do
        if chosen.costs[other.index] > unit.moves then
            break
        elseif not other.unit and rules.seen[1][other.index] then
            draw.sprite("marker", other.x, other.y, {clip = "reach"})
        end
    end
    draw.sprite("marker", unit.cell.x, unit.cell.y, {clip = "chosen"})
    local from = unit.cell
    for _, step in ipairs(cell and route_to(cell) or {}) do
        local cost = chosen.costs[step.index]
        local color = cost <= unit.moves and "#ffe070" or "#c0c8e0"
        draw.line(from.x, from.y, step.x, step.y, {color = color, width = cost <= unit.moves and 2 or 1})
        from = step
    end
    if from ~= unit.cell then
        draw.text(chosen.costs[from.index], from.x, from.y - 5, {align = "center", outline = "#181420"})
    end
    if cell and is_enemy_at(cell) then
        draw.sprite("marker", cell.x, cell.y, {clip = "target"})
    end
end

-- Waits until `is_over()`. `rested` is called after each deed, when the game can be saved.
function human.play_turn(eye, is_over, rested)
    sound.play("turn.wav")
    hud.survey()
    rested()
    while not is_over() do
        wait_ticks()
        local across, down = input.drag()
        local cell = human.pointed_cell()
        if input.pressed("next_unit") then
            choose_next(eye)
        elseif cell and drag_from and input.pointer_released() then
            drag_from = nil
            if math.abs(across) + math.abs(down) <= CLICK_SLACK then
                click(cell)
                rested()
            end
        end
    end
    choose(nil)
end

return human
