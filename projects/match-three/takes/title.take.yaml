# The title screen starts the first board.
expect:
  variables:
    moves: 15
inputs: |
  5
  2 menu:accept
  30
