# The title screen starts the game.
expect:
  variables:
    score: 3
inputs: |
  5
  2 menu:accept
  30
  120 right
