local function launch(pilots)
    vars.pilots = pilots
    game.go_to("space")
end

function start(self)
    signal.on("one_pilot", launch, 1)
    signal.on("two_pilots", launch, 2)
end
