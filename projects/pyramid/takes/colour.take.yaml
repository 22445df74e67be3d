# A cube changes colour once, however often it is hopped on.
level: round-1
expect:
  variables:
    cubes_left: 26
    score: 50
inputs: |
  2
  2 down_left
  30
  2 up_right
  30
  2 down_left
  30
