# The title screen starts the game.
expect:
  variables:
    gems: 1
inputs: |
  5
  2 menu:accept
  80
  45 up throw
  90 right throw
