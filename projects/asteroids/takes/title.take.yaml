# The title screen starts a game for two.
expect:
  variables:
    pilots: 2
    rocks: 2
    spare_ships: 6
    wave: 1
inputs: |
  5
  2 menu:down
  2
  2 menu:accept
  120
