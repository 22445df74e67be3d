# The title screen starts the first round.
expect:
  variables:
    cubes_left: 28
inputs: |
  5
  2 menu:accept
  30
