# All three rounds are coloured.
level: round-1
seed: 1
expect:
  variables:
    cubes_left: 0
    outcome: won
    score: 6500
inputs: |
  1
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 up_right
  108
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 down_right
  21
  1 up_right
  21
  1 up_left
  21
  1 up_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_right
  21
  1 up_left
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 down_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 down_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_right
  21
  1 up_right
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  108
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_right
  21
  1 up_left
  21
  1 up_right
  21
  1 down_right
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 down_left
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 up_right
  21
  1 down_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_left
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 down_right
  21
  1 down_left
  21
  1 down_right
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 down_right
  21
  1 down_right
  21
  1 down_left
  21
  1 down_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 up_left
  21
  1 down_left
  21
  1 down_left
  21
  1 up_left
  21
  1 down_left
  21
  1 up_left
  21
  1 up_right
  21
  1 down_left
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  21
  1 down_right
  21
  1 up_right
  21
  1 up_right
  21
  1 up_left
  21
  1 up_right
  21
  1 down_right
  21
  1 up_left
  21
  1 down_left
  21
  1 up_right
  21
  1 up_right
  37
