# In the second round a cube needs two hops.
level: round-2
expect:
  variables:
    cubes_left: 27
    score: 75
inputs: |
  2
  2 down_left
  30
  2 up_right
  30
  2 down_left
  30
